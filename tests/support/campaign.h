// The stages of the game's own campaign.
#pragma once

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
