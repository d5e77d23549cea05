#include "editor/starter.h"

#include <errno.h>
#include <string.h>

#include "load/schema.h"
#include "load/source.h"
#include "platform/data_folder.h"
#include "platform/user_files.h"

// Returns why it failed, or NULL.
static const char *create(const char *path, const Source *starter) {
  FILE *file = fopen(path, "wbx");
  if (!file) return errno == EEXIST ? "it is already there, and is left as it is" : strerror(errno);
  bool is_whole = fwrite(starter->text, 1, starter->length, file) == starter->length;
  if (fclose(file) == 0 && is_whole) return NULL;
  const char *failure = strerror(errno);
  remove(path);
  return failure;
}

bool starter_write(const char *path, Diagnostics *diagnostics) {
  Arena scratch = {0};
  const Source *starter = source_read(&scratch, arena_format(&scratch, "%s/levels/stock/starter.yaml", data_folder()),
                                      (Place){0}, diagnostics);
  const char *failure = starter ? create(path, starter) : NULL;
  if (failure)
    diagnostics_add(diagnostics, (Place){.source = &(Source){.path = path}}, "cannot write this file: %s", failure);
  bool is_written = starter && !failure;
  // The level refers to it by a relative name, so that the level holds no path of this machine. It is only a help.
  const char *schema = path_beside(&scratch, path, SCHEMA_FILE);
  if (is_written && !file_exists(schema)) file_replace(schema, schema_write, NULL);
  arena_free(&scratch);
  return is_written;
}
