// Runs a level quickly to learn what becomes of each wave, as if every enemy were destroyed the moment it appeared.
#pragma once

#include "level/level.h"

// From worst to best.
typedef enum { FATE_UNSTARTED, FATE_EMPTY, FATE_UNSEEN, FATE_SEEN } WaveFate;

// Raises each wave's entry in `fates` to what it reached with this seed. If the level is too much work to finish, the
// waves that had no fair chance count as seen.
void rehearse(const Level *level, uint64_t seed, WaveFate *fates);
