// Collects the mistakes found in users' files and prints them as a compiler would: FILE:LINE:COLUMN, the cause,
// and the line with a caret.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/arena.h"

typedef struct {
  const char *path;
  char *text; // UTF-8, ending in a zero byte
  size_t length;
  bool is_stock; // one of the game's own definition files
} Source;

// Lines and columns count from 1, and columns count characters. Line 0 means the file as a whole.
typedef struct {
  const Source *source;
  int line, column;
} Place;

typedef struct {
  const char *path, *message;
  int line, column;
  const char *excerpt, *caret; // NULL when there is no line to show
} Diagnostic;

// A zeroed Diagnostics is empty. It keeps its own copy of everything, so it can outlive the sources.
typedef struct {
  Arena arena;
  LIST(Diagnostic) errors;         // by file, then by line and column
  LIST(const char *) wanted_files; // that could not be used, so that a watcher can try again when one changes
  bool are_warnings;
  int omitted;
  int reported; // every call, kept or not
} Diagnostics;

enum { MAX_DIAGNOSTICS = 200 };

// The same message at the same place, as an alias used twice would give, is kept once.
void diagnostics_add(Diagnostics *diagnostics, Place place, const char *format, ...) PRINTF_LIKE(3);
// Counts an error and returns true if it would not be shown, because the list is full or has one at this place.
// Call it first where the wording is costly: an alias can repeat one mistake thousands of times.
bool diagnostics_add_unsaid(Diagnostics *diagnostics, Place place);
void diagnostics_note_wanted(Diagnostics *diagnostics, const char *path);
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);

static inline int diagnostics_count(const Diagnostics *diagnostics) { return diagnostics->reported; }

// Whether further errors would only be counted, so that costly suggestions can be skipped.
static inline bool diagnostics_full(const Diagnostics *diagnostics) {
  return diagnostics->errors.count >= MAX_DIAGNOSTICS;
}

Place place_at_offset(const Source *source, size_t offset);

// Moves `at`, which is at `offset` in its source, forward to `to`, and returns the new offset.
size_t place_advance(Place *at, size_t offset, Place to);

// The text from `place` to the end of the file.
const char *place_text(Place place);
