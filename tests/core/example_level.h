// A level that uses every technique, with the two files that it names, and a way to tell levels apart.
#pragma once

#include "level/level.h"

extern const char EXAMPLE_LEVEL[], EXAMPLE_ENEMIES[], EXAMPLE_BULLETML[];

// Writes all three to the scratch folder, and returns the level's path.
const char *example_level_write(void);

// A hash of the level's name and of all that happens in its first seconds.
uint64_t level_fingerprint(const Level *level, int seconds);
