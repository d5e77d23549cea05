#include "motion/glide.h"

#include "base/units.h"

static const float ACCELERATION = 2500;
static const float EASING = 10; // speed for each unit still to go
static const float LANDING_DISTANCE = 0.5f;
static const float KEPT_WHILE_BRAKING = 0.8303125f; // 80% every 20 ms, as a share for one tick
static const float BRAKED_SPEED = 50;

Glide glide_start(Vec2 position, Vec2 velocity, Rect bounds) {
  return (Glide){.position = position,
                 .target = position,
                 .direction = vec2_unit(velocity),
                 .speed = vec2_length(velocity),
                 .bounds = bounds};
}

void glide_to(Glide *glide, Vec2 target) {
  target = rect_clamp(glide->bounds, target);
  if (glide->state != GLIDE_LANDED && vec2_is_zero(vec2_sub(target, glide->target))) return;
  glide->target = target;
  glide->state = glide->speed < BRAKED_SPEED ? GLIDE_MOVING : GLIDE_BRAKING;
}

void glide_cut(Glide *glide, Vec2 target) {
  *glide = glide_start(rect_clamp(glide->bounds, target), vec2(0, 0), glide->bounds);
}

void glide_step(Glide *glide, float cap) {
  if (glide->state == GLIDE_LANDED) return;
  if (glide->state == GLIDE_BRAKING) {
    glide->speed *= KEPT_WHILE_BRAKING;
  } else {
    Vec2 remaining = vec2_sub(glide->target, glide->position);
    glide->direction = vec2_unit(remaining);
    glide->speed = least(least(glide->speed + ACCELERATION * TICK_SECONDS, EASING * vec2_length(remaining)), cap);
  }
  Vec2 moved = vec2_add_scaled(glide->position, glide->direction, glide->speed * TICK_SECONDS);
  glide->position = rect_clamp(glide->bounds, moved);

  if (glide->state == GLIDE_BRAKING) {
    if (glide->speed < BRAKED_SPEED) glide->state = GLIDE_MOVING;
  } else if (vec2_distance(glide->position, glide->target) <= LANDING_DISTANCE) {
    glide_cut(glide, glide->target);
  }
}
