#include "view/atlas.h"

#include "base/arena.h"

enum { HEIGHT_FOR_MENUS = 576 };

// Of the first page's width: a little more than the effects, ships, pickups and lettering need.
static const float COMMON_SHARE = 0.625f;

void atlas_close(Atlas *atlas) {
  while (atlas->page_count) SDL_DestroyTexture(atlas->pages[--atlas->page_count]);
}

SDL_Texture *texture_create(SDL_Renderer *renderer, int width, int height) {
  SDL_Texture *texture = SDL_CreateTexture(renderer, PIXEL_FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
  return texture;
}

static int columns_for(int width) { return (width + ATLAS_COLUMN - 1) / ATLAS_COLUMN; }

// NULL if there can be no more pages.
static Bin *begin_page(Atlas *atlas, Shelf shelf, int width, int height) {
  SDL_Texture *page = atlas->page_count < MAX_ATLAS_PAGES ? texture_create(atlas->renderer, width, height) : NULL;
  if (!page) return NULL;
  atlas->pages[atlas->page_count] = page;
  atlas->bins[atlas->bin_count] = (Bin){atlas->page_count++, shelf, 0, width / ATLAS_COLUMN, height};
  return &atlas->bins[atlas->bin_count++];
}

void atlas_open(Atlas *atlas, SDL_Renderer *renderer, bool is_for_a_stage) {
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  int side = info.max_texture_width ? least_int(info.max_texture_width, LARGEST_ATLAS_SIDE) : LARGEST_ATLAS_SIDE;
  *atlas = (Atlas){.renderer = renderer, .side = side};
  Bin *common = begin_page(atlas, SHELF_COMMON, side, is_for_a_stage ? side : least_int(HEIGHT_FOR_MENUS, side));
  if (!common || !is_for_a_stage) return;
  // Side by side, so that the stage's share is tall enough for a battleship.
  int columns = common->columns;
  common->columns = (int)((float)columns * COMMON_SHARE);
  atlas->bins[atlas->bin_count++] =
      (Bin){0, SHELF_STAGE, common->columns * ATLAS_COLUMN, columns - common->columns, side};
}

void atlas_clear_stage(Atlas *atlas) {
  for (Bin *bin = atlas->bins; bin < atlas->bins + atlas->bin_count; bin++)
    if (bin->shelf == SHELF_STAGE) memset(bin->taken, 0, sizeof bin->taken);
}

// Takes the highest place that there is. False if there is none.
static bool take_slot(Bin *bin, SDL_Rect *slot) {
  int columns = columns_for(slot->w), best = -1;
  slot->y = bin->height - slot->h + 1;
  for (int first = 0; first + columns <= bin->columns; first++) {
    // The best place always has its left side against a step.
    if (first && bin->taken[first - 1] <= bin->taken[first]) continue;
    int top = 0;
    for (int i = first; i < first + columns; i++) top = greatest_int(top, bin->taken[i]);
    if (top < slot->y) best = first, slot->y = top;
  }
  if (best < 0) return false;
  slot->x = bin->left + best * ATLAS_COLUMN;
  for (int i = best; i < best + columns; i++) bin->taken[i] = (short)(slot->y + slot->h);
  return true;
}

// Gives `slot` its place. NULL if there is no room and can be none.
static const Bin *find_room(Atlas *atlas, Shelf shelf, SDL_Rect *slot) {
  for (Bin *bin = atlas->bins; bin < atlas->bins + atlas->bin_count; bin++)
    if (bin->shelf == shelf && take_slot(bin, slot)) return bin;
  if (slot->w > atlas->side || slot->h > atlas->side) return NULL;
  // Pages after the first are small, so that a little more costs little memory.
  int side = atlas->side / 4;
  Bin *bin =
      begin_page(atlas, shelf, greatest_int(columns_for(slot->w) * ATLAS_COLUMN, side), greatest_int(slot->h, side));
  return bin && take_slot(bin, slot) ? bin : NULL;
}

Image atlas_add(Atlas *atlas, Shelf shelf, const SDL_Surface *surface, SDL_Rect cell) {
  SDL_Rect visible = picture_visible_part(surface, cell);
  if (SDL_RectEmpty(&visible)) return (Image){0};
  // A border of one pixel keeps the filter from reaching a neighbour. It is whatever the cell has there, and at the
  // cell's own edge a copy of that edge, so that tiles join.
  SDL_Rect slot = {.w = visible.w + 2, .h = visible.h + 2};
  const Bin *bin = find_room(atlas, shelf, &slot);
  if (!bin) {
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

  SDL_Texture *page = atlas->pages[bin->page];
  SDL_UpdateTexture(page, &slot, pixels, slot.w * (int)sizeof *pixels);
  free(pixels);
  int page_width, page_height;
  SDL_QueryTexture(page, NULL, NULL, &page_width, &page_height);
  float width = (float)page_width, height = (float)page_height;
  return (Image){
      page,
      {(float)(slot.x + 1) / width, (float)(slot.y + 1) / height, (float)visible.w / width, (float)visible.h / height},
      {(float)(visible.x - cell.x), (float)(visible.y - cell.y), (float)visible.w, (float)visible.h}};
}
