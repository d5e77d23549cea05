// Everything that lives on the renderer: the canvas, the font, the sprites loaded so far and the current ground.
#pragma once

#include "base/names.h"
#include "view/font.h"
#include "view/ground.h"
#include "view/sprite.h"

typedef struct {
  Arena arena;
  Atlas atlas;
  bool has_room_for_a_stage;
  Font font;
  Names sprite_numbers;
  LIST(Sprite *) sprites;
  Ground *ground;
  Canvas canvas;
} Graphics;

Graphics *graphics_open(SDL_Renderer *renderer);
void graphics_close(Graphics *graphics);

// Loads every texture again, after the renderer has lost them. Pointers to sprites stay good.
void graphics_restore(Graphics *graphics);

// The atlas begins small, so that the title shows sooner. This packs it afresh on a page that holds a whole stage.
void graphics_make_room_for_a_stage(Graphics *graphics);

// Loaded on first use, and kept until the graphics are closed.
const Sprite *graphics_sprite(Graphics *graphics, const char *name);

// The same for a sprite that a level names. One that the level brings is loaded again if its file has changed.
const Sprite *graphics_level_sprite(Graphics *graphics, const Level *level, int id);

// Returns without waiting for its pictures, which graphics_stream brings in, or else the first attempt to draw it.
const Sprite *graphics_sprite_soon(Graphics *graphics, const char *name);

// Does one frame's share of loading the sprites that are still on their way.
void graphics_stream(Graphics *graphics);

// Good until another ground is asked for.
Ground *graphics_ground(Graphics *graphics, const char *name);

// Returns the width drawn.
float graphics_text(Graphics *graphics, TextStyle style, float x, float y, const char *format, ...) PRINTF_LIKE(5);
