#include "core/mistakes.h"

#include <stdlib.h>

#include "load/level_file.h"
#include "support/check.h"
#include "support/scratch.h"

static LIST(Diagnostics *) kept;

static void free_kept(void) {
  for (int i = 0; i < kept.count; i++) diagnostics_free(kept.items[i]);
}

const Diagnostics *errors_of(const char *path) {
  Diagnostics *diagnostics = arena_allocate(scratch_arena(), sizeof *diagnostics);
  LIST_PUSH(scratch_arena(), kept, diagnostics);
  if (kept.count == 1) atexit(free_kept);
  Level *level = level_load(path, PROJECT_FOLDER, diagnostics);
  bool loaded = level != NULL;
  level_free(level);
  if (loaded) fail_msg("this loads:\n%.500s", scratch_read(path, NULL));
  return diagnostics;
}

const char *printed_errors(const Diagnostics *diagnostics) {
  const char *path = scratch_path("printed.txt");
  FILE *file = fopen(path, "w");
  assert_non_null(file);
  diagnostics_print(diagnostics, file);
  fclose(file);
  return scratch_read(path, NULL);
}

const char *repeated_text(const char *format, int count) {
  LIST(char) text = {0};
  for (int i = 0; i < count; i++)
    for (const char *c = arena_format(scratch_arena(), format, i, i + 1); *c; c++) LIST_PUSH(scratch_arena(), text, *c);
  return arena_text(scratch_arena(), count ? text.items : "", (size_t)text.count);
}

// Returns the text without its marks.
static const char *find_marks(const char *marked, Place marks[MOST_ERRORS], int *count) {
  char *text = arena_allocate(scratch_arena(), strlen(marked) + 1), *out = text;
  Place place = {.line = 1, .column = 1};
  for (const char *c = marked; *c; c++) {
    if (*c == '^') {
      assert_true(*count < MOST_ERRORS);
      marks[(*count)++] = place;
      continue;
    }
    *out++ = *c;
    place.column += (*c & 0xc0) != 0x80; // only a character's first byte counts
    if (*c == '\n') place = (Place){.line = place.line + 1, .column = 1};
  }
  return text;
}

void assert_each_mistake(const char *name, const char *level, const Mistake *mistakes, int count) {
  for (const Mistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
    Place marks[MOST_ERRORS] = {0};
    int expected = 0;
    const char *path = scratch_write(name, find_marks(mistake->text, marks, &expected));
    const Diagnostics *found = errors_of(scratch_path(level));
    bool agree = expected > 0 && found->errors.count == expected;
    for (int i = 0; agree && i < expected; i++) {
      const Diagnostic *error = &found->errors.items[i];
      agree = strcmp(error->path, path) == 0 && error->line == marks[i].line && error->column == marks[i].column &&
              strstr(error->message, mistake->messages[i]);
    }
    if (!agree)
      fail_msg("%.300s\nshould give \"%s\", but gives\n%s", mistake->text, mistake->messages[0], printed_errors(found));
  }
}
