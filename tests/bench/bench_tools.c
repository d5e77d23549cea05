// What the tools around a level cost: autoplay, verify, seeking, reloading, loading, and a crowded tick.
// Times are the processor's, so that a busy machine disturbs them less.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "load/level_file.h"
#include "pilot/pilot.h"
#include "replay/tour.h"
#include "replay/verify.h"
#include "support/levels.h"
#include "support/scratch.h"

static double seconds_since(clock_t start) { return (double)(clock() - start) / CLOCKS_PER_SEC; }

static void time_seeks(Timeline *timeline) {
  enum { SEEKS = 2000 };
  Random random = random_stream(1, 0);
  int length = timeline_length(timeline);
  double slowest = 0;
  for (int i = 0; i < SEEKS; i++) {
    clock_t start = clock();
    timeline_seek(timeline, random_whole(&random, 0, length));
    slowest = fmax(slowest, seconds_since(start));
  }
  printf("seek      slowest of %d: %.2f ms (target: under 16.7)\n", SEEKS, slowest * 1000);
  timeline_seek(timeline, length);
}

static void time_a_stage(void) {
  const char *text = scratch_read(PROJECT_FOLDER "/levels/01-coast.yaml", NULL);
  Diagnostics diagnostics = {0};
  Tour *tour = tour_begin(PROJECT_FOLDER, scratch_write("stage.yaml", text), 0,
                          (Setup){101, DIFFICULTY_NORMAL, .players = 1}, &diagnostics);
  Pilot *pilot = pilot_create(tour->level, 0, PILOT_ACE, 1);
  clock_t start = clock();
  while (!world_is_cleared(tour->world))
    timeline_record(tour->timeline, (Commands){{pilot_command(pilot, tour->world)}});
  printf("autoplay  %.0f times real time (target: 30)\n", tour->world->tick * TICK_SECONDS / seconds_since(start));
  pilot_free(pilot);
  while (tour->world->tick < 3 * 60 * TICKS_PER_SECOND)
    timeline_record(tour->timeline, (Commands){{{.buttons = BUTTON_FIRE}}});
  timeline_seal(tour->timeline);

  start = clock();
  if (!replay_verify(tour->replay, "stage", PROJECT_FOLDER, &diagnostics)) exit(EXIT_FAILURE);
  printf("verify    %.0f times real time (target: 1000)\n", tour->world->tick * TICK_SECONDS / seconds_since(start));
  time_seeks(tour->timeline);

  scratch_write("stage.yaml", arena_format(scratch_arena(), "%s  - {at: 5, enemy: dart}\n", text));
  start = clock();
  if (tour_reload(tour, &diagnostics) != RELOAD_DONE) exit(EXIT_FAILURE);
  printf("reload    to the end of three minutes: %.0f ms (target: under 250)\n", seconds_since(start) * 1000);
  tour_free(tour);
}

static double seconds_to_load(int waves) {
  const char *path = scratch_path("waves.yaml");
  FILE *file = fopen(path, "w");
  fputs("waves:\n", file);
  for (int i = 0; i < waves; i++)
    fprintf(file, "  - {at: %d.%d, enemy: dart, count: 5, every: 0.5..1.5, x: 60..%d}\n", i / 10, i % 10,
            100 + i % 300);
  fclose(file);
  double best = INFINITY;
  for (int round = 0; round < 7; round++) {
    clock_t start = clock();
    level_free(level_load(path, PROJECT_FOLDER, &(Diagnostics){0}));
    best = fmin(best, seconds_since(start));
  }
  return best;
}

static void time_loading(int waves) {
  double few = seconds_to_load(waves), many = seconds_to_load(10 * waves);
  printf("load      %d waves: %.1f ms; %d: %.1f ms; ratio %.1f (target: at most 12)\n", waves, few * 1000, 10 * waves,
         many * 1000, many / few);
}

// Both ships fire their widest weapon and homing missiles into a crowd that does not die.
static void time_a_crowd(void) {
  enum { TICKS = 300 };
  const Level *level = level_from_text(
      "enemies: {e: {health: 1000000, radius: 8, speed: 60, path: {points: [[30, 30]], end: loop}, guns: [{pattern: aimed, first: 0..4, every: 4}]}}\n"
      "waves: [{enemy: e, formation: {shape: line, size: 16, spacing: 4}, count: 250, every: 0, x: 40..420, y: 20..420}]\n");
  Setup setup = {1, DIFFICULTY_NORMAL, .safe_ticks = NEVER};
  Standing armed = {.has_joined = true, .lives = 3, .power = {8, 4}};
  for (int id = 1; id <= level->definitions[KIND_WEAPON].count; id++)
    if (strcmp(level_weapon(level, id)->name, "vulcan") == 0 || strcmp(level_weapon(level, id)->name, "homing") == 0)
      armed.weapon[level_weapon(level, id)->slot] = id;
  setup.standings[0] = setup.standings[1] = armed;
  World *world = world_create(level, &setup);
  const Command commands[MAX_PLAYERS] = {{.buttons = BUTTON_FIRE}, {.buttons = BUTTON_FIRE}};
  while (world->tick < TICKS) world_step(world, commands);
  clock_t start = clock();
  for (int i = 0; i < TICKS; i++) world_step(world, commands);
  printf("crowd     %d enemies under full fire: %.2f ms a tick\n", world->enemy_count,
         seconds_since(start) * 1000 / TICKS);
  world_free(world);
}

int main(void) {
  time_a_stage();
  time_loading(100);
  time_loading(5000);
  time_a_crowd();
  return 0;
}
