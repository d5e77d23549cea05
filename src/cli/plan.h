// The run that a command line asks for.
#pragma once

#include "cli/options.h"
#include "replay/replay_file.h"
#include "screens/run.h"

static inline RunPlan plan_from(const Options *options) {
  RunPlan plan = {.file = options->file_count ? options->files[0] : NULL,
                  .setup = {.seed = options->seed, .difficulty = options->difficulty, .players = options->players},
                  .has_seed = options->given & OPTION_SEED,
                  .first_tick = ticks_from_seconds(options->at)};
  if (plan.file && is_replay_file(plan.file))
    plan.mode = RUN_REPLAY;
  else
    plan.has_autopilot[options->players - 1] = options->given & OPTION_AUTOPILOT;
  return plan;
}
