// A swoop: one curve that dives and climbs back to its starting height.
#pragma once

#include "base/trig.h"

// The offset from the start when `progress`, from 0 to 1, has gone by. Halfway it is (sideways, depth), and it
// drifts half as far again on the way up.
static inline Vec2 swoop_offset(float depth, float sideways, float progress) {
  return vec2(sideways * progress * (2.5f - progress), depth * sine(180.0 * progress));
}
