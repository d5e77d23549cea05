#include "motion/warp.h"

#include "base/trig.h"

enum { ATTEMPTS = 64 };

Vec2 warp_destination(Vec2 player, Range distance, Rect area, Random *random) {
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    Vec2 direction = heading_vector(random_between(random, 0, 360));
    Vec2 place = vec2_add_scaled(player, direction, (float)random_in(random, distance));
    if (rect_contains(area, place)) return place;
  }
  Vec2 inward = heading_vector(heading_toward(player, rect_centre(area)));
  return rect_clamp(area, vec2_add_scaled(player, inward, (float)distance.low));
}
