#include "support/scratch.h"

#include <stdlib.h>

#include "load/source.h"
#include "support/check.h"

static Arena arena;
static const char *folder;

static void clean_up(void) {
  if (folder && system(arena_format(&arena, "rm -rf '%s'", folder)) != 0) fprintf(stderr, "cannot remove %s\n", folder);
  arena_free(&arena);
}

Arena *scratch_arena(void) {
  if (!arena.newest) {
    arena_allocate(&arena, 1);
    atexit(clean_up);
  }
  return &arena;
}

const char *scratch_path(const char *name) {
  const char *temporary = getenv("TMPDIR");
  if (!folder) folder = mkdtemp(arena_format(scratch_arena(), "%s/squall-test-XXXXXX", temporary ? temporary : "/tmp"));
  assert_non_null(folder);
  return arena_format(scratch_arena(), "%s/%s", folder, name);
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t length) {
  const char *path = scratch_path(name);
  FILE *file = fopen(path, "wb");
  assert_non_null(file);
  assert_int_equal(fwrite(bytes, 1, length, file), length);
  assert_int_equal(fclose(file), 0);
  return path;
}

const char *scratch_write(const char *name, const char *text) { return scratch_write_bytes(name, text, strlen(text)); }

char *scratch_read(const char *path, size_t *length) {
  Diagnostics diagnostics = {0};
  Source *source = source_read(scratch_arena(), path, (Place){0}, &diagnostics);
  diagnostics_print(&diagnostics, stderr);
  assert_non_null(source);
  if (length) *length = source->length;
  return source->text;
}
