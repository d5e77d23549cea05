// A way through one level or a campaign, stage by stage, recorded as it goes; or the same way followed in a replay.
// It knows nothing of who gives the commands or of how the world is shown.
#pragma once

#include "load/campaign.h"
#include "replay/timeline.h"

#define CAMPAIGN_FILE "levels/campaign.yaml"

enum { CAMPAIGN_LOOPS = 2 };

typedef struct {
  Arena arena;
  const char *data_folder;
  PathList stages; // empty when it follows a replay
  bool is_campaign;
  int stage; // from 0, counting on through the second loop; in a replay, the index of its stage
  Replay *replay;
  Level *level;
  Timeline *timeline;
  World *world; // the timeline's
} Tour;

// `level` is NULL for the campaign, which then begins at `stage`. NULL after reporting.
Tour *tour_begin(const char *data_folder, const char *level, int stage, Setup setup, Diagnostics *diagnostics);

// Takes over the replay, also if it fails. NULL after reporting.
Tour *tour_follow(const char *data_folder, Replay *replay, Diagnostics *diagnostics);

void tour_free(Tour *tour);

// Whether there is a stage after this one, to play or to watch.
bool tour_goes_on(const Tour *tour);

// Carries the players into the next stage of a campaign. False after reporting; the tour then stays as it was.
bool tour_advance(Tour *tour, Diagnostics *diagnostics);

// Goes to the start of one of a replay's stages, having played it through once to check it. Fails as tour_advance does.
bool tour_visit(Tour *tour, int stage, Diagnostics *diagnostics);

// Stops following a replay: what comes after this moment is dropped, and new commands can be recorded.
void tour_take_over(Tour *tour);
