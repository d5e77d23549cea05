#include "screens/run.h"

#include "load/level_file.h"
#include "platform/data_folder.h"

enum { LOOPS = 2 };

// Older effects than this have all gone by, so a jump in time need not make them.
enum { EFFECTS_LAST_TICKS = 20 * TICKS_PER_SECOND };

static void close_stage(Run *run) {
  stage_view_close(run->view);
  world_free(run->world);
  level_free(run->level);
}

static bool open_stage(Run *run, int stage, Graphics *graphics, const Settings *settings, Diagnostics *diagnostics) {
  Level *level = level_load(run->stages.items[stage % run->stages.count], data_folder(), diagnostics);
  if (!level) return false;
  Setup setup = {.seed = run->seed + (uint64_t)stage,
                 .difficulty = run->plan.difficulty,
                 .second_loop = stage >= run->stages.count};
  if (run->world)
    for (int i = 0; i < MAX_PLAYERS; i++) setup.standings[i] = run->world->players[i].standing;
  else
    setup.players = run->plan.players;
  int first_tick = stage == 0 ? run->plan.first_tick : 0;
  // After a jump the ship gets the time that a new one has, to find its bearings.
  if (first_tick) setup.safe_ticks = first_tick + ticks_from_seconds(level->rules.ship.safe);

  close_stage(run);
  run->stage = stage;
  run->level = level;
  run->world = world_create(level, &setup);
  run->view = stage_view_open(graphics, level, settings);
  while (run->world->tick < first_tick) {
    world_step(run->world, (Command[MAX_PLAYERS]){0});
    if (first_tick - run->world->tick < EFFECTS_LAST_TICKS) stage_view_update(run->view, run->world);
  }
  return true;
}

Run *run_open(const RunPlan *plan, Graphics *graphics, const Settings *settings, Diagnostics *diagnostics) {
  Run *run = allocate(sizeof *run);
  run->plan = *plan;
  run->seed = plan->has_seed ? plan->seed : hash_scramble(SDL_GetPerformanceCounter());
  if (plan->level) {
    run->plan.level = arena_text(&run->arena, plan->level, strlen(plan->level));
    LIST_PUSH(&run->arena, run->stages, run->plan.level);
  }
  bool has_stages =
      plan->level || campaign_load(&run->arena, arena_format(&run->arena, "%s/levels/campaign.yaml", data_folder()),
                                   &run->stages, diagnostics);
  if (has_stages && open_stage(run, 0, graphics, settings, diagnostics)) return run;
  run_close(run);
  return NULL;
}

void run_close(Run *run) {
  if (!run) return;
  close_stage(run);
  arena_free(&run->arena);
  free(run);
}

void run_step(Run *run, const Command commands[MAX_PLAYERS]) {
  world_step(run->world, commands);
  stage_view_update(run->view, run->world);
  run->lost_ticks = world_is_lost(run->world) ? run->lost_ticks + 1 : 0;
}

bool run_has_next_stage(const Run *run) { return !run->plan.level && run->stage + 1 < run->stages.count * LOOPS; }

bool run_next_stage(Run *run, Diagnostics *diagnostics) {
  return open_stage(run, run->stage + 1, run->view->graphics, run->view->settings, diagnostics);
}
