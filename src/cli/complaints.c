#include "cli/complaints.h"

#include "editor/warnings.h"
#include "load/campaign.h"
#include "load/level_file.h"
#include "platform/data_folder.h"
#include "platform/user_files.h"
#include "replay/replay_file.h"

bool complain(Diagnostics *diagnostics) {
  bool has_errors = diagnostics->errors.count;
  diagnostics_print(diagnostics, stderr);
  diagnostics_free(diagnostics);
  return has_errors;
}

Level *load_or_complain(const char *path) {
  Diagnostics diagnostics = {0};
  Level *level = level_load(path, data_folder(), &diagnostics);
  complain(&diagnostics);
  return level;
}

static bool level_loads(const char *path, bool warns) {
  Level *level = load_or_complain(path);
  Diagnostics warnings = {0};
  if (level && warns) warnings_find(level, &warnings);
  complain(&warnings);
  level_free(level);
  return level;
}

bool loads_or_complains(const char *path, bool warns) {
  Arena scratch = {0};
  Diagnostics diagnostics = {0};
  PathList stages = {0};
  if (is_replay_file(path))
    replay_free(replay_read(path, &diagnostics));
  else if (!is_campaign_file(path))
    LIST_PUSH(&scratch, stages, path);
  else if (!campaign_load(&scratch, path, &stages, &diagnostics))
    stages.count = 0;
  bool loads = !complain(&diagnostics);
  for (int i = 0; i < stages.count; i++) loads &= level_loads(stages.items[i], warns);
  arena_free(&scratch);
  return loads;
}

bool write_or_complain(const char *path, void (*write)(FILE *, const void *), const void *content) {
  const char *failure = file_replace(path, write, content);
  if (failure) fprintf(stderr, "%s: error: cannot write this file: %s\n", path, failure);
  return !failure;
}
