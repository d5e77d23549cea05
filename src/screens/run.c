#include "screens/run.h"

#include <time.h>

#include "load/source.h"
#include "platform/data_folder.h"
#include "platform/memory.h"
#include "replay/replay_file.h"

static void drop_next_stage(Run *run) {
  job_wait(&run->next.loader);
  level_free(run->next.level);
  memset(&run->next, 0, sizeof run->next);
}

static void load_next_stage(void *subject) {
  Run *run = subject;
  Diagnostics ignored = {0}; // it is tried again when it is needed, and they are reported then
  run->next.level = tour_load_stage(run->tour, run->tour->stage + 1, &ignored);
  diagnostics_free(&ignored);
  memory_trim(); // the start of a stage is when the game needs most
}

// A little on each tick, so that the frame which changes stage has little left to do.
static void prepare_next_stage(Run *run) {
  if (!run->next.is_begun) job_start(&run->next.loader, load_next_stage, run);
  run->next.is_begun = true;
  if (!job_is_running(&run->next.loader) && run->next.level)
    art_prepare(run->graphics, run->next.level, run->next.steps_prepared++);
}

static void close_stage(Run *run) {
  drop_next_stage(run);
  stage_view_close(run->view);
  for (int i = 0; i < MAX_PLAYERS; i++) pilot_free(run->pilots[i]);
  free(run->saved_state);
}

static void open_stage(Run *run) {
  close_stage(run);
  const Level *level = run->tour->level;
  run->world = run->tour->world;
  run->view = stage_view_open(run->graphics, level, run->settings);
  run->saved_state = NULL;
  for (int i = 0; i < MAX_PLAYERS; i++)
    run->pilots[i] = run->plan.has_autopilot[i] ? pilot_create(level, i, PILOT_ACE, run->world->setup.seed) : NULL;
  stage_view_jump(run->view, run->world);
  diagnostics_free(&run->errors);
  if (run->tour->stages.count) watch_level(&run->watch, tour_stage_path(run->tour), level);
}

static Tour *open_tour(const RunPlan *plan, Diagnostics *diagnostics) {
  if (plan->mode == RUN_REPLAY) {
    Replay *replay = replay_read(plan->file, diagnostics);
    if (replay) replay->art_folder = path_beside(&replay->arena, plan->art_folder ? plan->art_folder : plan->file, "");
    return replay ? tour_follow(data_folder(), replay, diagnostics) : NULL;
  }
  Setup setup = plan->setup;
  if (!plan->has_seed) setup.seed = hash_scramble(SDL_GetPerformanceCounter());
  // After the ghost, there are a few seconds more to find one's bearings in.
  if (plan->first_tick && !plan->has_autopilot[0]) setup.safe_ticks = plan->first_tick + 2 * TICKS_PER_SECOND;
  Tour *tour = plan->draft ? tour_begin_draft(data_folder(), plan->file, plan->draft, setup, diagnostics)
                           : tour_begin(data_folder(), plan->file, plan->stage, setup, diagnostics);
  if (tour && (plan->mode == RUN_PRACTICE || plan->first_tick)) tour->replay->marks |= REPLAY_PRACTICE;
  if (tour && (plan->has_autopilot[0] || plan->has_autopilot[1])) tour->replay->marks |= REPLAY_AUTOPILOT;
  return tour;
}

static void record(Run *run, Commands commands) {
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (run->pilots[i]) commands.of[i] = pilot_command(run->pilots[i], run->world);
  timeline_record(run->tour->timeline, commands);
}

// The view watches the last stretch, so that even the wrecks on the ground are where they would be.
enum { WATCHED_TICKS = 30 * TICKS_PER_SECOND };

// A replay's time runs on through all its stages. False after reporting.
static bool play_back_to(Run *run, int tick, Diagnostics *diagnostics) {
  const Replay *replay = run->tour->replay;
  int stage = 0;
  while (stage + 1 < replay->stages.count && tick >= replay->stages.items[stage]->commands.count)
    tick -= replay->stages.items[stage++]->commands.count;
  if (stage && !run_visit_stage(run, stage, diagnostics)) return false;
  run_seek(run, least_int(tick, timeline_length(run->tour->timeline)) - WATCHED_TICKS);
  while (run->tour->timeline->position < tick && run_play_back(run)) continue;
  return true;
}

