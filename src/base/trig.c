#include "base/trig.h"

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;
static const double TAN_22_5_DEGREES = 0.41421356237309503;

double heading_wrap_outside(double degrees) {
  if (degrees >= 360 && degrees < 720) return degrees - 360;
  double wrapped = fabs(degrees) < 360 ? degrees : fmod(degrees, 360); // exact, so the same everywhere, but slow
  if (wrapped < 0) wrapped += 360;
  return wrapped < 360 ? wrapped : 0; // also catches NaN, which a pattern's formula can produce
}

Vec2 heading_vector(double degrees) {
  degrees = heading_wrap(degrees);
  int quarter = (int)(degrees / 90 + 0.5);
  // Within 45 degrees of an axis, these few terms of the Taylor series are enough.
  double x = (degrees - quarter * 90) * RADIANS_PER_DEGREE;
  double x2 = x * x;
  float s = (float)(x * (1 + x2 * (-1.0 / 6 + x2 * (1.0 / 120 + x2 * (-1.0 / 5040 + x2 * (1.0 / 362880))))));
  float c = (float)(1 + x2 * (-1.0 / 2 + x2 * (1.0 / 24 + x2 * (-1.0 / 720 + x2 * (1.0 / 40320)))));
  switch (quarter % 4) {
  case 0: return vec2(s, -c);
  case 1: return vec2(c, s);
  case 2: return vec2(-s, c);
  default: return vec2(-c, -s);
  }
}

// In degrees, for a tangent from 0 to 1.
static double arctangent(double tangent) {
  // Gregory's series converges slowly near 1, so measure those angles from 45 degrees.
  bool from_diagonal = tangent > TAN_22_5_DEGREES;
  double t = from_diagonal ? (tangent - 1) / (tangent + 1) : tangent;
  double sum = 0;
  for (int power = 19; power > 0; power -= 2) sum = 1.0 / power - sum * t * t;
  return (from_diagonal ? 45 : 0) + t * sum / RADIANS_PER_DEGREE;
}

double heading_of(Vec2 direction) {
  if (vec2_is_zero(direction)) return HEADING_DOWN;
  double across = fabsf(direction.x), along = fabsf(direction.y);
  double degrees = across <= along ? arctangent(across / along) : 90 - arctangent(along / across);
  if (direction.y > 0) degrees = 180 - degrees;
  return heading_wrap(direction.x < 0 ? 360 - degrees : degrees);
}

double heading_difference(double from, double to) { return heading_wrap(to - from + 180) - 180; }

double heading_approach(double from, double to, double step) {
  double turn = heading_difference(from, to);
  if (fabs(turn) <= step) return heading_wrap(to);
  return heading_wrap(from + (turn < 0 ? -step : step));
}
