// A smooth move to a target, for the camera and for hovering craft: it accelerates, eases in without overshoot,
// and brakes before it takes a new target.
#pragma once

#include "base/vec2.h"

typedef enum { GLIDE_LANDED, GLIDE_MOVING, GLIDE_BRAKING } GlideState;

typedef struct {
  Vec2 position, target;
  Vec2 direction;
  float speed; // units a second
  Rect bounds;
  GlideState state;
} Glide;

// Something that is already moving passes its velocity, and brakes before its first target.
Glide glide_start(Vec2 position, Vec2 velocity, Rect bounds);

// The target is clipped to the bounds.
void glide_to(Glide *glide, Vec2 target);
void glide_cut(Glide *glide, Vec2 target);

// Advances one tick, no faster than `cap` units a second.
void glide_step(Glide *glide, float cap);
