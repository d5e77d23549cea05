// Shared by the test and the benchmark that compare Squall with libbulletml: the real files, and running a `bench`.
#pragma once

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/check.h"
#include "support/scratch.h"

#define NOIZ2SA_FILES "/usr/share/games/noiz2sa/*/*.xml"
#define RROOTAGE_FILES "/usr/share/games/rrootage/*/*.xml"
#define DENSE_FOLDER PROJECT_FOLDER "/tests/bench/"

enum { REAL_FILE_COUNT = 141, REAL_FILE_TICKS = 600 };

typedef struct {
  double bullet_ticks, hits, nanoseconds; // the last for one bullet for one tick
} Figures;

// Lists the real files, for globfree to free. Returns false after saying what to install.
static inline bool find_peer(glob_t *files) {
  bool has_files = glob(NOIZ2SA_FILES, 0, NULL, files) == 0 && glob(RROOTAGE_FILES, GLOB_APPEND, NULL, files) == 0;
  if (has_files && access(LIBBULLETML_HOST, X_OK) == 0) return true;
  globfree(files);
  puts("Skipped: install g++, libbulletml-dev, noiz2sa-data and rrootage-data, then run cmake and build again.");
  return false;
}

static inline double read_figure(FILE *output) {
  char line[80];
  assert_non_null(fgets(line, sizeof line, output));
  return strtod(line + strcspn(line, " "), NULL);
}

static inline Figures figures_from(const char *command) {
  FILE *output = popen(command, "r");
  assert_non_null(output);
  Figures figures;
  figures.bullet_ticks = read_figure(output);
  figures.hits = read_figure(output);
  figures.nanoseconds = read_figure(output);
  assert_int_equal(pclose(output), 0);
  return figures;
}

// `files` is for the shell to expand.
static inline Figures library_bench(const char *files, int ticks) {
  return figures_from(arena_format(scratch_arena(), "'%s' bench %d %s", LIBBULLETML_HOST, ticks, files));
}

static inline Figures squall_bench(const char *files, int ticks) {
  return figures_from(
      arena_format(scratch_arena(), "'%s' bench --rand 0.5 --ticks %d %s", SQUALL_PROGRAM, ticks, files));
}

static inline bool is_same_work(Figures ours, Figures theirs) {
  return fabs(ours.bullet_ticks - theirs.bullet_ticks) <= theirs.bullet_ticks * 0.001 &&
         fabs(ours.hits - theirs.hits) <= theirs.hits * 0.01;
}
