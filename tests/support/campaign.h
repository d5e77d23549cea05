// The stages of the game's own campaign.
#pragma once

#include <stdlib.h>

#include "replay/tour.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

enum { STAGES = 8 };

// `index` counts from 0.
static inline const Level *campaign_stage(int index) {
  PathList paths = {0};
  assert_true(campaign_load(scratch_arena(), PROJECT_FOLDER "/" CAMPAIGN_FILE, &paths, &(Diagnostics){0}));
  assert_int_equal(paths.count, STAGES);
  return level_from_path(paths.items[index]);
}

// How many there are before any shows a second time.
static inline int screens_of_ground(const Level *level) {
  const char *path =
      TEXT(PROJECT_FOLDER "/assets/ground/%s/ground.yaml", level_asset(level, ASSET_GROUND, level->ground));
  return (int)strtol(strchr(scratch_read(path, NULL), ':') + 1, NULL, 10);
}
