// The fixed measures of the game: the tick, the view and the field.
#pragma once

#include "base/vec2.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
  TICKS_PER_SECOND = 60,
  VIEW_WIDTH = 480,
  VIEW_HEIGHT = 640,
  MAX_PAN = 40,      // the field reaches this far past each side of the centred view
  FIELD_MARGIN = 64, // bullets and finished enemies are removed this far outside the field
  MAX_PLAYERS = 2,
};

#define FIELD ((Rect){-MAX_PAN, 0, VIEW_WIDTH + 2 * MAX_PAN, VIEW_HEIGHT})
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

// To the nearest tick. `seconds` is never negative.
static inline int ticks_from_seconds(double seconds) { return (int)(seconds * TICKS_PER_SECOND + 0.5); }

// The time between two things, which is at least one tick.
static inline int interval_from_seconds(double seconds) { return greatest_int(1, ticks_from_seconds(seconds)); }
