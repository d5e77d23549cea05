#include "view/atlas.h"

#include <limits.h>

#include "base/arena.h"

enum { HEIGHT_FOR_MENUS = 576 };

// Of the first page's width: a little more than the effects, ships, pickups and lettering need.
static const float COMMON_SHARE = 0.594f;

void atlas_close(Atlas *atlas) {
  for (const Bin *bin = atlas->bins; bin < atlas->bins + atlas->bin_count; bin++)
    if (!bin->left) SDL_DestroyTexture(bin->page);
  atlas->bin_count = 0;
}

SDL_Texture *texture_create(SDL_Renderer *renderer, int width, int height) {
  SDL_Texture *texture = SDL_CreateTexture(renderer, PIXEL_FORMAT, SDL_TEXTUREACCESS_STATIC, width, height);
  SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
  return texture;
}

static int columns_for(int width) { return (width + ATLAS_COLUMN - 1) / ATLAS_COLUMN; }

// NULL if there can be no more pages.
static Bin *begin_page(Atlas *atlas, Shelf shelf, int width, int height) {
  SDL_Texture *page = atlas->bin_count < MAX_BINS ? texture_create(atlas->renderer, width, height) : NULL;
  if (!page) return NULL;

  atlas->bins[atlas->bin_count] = (Bin){page, shelf, 0, width / ATLAS_COLUMN, height};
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
      (Bin){common->page, SHELF_STAGE, common->columns * ATLAS_COLUMN, columns - common->columns, side};
}

// The stage's further pages go back to the system, since the start of a stage is when the game needs most memory.
void atlas_clear_stage(Atlas *atlas) {
  int kept = 0;
  for (Bin *bin = atlas->bins; bin < atlas->bins + atlas->bin_count; bin++) {
    if (bin->shelf == SHELF_STAGE && !bin->left) {
      SDL_DestroyTexture(bin->page);
      continue;
    }
    if (bin->shelf == SHELF_STAGE) memset(bin->taken, 0, sizeof bin->taken);
    atlas->bins[kept++] = *bin;
  }
  atlas->bin_count = kept;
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
  // Pages after the first are small, so that a little more costs little memory and little of a frame.
  int side = atlas->side / 8,
      width = greatest_int(columns_for(slot->w) * ATLAS_COLUMN, slot->h > side ? side : 2 * side);
  Bin *bin = begin_page(atlas, shelf, width, greatest_int(slot->h, side));
  return bin && take_slot(bin, slot) ? bin : NULL;
}

// Each band takes in a row and a column more each way, since the filter reaches that far.
static void measure_clear_sides(Image *image, const SDL_Surface *surface, SDL_Rect visible) {
  static const Uint32 ALPHA_THAT_SHOWS = 0xfc000000;
  for (int band = 0; band < IMAGE_BANDS; band++) {
    int top = greatest_int(0, visible.h * band / IMAGE_BANDS - 1),
        bottom = least_int(visible.h, visible.h * (band + 1) / IMAGE_BANDS + 2);
    SDL_Rect used =
        picture_bounds(surface, (SDL_Rect){visible.x, visible.y + top, visible.w, bottom - top}, ALPHA_THAT_SHOWS, 0);
    if (SDL_RectEmpty(&used)) continue;
    image->clear[band][0] = (Uint8)(greatest_int(0, used.x - visible.x - 1) * 256 / visible.w);
    image->clear[band][1] = (Uint8)(greatest_int(0, visible.x + visible.w - used.x - used.w - 1) * 256 / visible.w);
  }
}

// A border of one pixel keeps the filter from reaching a neighbour. It is whatever the cell has there, and at the
// cell's own edge a copy of that edge, so that tiles join.
Placing atlas_reserve(Atlas *atlas, Shelf shelf, const SDL_Surface *surface, SDL_Rect cell) {
  SDL_Rect visible = picture_visible_part(surface, cell), slot = {.w = visible.w + 2, .h = visible.h + 2};
  if (SDL_RectEmpty(&visible)) return (Placing){0};
  const Bin *bin = find_room(atlas, shelf, &slot);
  if (!bin) {
    if (!atlas->has_overflowed) fputs("squall: there is no room left for pictures, so some will not show\n", stderr);
    atlas->has_overflowed = true;
    return (Placing){0};
  }
  int page_width, page_height;
  SDL_QueryTexture(bin->page, NULL, NULL, &page_width, &page_height);
  float width = (float)page_width, height = (float)page_height;
  Image image = {
      bin->page,
      {(float)(slot.x + 1) / width, (float)(slot.y + 1) / height, (float)visible.w / width, (float)visible.h / height},
      {(float)(visible.x - cell.x), (float)(visible.y - cell.y), (float)visible.w, (float)visible.h}};
  measure_clear_sides(&image, surface, visible);
  return (Placing){image, surface, cell, visible, slot};
}

bool atlas_copy(Placing *placing, int *pixels) {
  if (!placing->image.texture) return true;
  SDL_Rect cell = placing->cell, visible = placing->visible, strip = placing->slot;
  strip.y += placing->rows_copied;
  strip.h = least_int(strip.h - placing->rows_copied, *pixels / strip.w + 1);
  Uint32 *rows = allocate(sizeof *rows * (size_t)strip.w * (size_t)strip.h), *out = rows;
  for (int i = 0; i < strip.h; i++, out += strip.w) {
    const Uint32 *row =
        pixel_row(placing->surface, clamp_int(visible.y - 1 + placing->rows_copied + i, cell.y, cell.y + cell.h - 1));
    out[0] = row[greatest_int(visible.x - 1, cell.x)];
    memcpy(out + 1, row + visible.x, sizeof *out * (size_t)visible.w);
    out[strip.w - 1] = row[least_int(visible.x + visible.w, cell.x + cell.w - 1)];
  }
  SDL_UpdateTexture(placing->image.texture, &strip, rows, strip.w * (int)sizeof *rows);
  free(rows);
  *pixels -= strip.w * strip.h;
  return (placing->rows_copied += strip.h) == placing->slot.h;
}

Image atlas_add(Atlas *atlas, Shelf shelf, const SDL_Surface *surface, SDL_Rect cell) {
  Placing placing = atlas_reserve(atlas, shelf, surface, cell);
  atlas_copy(&placing, &(int){INT_MAX});
  return placing.image;
}
