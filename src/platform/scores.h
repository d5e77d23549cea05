// The high scores, kept in scores.yaml.
//
// Adding one rereads the file under a lock, so two running copies lose none of each other's. While the file is
// damaged it is left alone: new scores go to scores-rescued.yaml, and are merged back once it loads again.
#pragma once

#include "level/rules.h"

enum { SCORES_KEPT = 10, INITIALS = 3 };

typedef struct {
  char initials[4 * INITIALS + 1]; // UTF-8, since the file can be edited
  int64_t points;
  int stage; // the one reached, counting on through the second loop
  bool cleared, assisted;
  int64_t time; // seconds since 1970
} Score;

typedef struct {
  Score best[DIFFICULTY_COUNT][SCORES_KEPT];
  int count[DIFFICULTY_COUNT];
} Scores;

// `folder` ends in a slash. Merges the files into what `scores` already holds; false if either was damaged.
bool scores_load(Scores *scores, const char *folder, Diagnostics *diagnostics);

// The score is always added to `scores`. False, after reporting, if it did not reach scores.yaml.
bool scores_add(Scores *scores, Difficulty difficulty, Score score, const char *folder, Diagnostics *diagnostics);

// The row that it would take, or SCORES_KEPT if it is too low.
int scores_rank(const Scores *scores, Difficulty difficulty, int64_t points);

// Of the latest score, to offer again.
const char *scores_last_initials(const Scores *scores);
