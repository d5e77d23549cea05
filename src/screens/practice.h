// The choices on the practice page, which last from one visit to the next.
#pragma once

#include "level/level.h"
#include "load/campaign.h"

typedef enum {
  PRACTICE_STAGE,
  PRACTICE_START,
  PRACTICE_DIFFICULTY,
  PRACTICE_WEAPON,
  PRACTICE_POWER,
  PRACTICE_MISSILE,
  PRACTICE_MISSILE_POWER,
  PRACTICE_BOMBS,
  PRACTICE_CHOICES,
} PracticeChoice;

// Somewhere in a level that a run can begin.
typedef struct {
  const char *name;
  int wave, phase; // as in Setup
} StartingPoint;

typedef struct {
  Arena arena;
  PathList stages; // the campaign's, then the user's own levels
  int campaign_stages;
  Level *level; // the chosen stage's, or NULL if it does not load; the lists below are in its arena
  LIST(StartingPoint) points;
  IdList weapons[SLOT_COUNT];
  int chosen[PRACTICE_CHOICES];
  bool is_set_up;
  bool has_own_weapons; // until the player chooses any, they follow the stage
  bool is_under_way;    // the run was begun here, so leaving it comes back
} Practice;

void practice_free(Practice *practice);
