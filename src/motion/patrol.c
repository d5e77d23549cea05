#include "motion/patrol.h"

#include "base/units.h"

// Rounding can leave a tank this far inside a wall that it has just met, and it must still slide along it.
static const float GRAZE = 0.05f;

static const Vec2 FORWARD[] = {
    [PATROL_UP] = {0, -1}, [PATROL_RIGHT] = {1, 0}, [PATROL_DOWN] = {0, 1}, [PATROL_LEFT] = {-1, 0}};

Patrol patrol_start(PatrolDirection direction) { return (Patrol){.state = PATROL_IDLE, .direction = direction}; }

void patrol_fire(Patrol *patrol, int ticks) {
  patrol->state = PATROL_FIRING;
  patrol->halted_ticks = ticks;
}

float patrol_clearance(const Patrol *patrol, Vec2 position, float half_size, Rect obstacle) {
  Vec2 forward = FORWARD[patrol->direction];
  Vec2 apart = vec2_sub(rect_centre(obstacle), position);
  bool vertical = forward.x == 0;
  float ahead = vec2_dot(apart, forward), aside = fabsf(vertical ? apart.x : apart.y);
  float half_depth = (vertical ? obstacle.height : obstacle.width) / 2;
  float half_breadth = (vertical ? obstacle.width : obstacle.height) / 2;
  if (ahead <= 0 || aside >= half_breadth + half_size - GRAZE) return INFINITY;
  return greatest(0, ahead - half_depth - half_size);
}

Vec2 patrol_step(Patrol *patrol, Vec2 position, float speed, float clearance) {
  if (patrol->state == PATROL_FIRING && patrol->halted_ticks-- > 0) return position;
  patrol->state = PATROL_DRIVING;
  float stride = speed / TICKS_PER_SECOND;
  position = vec2_add_scaled(position, FORWARD[patrol->direction], least(stride, clearance));
  if (clearance < stride) patrol->direction = (PatrolDirection)((patrol->direction + 1) % COUNT_OF(FORWARD));
  return position;
}
