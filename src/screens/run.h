// One attempt at the campaign or at a single level, from its first stage to its end.
#pragma once

#include "load/campaign.h"
#include "view/stage_view.h"

typedef struct {
  const char *level; // NULL for the campaign
  Difficulty difficulty;
  int players;
  bool has_seed; // otherwise each attempt draws a fresh one
  uint64_t seed;
  int first_tick; // the stage runs by itself until here
} RunPlan;

typedef struct {
  Arena arena;
  RunPlan plan;
  PathList stages;
  int stage; // from 0, counting on through the second loop
  uint64_t seed;
  Level *level;
  World *world;
  StageView *view;
  int lost_ticks; // since the last ship fell
  bool is_won, is_abandoned, is_assisted;
  bool is_recorded[MAX_PLAYERS];
} Run;

// NULL after reporting, if the campaign or its first level does not load.
Run *run_open(const RunPlan *plan, Graphics *graphics, const Settings *settings, Diagnostics *diagnostics);
void run_close(Run *run);

void run_step(Run *run, const Command commands[MAX_PLAYERS]);

bool run_has_next_stage(const Run *run);
// False after reporting; the run then stays as it was.
bool run_next_stage(Run *run, Diagnostics *diagnostics);

// Only the campaign, played from its start, counts for the high scores.
static inline bool run_is_ranked(const Run *run) { return !run->plan.level && !run->plan.first_tick; }
