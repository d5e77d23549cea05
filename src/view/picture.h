// Pictures in memory. Any thread may work on them.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Opacity is the top byte. It is what a PNG file decodes to, so a sheet of sprites needs no second copy.
#define PIXEL_FORMAT SDL_PIXELFORMAT_ABGR8888

// Each makes one in PIXEL_FORMAT.
SDL_Surface *picture_create(int width, int height);
SDL_Surface *picture_scaled(SDL_Surface *picture, int width, int height);
// One of the game's own.
SDL_Surface *picture_load(const char *path);
// One that a level brings. If it cannot be decoded, that is reported and a plain one stands in.
SDL_Surface *picture_load_brought(const char *path);

// One of the game's own, over a picture that is there already. False if their sizes differ.
bool picture_load_into(const char *path, SDL_Surface *picture);

// The smallest part of `cell` that holds every pixel whose `bits` are not `blank`; empty if there is none.
SDL_Rect picture_bounds(const SDL_Surface *picture, SDL_Rect cell, Uint32 bits, Uint32 blank);

static inline SDL_Rect picture_visible_part(const SDL_Surface *picture, SDL_Rect cell) {
  return picture_bounds(picture, cell, 0xff000000, 0);
}

static inline Uint32 *pixel_row(const SDL_Surface *surface, int y) {
  return (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
}
