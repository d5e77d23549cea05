#include "level/level.h"

const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", "insane", NULL};

void level_free(Level *level) {
  if (!level) return;
  Arena arena = level->arena; // the level is inside its own arena
  arena_free(&arena);
}
