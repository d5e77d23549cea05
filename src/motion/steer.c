#include "motion/steer.h"

#include "base/trig.h"
#include "base/units.h"

static const float ORDINARY_RADIUS = 14; // a still thing of this size, at no distance, pushes with exactly its weight
static const float DOUBLING_SPEED = 300;
static const float FORESIGHT_SECONDS = 0.5f;
static const float NEAR_QUARRY = 40; // keeps a player at no distance from taking all of the chase
static const float KEPT_WHILE_STOPPING = 0.92f;
static const float STOPPED_SPEED = 1;
static const float WANDER_PACE = 0.5f;
static const float WANDER_TURN = 9; // the most degrees in a tick

Vec2 steer_chase(Vec2 position, const Quarry *quarries, int count, float priority) {
  Vec2 pull = {0, 0};
  float total = 0;
  for (int i = 0; i < count; i++) {
    Vec2 toward = vec2_sub(quarries[i].position, position);
    float appeal = 1 / ((vec2_length(toward) + NEAR_QUARRY) * (float)(quarries[i].lives + 1));
    // Squared, so that the chaser commits to one player and does not hang between the two.
    pull = vec2_add_scaled(pull, vec2_unit(toward), appeal * appeal);
    total += appeal * appeal;
  }
  return count ? vec2_scale(pull, priority / total) : pull;
}

static Vec2 escape_direction(Vec2 position, Sensed thing) {
  Vec2 later = vec2_add_scaled(thing.position, thing.velocity, FORESIGHT_SECONDS);
  Vec2 nearest = vec2_lerp(thing.position, later, segment_nearest(thing.position, later, position));
  if (vec2_within(position, nearest, 0.01f)) return vec2_unit(vec2(-thing.velocity.y, thing.velocity.x)); // dead ahead
  return vec2_unit(vec2_sub(position, nearest));
}

Vec2 steer_avoid(Vec2 position, float sensor, Sensed thing, float weight) {
  Vec2 away = vec2_sub(position, thing.position);
  float distance = vec2_length(away);
  if (distance >= sensor) return vec2(0, 0);
  float nearness = 1 - distance / sensor;
  float size = (1 + thing.radius / ORDINARY_RADIUS) / 2;
  float haste = 1 + vec2_length(thing.velocity) / DOUBLING_SPEED;
  Vec2 direction = weight > 0 ? escape_direction(position, thing) : vec2_unit(away);
  return vec2_scale(direction, weight * nearness * size * haste);
}

static void accelerate(Steering *steering, Vec2 wanted, float acceleration) {
  Vec2 change = vec2_limit(vec2_sub(wanted, steering->velocity), acceleration * TICK_SECONDS);
  steering->velocity = vec2_add(steering->velocity, change);
}

void steer_step(Steering *steering, Vec2 sum, SteerLimits limits, Random *random) {
  float urge = vec2_length(sum);
  if (urge > limits.threshold) {
    accelerate(steering, vec2_scale(sum, limits.top_speed / urge), limits.agility * urge);
    if (limits.idle == IDLE_WANDER) steering->wander_heading = (float)heading_of(sum);
  } else if (limits.idle == IDLE_WANDER) {
    steering->wander_heading += (float)random_between(random, -WANDER_TURN, WANDER_TURN);
    Vec2 stroll = vec2_scale(heading_vector(steering->wander_heading), limits.top_speed * WANDER_PACE);
    accelerate(steering, stroll, limits.agility * 2);
  } else {
    bool stopped = vec2_length(steering->velocity) < STOPPED_SPEED;
    steering->velocity = vec2_scale(steering->velocity, stopped ? 0 : KEPT_WHILE_STOPPING);
  }
  steering->velocity = vec2_limit(steering->velocity, limits.top_speed);
}
