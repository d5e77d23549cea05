// Plays a replay through without showing it, and checks that it goes as it was recorded.
#pragma once

#include "replay/replay.h"

// False after reporting the first second that differs, against `path`.
bool replay_verify(Replay *replay, const char *path, const char *data_folder, Diagnostics *diagnostics);
