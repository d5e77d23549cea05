// A rough count of the work that a world has done, in about nanoseconds, which is the same on every machine.
//
// A few lines of a level can fill every pool and keep it full for hours. Whatever runs a world with nobody watching
// gives up by this count, where a limit on ticks alone would seem to hang.
#pragma once

#include "base/units.h"

enum {
  EFFORT_OF_TICK = 200,
  EFFORT_OF_ENEMY = 100, // to move it and let it think, or to spawn it
  EFFORT_OF_BULLET = 1,
  EFFORT_OF_LOOK = 5, // at one wave, wall, neighbour, corner of a path, script or step of a script
};

// Far more than any stage of the campaign takes.
enum { MOST_UNATTENDED_EFFORT = 2000000000 };

// A level that has not ended by now is taken never to, such as one that waits for ground that does not scroll.
enum { LONGEST_UNATTENDED_RUN = 30 * 60 * TICKS_PER_SECOND };
