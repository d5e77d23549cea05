// Compiles a BulletML 0.21 file to the bytecode that our own patterns use.
#pragma once

#include "base/diagnostics.h"
#include "level/pattern.h"

// Fills `pattern`, or reports every mistake.
void bulletml_compile(Arena *arena, Source *source, Pattern *pattern, Diagnostics *diagnostics);
