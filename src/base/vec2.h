// Points, vectors and rectangles in game units. x runs right and y runs down.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
  float x, y;
} Vec2;

typedef struct {
  float x, y, width, height;
} Rect;

// These stand in for fminf and fmaxf, which compile to calls into libm.
static inline float least(float a, float b) { return a < b ? a : b; }
static inline float greatest(float a, float b) { return a > b ? a : b; }
static inline float clamp(float value, float low, float high) { return least(greatest(value, low), high); }
static inline float lerp(float from, float to, float fraction) { return from + (to - from) * fraction; }
static inline int least_int(int a, int b) { return a < b ? a : b; }
static inline int greatest_int(int a, int b) { return a > b ? a : b; }
static inline int clamp_int(int value, int low, int high) { return least_int(greatest_int(value, low), high); }

static inline Vec2 vec2(float x, float y) { return (Vec2){x, y}; }
static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return vec2(a.x + b.x, a.y + b.y); }
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) { return vec2(a.x - b.x, a.y - b.y); }
static inline Vec2 vec2_scale(Vec2 v, float factor) { return vec2(v.x * factor, v.y * factor); }
static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, float factor) { return vec2_add(a, vec2_scale(b, factor)); }
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, float fraction) { return vec2_add_scaled(a, vec2_sub(b, a), fraction); }
static inline float vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float vec2_length(Vec2 v) { return sqrtf(vec2_dot(v, v)); }
static inline float vec2_distance(Vec2 a, Vec2 b) { return vec2_length(vec2_sub(a, b)); }
static inline bool vec2_is_zero(Vec2 v) { return v.x == 0 && v.y == 0; }

static inline bool vec2_within(Vec2 a, Vec2 b, float distance) {
  Vec2 apart = vec2_sub(a, b);
  return vec2_dot(apart, apart) < distance * distance;
}

// The zero vector stays zero.
static inline Vec2 vec2_unit(Vec2 v) {
  float length = vec2_length(v);
  return length > 0 ? vec2(v.x / length, v.y / length) : v;
}

static inline Vec2 vec2_limit(Vec2 v, float longest) {
  float length = vec2_length(v);
  return length > longest ? vec2_scale(v, longest / length) : v;
}

// Turns `v` as far as "up" must turn to become the unit vector `forward`.
static inline Vec2 vec2_turn(Vec2 v, Vec2 forward) {
  return vec2(-v.x * forward.y - v.y * forward.x, v.x * forward.x - v.y * forward.y);
}

// How far along the segment, from 0 to 1, it comes nearest to `point`.
static inline float segment_nearest(Vec2 from, Vec2 to, Vec2 point) {
  Vec2 along = vec2_sub(to, from);
  float length_squared = vec2_dot(along, along);
  return length_squared > 0 ? clamp(vec2_dot(vec2_sub(point, from), along) / length_squared, 0, 1) : 0;
}

static inline Rect rect_grow(Rect r, float margin) {
  return (Rect){r.x - margin, r.y - margin, r.width + 2 * margin, r.height + 2 * margin};
}
static inline Rect rect_around(Vec2 centre, float reach) { return rect_grow((Rect){centre.x, centre.y, 0, 0}, reach); }
static inline Vec2 rect_centre(Rect r) { return vec2(r.x + r.width / 2, r.y + r.height / 2); }

static inline Rect rect_spanning(Vec2 a, Vec2 b) {
  return (Rect){least(a.x, b.x), least(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

static inline bool rect_contains(Rect r, Vec2 p) {
  return p.x >= r.x && p.x <= r.x + r.width && p.y >= r.y && p.y <= r.y + r.height;
}

static inline Vec2 rect_clamp(Rect r, Vec2 p) {
  return vec2(clamp(p.x, r.x, r.x + r.width), clamp(p.y, r.y, r.y + r.height));
}
