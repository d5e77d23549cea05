#include "view/graphics.h"

#include <SDL_image.h>
#include <stdio.h>

#include "base/hash.h"
#include "platform/file_watch.h"
#include "platform/memory.h"

static void upload_all(Graphics *graphics) {
  enum { WHITE_SIDE = 4 };
  atlas_open(&graphics->atlas, graphics->canvas.renderer, graphics->has_room_for_a_stage);
  SDL_Surface *white = picture_create(WHITE_SIDE, WHITE_SIDE);
  SDL_FillRect(white, NULL, 0xffffffff);
  graphics->canvas.white = atlas_add(&graphics->atlas, SHELF_COMMON, white, white->clip_rect);
  // The same with a clear column on each side, which the atlas trims off but keeps as the border.
  SDL_FillRect(white, NULL, 0x00ffffff);
  SDL_FillRect(white, &(SDL_Rect){1, 0, WHITE_SIDE - 2, WHITE_SIDE}, 0xffffffff);
  Image *stroke = &graphics->canvas.stroke;
  *stroke = atlas_add(&graphics->atlas, SHELF_COMMON, white, white->clip_rect);
  stroke->uv.x -= stroke->uv.width / 4;
  stroke->uv.width *= 1.5f;
  SDL_FreeSurface(white);
  font_forget_sheets(&graphics->font);
  if (graphics->has_room_for_a_stage) font_upload(&graphics->font);
  for (int i = 0; i < graphics->sprites.count; i++) sprite_queue(graphics->sprites.items[i], &graphics->atlas);
}

static void drop_textures(Graphics *graphics) {
  for (int i = 0; i < graphics->sprites.count; i++) sprite_cancel(graphics->sprites.items[i]);
  ground_close(graphics->ground);
  graphics->ground = NULL;
  atlas_close(&graphics->atlas);
}

Graphics *graphics_open(SDL_Renderer *renderer) {
  Graphics *graphics = allocate(sizeof *graphics);
  memory_return_large_blocks();
  IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG); // or the threads that decode would race to do it
  canvas_open(&graphics->canvas, renderer);
  font_load(&graphics->font, &graphics->arena, &graphics->atlas);
  upload_all(graphics);
  return graphics;
}

void graphics_close(Graphics *graphics) {
  drop_textures(graphics);
  arena_free(&graphics->arena);
  free(graphics);
}

void graphics_restore(Graphics *graphics) {
  drop_textures(graphics);
  upload_all(graphics);
}

static void pack_afresh(Graphics *graphics) {
  canvas_end_layer(&graphics->canvas);
  atlas_close(&graphics->atlas);
  upload_all(graphics);
}

void graphics_begin_stage(Graphics *graphics, const char *name) {
  uint64_t stage = hash_text(1, name);
  if (stage == graphics->stage) return;
  graphics->stage = stage;
  canvas_end_layer(&graphics->canvas);
  for (int i = 0; i < graphics->sprites.count; i++) {
    Sprite *sprite = graphics->sprites.items[i];
    if (sprite->shelf != SHELF_STAGE) continue;
    sprite->is_wanted = sprite->is_urgent = false;
    sprite_queue(sprite, &graphics->atlas);
  }
  atlas_clear_stage(&graphics->atlas);
  if (graphics->has_room_for_a_stage) return;
  graphics->has_room_for_a_stage = true;
  pack_afresh(graphics);
}

static Sprite *sprite_for(Graphics *graphics, const char *key, const Asset *asset, Shelf shelf) {
  int number = names_get(&graphics->sprite_numbers, key);
  if (number) return graphics->sprites.items[number - 1];
  Sprite *sprite = arena_allocate(&graphics->arena, sizeof *sprite);
  sprite_read(sprite, &graphics->arena, asset);
  sprite->shelf = shelf;
  sprite_queue(sprite, &graphics->atlas);
  LIST_PUSH(&graphics->arena, graphics->sprites, sprite);
  names_set(&graphics->sprite_numbers, &graphics->arena, arena_format(&graphics->arena, "%s", key),
            graphics->sprites.count);
  return sprite;
}

