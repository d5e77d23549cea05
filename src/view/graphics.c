#include "view/graphics.h"

#include <stdio.h>

static void upload_all(Graphics *graphics) {
  enum { WHITE_SIDE = 4 };
  atlas_open(&graphics->atlas, graphics->canvas.renderer);
  SDL_Surface *white = SDL_CreateRGBSurfaceWithFormat(0, WHITE_SIDE, WHITE_SIDE, 32, PIXEL_FORMAT);
  SDL_FillRect(white, NULL, 0xffffffff);
  graphics->canvas.white = atlas_add(&graphics->atlas, white, white->clip_rect);
  // The same with a clear column on each side, which the atlas trims off but keeps as the border.
  SDL_FillRect(white, NULL, 0x00ffffff);
  SDL_FillRect(white, &(SDL_Rect){1, 0, WHITE_SIDE - 2, WHITE_SIDE}, 0xffffffff);
  Image *stroke = &graphics->canvas.stroke;
  *stroke = atlas_add(&graphics->atlas, white, white->clip_rect);
  stroke->uv.x -= stroke->uv.width / 4;
  stroke->uv.width *= 1.5f;
  SDL_FreeSurface(white);
  font_load(&graphics->font, &graphics->arena, &graphics->atlas);
  for (int i = 0; i < graphics->sprites.count; i++) sprite_upload(graphics->sprites.items[i], &graphics->atlas);
}

static void drop_textures(Graphics *graphics) {
  ground_close(graphics->ground);
  graphics->ground = NULL;
  atlas_close(&graphics->atlas);
}

Graphics *graphics_open(SDL_Renderer *renderer) {
  Graphics *graphics = allocate(sizeof *graphics);
  canvas_open(&graphics->canvas, renderer);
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

const Sprite *graphics_sprite(Graphics *graphics, const char *name) {
  int number = names_get(&graphics->sprite_numbers, name);
  if (number) return graphics->sprites.items[number - 1];
  Sprite *sprite = arena_allocate(&graphics->arena, sizeof *sprite);
  sprite_read(sprite, &graphics->arena, name);
  sprite_upload(sprite, &graphics->atlas);
  LIST_PUSH(&graphics->arena, graphics->sprites, sprite);
  names_set(&graphics->sprite_numbers, &graphics->arena, sprite->name, graphics->sprites.count);
  if (sprite->rotor.name) sprite->rotor.sprite = graphics_sprite(graphics, sprite->rotor.name);
  return sprite;
}

Ground *graphics_ground(Graphics *graphics, const char *name) {
  if (!graphics->ground || strcmp(ground_name(graphics->ground), name) != 0) {
    ground_close(graphics->ground);
    graphics->ground = ground_open(graphics->canvas.renderer, name);
  }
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
