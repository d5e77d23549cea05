// What steers scripted bullets on the ticks when their scripts have nothing to do.
//
// A script is large, and most ticks it only carries on a gradual change. So each time it runs it leaves its course and
// that course's rate of change here, where one vectorised loop turns them into velocities. These floats only move the
// bullet: the script works from its own doubles, so no error builds up.
#pragma once

#include "base/trig.h"
#include "bullets/block.h"
#include "bullets/script.h"

// For one block of bullets.
typedef struct {
  int due[BLOCK];   // the tick on which the script must next run
  int since[BLOCK]; // the tick on which `values` held
  float values[COURSE_COUNT][BLOCK], rates[COURSE_COUNT][BLOCK];
} Helms;

// `speed_factor` scales everything but the direction.
INLINED void helm_set(Helms *helms, int lane, const Course *course, const Course *rates, float speed_factor, int tick) {
  double turn = rates->values[COURSE_DIRECTION];
  helms->since[lane] = tick;
  helms->values[COURSE_DIRECTION][lane] = (float)heading_wrap(course->values[COURSE_DIRECTION]);
  helms->rates[COURSE_DIRECTION][lane] = (float)(fabs(turn) < 360 ? turn : heading_wrap(turn));
  for (int i = COURSE_SPEED; i < COURSE_COUNT; i++) {
    helms->values[i][lane] = (float)course->values[i] * speed_factor;
    helms->rates[i][lane] = (float)rates->values[i] * speed_factor;
  }
}

INLINED void helm_copy(Helms *to, int to_lane, const Helms *from, int from_lane) {
  to->due[to_lane] = from->due[from_lane];
  to->since[to_lane] = from->since[from_lane];
  for (int i = 0; i < COURSE_COUNT; i++) {
    to->values[i][to_lane] = from->values[i][from_lane];
    to->rates[i][to_lane] = from->rates[i][from_lane];
  }
}

// Which of the first `count` are due by `tick`.
INLINED uint32_t helms_due(const Helms *helms, int count, int tick) {
  if (count <= 0) return 0;
  uint32_t due = 0;
  for (int lane = 0; lane < BLOCK; lane++) due |= lane_bit_if(lane, helms->due[lane] <= tick);
  return due & first_lanes(count);
}

INLINED float helm_value(const Helms *helms, int lane, CourseIndex index, int tick) {
  return helms->values[index][lane] + helms->rates[index][lane] * (float)(tick - helms->since[lane]);
}

INLINED void helms_steer(const Helms *restrict helms, int count, int tick, float *restrict velocity_x,
                         float *restrict velocity_y) {
  for (int lane = 0; lane < count; lane++) {
    Vec2 forward = heading_vector_quick(helm_value(helms, lane, COURSE_DIRECTION, tick));
    float speed = helm_value(helms, lane, COURSE_SPEED, tick);
    velocity_x[lane] = forward.x * speed + helm_value(helms, lane, COURSE_DRIFT_X, tick);
    velocity_y[lane] = forward.y * speed + helm_value(helms, lane, COURSE_DRIFT_Y, tick);
  }
}
