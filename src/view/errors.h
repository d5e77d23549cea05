// A file's mistakes, on the screen as they are in the terminal: the place, the cause, and the line with a caret.
#pragma once

#include "base/diagnostics.h"
#include "view/graphics.h"

// As many as fit, from the `first`.
void errors_draw(Graphics *graphics, const Diagnostics *diagnostics, int first, Rect area);

// The first, on a plate across the top of `area`, with a line of advice.
void errors_draw_over(Graphics *graphics, const Diagnostics *diagnostics, Rect area, const char *advice);