const Sprite *graphics_sprite_soon(Graphics *graphics, const char *name, Shelf shelf, bool is_wanted) {
  Sprite *sprite = sprite_for(graphics, name, &(Asset){.name = name}, shelf);
  sprite->is_wanted |= is_wanted;
  if (sprite->rotor.name) sprite->rotor.sprite = graphics_sprite_soon(graphics, sprite->rotor.name, shelf, is_wanted);
  return sprite;
}

void graphics_hurry(Graphics *graphics, const Sprite *sprite) {
  for (int i = 0; i < graphics->sprites.count; i++)
    graphics->sprites.items[i]->is_urgent |= graphics->sprites.items[i] == sprite;
}

static const Sprite *sprite_now(Graphics *graphics, const char *name, Shelf shelf) {
  const Sprite *sprite = graphics_sprite_soon(graphics, name, shelf, true);
  sprite_finish(sprite);
  return sprite;
}

const Sprite *graphics_sprite(Graphics *graphics, const char *name) { return sprite_now(graphics, name, SHELF_COMMON); }

const Sprite *graphics_logo(Graphics *graphics) { return sprite_now(graphics, "logo", SHELF_STAGE); }

enum { FIRST_ROUND, SECOND_ROUND, LAST_ROUND, ROUNDS };

// The stage's tall pictures go early, since they would leave much of a small page empty, or need one of their own.
static int round_of(const Sprite *sprite) {
  enum { TALL = 300, VERY_TALL = 1000 };
  if (sprite->is_urgent) return FIRST_ROUND;
  if (sprite->shelf != SHELF_STAGE || sprite->cell.y <= TALL) return LAST_ROUND;
  return sprite->cell.y > VERY_TALL ? FIRST_ROUND : SECOND_ROUND;
}

void graphics_stream(Graphics *graphics) {
  // Each is a whole sheet in memory, so only a few are on their way at once.
  enum { PIXELS_IN_A_FRAME = 100000, SPRITES_AT_ONCE = 2 };
  int pixels = PIXELS_IN_A_FRAME, under_way = 0, count = graphics->sprites.count;
  for (int turn = 0; turn < ROUNDS * count && under_way < SPRITES_AT_ONCE; turn++) {
    const Sprite *sprite = graphics->sprites.items[turn % count];
    if (!sprite->is_wanted || round_of(sprite) != turn / count) continue;
    if (sprite_is_queued(sprite)) sprite_stream(sprite, &pixels);
    if (!sprite_is_queued(sprite)) continue;
    under_way++;
    pixels = 0; // the next may only decode, so that the atlas is packed in the same order however the threads run
  }
}

const Sprite *graphics_level_sprite(Graphics *graphics, const Level *level, int id) {
  const Asset *asset = &level->assets[ASSET_SPRITE].items[id - 1];
  if (!is_brought_by_level(asset->name)) return sprite_now(graphics, asset->name, SHELF_STAGE);
  Arena scratch = {0};
  Sprite *sprite =
      sprite_for(graphics, arena_format(&scratch, "%s %d %a %d", asset->name, asset->frames, asset->fps, asset->turns),
                 asset, SHELF_COMMON);
  arena_free(&scratch);
  if (sprite->stamp == file_stamp(sprite->name)) return sprite;
  // Its old pictures stay in the atlas, until that has to grow and is packed afresh instead.
  int bins = graphics->atlas.bin_count;
  sprite->frames = asset->frames;
  sprite_queue(sprite, &graphics->atlas);
  if (graphics->atlas.bin_count > bins) pack_afresh(graphics);
  return sprite;
}

Ground *graphics_ground(Graphics *graphics, const char *name) {
  if (!graphics->ground) graphics->ground = ground_open(graphics->canvas.renderer);
  ground_choose(graphics->ground, name);
  return graphics->ground;
}

float graphics_text(Graphics *graphics, TextStyle style, float x, float y, const char *format, ...) {
  char text[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  return font_draw(&graphics->canvas, &graphics->font, style, vec2(x, y), text);
}
