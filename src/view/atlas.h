// Packs pictures into a few large textures as they are loaded, so that a whole layer can be one draw.
#pragma once

#include <stdbool.h>

#include "view/canvas.h"

enum { MAX_ATLAS_PAGES = 16, MAX_SHELVES = 512 };

typedef struct {
  int y, height, used;
} Shelf;

typedef struct {
  SDL_Renderer *renderer;
  int side;
  SDL_Texture *pages[MAX_ATLAS_PAGES];
  int page_count;
  Shelf shelves[MAX_SHELVES]; // of the newest page
  int shelf_count;
  bool has_overflowed;
} Atlas;

#define PIXEL_FORMAT SDL_PIXELFORMAT_ARGB8888

void atlas_open(Atlas *atlas, SDL_Renderer *renderer);
void atlas_close(Atlas *atlas);

// Copies `cell` of a surface in PIXEL_FORMAT. The image's area is in pixels from the cell's top left.
Image atlas_add(Atlas *atlas, const SDL_Surface *surface, SDL_Rect cell);

// A picture that a level brings, in PIXEL_FORMAT. One that cannot be decoded is reported, and a plain one stands in.
SDL_Surface *picture_load_brought(const char *path);

// One of the game's own pictures, in PIXEL_FORMAT.
SDL_Surface *picture_load(const char *path);

static inline Uint32 *pixel_row(const SDL_Surface *surface, int y) {
  return (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
}
