// The readout of frame times and pool counts that F3 shows.
#pragma once

#include "sim/world.h"
#include "view/graphics.h"

enum { METER_FRAMES = 120 };

typedef struct {
  bool is_shown;
  int next;
  float frames[METER_FRAMES], work[METER_FRAMES]; // milliseconds: the whole frame, and the game's own share of it
} Meter;

void meter_note(Meter *meter, double frame_seconds, double work_seconds);

// `world` may be NULL.
void meter_draw(const Meter *meter, Graphics *graphics, const World *world);
