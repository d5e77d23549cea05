#include "replay/tour.h"

#include <stdlib.h>

#include "load/level_file.h"

static void enter(Tour *tour, int stage, Level *level, ReplayStage *recording) {
  timeline_close(tour->timeline);
  level_free(tour->level);
  tour->stage = stage;
  tour->level = level;
  tour->timeline = timeline_open(tour->replay, recording, level);
  tour->world = tour->timeline->world;
}

static bool play_stage(Tour *tour, int stage, Setup setup, Diagnostics *diagnostics) {
  int number = stage % tour->stages.count;
  Level *level = level_load(tour->stages.items[number], tour->data_folder, diagnostics);
  if (!level) return false;
  setup.second_loop = stage >= tour->stages.count;
  if (tour->timeline) timeline_seal(tour->timeline);
  enter(tour, stage, level, replay_add_stage(tour->replay, level, &setup, tour->is_campaign ? number + 1 : 0));
  return true;
}

static Tour *create(const char *data_folder, Replay *replay) {
  Tour *tour = allocate(sizeof *tour);
  tour->data_folder = data_folder;
  tour->replay = replay;
  return tour;
}

Tour *tour_begin(const char *data_folder, const char *level, int stage, Setup setup, Diagnostics *diagnostics) {
  Tour *tour = create(data_folder, replay_create());
  tour->is_campaign = !level;
  if (level) LIST_PUSH(&tour->arena, tour->stages, arena_format(&tour->arena, "%s", level));
  if ((level || campaign_load(&tour->arena, arena_format(&tour->arena, "%s/" CAMPAIGN_FILE, data_folder), &tour->stages,
                              diagnostics)) &&
      play_stage(tour, stage, setup, diagnostics))
    return tour;
  tour_free(tour);
  return NULL;
}

Tour *tour_follow(const char *data_folder, Replay *replay, Diagnostics *diagnostics) {
  Tour *tour = create(data_folder, replay);
  if (tour_visit(tour, 0, diagnostics)) return tour;
  tour_free(tour);
  return NULL;
}

void tour_free(Tour *tour) {
  if (!tour) return;
  timeline_close(tour->timeline);
  level_free(tour->level);
  replay_free(tour->replay);
  arena_free(&tour->arena);
  free(tour);
}

bool tour_goes_on(const Tour *tour) {
  return tour->stage + 1 < (tour->is_campaign    ? tour->stages.count * CAMPAIGN_LOOPS
                            : tour->stages.count ? 1
                                                 : tour->replay->stages.count);
}

bool tour_advance(Tour *tour, Diagnostics *diagnostics) {
  Setup setup = {.seed = tour->world->setup.seed + 1, .difficulty = tour->world->setup.difficulty};
  for (int i = 0; i < MAX_PLAYERS; i++) setup.standings[i] = tour->world->players[i].standing;
  return play_stage(tour, tour->stage + 1, setup, diagnostics);
}

bool tour_visit(Tour *tour, int stage, Diagnostics *diagnostics) {
  ReplayStage *recording = tour->replay->stages.items[stage];
  Level *level = replay_load_level(tour->replay, recording, tour->data_folder, diagnostics);
  if (!level) return false;
  enter(tour, stage, level, recording);
  timeline_seek(tour->timeline, recording->commands.count);
  timeline_seek(tour->timeline, 0);
  return true;
}

void tour_take_over(Tour *tour) {
  tour->replay->stages.count = tour->stage + 1;
  timeline_seal(tour->timeline);
}
