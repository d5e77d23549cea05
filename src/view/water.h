// Moving water: two sheets of ripples, of different sizes, that slide across each other and so never repeat to the eye.
#pragma once

#include "view/picture.h"

enum { WATER_SHEETS = 2 };

typedef struct {
  SDL_Surface *sheets[WATER_SHEETS];
} Water;

// From a picture that tiles. It is made at two pixels to the unit.
void water_load(Water *water, const char *path);
void water_free(Water *water);

// Writes `count` pixels of ground with the water showing through them, as far as their opacity lets it. They begin
// `x` pixels from the field's left edge and `y` below the top of the stage's first screen.
void water_show_through(const Water *water, int64_t ticks, int x, int64_t y, const Uint32 *ground, int count,
                        Uint32 *out);
