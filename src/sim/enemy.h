// A live enemy, and which of its type's and its mood's settings are in force.
#pragma once

#include "bullets/script.h"
#include "motion/glide.h"
#include "motion/patrol.h"
#include "motion/steer.h"

typedef enum {
  ENEMY_ALIVE,
  ENEMY_BURNING, // destroyed, but not yet blown apart
  ENEMY_GONE,    // removed at the end of this tick
} EnemyState;

typedef enum { CAME_IN_WAVE, CAME_LAUNCHED, CAME_RELEASED } Arrival;

typedef struct {
  Vec2 origin;
  float depth, sideways;
} Swoop;

typedef struct {
  int id; // its handle: counts from 1 and is never used again
  int type;
  int wave;         // the index of the one that it came from
  int parent, part; // for a part: the hull's id, and its index among the hull's parts
  uint32_t lost_parts;
  EnemyState state;
  Arrival arrival;
  Layer layer;
  Random random;

  Vec2 position, previous;            // in the field
  Vec2 on_ground;                     // the same place in ground coordinates
  Vec2 velocity;                      // its own, in units a second, without the scrolling
  Vec2 priorities;                    // their last sum, if it steers
  float heading;                      // where it points, for the rules
  float facing;                       // follows the heading smoothly, for its picture and its parts
  float aim;                          // its turret's heading, or its own
  float opacity;                      // below 1 while it warps
  Presence presence, former_presence; // its mood's or its hull's, whichever is less there
  int presence_changed;
  float health;
  bool in_view, mirrored, is_leaving;
  int born, seen, last_hit, leaves, explodes; // ticks, or NEVER

  float own_speed, speed; // without and with its mood's
  int wave_path;          // in place of its type's movement, or 0
  MovementKind moving;
  int move_began, move_ends;
  int path; // kept with the follower through other movements, so that it can be resumed
  PathFollower follower;
  Patrol patrol; // kept likewise
  union {
    Steering steering;
    Glide glide;
    Swoop swoop;
  };

  int mood; // UNSET if its type has none
  int mood_entered, mood_ends;
  int armament; // counts changes of guns, so that a pattern from earlier guns can tell that it is over
  int gun_due[MAX_GUNS];
} Enemy;

static inline const Mood *enemy_mood(const Level *level, const Enemy *enemy) {
  return enemy->mood == UNSET ? NULL : &level_enemy(level, enemy->type)->moods.items[enemy->mood];
}

static inline const Movement *enemy_movement(const Level *level, const Enemy *enemy) {
  const Mood *mood = enemy_mood(level, enemy);
  return mood && mood->behaviour.movement.kind ? &mood->behaviour.movement
                                               : &level_enemy(level, enemy->type)->behaviour.movement;
}

static inline const GunList *enemy_guns(const Level *level, const Enemy *enemy) {
  const Mood *mood = enemy_mood(level, enemy);
  return mood && mood->behaviour.names_guns ? &mood->behaviour.guns : &level_enemy(level, enemy->type)->behaviour.guns;
}

static inline bool enemy_is_armoured(const Level *level, const Enemy *enemy) {
  const Mood *mood = enemy_mood(level, enemy);
  return mood && mood->armoured;
}

// A hidden enemy is given away by the first shot that finds it.
static inline bool enemy_is_concealed(const Level *level, const Enemy *enemy) {
  return level_enemy(level, enemy->type)->hidden && enemy->last_hit == NEVER;
}

// Whether shots and ships can touch it.
static inline bool enemy_is_solid(const Level *level, const Enemy *enemy) {
  return enemy->state == ENEMY_ALIVE && enemy->in_view && enemy->opacity > 0.5f && enemy->presence == PRESENCE_SOLID &&
         level_enemy(level, enemy->type)->radius > 0;
}

// The point of its hit shape's spine that is nearest to `point`; the shape is everything within `radius` of the spine.
static inline Vec2 enemy_spine_near(const Level *level, const Enemy *enemy, Vec2 point) {
  float span = level_enemy(level, enemy->type)->span;
  return vec2(clamp(point.x, enemy->position.x - span, enemy->position.x + span), enemy->position.y);
}

// Where something fixed to it is. `offset` is as on the screen when the enemy faces down.
Vec2 enemy_mount(const Enemy *enemy, Vec2 offset);

Vec2 enemy_muzzle(const Enemy *enemy, const Gun *gun);
