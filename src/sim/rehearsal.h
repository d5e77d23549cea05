// Runs a level quickly to learn what becomes of each wave, as if every enemy were destroyed the moment it appeared.
#pragma once

#include "level/level.h"

// From worst to best.
typedef enum { FATE_UNSTARTED, FATE_EMPTY, FATE_UNSEEN, FATE_SEEN } WaveFate;

// Raises each wave's entry in `fates` to what it reached with this seed.
void rehearse(const Level *level, uint64_t seed, WaveFate *fates);
