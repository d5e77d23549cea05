#include "cli/complaints.h"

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

bool loads_or_complains(const char *path) {
  Diagnostics diagnostics = {0};
  if (is_replay_file(path))
    replay_free(replay_read(path, &diagnostics));
  else
    level_free(level_load(path, data_folder(), &diagnostics));
  return !complain(&diagnostics);
}

bool write_or_complain(const char *path, void (*write)(FILE *, const void *), const void *content) {
  const char *failure = file_replace(path, write, content);
  if (failure) fprintf(stderr, "%s: error: cannot write this file: %s\n", path, failure);
  return !failure;
}
