#include "fuzz/target.h"

#include <stdlib.h>

#include "load/level_file.h"
#include "sim/world.h"

const char *write_input(const char *name, const uint8_t *bytes, size_t length) {
  FILE *file = fopen(name, "wb");
  if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0) abort();
  return name;
}

void try_level(const char *path) {
  Diagnostics diagnostics = {0};
  Level *level = level_load(path, FUZZ_DATA, &diagnostics);
  // Exactly one of the two must be true: it loaded, or it said why not.
  if (!level == !diagnostics_count(&diagnostics)) abort();
  diagnostics_free(&diagnostics);
  if (!level) return;
  World *world = world_create(level, &(Setup){1, DIFFICULTY_HARD, .players = MAX_PLAYERS});
  for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
    world_step(world,
               (Command[MAX_PLAYERS]){{0, -STICK_RANGE, BUTTON_FIRE}, {STICK_RANGE, 0, tick == 30 ? BUTTON_BOMB : 0}});
  world_free(world);
  level_free(level);
}
