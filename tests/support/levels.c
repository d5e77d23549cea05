#include "support/levels.h"

#include <stdlib.h>

#include "load/level_file.h"
#include "support/check.h"
#include "support/scratch.h"

static LIST(Level *) loaded;

static void free_levels(void) {
  for (int i = 0; i < loaded.count; i++) level_free(loaded.items[i]);
}

const Level *level_from_path(const char *path) {
  Diagnostics diagnostics = {0};
  Level *level = level_load(path, PROJECT_FOLDER, &diagnostics);
  diagnostics_print(&diagnostics, stderr);
  diagnostics_free(&diagnostics);
  assert_non_null(level);
  LIST_PUSH(scratch_arena(), loaded, level);
  if (loaded.count == 1) atexit(free_levels); // after the arena's own, so that it runs before it
  return level;
}

const Level *level_from_text(const char *yaml) { return level_from_path(scratch_write("level.yaml", yaml)); }
