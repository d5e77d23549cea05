// The record of a run: all that is needed to play it again exactly.
//
// It carries the text of every file that its levels were read from, so editing or deleting a level never breaks
// it, and a hash of the world every second, so that one which does go out of step is caught.
#pragma once

#include "sim/world.h"

// Far more than any real run, so that a forged file is refused before it costs much.
enum { MAX_REPLAY_STAGES = 200, MAX_REPLAY_FILES = 4096, MAX_STAGE_TICKS = 10 * 3600 * TICKS_PER_SECOND };

typedef struct {
  Command of[MAX_PLAYERS];
} Commands;

typedef struct {
  const char *file_name;
  IdList files; // indices into the replay's
  int number;   // in the campaign, from 1; 0 for a level on its own
  Setup setup;
  LIST(Commands) commands;
  LIST(uint32_t) hashes; // after each whole second
  uint32_t last_hash;
  int64_t scores[MAX_PLAYERS]; // each player's best at the end
} ReplayStage;

enum { REPLAY_ASSISTED = 1, REPLAY_PRACTICE = 2, REPLAY_AUTOPILOT = 4 };

typedef struct {
  Arena arena;
  const char *game_version;
  int64_t time; // when it began, in seconds since 1970
  unsigned marks;
  const char *art_folder; // not stored: where to look for pictures and sounds that its levels brought, or NULL
  LevelFiles files;       // each kept once, however many stages use it
  LIST(ReplayStage *) stages;
} Replay;

Replay *replay_create(void);
void replay_free(Replay *replay);

ReplayStage *replay_add_stage(Replay *replay, const Level *level, const Setup *setup, int number);

// With it go the files that only it used.
void replay_drop_last_stage(Replay *replay);

// Loads a stage's level from the replay alone. NULL after reporting.
Level *replay_load_level(const Replay *replay, const ReplayStage *stage, const char *data_folder,
                         Diagnostics *diagnostics);

static inline const ReplayStage *replay_last_stage(const Replay *replay) {
  return replay->stages.items[replay->stages.count - 1];
}

// Of the players together.
int64_t replay_score(const Replay *replay);
int64_t replay_ticks(const Replay *replay);
