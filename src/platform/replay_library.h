// The replays in the user's folder.
//
// The game keeps the latest runs in replays/recent/ and the best of each difficulty in replays/best/, and makes
// room in those two by itself. Anything directly in replays/ is the user's: it is listed and never removed.
#pragma once

#include "replay/replay.h"

enum { RECENT_REPLAYS_KEPT = 20, BEST_REPLAYS_KEPT = 3 };

typedef enum { SHELF_OWN, SHELF_BEST, SHELF_RECENT, SHELF_COUNT } ReplayShelf;

typedef struct {
  const char *path;
  ReplayShelf shelf;
  bool is_readable;  // the rest is known only if it is
  const char *level; // NULL for the campaign
  Difficulty difficulty;
  unsigned marks;
  int64_t time, score, ticks;
  int first_stage, last_stage; // of the campaign, from 1, counting on through the second loop
} ReplayEntry;

typedef LIST(ReplayEntry) ReplayEntries;

// `folder` ends in a slash. Only a ranked run can be among the best. False after reporting.
bool library_keep(const char *folder, const Replay *replay, bool is_ranked, Diagnostics *diagnostics);

// Shelf by shelf, the newest first; the best by difficulty, hardest first, and then by score.
ReplayEntries library_list(Arena *arena, const char *folder);
