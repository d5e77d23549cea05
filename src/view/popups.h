// Points that float up from where they were won.
#pragma once

#include "view/graphics.h"

enum { MAX_POPUPS = 24 };

typedef struct {
  Vec2 at;
  int points, multiplier, born;
} Popup;

typedef struct {
  int count;
  Popup items[MAX_POPUPS];
} Popups;

// Of two that would print over each other, only the one worth more stays: the newer, if they are equal.
void popups_add(Popups *popups, Popup popup);
void popups_draw(const Popups *popups, Graphics *graphics, float ticks);
