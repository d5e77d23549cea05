#include "view/picture.h"

#include <SDL_image.h>

#include "base/vec2.h"
#include "platform/data_folder.h"

SDL_Surface *picture_create(int width, int height) {
  return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, PIXEL_FORMAT);
}

SDL_Surface *picture_scaled(SDL_Surface *picture, int width, int height) {
  SDL_Surface *scaled = picture_create(width, height);
  SDL_SoftStretchLinear(picture, NULL, scaled, NULL);
  return scaled;
}

static SDL_Surface *decode(const char *path) {
  SDL_Surface *loaded = IMG_Load(path);
  if (!loaded || loaded->format->format == PIXEL_FORMAT) return loaded;
  SDL_Surface *converted = SDL_ConvertSurfaceFormat(loaded, PIXEL_FORMAT, 0);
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
  picture = picture_create(STAND_IN_SIDE, STAND_IN_SIDE);
  SDL_FillRect(picture, NULL, SDL_MapRGB(picture->format, 0x60, 0x70, 0x80));
  return picture;
}

bool picture_load_into(const char *path, SDL_Surface *picture) {
  SDL_Surface *loaded = IMG_Load(path);
  if (!loaded) asset_failed(path, SDL_GetError());
  bool fits = loaded->w == picture->w && loaded->h == picture->h;
  SDL_BlitSurface(loaded, NULL, picture, NULL);
  SDL_FreeSurface(loaded);
  return fits;
}

SDL_Rect picture_bounds(const SDL_Surface *picture, SDL_Rect cell, Uint32 bits, Uint32 blank) {
  int left = cell.x + cell.w, right = cell.x, top = cell.y + cell.h, bottom = cell.y;
  for (int y = cell.y; y < cell.y + cell.h; y++) {
    const Uint32 *row = pixel_row(picture, y);
    int first = cell.x, end = cell.x + cell.w;
    while (first < end && (row[first] & bits) == blank) first++;
    while (end > first && (row[end - 1] & bits) == blank) end--;
    if (first == end) continue;
    left = least_int(left, first), right = greatest_int(right, end);
    top = least_int(top, y), bottom = y + 1;
  }
  return (SDL_Rect){left, top, right - left, bottom - top};
}
