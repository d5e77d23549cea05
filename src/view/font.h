// Text, from glyphs baked at three sizes. It picks the bake that suits the size on the screen.
#pragma once

#include "base/arena.h"
#include "view/atlas.h"

enum { FONT_BAKES = 3 };

typedef struct {
  uint32_t character;
  Rect in_sheet; // in pixels; empty for a space
  Rect area;     // in ems from the pen
  float advance;
} Glyph;

typedef struct {
  int em;
  LIST(Glyph) glyphs; // in order of character
  Image *sheet;       // without a texture until it is first needed
} FontBake;

typedef struct {
  FontBake bakes[FONT_BAKES];
  Atlas *atlas;
  float cap_height; // in ems
  bool is_on_dark;  // set while text goes where its shadow would not show, which halves its cost
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
  float size; // of an em, in units
  Colour colour;
  Colour lower; // at the baseline; the same as `colour` if it is left clear
  Align align;
  float tracking; // ems added between letters
  float widest;   // it shrinks to fit this, unless that is 0
  bool slanted;
} TextStyle;

void font_load(Font *font, Arena *arena, Atlas *atlas);

// Each size joins the atlas when it is first drawn. This puts them all there now, so that no frame waits for one.
void font_upload(const Font *font);
// Call when the atlas has been emptied.
void font_forget_sheets(const Font *font);

float font_width(const Font *font, TextStyle style, const char *text);

// `at` is level with the middle of a capital letter. Returns the width drawn.
float font_draw(Canvas *canvas, const Font *font, TextStyle style, Vec2 at, const char *text);

// Breaks lines at spaces to fit `width`. Returns the y of the line after the last.
float font_draw_wrapped(Canvas *canvas, const Font *font, TextStyle style, Vec2 at, float width, const char *text);
