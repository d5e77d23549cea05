// A type of enemy, drawn whole and at rest, for the workshop, the map and the epilogue.
#pragma once

#include "level/level.h"
#include "view/graphics.h"

// With any turret and parts, made smaller if need be to fit within `reach` of `at`.
void portrait_draw(Graphics *graphics, const Level *level, const EnemyType *type, Vec2 at, float reach, float heading);
