// Compiles a BulletML 0.21 file to the bytecode that our own patterns use.
#pragma once

#include "base/diagnostics.h"
#include "level/pattern.h"

// Fills `pattern`, or reports every mistake; `named_at` is as for source_read.
void bulletml_read(Arena *arena, const char *path, Place named_at, Pattern *pattern, Diagnostics *diagnostics);
