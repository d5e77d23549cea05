// Runs commands, and waits for things that other processes bring about.
#pragma once

#include <stdbool.h>
#include <time.h>

#include "support/scratch.h"

typedef struct {
  int status; // -1 if a signal ended it
  const char *out, *errors;
} Outcome;

// In the scratch folder, with the program's path in $SQUALL.
Outcome shell(const char *format, ...) PRINTF_LIKE(1);

// A new, empty folder in the scratch folder. Its path ends in a slash.
const char *fresh_folder(void);

// `name` may have folders before it, which are made. Returns the path.
const char *write_in(const char *folder, const char *name, const char *text);
const char *path_in(const char *folder, const char *name);
const char *read_in(const char *folder, const char *name);

// Sleeps a moment, and fails the test if the wait has grown past any delay that a busy machine could explain.
void wait_a_moment(time_t began, const char *condition);

#define WAIT_UNTIL(condition)                                                                                          \
  for (time_t began = time(NULL); !(condition);) wait_a_moment(began, #condition)
