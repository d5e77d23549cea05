// Packs pictures into a few large textures as they are loaded, so that a whole layer can be one draw.
#pragma once

#include <stdbool.h>

#include "view/canvas.h"
#include "view/picture.h"

enum { LARGEST_ATLAS_SIDE = 4096, MAX_ATLAS_PAGES = 64, MAX_GAPS = 2048 };

// A free part of a page.
typedef struct {
  int page;
  SDL_Rect area;
} Gap;

typedef struct {
  SDL_Renderer *renderer;
  int side, first_height;
  SDL_Texture *pages[MAX_ATLAS_PAGES];
  int page_count;
  Gap gaps[MAX_GAPS];
  int gap_count;
  bool has_overflowed;
} Atlas;

// Its first page is `first_height` pixels high, if the renderer allows that.
void atlas_open(Atlas *atlas, SDL_Renderer *renderer, int first_height);
void atlas_close(Atlas *atlas);

// Copies `cell` of a surface in PIXEL_FORMAT. The image's area is in pixels from the cell's top left.
Image atlas_add(Atlas *atlas, const SDL_Surface *surface, SDL_Rect cell);

// In PIXEL_FORMAT, and filtered.
SDL_Texture *texture_create(SDL_Renderer *renderer, int width, int height);
