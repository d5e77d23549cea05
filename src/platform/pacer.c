#include "platform/pacer.h"

#include "base/units.h"

// The gap between these keeps a borderline display from flipping between the two ways.
static const double LOCKS_WITHIN = 0.007, UNLOCKS_BEYOND = 0.012;

static const double STALL_TICKS = 12;

// Over a short memory, a frame's jitter would look like a wrong rate.
static const double JITTER = 0.3;

// At some rates, frames that are rounded up and frames that are rounded down cancel out. That is no fit.
static const double MOST_UNEVEN = 0.15;

// Frames come unevenly after a stall, while the driver's queue fills again, and say nothing of the display's rate.
enum { SETTLING_FRAMES = 4 };

// A frame counts as a missed refresh only when it is nearly a whole one late. Less is a late wake-up, and the next
// frame will be as much early.
static const double NEARLY_WHOLE = 0.25;

static bool fits_whole_ticks(Pacer *pacer, double misfit) {
  pacer->misfits[pacer->frames % PACER_MEMORY] = misfit;
  if (++pacer->frames == 2 * PACER_MEMORY) pacer->frames = PACER_MEMORY;
  int remembered = least_int(pacer->frames, PACER_MEMORY);
  double total = 0, unevenness = 0;
  for (int i = 0; i < remembered; i++) {
    total += pacer->misfits[i];
    unevenness += fabs(pacer->misfits[i]);
  }
  if (unevenness > MOST_UNEVEN * remembered + JITTER) return false;
  return fabs(total) <= (pacer->is_free ? LOCKS_WITHIN * remembered : UNLOCKS_BEYOND * remembered + JITTER);
}

Pace pacer_advance(Pacer *pacer, double seconds) {
  double due = seconds * TICKS_PER_SECOND;
  if (due > MOST_TICKS_IN_A_FRAME) pacer->unsettled = SETTLING_FRAMES;
  due = due > STALL_TICKS ? 1 : fmin(due, MOST_TICKS_IN_A_FRAME);
  int whole = greatest_int(1, (int)(due + NEARLY_WHOLE));
  if (pacer->unsettled)
    pacer->unsettled--;
  else
    pacer->is_free = !fits_whole_ticks(pacer, due - whole);
  if (!pacer->is_free) {
    pacer->ahead = 0;
    return (Pace){whole, 1};
  }
  pacer->ahead -= due;
  int ticks = greatest_int(0, (int)ceil(-pacer->ahead));
  pacer->ahead += ticks;
  return (Pace){ticks, (float)(1 - pacer->ahead)};
}
