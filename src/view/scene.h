// The parts of the stage's view, as they call each other.
#pragma once

#include "base/trig.h"
#include "view/craft.h"
#include "view/sky.h"
#include "view/stage_view.h"

// One frame's worth of what the drawing functions need.
typedef struct {
  StageView *view;
  const World *world;
  const Art *art;
  Canvas *canvas;
  float blend;
  float ticks; // the moment being shown
  double scrolled;
  Weather weather;
} Scene;

// For whatever is stored only with its newest position.
static inline Vec2 scene_behind(const Scene *scene, Vec2 position, Vec2 step) {
  return vec2_add_scaled(position, step, scene->blend - 1);
}

static inline Burn scene_burn(const Scene *scene, float thrust) {
  return (Burn){scene->art->exhaust, scene->art->glow, scene->ticks, thrust};
}

static inline float view_random(StageView *view, float low, float high) {
  return (float)random_between(&view->random, low, high);
}
static inline bool view_chance(StageView *view, float odds) { return view_random(view, 0, 1) < odds; }

// A random point within `reach` of `centre`, in each axis.
static inline Vec2 view_near(StageView *view, Vec2 centre, Vec2 reach) {
  float x = view_random(view, -reach.x, reach.x);
  return vec2(centre.x + x, centre.y + view_random(view, -reach.y, reach.y));
}

// explosions.c
typedef struct {
  Vec2 at, velocity;
  float radius;
  Depth depth;
  int delay;
} Burst;
void explosion_add(StageView *view, Burst burst);
void explosion_add_fireball(StageView *view, Burst burst);
void explosion_add_sparks(StageView *view, Burst burst, int count);
void explosion_add_glow(StageView *view, Vec2 at, float radius, Colour colour, int life);
void explosion_add_ring(StageView *view, Vec2 at, float radius, Colour colour, int life);
void explosion_add_smoke(StageView *view, Vec2 at, float size, Colour colour, Depth depth);

#define DARK_SMOKE ((Colour){62, 58, 56, 200})
#define PALE_SMOKE ((Colour){225, 228, 232, 120})

// effects.c
void effects_react(StageView *view, const World *world, const Event *event);
// Somewhere on it, within `share` of the way to its edge. Of a long hull, only what is in view counts.
Vec2 effects_point_on(StageView *view, const EnemyType *type, Vec2 at, float share);

// trails.c
void trails_add(StageView *view, const World *world);

// stage_view.c
void draw_bullets(const Scene *scene);

// draw_enemies.c
const Sprite *enemy_sprite(const Art *art, const Level *level, const Enemy *enemy);
void draw_walls(const Scene *scene);
void draw_enemy_shadows(const Scene *scene, bool in_the_air);
void draw_enemies(const Scene *scene, bool in_the_air);

// draw_weather.c
void draw_weather(const Scene *scene);

// draw_players.c
void draw_ship_shadows(const Scene *scene);
void draw_shots(const Scene *scene);
void draw_ships(const Scene *scene);
void draw_blasts(const Scene *scene);
void draw_hitboxes(const Scene *scene);
