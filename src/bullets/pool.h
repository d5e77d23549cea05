// Enemy bullets, as parallel arrays so that the loops over them vectorise.
//
// Bullets that run a script stand first and plain ones after, so one loop moves both and a plain bullet costs no
// script. Shots are queued as launches and join the arrays at the end of the step: a new bullet first acts and
// moves on the tick after it is fired. A zeroed pool is empty. A full pool drops the shot and counts it.
#pragma once

#include "bullets/helm.h"

enum { MAX_BULLETS = 262144, MAX_SCRIPTED_BULLETS = 65536 };

// Arrays that lie a power of two apart compete for the same places in the cache.
enum { BULLET_ROWS = MAX_BULLETS + 5 * BLOCK };

typedef struct {
  Vec2 position;
  double direction, speed; // in [0, 360), and units a tick
  float speed_factor;      // from the difficulty; scripts do not see it
  int bullet;
  bool is_scripted;
} Launch;

typedef struct {
  Course course;
  float speed_factor;
  Script script;
} ScriptedBullet;

typedef struct BulletPool {
  int count, scripted;
  int dropped;
  float largest_radius;             // that any bullet has had
  int hits;                         // how many bullets the last step moved to where they touch the first target
  bool is_harmless;                 // the last step made sure that no bullet touches a target
  int launch_count, launch_scripts; // this tick's shots, which stay readable until the next begins
  Helms helms[MAX_SCRIPTED_BULLETS / BLOCK];
  float x[BULLET_ROWS], y[BULLET_ROWS], velocity_x[BULLET_ROWS], velocity_y[BULLET_ROWS], radius[BULLET_ROWS];
  uint16_t kind[MAX_BULLETS];
  ScriptedBullet scripts[MAX_SCRIPTED_BULLETS]; // those of this tick's launches wait behind the live ones
  Launch launches[MAX_BULLETS];
} BulletPool;

// It stops at a billion, which a wild level can reach in a minute.
static inline void count_dropped(int *dropped) { *dropped += *dropped < 1000000000; }

// A tick is: begin, any guns' scripts, step.
void bullets_begin(BulletPool *pool);
void bullets_step(BulletPool *pool, ScriptContext *context);

// Returns the script for the caller to start, if one was asked for and the shot was not dropped.
Script *bullets_launch(BulletPool *pool, Launch launch, bool is_scripted);

// How many bullets touch a circle.
int bullets_touching(const BulletPool *pool, Vec2 centre, float radius);

// Removes the bullets in a circle. Writes where the first `capacity` of them were, and returns how many it wrote.
int bullets_clear(BulletPool *pool, Vec2 centre, float radius, Vec2 *cleared, int capacity);
