// The colours in which the workshop and the map both show a level's things.
#pragma once

#include "level/level.h"
#include "view/canvas.h"

// By what its enemy is: a boss, a ground unit, a carrier, a creature of moods, or a plain aircraft.
Colour wave_colour(const Level *level, const Wave *wave);

// `share` is of the greatest intensity.
Colour intensity_colour(float share);
