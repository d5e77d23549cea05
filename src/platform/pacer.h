// Turns the time between frames into ticks: 60 a second on any display, with even motion.
//
// On a display within 1% of 60 Hz, or of 30, it locks on: every frame runs whole ticks and shows the newest, so
// nothing is interpolated and no lag is added. On any other it runs ticks as they fall due, and says how far
// between the last two to draw. It knows no clock of its own, so tests can give it any. A zeroed Pacer is ready.
#pragma once

#include <stdbool.h>

enum { PACER_MEMORY = 64, MOST_TICKS_IN_A_FRAME = 4 };

typedef struct {
  double misfits[PACER_MEMORY]; // how far recent frames were from a whole number of ticks
  int frames;
  int unsettled; // frames still to be overlooked after a stall
  double ahead;  // how far the world is past the moment being shown, in ticks
  bool is_free;
} Pacer;

typedef struct {
  int ticks;
  float blend; // 0 shows the tick before the newest, and 1 the newest
} Pace;

// A long stall drops time; it never fast-forwards.
Pace pacer_advance(Pacer *pacer, double seconds);
