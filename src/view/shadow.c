#include "view/shadow.h"

enum { BORDER = 3, BLUR_PASSES = 2 };

// A three-tap blur along each line; `step` is the distance between a line's pixels.
static void blur_line(Uint32 *pixel, int count, ptrdiff_t step) {
  Uint32 before = 0;
  for (int i = 0; i < count; i++, pixel += step) {
    Uint32 here = *pixel;
    *pixel = (before + 2 * here + (i + 1 < count ? pixel[step] : 0)) / 4;
    before = here;
  }
}

SDL_Surface *shadow_of(const SDL_Surface *sheet, SDL_Rect cell) {
  int width = (cell.w + 1) / SHADOW_SHRINK + 2 * BORDER, height = (cell.h + 1) / SHADOW_SHRINK + 2 * BORDER;
  SDL_Surface *shadow = picture_create(width, height);
  for (int y = 0; y < cell.h; y++) {
    const Uint32 *source = pixel_row(sheet, cell.y + y) + cell.x;
    Uint32 *sums = pixel_row(shadow, BORDER + y / SHADOW_SHRINK) + BORDER;
    for (int x = 0; x < cell.w; x++) sums[x / SHADOW_SHRINK] += source[x] >> 24;
  }
  for (int pass = 0; pass < BLUR_PASSES; pass++) {
    for (int y = 0; y < height; y++) blur_line(pixel_row(shadow, y), width, 1);
    for (int x = 0; x < width; x++) blur_line(pixel_row(shadow, 0) + x, height, shadow->pitch / 4);
  }
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixel_row(shadow, y)[x] = pixel_row(shadow, y)[x] / (SHADOW_SHRINK * SHADOW_SHRINK) << 24 | 0xffffff;
  return shadow;
}
