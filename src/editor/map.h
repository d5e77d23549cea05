// The whole of a stage on one sheet: its ground in columns, with every spawn and the way that it flew, and beside
// the ground a graph of intensity and the time at which each place reaches the top of the view.
#pragma once

#include "editor/survey.h"
#include "view/graphics.h"

// The sheet's size in pixels. The survey must be complete.
Vec2 map_size(const Survey *survey);

void map_draw(Graphics *graphics, const Survey *survey);
