// The one interpreter of bullet patterns. A script belongs to a gun or to a bullet, fires shots, and steers its owner.
//
// No pattern can hang the game: each script has a budget of steps a tick and all share a larger one. One that
// runs out carries on in the next tick, and one that overflows its stack ends.
#pragma once

#include "level/level.h"

enum { SCRIPT_STACK = 40, STEPS_FOR_ONE_SCRIPT = 16384, STEPS_FOR_ALL_SCRIPTS = 1 << 20 };

// What a script steers. Speeds are units a tick.
typedef enum { COURSE_DIRECTION, COURSE_SPEED, COURSE_DRIFT_X, COURSE_DRIFT_Y, COURSE_COUNT } CourseIndex;

typedef struct {
  double values[COURSE_COUNT];
} Course;

typedef struct {
  double first, last, rate;
  int start, end;
} Ramp;

typedef union {
  double number;
  struct {
    int address;
    uint8_t frame, parameters;
  } caller;
} Slot;

typedef struct {
  int wake;    // it has nothing to run before this tick; NEVER once its code has ended
  int expires; // the tick on which its bullet vanishes, or NEVER
  int clock;   // the sum of its waits, from which gradual changes are timed
  int pattern, address;
  int bullet; // the kind that it fires if neither the shot nor the pattern names one
  int shot_lifetime;
  uint8_t ramping; // a bit for each of `ramps` that is under way
  uint8_t top, frame, parameters, depth;
  bool has_aim, has_speed, ever_aimed, ever_sped;
  double shot_direction, shot_speed; // of the next shot, and then of the previous one
  Random random;
  Ramp ramps[COURSE_COUNT];
  Slot stack[SCRIPT_STACK];
} Script;

enum { NEVER = INT32_MAX };

// What all scripts share during one tick.
typedef struct {
  const Level *level;
  int tick;
  Vec2 targets[MAX_PLAYERS]; // shots aim at the nearest; there is always one
  int target_count;
  Difficulty difficulty;
  double rank;
  const double *held_rand; // what BulletML's $rand always gives, or NULL
  float target_radius;
  float speed_factor;
  int steps_left;
  struct BulletPool *pool; // receives the shots
} ScriptContext;

typedef struct {
  bool fired, vanished;
} ScriptResult;

// `pattern` may be 0 for a script that only expires.
void script_start(Script *script, int pattern, int address, int tick, Random random);

// Runs one tick for an owner at `position`. A muted script keeps time but its shots are dropped.
ScriptResult script_run(Script *script, Course *course, Vec2 position, bool muted, ScriptContext *context);

// After a run on `tick`: returns the tick on which it must next run, or NEVER, and writes how much the course changes
// on each tick until then. The ticks between may be skipped.
int script_look_ahead(const Script *script, const Course *course, int tick, Course *rates);

static inline bool script_is_finished(const Script *script) {
  return !script->ramping && script->wake == NEVER && script->expires == NEVER;
}
