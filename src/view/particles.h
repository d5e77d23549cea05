// Short-lived pictures that move by themselves: fire, smoke, sparks, wrecks. They never touch the rules.
#pragma once

#include "view/sprite.h"

typedef enum {
  ON_THE_GROUND,  // craters, wrecks and foam, under the ground units
  UNDER_AIRCRAFT, // smoke, and fires on the ground
  OVER_AIRCRAFT,
} Depth;

typedef enum { TRAIL_NONE, TRAIL_EMBER, TRAIL_SMOULDER, TRAIL_BLAZE } Trail;

enum { MAX_PARTICLES = 6000, UNTIL_OUT_OF_SIGHT = 1 << 20 };

typedef struct {
  const Sprite *sprite;
  Depth depth;
  Blend blend;
  Vec2 at, velocity; // units a second
  float drag;        // the share of its speed that it loses each tick
  float scroll;      // 1 moves with the ground, and 0 stays with the screen
  float heading, spin;
  float size, growth; // its scale at first, and what it gains by the end
  Colour colour;
  bool fades;
  int frame; // for a sprite that does not animate
  int age;   // negative while it waits to begin
  int life;  // 0 plays its animation once
  Trail trail;
} Particle;

typedef struct {
  int count;
  float scroll_step; // how far the ground moved in the last tick
  Particle items[MAX_PARTICLES];
} Particles;

// A full pool drops it. A size of 0 means 1, and a clear colour means white.
void particles_add(Particles *particles, Particle particle);
void particles_step(Particles *particles, float scroll_step);
// Keeps only what lasts until it is out of sight and had been made by then. `ticks` is negative for a jump back.
void particles_jump(Particles *particles, int ticks, float scrolled);
void particles_draw(const Particles *particles, Canvas *canvas, Depth depth, float blend);
