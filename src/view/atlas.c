#include "view/atlas.h"

#include "base/arena.h"

enum { NARROWEST_GAP = 12 };

void atlas_open(Atlas *atlas, SDL_Renderer *renderer, int first_height) {
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  int side = info.max_texture_width ? least_int(info.max_texture_width, LARGEST_ATLAS_SIDE) : LARGEST_ATLAS_SIDE;
  *atlas = (Atlas){.renderer = renderer, .side = side, .first_height = least_int(first_height, side)};
}

void atlas_close(Atlas *atlas) {
  while (atlas->page_count) SDL_DestroyTexture(atlas->pages[--atlas->page_count]);
}

SDL_Texture *texture_create(SDL_Renderer *renderer, int width, int height) {
  SDL_Texture *texture = SDL_CreateTexture(renderer, PIXEL_FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
  return texture;
}

// Pages after the first are small, so that a little more costs little memory.
static Gap begin_page(Atlas *atlas, int least_height) {
  int height = greatest_int(atlas->page_count ? atlas->side / 8 : atlas->first_height, least_height);
  SDL_Texture *page = atlas->page_count < MAX_ATLAS_PAGES ? texture_create(atlas->renderer, atlas->side, height) : NULL;
  if (!page) return (Gap){0};
  atlas->pages[atlas->page_count] = page;
  return (Gap){atlas->page_count++, {0, 0, atlas->side, height}};
}

// Takes the smallest gap that is large enough, or else a new page. Empty if there is neither.
static Gap take_gap(Atlas *atlas, int width, int height) {
  Gap *best = NULL;
  for (Gap *gap = atlas->gaps; gap < atlas->gaps + atlas->gap_count; gap++)
    if (gap->area.w >= width && gap->area.h >= height &&
        (!best || gap->area.w * gap->area.h < best->area.w * best->area.h))
      best = gap;
  if (!best) return width <= atlas->side && height <= atlas->side ? begin_page(atlas, height) : (Gap){0};
  Gap taken = *best;
  *best = atlas->gaps[--atlas->gap_count];
  return taken;
}

static void keep_gap(Atlas *atlas, int page, SDL_Rect area) {
  if (least_int(area.w, area.h) >= NARROWEST_GAP && atlas->gap_count < MAX_GAPS)
    atlas->gaps[atlas->gap_count++] = (Gap){page, area};
}

// What a slot in its corner leaves of a gap is cut in two, in the way that keeps the larger piece largest.
static void keep_the_rest(Atlas *atlas, Gap gap, SDL_Rect slot) {
  SDL_Rect beside = {slot.x + slot.w, slot.y, gap.area.w - slot.w, slot.h},
           below = {slot.x, slot.y + slot.h, slot.w, gap.area.h - slot.h};
  if (beside.w * gap.area.h > below.h * gap.area.w)
    beside.h = gap.area.h;
  else
    below.w = gap.area.w;
  keep_gap(atlas, gap.page, beside);
  keep_gap(atlas, gap.page, below);
}

Image atlas_add(Atlas *atlas, const SDL_Surface *surface, SDL_Rect cell) {
  SDL_Rect visible = picture_visible_part(surface, cell);
  if (SDL_RectEmpty(&visible)) return (Image){0};
  // A border of one pixel keeps the filter from reaching a neighbour. It is whatever the cell has there, and at the
  // cell's own edge a copy of that edge, so that tiles join.
  Gap gap = take_gap(atlas, visible.w + 2, visible.h + 2);
  SDL_Rect slot = {gap.area.x, gap.area.y, visible.w + 2, visible.h + 2};
  if (SDL_RectEmpty(&gap.area)) {
    if (!atlas->has_overflowed) fputs("squall: there is no room left for pictures, so some will not show\n", stderr);
    atlas->has_overflowed = true;
    return (Image){0};
  }
  Uint32 *pixels = allocate(sizeof *pixels * (size_t)slot.w * (size_t)slot.h), *out = pixels;
  for (int y = visible.y - 1; y <= visible.y + visible.h; y++) {
    const Uint32 *row = pixel_row(surface, clamp_int(y, cell.y, cell.y + cell.h - 1));
    out[0] = row[greatest_int(visible.x - 1, cell.x)];
    memcpy(out + 1, row + visible.x, sizeof *out * (size_t)visible.w);
    out[slot.w - 1] = row[least_int(visible.x + visible.w, cell.x + cell.w - 1)];
    out += slot.w;
  }
  keep_the_rest(atlas, gap, slot);
  SDL_Texture *page = atlas->pages[gap.page];
  SDL_UpdateTexture(page, &slot, pixels, slot.w * (int)sizeof *pixels);
  free(pixels);
  int page_height;
  SDL_QueryTexture(page, NULL, NULL, NULL, &page_height);
  float width = (float)atlas->side, height = (float)page_height;
  return (Image){
      page,
      {(float)(slot.x + 1) / width, (float)(slot.y + 1) / height, (float)visible.w / width, (float)visible.h / height},
      {(float)(visible.x - cell.x), (float)(visible.y - cell.y), (float)visible.w, (float)visible.h}};
}
