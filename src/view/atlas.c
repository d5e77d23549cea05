#include "view/atlas.h"

#include <SDL_image.h>

#include "platform/data_folder.h"

enum { LARGEST_SIDE = 4096, SHELF_STEP = 8 };

void atlas_open(Atlas *atlas, SDL_Renderer *renderer) {
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  *atlas = (Atlas){.renderer = renderer,
                   .side = info.max_texture_width ? least_int(info.max_texture_width, LARGEST_SIDE) : LARGEST_SIDE};
}

void atlas_close(Atlas *atlas) {
  while (atlas->page_count) SDL_DestroyTexture(atlas->pages[--atlas->page_count]);
}

static SDL_Surface *decode(const char *path) {
  SDL_Surface *loaded = IMG_Load(path);
  SDL_Surface *converted = loaded ? SDL_ConvertSurfaceFormat(loaded, PIXEL_FORMAT, 0) : NULL;
  SDL_FreeSurface(loaded);
  return converted;
}

SDL_Surface *picture_load(const char *path) {
  SDL_Surface *picture = decode(path);
  if (!picture) asset_failed(path, SDL_GetError());
  return picture;
}

SDL_Surface *picture_load_brought(const char *path) {
  enum { STAND_IN_SIDE = 64 };
  SDL_Surface *picture = decode(path);
  if (picture) return picture;
  fprintf(stderr, "%s: error: %s\n", path, SDL_GetError());
  picture = SDL_CreateRGBSurfaceWithFormat(0, STAND_IN_SIDE, STAND_IN_SIDE, 32, PIXEL_FORMAT);
  SDL_FillRect(picture, NULL, 0xff607080);
  return picture;
}

static bool begin_page(Atlas *atlas) {
  SDL_Texture *page =
      atlas->page_count < MAX_ATLAS_PAGES
          ? SDL_CreateTexture(atlas->renderer, PIXEL_FORMAT, SDL_TEXTUREACCESS_STATIC, atlas->side, atlas->side)
          : NULL;
  if (!page) return false;
  SDL_SetTextureScaleMode(page, SDL_ScaleModeLinear);
  atlas->pages[atlas->page_count++] = page;
  atlas->shelf_count = 0;
  return true;
}

// A shelf that is not much too tall, or else a new one; NULL when every page is full.
static Shelf *shelf_for(Atlas *atlas, int width, int height) {
  for (Shelf *shelf = atlas->shelves; shelf < atlas->shelves + atlas->shelf_count; shelf++)
    if (shelf->height >= height && shelf->height <= height * 5 / 4 + SHELF_STEP && shelf->used + width <= atlas->side)
      return shelf;
  height = (height + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
  const Shelf *last = atlas->shelf_count ? &atlas->shelves[atlas->shelf_count - 1] : NULL;
  int y = last ? last->y + last->height : 0;
  if (!last || y + height > atlas->side) {
    if (!begin_page(atlas)) return NULL;
    y = 0;
  }
  atlas->shelves[atlas->shelf_count] = (Shelf){.y = y, .height = height};
  return &atlas->shelves[atlas->shelf_count++];
}

// The smallest part of the cell that holds every visible pixel; empty if there is none.
static SDL_Rect trimmed(const SDL_Surface *surface, SDL_Rect cell) {
  int left = cell.x + cell.w, right = cell.x, top = cell.y + cell.h, bottom = cell.y;
  for (int y = cell.y; y < cell.y + cell.h; y++) {
    const Uint32 *row = pixel_row(surface, y);
    int first = cell.x, end = cell.x + cell.w;
    while (first < end && !(row[first] >> 24)) first++;
    while (end > first && !(row[end - 1] >> 24)) end--;
    if (first == end) continue;
    left = least_int(left, first), right = greatest_int(right, end);
    top = least_int(top, y), bottom = y + 1;
  }
  return (SDL_Rect){left, top, right - left, bottom - top};
}

Image atlas_add(Atlas *atlas, const SDL_Surface *surface, SDL_Rect cell) {
  SDL_Rect visible = trimmed(surface, cell);
  if (SDL_RectEmpty(&visible)) return (Image){0};
  // A border of one pixel keeps the filter from reaching a neighbour. It is whatever the cell has there, and at the
  // cell's own edge a copy of that edge, so that tiles join.
  SDL_Rect slot = {.w = visible.w + 2, .h = visible.h + 2};
  Shelf *shelf = slot.w <= atlas->side && slot.h <= atlas->side ? shelf_for(atlas, slot.w, slot.h) : NULL;
  if (!shelf) {
    if (!atlas->has_overflowed) fputs("squall: there is no room left for pictures, so some will not show\n", stderr);
    atlas->has_overflowed = true;
    return (Image){0};
  }
  Uint32 *pixels = allocate(sizeof *pixels * (size_t)slot.w * (size_t)slot.h), *out = pixels;
  for (int y = visible.y - 1; y <= visible.y + visible.h; y++) {
    const Uint32 *row = pixel_row(surface, clamp_int(y, cell.y, cell.y + cell.h - 1));
    for (int x = visible.x - 1; x <= visible.x + visible.w; x++)
      *out++ = row[clamp_int(x, cell.x, cell.x + cell.w - 1)];
  }
  slot.x = shelf->used, slot.y = shelf->y;
  shelf->used += slot.w;
  SDL_Texture *page = atlas->pages[atlas->page_count - 1];
  SDL_UpdateTexture(page, &slot, pixels, slot.w * (int)sizeof *pixels);
  free(pixels);
  float side = (float)atlas->side;
  return (Image){
      page,
      {(float)(slot.x + 1) / side, (float)(slot.y + 1) / side, (float)visible.w / side, (float)visible.h / side},
      {(float)(visible.x - cell.x), (float)(visible.y - cell.y), (float)visible.w, (float)visible.h}};
}
