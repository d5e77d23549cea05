// Moves an enemy by whichever technique is in force, joining the pure functions of motion/ to the world.
#include "motion/swoop.h"
#include "motion/warp.h"
#include "sim/rules.h"

// How long a swoop or a warp takes when no mood's `for` says. It then begins again.
enum { USUAL_MOVE_TICKS = 2 * TICKS_PER_SECOND };

static const float WARP_EDGE = 40; // a warp stays this far inside the view
static const float LEAVING_SPEED = 170, LEAVING_ACCELERATION = 260, HOVERING_SPEED = 60;
static const float BURNING_SINK = 14;

static void put_in_field(const World *world, Enemy *enemy, Vec2 position) {
  enemy->position = position;
  enemy->on_ground = ground_from_field(world, position);
}

static void put_on_ground(const World *world, Enemy *enemy, Vec2 position) {
  enemy->on_ground = position;
  enemy->position = field_from_ground(world, position);
}

// Aircraft move in field coordinates, and everything else in ground coordinates.
static Vec2 own_position(const Enemy *enemy) { return enemy->layer == LAYER_AIR ? enemy->position : enemy->on_ground; }

static void put_in_own_layer(const World *world, Enemy *enemy, Vec2 position) {
  (enemy->layer == LAYER_AIR ? put_in_field : put_on_ground)(world, enemy, position);
}

static Vec2 velocity_between(Vec2 from, Vec2 to) { return vec2_scale(vec2_sub(to, from), TICKS_PER_SECOND); }

static void begin_path(World *world, Enemy *enemy, int id, bool may_resume) {
  const Path *path = level_path(world->level, id);
  if (may_resume && enemy->path == id) {
    // It carries on from wherever it now is, so it never jumps.
    Vec2 displaced = vec2_sub(own_position(enemy), path_position(&enemy->follower, path));
    enemy->follower.origin = vec2_add(enemy->follower.origin, displaced);
    return;
  }
  enemy->path = id;
  enemy->follower = path_start(path, own_position(enemy), enemy->speed, enemy->mirrored);
  PathFollower ahead = enemy->follower;
  world_count_looks(world, path_step(&ahead, path));
  enemy->velocity = velocity_between(own_position(enemy), path_position(&ahead, path));
}

static void fly_path(World *world, Enemy *enemy) {
  const Path *path = level_path(world->level, enemy->path);
  Vec2 before = own_position(enemy);
  enemy->follower.speed = enemy->speed;
  world_count_looks(world, path_step(&enemy->follower, path));
  put_in_own_layer(world, enemy, path_position(&enemy->follower, path));
  enemy->velocity = velocity_between(before, own_position(enemy));
}

static void steer(World *world, Enemy *enemy, const SteerOrders *orders) {
  SteerLimits limits = {enemy->speed, orders->agility, orders->threshold, (SteerIdle)orders->idle};
  enemy->priorities = senses_priorities(world, enemy, orders);
  steer_step(&enemy->steering, enemy->priorities, limits, &enemy->random);
  enemy->velocity = enemy->steering.velocity;
  put_in_own_layer(world, enemy, vec2_add_scaled(own_position(enemy), enemy->velocity, TICK_SECONDS));
}

static void choose_glide_target(const World *world, Enemy *enemy, const GlideOrders *orders) {
  float x = (float)random_in(&enemy->random, orders->to.x);
  Vec2 target = vec2(x, (float)random_in(&enemy->random, orders->to.y));
  (orders->cut ? glide_cut : glide_to)(&enemy->glide, target);
  enemy->move_ends = range_is_set(orders->every)
                         ? world->tick + interval_from_seconds(random_in(&enemy->random, orders->every))
                         : NEVER;
}

static void glide(const World *world, Enemy *enemy, const GlideOrders *orders) {
  glide_step(&enemy->glide, enemy->speed);
  put_in_field(world, enemy, enemy->glide.position);
  if (orders->cut) enemy->previous = enemy->position;
  enemy->velocity = vec2_scale(enemy->glide.direction, enemy->glide.speed);
  if (world->tick >= enemy->move_ends) choose_glide_target(world, enemy, orders);
}

static void patrol(World *world, Enemy *enemy) {
  put_on_ground(world, enemy,
                patrol_step(&enemy->patrol, enemy->on_ground, enemy->speed, senses_clearance(world, enemy)));
  // The direction, even at a standstill, since that is where it points and fires.
  enemy->velocity = vec2_scale(heading_vector(90.0 * enemy->patrol.direction), greatest(enemy->speed, 0.001f));
}

static void time_move(const World *world, Enemy *enemy) {
  bool follows_mood = enemy->mood != UNSET && enemy->mood_ends != NEVER && enemy->mood_ends > world->tick + 1;
  enemy->move_began = world->tick;
  enemy->move_ends = follows_mood ? enemy->mood_ends : world->tick + USUAL_MOVE_TICKS;
}

static void begin_swoop(const World *world, Enemy *enemy, const SwoopOrders *orders) {
  const Player *player = players_nearest(world, enemy->position);
  float toward = (player ? player->position : PLAYER_START).x < enemy->position.x ? -1 : 1;
  enemy->swoop.origin = enemy->position;
  enemy->swoop.depth = (float)random_in(&enemy->random, orders->depth);
  enemy->swoop.sideways = (float)random_in(&enemy->random, orders->sideways) * toward;
  time_move(world, enemy);
}

