// The particles that things give off for as long as they last: wakes, exhaust, and the fire of whatever is burning.
#include "view/scene.h"

enum { SMOULDER_TICKS = 200 };

static void burn_at(StageView *view, Vec2 at, float size, Depth depth) {
  if (view_chance(view, 0.35f)) {
    Particle flame = {
        view->art.fire,         depth,         PAINT,     view_near(view, at, vec2(4, 4)), {0, -26}, .size = size,
        .growth = -0.4f * size, .fades = true, .life = 22};
    flame.heading = view_random(view, 0, 360);
    particles_add(&view->particles, flame);
  }
  if (view_chance(view, 0.25f)) {
    explosion_add_smoke(view, vec2(at.x, at.y - 8), size * 0.45f, DARK_SMOKE, depth);
    view->particles.items[view->particles.count - 1].velocity.y -=
        110; // left behind, since the craft flies down the screen
  }
}

// Even puffs behind a row of missiles would make a lattice, so each falls anywhere on the stretch just flown.
static void add_exhaust_smoke(StageView *view, const World *world, Vec2 at, Vec2 velocity) {
  at = vec2_add_scaled(at, velocity, view_random(view, -2, 0) * TICK_SECONDS);
  Particle puff = {view->art.smoke, UNDER_AIRCRAFT,       PAINT,         view_near(view, at, vec2(2, 0)), .scroll = 1,
                   .growth = 0.3f,  .colour = PALE_SMOKE, .fades = true, .frame = world->tick / 2,        .life = 22};
  puff.size = view_random(view, 0.12f, 0.22f);
  particles_add(&view->particles, puff);
}

static void sustain_enemy(StageView *view, const World *world, const Enemy *enemy) {
  const EnemyType *type = level_enemy(world->level, enemy->type);
  const Sprite *sprite = enemy_sprite(&view->art, world->level, enemy);
  Depth depth = enemy->layer == LAYER_AIR ? OVER_AIRCRAFT : UNDER_AIRCRAFT;
  if (sprite->has_wake && world->tick % 3 == 0) {
    Vec2 stern = vec2_add_scaled(enemy->position, heading_vector(enemy->facing), -sprite->cell.y * 0.19f);
    particles_add(&view->particles,
                  (Particle){view->art.foam, ON_THE_GROUND, PAINT, stern, .scroll = 1,
                             .heading = view_random(view, 0, 360), .size = 0.55f, .growth = 0.9f,
                             .colour = faded(WHITE, 0.6f), .fades = true, .frame = world->tick, .life = 80});
  }
  // A launched craft with one nozzle is a missile.
  if (enemy->arrival == CAME_LAUNCHED && sprite->flames.count == 1 && world->tick % 2)
    add_exhaust_smoke(view, world, vec2_add_scaled(enemy->position, heading_vector(enemy->facing), -type->radius),
                      enemy->velocity);
  for (int i = 0; i < type->parts.count; i++)
    if (enemy->lost_parts >> i & 1) burn_at(view, enemy_mount(enemy, type->parts.items[i].at), 0.85f, depth);
  // Only what takes a while to destroy has time to show it.
  if (type->health >= 20 && enemy->health < type->health * 0.4f)
    burn_at(view, enemy_mount(enemy, vec2(type->span * 0.8f + type->radius * 0.3f, -type->radius * 0.3f)), 0.65f,
            depth);
  if (enemy->state == ENEMY_BURNING && !enemy->parent && world->tick % 5 == 0) {
    Burst burst = {effects_point_on(view, type, enemy->position, 0.7f), .depth = depth};
    burst.radius = view_random(view, 11, 24);
    (world->tick % 15 ? explosion_add_fireball : explosion_add)(view, burst);
    view->shake = greatest(view->shake, 2.5f);
  }
}

// A single great blast keeps erupting for as long as it burns.
static void sustain_blast(StageView *view, const World *world, const Blast *blast) {
  if (world->tick < blast->begins || world->tick > blast->ends - 24 ||
      level_bomb(world->level, blast->bomb)->blasts > 1)
    return;
  Vec2 outward = heading_vector(world->tick * 137.5);
  Burst burst = {vec2_add_scaled(blast->position, outward, blast_radius(world, blast) * view_random(view, 0.3f, 0.85f)),
                 vec2_scale(outward, 70), .depth = UNDER_AIRCRAFT};
  burst.radius = view_random(view, 22, 42);
  if (world->tick % 2) explosion_add_fireball(view, burst);
  view->shake = greatest(view->shake, 3);
}

void trails_add(StageView *view, const World *world) {
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
    if (enemy->seen != NEVER && enemy->presence == PRESENCE_SOLID) sustain_enemy(view, world, enemy);
  for (int i = 0; i < world->blast_count; i++) sustain_blast(view, world, &world->blasts[i]);
  for (int i = 0; i < world->shots.count; i++)
    if (view->art.of_level[shot_strength(world, i)->sprite]->flames.count && world->tick % 2)
      add_exhaust_smoke(view, world, world->shots.position[i], world->shots.velocity[i]);
  for (int i = 0, count = view->particles.count; i < count; i++) {
    const Particle *source = &view->particles.items[i];
    if (source->trail == TRAIL_EMBER && source->age > 2 && source->age % 2)
      explosion_add_smoke(view, source->at, 0.14f, DARK_SMOKE, UNDER_AIRCRAFT);
    if (source->trail == TRAIL_BLAZE && source->age < source->life * 2 / 3)
      burn_at(view, view_near(view, source->at, vec2_scale(source->sprite->cell, 0.12f)), 1.3f, UNDER_AIRCRAFT);
    if (source->trail == TRAIL_SMOULDER && source->age < SMOULDER_TICKS && source->age % 9 == 0)
      explosion_add_smoke(view, source->at, 0.4f, faded(DARK_SMOKE, 1 - (float)source->age / SMOULDER_TICKS),
                          UNDER_AIRCRAFT);
  }
}
