// The space on each side of the view in a wide window, and the cards that are laid out in it.
#pragma once

#include "view/graphics.h"

typedef enum { PANEL_LEFT, PANEL_RIGHT } PanelSide;

// Fills all of the window outside the view. Returns whether there is room for cards.
bool panels_draw_backdrop(Graphics *graphics);

typedef struct {
  float y, height;
} CardRow;

// The same, but leaves out what will be hidden by a card on each side in each of these rows, from the top down.
bool panels_draw_backdrop_around(Graphics *graphics, const CardRow *rows, int row_count);

// The column that a side's cards stand in.
Rect panel_column(const Canvas *canvas, PanelSide side);

// A plate with a title tab. Returns the area inside it.
Rect panel_card(Graphics *graphics, PanelSide side, float y, float height, const char *title, Colour accent);
