// Replays to test with, and those that the program has kept.
#pragma once

#include "replay/replay.h"

// `ticks` of the level, with the first ship flying right for one second and left for the next. The caller frees it.
Replay *recording_of(const char *level, int ticks);

// Writes and frees it. Returns the path.
const char *recording_save(Replay *replay, const char *folder, const char *name);

// The newest among the recent ones, which must verify. The caller frees it.
Replay *recording_kept_in(const char *folder);
