// A tour as the desktop program shows it: with its view, any autopilots, and what practice and the replay viewer need.
#pragma once

#include "pilot/pilot.h"
#include "platform/file_watch.h"
#include "replay/tour.h"
#include "view/stage_view.h"

typedef enum { RUN_PLAY, RUN_PRACTICE, RUN_REPLAY, RUN_DEMO } RunMode;

typedef struct {
  RunMode mode;
  const char *file; // a level or a campaign, or for RUN_REPLAY the replay; NULL for the game's own campaign
  int stage;        // of the campaign, from 0
  Setup setup;
  bool has_seed; // otherwise each attempt draws a fresh one
  bool has_autopilot[MAX_PLAYERS];
  int first_tick; // until here the autopilot flies, or else a ghost that stands, fires and cannot be hit
  // For the workshop. Both must outlive the run.
  const Commands *ghost;  // what the ghost does on each of those ticks instead, or NULL
  const char *draft;      // the level's unsaved text, or NULL
  const char *art_folder; // where a replay's levels may have their own pictures and sounds; NULL for beside it
} RunPlan;

typedef struct {
  Arena arena;
  RunPlan plan;
  Graphics *graphics;
  const Settings *settings;
  Tour *tour;
  const World *world; // the tour's
  StageView *view;
  Pilot *pilots[MAX_PLAYERS];
  struct {
    Job loader;
    bool is_begun;
    Level *level; // NULL if it did not load
    int steps_prepared;
  } next; // the stage after this one, which is got ready during the tally
  FileWatch watch;
  Diagnostics errors; // of the files as they now are, while an older version of them goes on running
  int lost_ticks;     // since the last ship fell
  int pace;           // a power of two that scales time: -1 is half speed
  bool is_rewinding;
  bool is_moving;        // the world stepped on the program's last tick, so it may be drawn between two ticks
  Commands *saved_state; // the commands that lead to it; NULL while there is none
  int saved_ticks;
  bool is_won, is_abandoned;
  bool is_recorded[MAX_PLAYERS];
} Run;

// NULL after reporting, if what it names does not load.
Run *run_open(const RunPlan *plan, Graphics *graphics, const Settings *settings, Diagnostics *diagnostics);
void run_close(Run *run);

// Runs and records one tick. The autopilots' commands take the place of those given.
void run_step(Run *run, Commands commands);

// Plays one tick of a replay. False at the end of its stage, or where it is out of step.
bool run_play_back(Run *run);

// Jumps to a position in the stage's recording, with the effects that would be showing there.
void run_seek(Run *run, int position);

// The next stage of a campaign, or any stage of a replay. False after reporting; the run then stays as it was.
bool run_next_stage(Run *run, Diagnostics *diagnostics);
bool run_visit_stage(Run *run, int stage, Diagnostics *diagnostics);

// Takes up a change to any file that the stage was read from. Returns whether there was one.
bool run_reload_if_changed(Run *run);

// Turns a replay into practice from this moment.
void run_take_over(Run *run);

void run_save_state(Run *run);
void run_load_state(Run *run);

static inline bool run_has_next_stage(const Run *run) { return run->plan.mode == RUN_PLAY && tour_goes_on(run->tour); }
// It is on the last of a campaign's several stages.
static inline bool run_earns_epilogue(const Run *run) {
  int stages = run->tour->stages.count;
  return run->plan.mode == RUN_PLAY && stages > 1 && (run->tour->stage + 1) % stages == 0;
}
static inline bool run_is_assisted(const Run *run) {
  return run->tour->replay->marks & (REPLAY_ASSISTED | REPLAY_AUTOPILOT);
}

// Only the campaign, played from its start by a person, counts for the high scores.
static inline bool run_is_ranked(const Run *run) {
  return run->plan.mode == RUN_PLAY && !run->plan.file && !(run->tour->replay->marks & REPLAY_PRACTICE) &&
         !run->plan.has_autopilot[0];
}
