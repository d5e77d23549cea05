#include "motion/grid.h"

static const float CELL_SIZE = 64;
static const float FARTHEST = 1 << 22; // also the shift that makes truncation round down

static int cell_of(float coordinate) {
  return (int)((clamp(coordinate, -FARTHEST, FARTHEST) + (double)FARTHEST) / CELL_SIZE);
}

static int slot_of(int column, int row) { return row % GRID_SIDE * GRID_SIDE + column % GRID_SIDE; }

static int slot_at(Vec2 point) { return slot_of(cell_of(point.x), cell_of(point.y)); }

void grid_clear(Grid *grid) {
  for (int i = 0; i < grid->count; i++) grid->first[slot_at(grid->points[i])] = 0;
  grid->count = 0;
}

void grid_add(Grid *grid, Vec2 point) {
  uint16_t *first = &grid->first[slot_at(point)];
  grid->points[grid->count] = point;
  grid->next[grid->count] = *first;
  *first = (uint16_t)++grid->count;
}

// The `step`th of `count` cells from `low`, beginning in the middle and wrapping round.
static int from_middle(int low, int count, int step) {
  int offset = count / 2 + step;
  return low + (offset < count ? offset : offset - count);
}

int grid_find(Grid *grid, Rect area, uint16_t *found, int capacity) {
  int left = cell_of(area.x), columns = least_int(cell_of(area.x + area.width) - left + 1, GRID_SIDE);
  int top = cell_of(area.y), rows = least_int(cell_of(area.y + area.height) - top + 1, GRID_SIDE);
  int count = 0;
  grid->looks += (int64_t)rows * columns;
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      int slot = slot_of(from_middle(left, columns, column), from_middle(top, rows, row));
      for (int link = grid->first[slot]; link; link = grid->next[link - 1]) {
        grid->looks++;
        if (!rect_contains(area, grid->points[link - 1])) continue;
        if (count == capacity) return count;
        found[count++] = (uint16_t)(link - 1);
      }
    }
  return count;
}
