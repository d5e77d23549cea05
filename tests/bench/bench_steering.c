// The cost of a tick for 400 and for 4,000 steering enemies at the same density.
//
// Both crowds are as dense as 400 enemies in one view. They are ground units above the top of the view, where nothing
// draws them in or removes them. Each round is short, because a crowd thins as it spreads, and a small one sooner.
#include <stdio.h>
#include <time.h>

#include "sim/world.h"
#include "support/levels.h"
#include "support/scratch.h"

enum { PER_WAVE = 5, FEW = 400, MANY = 4000, TICKS = 10, ROUNDS = 50, TARGET_RATIO = 15 };

static const Level *crowd_of(int count) {
  double scale = sqrt((double)count / FEW), width = VIEW_WIDTH * scale, height = VIEW_HEIGHT * scale;
  const char *text = "scroll: 0\n"
                     "enemies:\n"
                     "  rover: {layer: ground, steer: {avoid_shots: 8, avoid_enemies: 2, threshold: 1, idle: wander}}\n"
                     "waves:\n";
  for (int i = 0; i < count / PER_WAVE; i++)
    text = arena_format(scratch_arena(), "%s  - {enemy: rover, count: %d, every: 0, x: 0..%.0f, y: -%.0f..-500}\n",
                        text, PER_WAVE, width, 500 + height);
  return level_from_text(text);
}

static double microseconds_a_tick(const Level *level) {
  Setup setup = setup_for_watching(1, PLAYER_START);
  World *world = world_create(level, &setup);
  const Command commands[MAX_PLAYERS] = {{.buttons = BUTTON_FIRE}};
  while (world->tick < PER_WAVE) world_step(world, commands);
  clock_t start = clock();
  for (int i = 0; i < TICKS; i++) world_step(world, commands);
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  world_free(world);
  return seconds * 1e6 / TICKS;
}

int main(void) {
  const Level *few = crowd_of(FEW), *many = crowd_of(MANY);
  // Taken in turns, and the best of each kept, so that a busy machine disturbs neither.
  double few_cost = INFINITY, many_cost = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    few_cost = fmin(few_cost, microseconds_a_tick(few));
    many_cost = fmin(many_cost, microseconds_a_tick(many));
  }
  printf("enemies             %8d %8d\n", FEW, MANY);
  printf("microseconds a tick %8.0f %8.0f\n", few_cost, many_cost);
  printf("ratio %.1f (target: at most %d)\n", many_cost / few_cost, TARGET_RATIO);
  return 0;
}
