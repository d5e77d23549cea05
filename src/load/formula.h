// Compiles a BulletML formula, such as `30 + $rank * ($1 - $rand)`, to bytecode that leaves its value on the stack.
#pragma once

#include "level/pattern.h"

// Returns what is wrong with it, or NULL.
const char *formula_compile(Arena *arena, const char *text, Pattern *pattern);
