// The makings of an explosion: fireballs, light, rings, sparks, debris and smoke, scaled to what blew up.
#include "view/scene.h"

static const float GLOW_RADIUS = 32, RING_RADIUS = 60; // of their pictures

void explosion_add_glow(StageView *view, Vec2 at, float radius, Colour colour, int life) {
  if (!view->settings->flashes) colour = faded(colour, 0.4f);
  particles_add(&view->particles, (Particle){view->art.glow, OVER_AIRCRAFT, LIGHT, at, .size = radius / GLOW_RADIUS,
                                             .colour = colour, .fades = true, .life = life});
}

void explosion_add_ring(StageView *view, Vec2 at, float radius, Colour colour, int life) {
  float size = radius / RING_RADIUS;
  particles_add(&view->particles, (Particle){view->art.shockwave, OVER_AIRCRAFT, LIGHT, at, .size = size * 0.2f,
                                             .growth = size * 0.8f, .colour = colour, .fades = true, .life = life});
}

void explosion_add_smoke(StageView *view, Vec2 at, float size, Colour colour, Depth depth) {
  Particle puff = {view->art.smoke,  depth,        PAINT,        at,
                   .drag = 0.02f,    .scroll = 1,  .size = size, .growth = size * 1.6f,
                   .colour = colour, .fades = true};
  puff.velocity = view_near(view, vec2(9, -4), vec2(8, 8));
  puff.frame = (int)view_random(view, 0, 4);
  puff.heading = view_random(view, -25, 25);
  puff.life = (int)(view_random(view, 30, 44) + size * 50);
  particles_add(&view->particles, puff);
}

static Particle thrown(StageView *view, const Sprite *sprite, Burst burst, float slowest, float fastest) {
  Particle particle = {sprite, burst.depth, .age = -burst.delay, .fades = true, .heading = view_random(view, 0, 360)};
  Vec2 outward = heading_vector(particle.heading);
  particle.at = vec2_add_scaled(burst.at, outward, burst.radius * 0.4f);
  particle.velocity =
      vec2_add_scaled(burst.velocity, outward, view_random(view, slowest, fastest) * sqrtf(burst.radius / 16));
  return particle;
}

void explosion_add_sparks(StageView *view, Burst burst, int count) {
  for (int i = 0; i < count; i++) {
    Particle spark = thrown(view, view->art.spark, burst, 140, 460);
    spark.blend = LIGHT;
    spark.drag = 0.07f;
    spark.size = view_random(view, 0.6f, 1.4f);
    spark.growth = -0.4f * spark.size;
    spark.life = (int)view_random(view, 18, 38);
    particles_add(&view->particles, spark);
  }
}

static void add_debris(StageView *view, Burst burst, int count) {
  for (int i = 0; i < count; i++) {
    bool is_burning = i % 3 == 0;
    Particle shard = thrown(view, is_burning ? view->art.spark : view->art.debris, burst, 90, 230);
    shard.drag = 0.035f;
    shard.scroll = 0.6f;
    shard.life = (int)view_random(view, 28, 52);
    shard.size = is_burning ? 1.7f : view_random(view, 0.55f, 1.1f);
    shard.growth = -0.55f * shard.size; // it shrinks as it falls
    shard.fades = false;
    shard.frame = i;
    if (is_burning)
      shard.blend = LIGHT, shard.trail = TRAIL_EMBER;
    else
      shard.spin = view_random(view, -14, 14);
    particles_add(&view->particles, shard);
  }
}

void explosion_add_fireball(StageView *view, Burst burst) {
  const Art *art = &view->art;
  const Sprite *medium = view_chance(view, 0.5f) ? art->explosion_medium : art->explosion_medium_b;
  const Sprite *sprite = burst.radius < 13 ? art->explosion_small : burst.radius < 34 ? medium : art->explosion_large;
  // The fire is a little over twice as wide as the thing that it came from.
  float size = burst.radius * 13 / sprite->cell.x;
  particles_add(&view->particles,
                (Particle){sprite, burst.depth, PAINT, burst.at, burst.velocity, .drag = 0.06f,
                           .scroll = burst.depth == OVER_AIRCRAFT ? 0.4f : 1, .size = size, .age = -burst.delay});
}

void explosion_add(StageView *view, Burst burst) {
  explosion_add_fireball(view, burst);
  int followers = (int)(burst.radius / 12);
  for (int i = 0; i < followers; i++) {
    Burst lesser = burst;
    lesser.at = view_near(view, burst.at, vec2(burst.radius * 1.1f, burst.radius * 0.9f));
    lesser.radius = burst.radius * view_random(view, 0.35f, 0.6f);
    lesser.delay += 4 + i * 5;
    explosion_add_fireball(view, lesser);
  }
  explosion_add_sparks(view, burst, 6 + (int)(burst.radius * 0.6f));
  add_debris(view, burst, 2 + (int)(burst.radius / 4));
  explosion_add_glow(view, burst.at, burst.radius * 6.5f, faded(RGB(0xff6e14), 0.6f), 26);
  explosion_add_glow(view, burst.at, burst.radius * 2.4f, RGB(0xffe2a0), 9);
  if (burst.radius >= 20) explosion_add_ring(view, burst.at, burst.radius * 3.6f, faded(RGB(0xffc890), 0.6f), 20);
  view->shake = greatest(view->shake, least((burst.radius - 15) * 0.14f, 7));
}
