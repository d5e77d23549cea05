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
  uint64_t stage; // a hash of the name of the one whose enemies are in the atlas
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

// Clears any other stage's enemies out of the atlas; they load again if they are drawn. The atlas begins small, so that
// the title shows sooner, and the first stage also enlarges it.
void graphics_begin_stage(Graphics *graphics, const char *name);

// Loaded on first use, and kept until the graphics are closed.
const Sprite *graphics_sprite(Graphics *graphics, const char *name);
// It gives up its room whenever a stage begins.
const Sprite *graphics_logo(Graphics *graphics);

// The same for a sprite that a level names. One that the level brings is loaded again if its file has changed.
const Sprite *graphics_level_sprite(Graphics *graphics, const Level *level, int id);

// Returns without waiting for its pictures. If it is wanted, graphics_stream brings them in; otherwise, or sooner, the
// first attempt to draw it does. A sprite stays on the shelf that was first named for it.
const Sprite *graphics_sprite_soon(Graphics *graphics, const char *name, Shelf shelf, bool is_wanted);
// Moves it to the head of what graphics_stream brings in.
void graphics_hurry(Graphics *graphics, const Sprite *sprite);

// Does one frame's share of loading the sprites that are still on their way.
void graphics_stream(Graphics *graphics);

// Good until another ground is asked for.
Ground *graphics_ground(Graphics *graphics, const char *name);

// Returns the width drawn.
float graphics_text(Graphics *graphics, TextStyle style, float x, float y, const char *format, ...) PRINTF_LIKE(5);
