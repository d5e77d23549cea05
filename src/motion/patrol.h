// A tank's patrol: it drives in one of four directions, turns clockwise at an obstacle, and halts to fire.
#pragma once

#include "base/vec2.h"

// In clockwise order, so that a direction's heading is 90 degrees times its value.
typedef enum { PATROL_UP, PATROL_RIGHT, PATROL_DOWN, PATROL_LEFT } PatrolDirection;

typedef enum { PATROL_IDLE, PATROL_DRIVING, PATROL_FIRING } PatrolState;

typedef struct {
  PatrolState state;
  PatrolDirection direction;
  int halted_ticks;
} Patrol;

Patrol patrol_start(PatrolDirection direction);

// Halts for `ticks`, then drives on the same way.
void patrol_fire(Patrol *patrol, int ticks);

// How far a square tank can drive before it touches `obstacle`; INFINITY if that is not in its way.
// An obstacle that it already overlaps only stops it from driving further in.
float patrol_clearance(const Patrol *patrol, Vec2 position, float half_size, Rect obstacle);

// Advances one tick and returns the new position. `clearance` is the least over all obstacles.
Vec2 patrol_step(Patrol *patrol, Vec2 position, float speed, float clearance);
