// The colours and lettering that the HUD and the menus share.
#pragma once

#include <stdint.h>

#include "view/font.h"

#define GOLD RGB(0xffd35a)
#define AMBER RGB(0xff9a22)
#define ICE RGB(0xa9d8ff)
#define STEEL RGB(0x8296b2)
#define NIGHT RGB(0x060b16)
#define NAVY RGB(0x12233f)
#define ALARM RGB(0xff4234)
#define CLEAR_OF(colour) faded(colour, 0)

static inline Colour player_colour(int player) { return player ? RGB(0x4fb0ff) : RGB(0xff5a48); }

static inline TextStyle label_style(float size, Colour colour, Align align) {
  return (TextStyle){.size = size, .colour = colour, .align = align, .tracking = 0.12f};
}

static inline TextStyle body_style(float size, Colour colour, Align align) {
  return (TextStyle){.size = size, .colour = colour, .align = align, .tracking = 0.02f};
}

// Slanted, and shaded from white down to its colour.
static inline TextStyle display_style(float size, Colour colour, Align align) {
  return (TextStyle){
      .size = size, .colour = WHITE, .lower = colour, .align = align, .tracking = 0.05f, .slanted = true};
}

static inline TextStyle fitted(TextStyle style, float widest) {
  style.widest = widest;
  return style;
}

static inline TextStyle see_through(TextStyle style, float opacity) {
  style.colour = faded(style.colour, opacity);
  return style;
}

// Short text that is returned by value, so it needs no owner.
typedef struct {
  char text[64];
} Words;

Words words_of(const char *format, ...) PRINTF_LIKE(1);

// Minutes and seconds.
Words clock_text(int64_t ticks);

// With a comma between the thousands.
Words points_text(int64_t points);

// In capitals, with spaces for underscores: how a name from a level is shown.
Words name_text(const char *name);

// A band across the view that is darkest in the middle and fades out to each side.
void draw_band(Canvas *canvas, float y, float height, Colour colour);
