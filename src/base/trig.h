// Trigonometry that gives the same bits on every machine, which libm's does not.
// Angles are degrees, and a heading runs clockwise from up. Errors stay under 1e-6.
#pragma once

#include <stdint.h>

#include "base/vec2.h"

enum { HEADING_DOWN = 180 };

// The unit vector (sine, -cosine).
Vec2 heading_vector(double degrees);

// In [0, 360). The zero vector points down.
double heading_of(Vec2 direction);

// The same angle in [0, 360).
double heading_wrap_outside(double degrees);
static inline double heading_wrap(double degrees) {
  return degrees >= 0 && degrees < 360 ? degrees : heading_wrap_outside(degrees);
}

// The shorter turn from one heading to another, in [-180, 180).
double heading_difference(double from, double to);

// Turns the shorter way, by no more than `step`.
double heading_approach(double from, double to, double step);

static inline float sine(double degrees) { return heading_vector(degrees).x; }
static inline double heading_toward(Vec2 from, Vec2 to) { return heading_of(vec2_sub(to, from)); }

// heading_vector in floats and without a branch, so that a loop over it vectorises. For up to a million degrees.
static inline Vec2 heading_vector_quick(float degrees) {
  typedef union {
    float number;
    uint32_t bits;
  } Float;
  // Floats this large are whole, so the sum is rounded to the nearest quarter turn, and its last bits say which.
  const float rounder = 0x1.8p23f;
  Float quarter = {degrees * (1.0f / 90) + rounder};
  float x = (degrees - (quarter.number - rounder) * 90) * 0.017453292f, x2 = x * x;
  Float s = {x + x * x2 * (-1.0f / 6 + x2 * (1.0f / 120 + x2 * (-1.0f / 5040)))};
  Float c = {1 + x2 * (-1.0f / 2 + x2 * (1.0f / 24 + x2 * (-1.0f / 720 + x2 * (1.0f / 40320))))};
  // Odd quarters swap the two. Quarters 2 and 3 point left, and 3 and 0 point up.
  uint32_t swap = (s.bits ^ c.bits) & -(quarter.bits & 1);
  Float across = {.bits = s.bits ^ swap ^ (quarter.bits & 2) << 30};
  Float along = {.bits = c.bits ^ swap ^ ((quarter.bits - 1) & 2) << 30};
  return vec2(across.number, along.number);
}
