#include "platform/throttle.h"

#include <math.h>

// A display of 59.94 Hz may report 59, which is within this. SDL's imitation of 60 Hz is not.
static const double SHORTEST_TRUE_PERIOD = 0.975;

// After a wait, a driver takes a few frames at once to fill its queue.
static const double QUEUED_FRAMES = 4;

double throttle_sleep(Throttle *throttle, double now, double period) {
  if (!throttle->is_needed) {
    throttle->is_needed = throttle->due - now > QUEUED_FRAMES * period;
    throttle->due = throttle->is_needed ? now + period : fmax(now, throttle->due) + SHORTEST_TRUE_PERIOD * period;
    return 0;
  }
  // A frame that is a little late is made up for by the next, so that the rate stays exact.
  if (now > throttle->due + period) throttle->due = now;
  double sleep = fmax(0, throttle->due - now);
  throttle->due += period;
  return sleep;
}