static void swoop(const World *world, Enemy *enemy, const SwoopOrders *orders) {
  if (world->tick > enemy->move_ends) {
    begin_swoop(world, enemy, orders);
    enemy->move_began--; // the last one ended a tick ago, and this tick must not stand still
  }
  float progress = (float)(world->tick - enemy->move_began) / (float)(enemy->move_ends - enemy->move_began);
  put_in_field(world, enemy,
               vec2_add(enemy->swoop.origin, swoop_offset(enemy->swoop.depth, enemy->swoop.sideways, progress)));
  enemy->velocity = velocity_between(enemy->previous, enemy->position);
}

static void warp(World *world, Enemy *enemy, const WarpOrders *orders) {
  if (world->tick > enemy->move_ends) time_move(world, enemy);
  int fade = least_int(interval_from_seconds(orders->fade), (enemy->move_ends - enemy->move_began) / 2);
  int elapsed = world->tick - enemy->move_began;
  enemy->opacity = least(1, fabsf((float)(elapsed - fade)) / (float)fade);
  enemy->velocity = vec2(0, 0);
  if (elapsed == fade) {
    const Player *player = players_nearest(world, enemy->position);
    Rect area = rect_grow(world_view(world), -WARP_EDGE);
    enemy->previous =
        warp_destination(player ? player->position : PLAYER_START, orders->distance, area, &enemy->random);
  }
  put_in_field(world, enemy, enemy->previous);
  if (elapsed == 1 || elapsed == fade) world_emit(world, (Event){.kind = EVENT_WARPED, .position = enemy->position});
}

static void stand(const World *world, Enemy *enemy, Hold hold) {
  enemy->velocity = vec2(0, 0);
  if (hold == HOLD_SCREEN)
    put_in_field(world, enemy, enemy->position);
  else
    put_on_ground(world, enemy, enemy->on_ground);
}

// It keeps going the way it was, or climbs away if it was only hovering.
static void fly_off(const World *world, Enemy *enemy) {
  bool is_first_tick = world->tick == enemy->leaves + 1;
  if (is_first_tick) {
    bool hovered = enemy->moving == MOVE_GLIDE || vec2_length(enemy->velocity) < HOVERING_SPEED;
    Vec2 direction = hovered ? vec2(0, -1) : vec2_unit(enemy->velocity);
    enemy->steering.velocity = vec2_scale(direction, greatest(enemy->speed, LEAVING_SPEED));
  }
  Vec2 change = vec2_limit(vec2_sub(enemy->steering.velocity, enemy->velocity), LEAVING_ACCELERATION * TICK_SECONDS);
  enemy->velocity = vec2_add(enemy->velocity, change);
  put_in_own_layer(world, enemy, vec2_add_scaled(own_position(enemy), enemy->velocity, TICK_SECONDS));
}

void movement_begin(World *world, Enemy *enemy) {
  if (enemy->parent) return;
  const Movement *orders = enemy_movement(world->level, enemy);
  bool is_its_own = orders == &level_enemy(world->level, enemy->type)->behaviour.movement;
  bool takes_wave_path = is_its_own && enemy->wave_path;
  enemy->moving = takes_wave_path ? MOVE_PATH : orders->kind;
  enemy->opacity = 1;
  switch (enemy->moving) {
  case MOVE_PATH: begin_path(world, enemy, takes_wave_path ? enemy->wave_path : orders->path, is_its_own); break;
  case MOVE_STEER: enemy->steering = (Steering){enemy->velocity, enemy->heading}; break;
  case MOVE_GLIDE:
    enemy->glide = glide_start(enemy->position, enemy->velocity, rect_grow(FIELD, EVERYWHERE));
    choose_glide_target(world, enemy, &orders->glide);
    break;
  case MOVE_PATROL:
    if (!is_its_own || enemy->patrol.state == PATROL_IDLE)
      enemy->patrol = patrol_start((PatrolDirection)orders->patrol.start);
    enemy->velocity = heading_vector(90.0 * enemy->patrol.direction);
    break;
  case MOVE_SWOOP: begin_swoop(world, enemy, &orders->swoop); break;
  case MOVE_WARP: time_move(world, enemy); break;
  case MOVE_HOLD:
  case MOVE_NONE: break;
  }
}

void movement_step(World *world, Enemy *enemy) {
  const Movement *orders = enemy_movement(world->level, enemy);
  // Swoops and warps keep a mood's time, which does not run until the enemy is seen.
  bool is_timed = enemy->moving == MOVE_SWOOP || enemy->moving == MOVE_WARP;
  if (enemy->state == ENEMY_BURNING && enemy->layer == LAYER_AIR) {
    enemy->velocity = vec2(0, 0);
    put_in_field(world, enemy, vec2(enemy->position.x, enemy->position.y + BURNING_SINK * TICK_SECONDS));
  } else if (enemy->state == ENEMY_BURNING && level_enemy(world->level, enemy->type)->length > 0) {
    stand(world, enemy, HOLD_SCREEN); // it would be carried out of sight before its last explosion
  } else if (enemy->state == ENEMY_BURNING || (is_timed && enemy->seen == NEVER)) {
    stand(world, enemy, HOLD_GROUND);
  } else if (enemy->is_leaving) {
    enemy->opacity = 1;
    fly_off(world, enemy);
  } else {
    switch (enemy->moving) {
    case MOVE_PATH: fly_path(world, enemy); break;
    case MOVE_STEER: steer(world, enemy, &orders->steer); break;
    case MOVE_GLIDE: glide(world, enemy, &orders->glide); break;
    case MOVE_PATROL: patrol(world, enemy); break;
    case MOVE_SWOOP: swoop(world, enemy, &orders->swoop); break;
    case MOVE_WARP: warp(world, enemy, &orders->warp); break;
    case MOVE_HOLD: stand(world, enemy, (Hold)orders->hold); break;
    case MOVE_NONE: stand(world, enemy, HOLD_GROUND); break;
    }
  }
}
