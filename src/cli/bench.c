// squall bench: what it costs to run, move, remove and collide the bullets of each file.
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <time.h>

#include "cli/complaints.h"
#include "cli/options.h"
#include "sim/copy.h"

typedef struct {
  int64_t bullet_ticks, hits;
  double seconds; // of processor time, without the loading
} Totals;

// Every file runs in the same `world`, so that the system's work of supplying fresh memory is timed only once.
static void measure(World *world, const Level *level, const Options *options, Totals *totals) {
  Setup setup = options_watching(options);
  World *fresh = world_create(level, &setup);
  world_copy(world, fresh);
  world_free(fresh);
  clock_t start = clock();
  for (int tick = 0; tick < options->ticks; tick++) {
    totals->bullet_ticks += world->bullets.count; // a bullet first moves on the tick after it is fired
    world_step(world, (Command[MAX_PLAYERS]){0});
    totals->hits += world->bullets.hits;
  }
  totals->seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int bench(const Options *options) {
  Totals totals = {0};
  World *world = allocate(sizeof *world);
  int done = 0;
  for (Level *level; done < options->file_count && (level = load_or_complain(options->files[done])); done++) {
    measure(world, level, options, &totals);
    level_free(level);
  }
  world_free(world);
  if (done < options->file_count) return EXIT_BAD_FILE;
  printf("bullet_ticks %" PRId64 "\nhits %" PRId64 "\nns_per_bullet_tick %.3f\n", totals.bullet_ticks, totals.hits,
         totals.bullet_ticks ? totals.seconds * 1e9 / (double)totals.bullet_ticks : 0);
  return EXIT_SUCCESS;
}

const CliCommand BENCH_COMMAND = {
    "bench",
    "FILE...",
    "Runs each file as trace does, then prints the bullets moved, how many touched the player, and the time for each.",
    1,
    INT_MAX,
    WATCHING_OPTIONS,
    OPTION_TICKS,
    .run = bench};
