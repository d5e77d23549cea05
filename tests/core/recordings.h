// Recorded runs for the tests of replays, the timeline and the autopilot.
#pragma once

#include "replay/tour.h"

// A level with a little of everything that has state, which goes on for ten minutes.
extern const char BUSY_LEVEL[];

// Fails the test if the level does not load.
Tour *tour_of(const char *path, Setup setup);

// Both players move, fire, bomb and continue at random.
void record_random_play(Tour *tour, int ticks, uint64_t seed);
