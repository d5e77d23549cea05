// Where a warping craft reappears.
#pragma once

#include "base/random.h"
#include "base/vec2.h"

// A random place in `area` at `distance` from `player`, or the nearest thing to it if there is no such place.
Vec2 warp_destination(Vec2 player, Range distance, Rect area, Random *random);
