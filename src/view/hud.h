// Score, ships, weapons and progress: in panels beside the view on a wide window, and inside it on a narrow one.
#pragma once

#include "view/stage_view.h"

// What the HUD shows that a world does not know.
typedef struct {
  int64_t high_score;
  int stage;                           // counting from 1; 0 for a level outside the campaign
  const char *join_hints[MAX_PLAYERS]; // what to press; NULL where no one can join
  const char *mode;                    // a word such as "ASSISTED", or NULL
  bool is_covered_below;               // something else is drawn along the bottom of the view
} HudInfo;

void hud_draw(StageView *view, const World *world, const HudInfo *info);
