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

Level *tour_load_stage(const Tour *tour, int stage, Diagnostics *diagnostics) {
  const char *path = tour->stages.items[stage % tour->stages.count];
  return tour->draft ? level_load_draft(path, tour->draft, tour->data_folder, diagnostics)
                     : level_load(path, tour->data_folder, diagnostics);
}

static bool play_stage(Tour *tour, int stage, Level *level, Setup setup) {
  if (!level) return false;
  int number = stage % tour->stages.count;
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

static Tour *begin(Tour *tour, const char *file, int stage, Setup setup, Diagnostics *diagnostics) {
  if (!tour->is_campaign) LIST_PUSH(&tour->arena, tour->stages, arena_format(&tour->arena, "%s", file));
  bool is_listed = !tour->is_campaign || campaign_load(&tour->arena, file, &tour->stages, diagnostics);
  if (is_listed && play_stage(tour, stage % tour->stages.count, tour_load_stage(tour, stage, diagnostics), setup))
    return tour;
  tour_free(tour);
  return NULL;
}

Tour *tour_begin(const char *data_folder, const char *file, int stage, Setup setup, Diagnostics *diagnostics) {
  Tour *tour = create(data_folder, replay_create());
  tour->is_campaign = !file || is_campaign_file(file);
  return begin(tour, file ? file : arena_format(&tour->arena, "%s/" CAMPAIGN_FILE, data_folder), stage, setup,
               diagnostics);
}

Tour *tour_begin_draft(const char *data_folder, const char *file, const char *draft, Setup setup,
                       Diagnostics *diagnostics) {
  Tour *tour = create(data_folder, replay_create());
  tour->draft = arena_format(&tour->arena, "%s", draft);
  return begin(tour, file, 0, setup, diagnostics);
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

bool tour_advance(Tour *tour, Level *next) {
  Setup setup = {.seed = tour->world->setup.seed + 1, .difficulty = tour->world->setup.difficulty};
  for (int i = 0; i < MAX_PLAYERS; i++) setup.standings[i] = tour->world->players[i].standing;
  return play_stage(tour, tour->stage + 1, next, setup);
}

static bool has_same_text(const Level *one, const Level *other) {
  for (int i = 0; i < one->files.count && i < other->files.count; i++)
    if (!level_file_equals(&one->files.items[i], &other->files.items[i])) return false;
  return one->files.count == other->files.count;
}

Reload tour_reload(Tour *tour, Diagnostics *diagnostics) {
  enum { BEARINGS_TICKS = 2 * TICKS_PER_SECOND };
  Level *level = tour_load_stage(tour, tour->stage, diagnostics);
  if (!level) return RELOAD_FAILED;
  if (has_same_text(level, tour->level)) {
    level_free(level);
    return RELOAD_SAME_RULES;
  }
  // The old recording stays in the replay's arena, so it can be read while the new one is made.
  const ReplayStage *old = tour->timeline->stage;
  int position = tour->timeline->position;
  Setup setup = old->setup;
  setup.safe_ticks = greatest_int(setup.safe_ticks, tour->world->tick + BEARINGS_TICKS);
  replay_drop_last_stage(tour->replay);
  tour->replay->marks |= REPLAY_PRACTICE;
  enter(tour, tour->stage, level, replay_add_stage(tour->replay, level, &setup, old->number));
  for (int i = 0; i < position; i++) timeline_record(tour->timeline, old->commands.items[i]);
  return RELOAD_DONE;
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
