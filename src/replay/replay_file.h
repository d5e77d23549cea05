// Replays as files. docs/replays.md gives the format.
#pragma once

#include "replay/replay.h"

#define REPLAY_EXTENSION ".squall"

enum { REPLAY_FORMAT = 1, MAX_UNPACKED_REPLAY = 64 << 20 };

// Takes a `const Replay *`, so that it can be given to file_replace.
void replay_write(FILE *file, const void *replay);

// NULL after reporting why, for a file that is cut off, altered, too new or no replay at all.
Replay *replay_read(const char *path, Diagnostics *diagnostics);

// By its extension, or else by how it begins.
bool is_replay_file(const char *path);
