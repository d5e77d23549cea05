// The scrolling landscape. It is a column of screen-high chunks, of which three are in memory: the two in view and
// the next, which is decoded on another thread and then uploaded a strip at a time, so no frame pays for a whole one.
#pragma once

#include "view/canvas.h"

typedef struct Ground Ground;

Ground *ground_open(SDL_Renderer *renderer, const char *name);
void ground_close(Ground *ground);
const char *ground_name(const Ground *ground);

// In field coordinates. `ticks` moves the water. It waits for a chunk only after a jump, such as the first frame.
void ground_draw(Ground *ground, Canvas *canvas, double scrolled, double ticks, Colour tint);
