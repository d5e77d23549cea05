// Trigonometry that gives the same bits on every machine, which libm's does not.
// Angles are degrees, and a heading runs clockwise from up. Errors stay under 1e-6.
#pragma once

#include "base/vec2.h"

enum { HEADING_DOWN = 180 };

// The unit vector (sine, -cosine).
Vec2 heading_vector(double degrees);

// In [0, 360). The zero vector points down.
double heading_of(Vec2 direction);

// The same angle in [0, 360).
double heading_wrap(double degrees);

// The shorter turn from one heading to another, in [-180, 180).
double heading_difference(double from, double to);

// Turns the shorter way, by no more than `step`.
double heading_approach(double from, double to, double step);

static inline float sine(double degrees) { return heading_vector(degrees).x; }
static inline double heading_toward(Vec2 from, Vec2 to) { return heading_of(vec2_sub(to, from)); }
