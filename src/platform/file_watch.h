// Notices when any file that a level was read from changes. It watches names and not open files, so it also sees an
// editor that saves by renaming, and a file that is deleted and comes back. A zeroed FileWatch watches nothing.
#pragma once

#include "base/names.h"
#include "level/level.h"

// How often it looks.
enum { WATCH_MILLISECONDS = 100 };

typedef struct {
  const char *path;
  uint64_t stamp;
} WatchedFile;

typedef struct {
  Arena arena;
  LIST(WatchedFile) files;
  Names known;
  uint64_t next_look;
} FileWatch;

// Changes whenever the file does. 0 for one that is not there.
uint64_t file_stamp(const char *path);

// Both add to what is watched. After a failed load, a file that was newly included is known only from its errors.
void watch_level(FileWatch *watch, const char *path, const Level *level);
void watch_errors(FileWatch *watch, const char *path, const Diagnostics *errors);

// True once for each change.
bool watch_has_changed(FileWatch *watch);
void watch_free(FileWatch *watch);
