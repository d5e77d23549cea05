// What is legal in a level but surely not meant.
#pragma once

#include "level/level.h"

// Adds a warning for each unused definition, each wave that can never start, and each wave whose enemies never come
// into view. The last two are found by running the level.
void warnings_find(const Level *level, Diagnostics *warnings);
