// The scrolling landscape. It is a column of screen-high chunks, of which three are in memory: the two in view and
// the next, which is decoded on another thread. Each is uploaded a strip at a time as it comes into view, so no frame
// pays for a whole one. The water is mixed into those strips, so the ground is always drawn as one opaque layer.
#pragma once

#include "view/canvas.h"

typedef struct Ground Ground;

Ground *ground_open(SDL_Renderer *renderer);
void ground_close(Ground *ground);

// Changes to that landscape, unless it is already the one. A ground that a level brings is one picture, scaled to the
// width of the field and repeated up the stage; it is read again if its file has changed.
void ground_choose(Ground *ground, const char *name);

// Does a frame's share of the work for what shows after scrolling so far, and says whether all of it is done.
bool ground_get_ready(Ground *ground, double scrolled, double ticks);

// In field coordinates. `ticks` moves the water. It waits for a chunk only after a jump, such as the first frame.
void ground_draw(Ground *ground, Canvas *canvas, double scrolled, double ticks, Colour tint);
