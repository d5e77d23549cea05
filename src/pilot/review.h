// Judges a stage by flying it many times: how hard it is, where it sags, and whether it can be sat through.
#pragma once

#include "pilot/sortie.h"

enum { SPOT_SPACING = 40 };

// One pilot's sorties, on seeds from 1. They stop at the first that it gives up.
typedef struct {
  LIST(Sortie) sorties;
  bool gave_up;
  int cleared, deaths;
  int shortest, longest; // ticks
  double furthest;       // that the ground scrolled
  Lull worst_lull;
} Trial;

Trial review_trial(Arena *arena, const Level *level, Difficulty difficulty, PilotSkill skill, int seeds);

// The spots on a grid over the whole field where standing and firing is enough.
PointList review_safe_spots(Arena *arena, const Level *level, Difficulty difficulty);
