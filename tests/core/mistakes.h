// Asserts exactly which errors a file gives, and where.
#pragma once

#include "base/diagnostics.h"
#include "base/units.h"

enum { MOST_ERRORS = 8 };

// Each ^ in `text` stands just before the place of one error, and is not written to the file.
typedef struct {
  const char *text;
  const char *messages[MOST_ERRORS]; // in the order of the marks; each is all or part of what is said there
} Mistake;

// Writes each text as the scratch file `name` and loads the scratch file `level`, which may be the same.
void assert_each_mistake(const char *name, const char *level, const Mistake *mistakes, int count);

#define MISTAKES(...) (const Mistake[]){__VA_ARGS__}, COUNT_OF(((const Mistake[]){__VA_ARGS__}))
#define assert_level_mistakes(...) assert_each_mistake("level.yaml", "level.yaml", MISTAKES(__VA_ARGS__))

// The errors of a file that must fail to load. They last until the program exits.
const Diagnostics *errors_of(const char *path);

// The errors as they are printed.
const char *printed_errors(const Diagnostics *diagnostics);

// `format` written `count` times. It may use %1$d for the number of the time, from 0, and %2$d for the one after.
const char *repeated_text(const char *format, int count);
