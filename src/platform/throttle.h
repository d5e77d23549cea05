// Holds the frame rate down to the display's where vsync does not: some drivers claim it and never wait, and SDL's
// imitation of it runs at 62.5 Hz.
//
// It asks for no sleep until frames have shown that they come too fast. A display's true rate is never quite the one
// that it reports, so a timer that ran beside a working vsync would drift against it and miss a refresh now and then.
// It knows no clock of its own, so tests can give it any. A zeroed Throttle trusts vsync.
#pragma once

#include <stdbool.h>

typedef struct {
  double due; // when the next frame should have been presented
  bool is_needed;
} Throttle;

// Call after presenting a frame. Returns the seconds to sleep.
double throttle_sleep(Throttle *throttle, double now, double period);
