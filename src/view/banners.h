// What is announced across the view: the stage's name, a boss's warning and gauge, and the tally at the end.
#pragma once

#include "view/stage_view.h"

// Ticks from the stage being cleared.
// It holds back at first, so as not to cover the boss's last explosion.
enum { TALLY_BEGINS = 90, TALLY_FIRST_ROW = 130, TALLY_ROW_GAP = 28, TALLY_ROWS = 5, TALLY_ENDS = 450 };

// `stage` is as in HudInfo. `top` is the highest that the boss's gauge can stand.
void banners_draw(StageView *view, const World *world, int stage, float top);
