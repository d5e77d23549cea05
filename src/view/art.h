// The sprites that a stage shows, which arrive during its first seconds: the level's own, and those of the effects.
#pragma once

#include "level/level.h"
#include "view/graphics.h"

// clang-format off
#define EFFECT_SPRITES(X) \
  X(explosion_small) X(explosion_medium) X(explosion_medium_b) X(explosion_large) X(smoke) X(fire) X(glow) X(flare) \
  X(shockwave) X(spark) X(muzzle) X(impact) X(exhaust) X(debris) X(crater) X(foam) X(splash) X(warp) X(shield) \
  X(hitbox) X(cloud) X(flake) X(leaf) X(barrier)
// clang-format on

typedef struct {
#define AS_MEMBER(name) const Sprite *name;
  EFFECT_SPRITES(AS_MEMBER)
#undef AS_MEMBER
  const Sprite **of_level; // by the level's ids; NULL at 0
} Art;

// Reads a few sprites' descriptions ahead of art_load, which then has less to do in its frame. `step` counts from 0.
void art_prepare(Graphics *graphics, const Level *level, int step);

void art_load(Art *art, Graphics *graphics, const Level *level);
void art_free(Art *art);
