// How the workshop and the map both show a level's things.
#pragma once

#include "level/level.h"
#include "view/graphics.h"

// With any turret and parts, made smaller if need be to fit within `reach` of `at`.
void draw_enemy_picture(Graphics *graphics, const Level *level, const EnemyType *type, Vec2 at, float reach,
                        float heading);

// By what its enemy is: a boss, a ground unit, a carrier, a creature of moods, or a plain aircraft.
Colour wave_colour(const Level *level, const Wave *wave);

// `share` is of the greatest intensity.
Colour intensity_colour(float share);
