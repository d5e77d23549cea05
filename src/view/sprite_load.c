// Brings a sprite's pictures from its file to the atlas, at once or a little in each frame.
#include <limits.h>

#include "platform/data_folder.h"
#include "platform/file_watch.h"
#include "view/shadow.h"
#include "view/sprite.h"

// Making a page of the atlas takes about as long as copying this many.
enum { PIXELS_THAT_A_PAGE_COSTS = 250000 };

static int picture_count(const Sprite *sprite) { return sprite->headings * sprite->frames; }

static SDL_Rect cell_of(const Sprite *sprite, int index) {
  int width = (int)sprite->cell.x, height = (int)sprite->cell.y, columns = sprite->load->sheet->w / width;
  return (SDL_Rect){index % columns * width, index / columns * height, width, height};
}

// The file may have changed since the level checked it.
static void decode_brought(Sprite *sprite) {
  sprite->stamp = file_stamp(sprite->name);
  const SDL_Surface *sheet = sprite->load->sheet = picture_load_brought(sprite->name);
  sprite->frames = least_int(sprite->frames, sheet->w);
  sprite->cell = vec2(floorf((float)sheet->w / (float)sprite->frames), (float)sheet->h);
}

static void decode_stock(const Sprite *sprite) {
  Arena scratch = {0};
  const char *path = asset_path(&scratch, "sprites/%s.png", sprite->name);
  const SDL_Surface *sheet = sprite->load->sheet = picture_load(path);
  if (sheet->w / (int)sprite->cell.x * (sheet->h / (int)sprite->cell.y) < picture_count(sprite))
    asset_failed(path, "the picture is too small for its cells");
  arena_free(&scratch);
}

static void decode(void *subject) {
  SpriteLoad *load = subject;
  Sprite *sprite = load->sprite;
  if (is_brought_by_level(sprite->name))
    decode_brought(sprite);
  else
    decode_stock(sprite);
  if (!sprite->shadows) return;
  load->shadows = allocate(sizeof(SDL_Surface *) * (size_t)picture_count(sprite));
  for (int i = 0; i < picture_count(sprite); i++) load->shadows[i] = shadow_of(load->sheet, cell_of(sprite, i));
}

// With its area in units around the cell's middle.
static Image centred(const Placing *placing, float pixels_per_unit) {
  Image image = placing->image;
  Rect area = image.area;
  image.area = (Rect){(area.x - (float)placing->cell.w / 2) / pixels_per_unit,
                      (area.y - (float)placing->cell.h / 2) / pixels_per_unit, area.width / pixels_per_unit,
                      area.height / pixels_per_unit};
  return image;
}

// Returns what is left of `pixels`.
static int upload(SpriteLoad *load, int pixels) {
  Sprite *sprite = load->sprite;
  job_wait(&load->decoder);
  int kinds = load->shadows ? 2 : 1;
  while (load->uploaded < picture_count(sprite) * kinds && pixels > 0) {
    int i = load->uploaded / kinds;
    bool is_shadow = load->uploaded % kinds;
    int bins = load->atlas->bin_count;
    if (!load->placing.rows_copied)
      load->placing = is_shadow
                          ? atlas_reserve(load->atlas, sprite->shelf, load->shadows[i], load->shadows[i]->clip_rect)
                          : atlas_reserve(load->atlas, sprite->shelf, load->sheet, cell_of(sprite, i));
    if (load->atlas->bin_count > bins) pixels = greatest_int(0, pixels - PIXELS_THAT_A_PAGE_COSTS);
    if (!atlas_copy(&load->placing, &pixels)) break;
    (is_shadow ? sprite->shadows : sprite->images)[i] =
        centred(&load->placing, (float)ART_PIXELS_PER_UNIT / (is_shadow ? SHADOW_SHRINK : 1.0f));
    load->placing.rows_copied = 0;
    load->uploaded++;
  }
  if (load->uploaded == picture_count(sprite) * kinds) sprite_cancel(sprite);
  return pixels;
}

void sprite_cancel(Sprite *sprite) {
  SpriteLoad *load = sprite->load;
  job_wait(&load->decoder);
  for (int i = 0; load->shadows && i < picture_count(sprite); i++) SDL_FreeSurface(load->shadows[i]);
  free((void *)load->shadows);
  SDL_FreeSurface(load->sheet);
  *load = (SpriteLoad){0};
}

void sprite_queue(Sprite *sprite, Atlas *atlas) {
  sprite_cancel(sprite);
  *sprite->load = (SpriteLoad){sprite, atlas};
  // The size of one that a level brings is known only from its picture, and the effects need it before it is drawn.
  if (is_brought_by_level(sprite->name)) sprite_finish(sprite);
}

void sprite_stream(const Sprite *sprite, int *pixels) {
  SpriteLoad *load = sprite->load;
  if (!load->has_begun) job_start(&load->decoder, decode, load);
  load->has_begun = true;
  if (!job_is_running(&load->decoder)) *pixels = upload(load, *pixels);
}

void sprite_finish(const Sprite *sprite) {
  if (!sprite_is_queued(sprite)) return;
  if (!sprite->load->has_begun) decode(sprite->load);
  upload(sprite->load, INT_MAX);
}
