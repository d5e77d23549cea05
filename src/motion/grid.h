// Finds which of many points lie near a place, at a cost that depends on how many are near and not on how many
// there are. The cells wrap around, so the plane has no edge. A zeroed Grid is empty.
#pragma once

#include <stdint.h>

#include "base/vec2.h"

enum { GRID_CAPACITY = 4096, GRID_SIDE = 64 };

typedef struct {
  int count;
  int64_t looks; // at cells and points, by every search so far
  Vec2 points[GRID_CAPACITY];
  uint16_t next[GRID_CAPACITY]; // a cell's points are chained by index + 1, and 0 ends the chain
  uint16_t first[GRID_SIDE * GRID_SIDE];
} Grid;

void grid_clear(Grid *grid);

// Points are numbered from 0 in the order they are added.
void grid_add(Grid *grid, Vec2 point);

// Writes the numbers of up to `capacity` points inside `area` and returns how many. The search starts in the
// middle, so a crowd that overflows the list is still seen from within.
int grid_find(Grid *grid, Rect area, uint16_t *found, int capacity);
