// A way through one level or a campaign, stage by stage, recorded as it goes; or the same way followed in a replay.
// It knows nothing of who gives the commands or of how the world is shown.
#pragma once

#include "load/campaign.h"
#include "replay/timeline.h"

#define CAMPAIGN_FILE "levels/campaign.yaml"

enum { CAMPAIGN_LOOPS = 2 };
_Static_assert(MAX_REPLAY_STAGES >= MAX_CAMPAIGN_STAGES * CAMPAIGN_LOOPS, "every run must fit in a replay");

typedef struct {
  Arena arena;
  const char *data_folder;
  PathList stages; // empty when it follows a replay
  bool is_campaign;
  const char *draft; // if not NULL, the text to take for its one level
  int stage;         // from 0, counting on through the second loop; in a replay, the index of its stage
  Replay *replay;
  Level *level;
  Timeline *timeline;
  World *world; // the timeline's
} Tour;

// `file` is a level, a campaign, or NULL for the game's own campaign. NULL after reporting.
Tour *tour_begin(const char *data_folder, const char *file, int stage, Setup setup, Diagnostics *diagnostics);

// The same for a level whose text is not the file's.
Tour *tour_begin_draft(const char *data_folder, const char *file, const char *draft, Setup setup,
                       Diagnostics *diagnostics);

// Takes over the replay, also if it fails. NULL after reporting.
Tour *tour_follow(const char *data_folder, Replay *replay, Diagnostics *diagnostics);

void tour_free(Tour *tour);

// Whether there is a stage after this one, to play or to watch.
bool tour_goes_on(const Tour *tour);

// NULL after reporting. It changes nothing, so another thread may do it while the tour is played.
Level *tour_load_stage(const Tour *tour, int stage, Diagnostics *diagnostics);

// Carries the players into the next stage of a campaign, whose level it takes over. Does nothing and is false for NULL.
bool tour_advance(Tour *tour, Level *next);

static inline const char *tour_stage_path(const Tour *tour) {
  return tour->stages.items[tour->stage % tour->stages.count];
}

typedef enum { RELOAD_FAILED, RELOAD_SAME_RULES, RELOAD_DONE } Reload;

// Reads the stage's files again. If their text has changed, a ghost that cannot be hit repeats the commands so far on
// the new level, which brings it to the same moment. After a failure, which is reported, the tour stays as it was.
Reload tour_reload(Tour *tour, Diagnostics *diagnostics);

// Goes to the start of one of a replay's stages, having played it through once to check it. False after reporting;
// the tour then stays as it was.
bool tour_visit(Tour *tour, int stage, Diagnostics *diagnostics);

// Stops following a replay: what comes after this moment is dropped, and new commands can be recorded.
void tour_take_over(Tour *tour);
