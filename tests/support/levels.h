// Levels for tests. They are freed when the program exits.
#pragma once

#include "level/level.h"

// Each fails the test, showing the errors, if the level does not load.
const Level *level_from_path(const char *path);
const Level *level_from_text(const char *yaml);