static void fly_to_first_tick(Run *run) {
  const RunPlan *plan = &run->plan;
  const Command stander = {.buttons = BUTTON_FIRE};
  while (run->world->tick < plan->first_tick) {
    int left = plan->first_tick - run->world->tick;
    if (left == WATCHED_TICKS) stage_view_jump(run->view, run->world);
    (left > WATCHED_TICKS ? record : run_step)(run, plan->ghost ? plan->ghost[run->world->tick]
                                                                : (Commands){{stander, stander}});
  }
}

Run *run_open(const RunPlan *plan, Graphics *graphics, const Settings *settings, Diagnostics *diagnostics) {
  Tour *tour = open_tour(plan, diagnostics);
  if (!tour) return NULL;
  Run *run = allocate(sizeof *run);
  *run = (Run){.plan = *plan, .graphics = graphics, .settings = settings, .tour = tour};
  if (plan->file) run->plan.file = arena_format(&run->arena, "%s", plan->file);
  open_stage(run);
  if (plan->mode != RUN_REPLAY)
    fly_to_first_tick(run);
  else if (plan->first_tick && !play_back_to(run, plan->first_tick, diagnostics)) {
    run_close(run);
    return NULL;
  }
  return run;
}

void run_close(Run *run) {
  if (!run) return;
  close_stage(run);
  tour_free(run->tour);
  watch_free(&run->watch);
  diagnostics_free(&run->errors);
  arena_free(&run->arena);
  free(run);
}

void run_step(Run *run, Commands commands) {
  record(run, commands);
  stage_view_update(run->view, run->world);
  run->lost_ticks = world_is_lost(run->world) ? run->lost_ticks + 1 : 0;
  if (world_is_cleared(run->world) && run_has_next_stage(run)) prepare_next_stage(run);
}

bool run_play_back(Run *run) {
  if (!timeline_play(run->tour->timeline)) return false;
  stage_view_update(run->view, run->world);
  return true;
}

void run_seek(Run *run, int position) {
  stage_view_seek(run->view, run->tour->timeline, position);
  run->lost_ticks = 0;
}

bool run_next_stage(Run *run, Diagnostics *diagnostics) {
  job_wait(&run->next.loader);
  Level *level = run->next.level ? run->next.level : tour_load_stage(run->tour, run->tour->stage + 1, diagnostics);
  run->next.level = NULL;
  if (!tour_advance(run->tour, level)) return false;
  open_stage(run);
  return true;
}

bool run_visit_stage(Run *run, int stage, Diagnostics *diagnostics) {
  if (!tour_visit(run->tour, stage, diagnostics)) return false;
  open_stage(run);
  return true;
}

bool run_reload_if_changed(Run *run) {
  if (!watch_has_changed(&run->watch)) return false;
  diagnostics_free(&run->errors);
  drop_next_stage(run);
  if (tour_reload(run->tour, &run->errors) == RELOAD_FAILED) {
    diagnostics_print(&run->errors, stderr);
    watch_errors(&run->watch, tour_stage_path(run->tour), &run->errors);
    return true;
  }
  // The view is made again even for the same rules, since it may have been a picture that changed.
  Commands *saved_state = run->saved_state;
  run->saved_state = NULL;
  open_stage(run);
  run->saved_state = saved_state;
  run_seek(run, run->tour->timeline->position);
  return true;
}

void run_take_over(Run *run) {
  tour_take_over(run->tour);
  run->tour->replay->marks |= REPLAY_PRACTICE;
  run->tour->replay->time = time(NULL); // it is a new run, and the newest
  run->plan.mode = RUN_PRACTICE;
  run->pace = 0;
  run_save_state(run);
}

void run_save_state(Run *run) {
  free(run->saved_state);
  run->saved_ticks = run->tour->timeline->position;
  run->saved_state = allocate(sizeof(Commands) * (size_t)run->saved_ticks);
  if (run->saved_ticks)
    memcpy(run->saved_state, run->tour->timeline->stage->commands.items, sizeof(Commands) * (size_t)run->saved_ticks);
}

void run_load_state(Run *run) {
  timeline_replace(run->tour->timeline, run->saved_state, run->saved_ticks);
  run_seek(run, run->saved_ticks);
  run->is_won = false;
}
