// Makes a sprite's soft shadow from its outline.
#pragma once

#include "view/picture.h"

// A shadow is blurred, so it needs only one pixel for this many of the sprite's.
enum { SHADOW_SHRINK = 2 };

// White, with the cell's blurred opacity, and the same middle. The caller frees it.
SDL_Surface *shadow_of(const SDL_Surface *sheet, SDL_Rect cell);
