// Score, ships, weapons and progress: in panels beside the view on a wide window, and inside it on a narrow one.
#pragma once

#include "view/stage_view.h"

void hud_draw(StageView *view, const World *world, const HudInfo *info);
