// Packs pictures into a few large textures as they are loaded, so that a whole layer can be one draw.
#pragma once

#include <stdbool.h>

#include "view/canvas.h"
#include "view/picture.h"

enum { LARGEST_ATLAS_SIDE = 4096, MAX_BINS = 256, ATLAS_COLUMN = 8 };

// What is kept for as long as the game runs, and what is cleared away between stages.
typedef enum { SHELF_COMMON, SHELF_STAGE } Shelf;

// A page, or a shelf's share of one. It fills from the top, and remembers only how far down each column is taken.
typedef struct {
  SDL_Texture *page;
  Shelf shelf;
  int left, columns, height; // the bin whose left is 0 owns the page
  short taken[LARGEST_ATLAS_SIDE / ATLAS_COLUMN];
} Bin;

typedef struct {
  SDL_Renderer *renderer;
  int side;
  Bin bins[MAX_BINS];
  int bin_count;
  bool has_overflowed;
} Atlas;

// Its first page is small for the menus alone. For a stage it is as large as can be, and shared between the shelves.
void atlas_open(Atlas *atlas, SDL_Renderer *renderer, bool is_for_a_stage);
void atlas_close(Atlas *atlas);

// Frees the room of every picture on the stage's shelf.
void atlas_clear_stage(Atlas *atlas);

// Copies `cell` of a surface in PIXEL_FORMAT. The image's area is in pixels from the cell's top left.
Image atlas_add(Atlas *atlas, Shelf shelf, const SDL_Surface *surface, SDL_Rect cell);

// The same in steps, for a picture that is too large to copy in one frame.
typedef struct {
  Image image;
  const SDL_Surface *surface;
  SDL_Rect cell, visible, slot;
  int rows_copied;
} Placing;

Placing atlas_reserve(Atlas *atlas, Shelf shelf, const SDL_Surface *surface, SDL_Rect cell);
// Copies about `*pixels` more, which it counts down. Returns whether that was the last.
bool atlas_copy(Placing *placing, int *pixels);

// In PIXEL_FORMAT, and filtered.
SDL_Texture *texture_create(SDL_Renderer *renderer, int width, int height);
