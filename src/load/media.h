// Checks a picture or a sound that a level brings, as far as its header goes.
#pragma once

#include "level/level.h"

enum { LARGEST_SPRITE_FRAME = 2000, LARGEST_PICTURE_PIXELS = 16 << 20, TALLEST_GROUND_RATIO = 12 };

// False after reporting at `named_at`. `frames` applies to a sprite.
bool media_check(const char *path, AssetKind kind, int frames, Place named_at, Diagnostics *diagnostics);
