// Steering by summed priorities. Each thing that matters adds a vector, its direction times a priority;
// `steer_step` then turns and accelerates toward the sum, or idles if the sum is short.
#pragma once

#include "base/random.h"
#include "base/vec2.h"

typedef enum { IDLE_STOP, IDLE_WANDER } SteerIdle;

typedef struct {
  Vec2 position;
  int lives;
} Quarry;

// Something that a sensor may find.
typedef struct {
  Vec2 position;
  Vec2 velocity; // units a second
  float radius;
} Sensed;

typedef struct {
  float top_speed;
  float agility;   // acceleration for each unit of the sum's length
  float threshold; // a sum no longer than this is ignored
  SteerIdle idle;
} SteerLimits;

typedef struct {
  Vec2 velocity; // units a second
  float wander_heading;
} Steering;

// The pull of the players. One pulls with the whole `priority`; several share it, the nearer and the one with
// fewer lives taking more.
Vec2 steer_chase(Vec2 position, const Quarry *quarries, int count, float priority);

// The push of one thing within `sensor`, stronger when it is nearer, larger or faster. A negative weight pulls.
// Something that is closing in pushes sideways, out of its line of flight.
Vec2 steer_avoid(Vec2 position, float sensor, Sensed thing, float weight);

// Advances the velocity by one tick. Only wandering draws from `random`.
void steer_step(Steering *steering, Vec2 sum, SteerLimits limits, Random *random);
