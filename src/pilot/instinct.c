#include "pilot/instinct.h"

static const float BULLET_SENSOR = 75, BULLET_WEIGHT = 5;
static const float BODY_SENSOR = 95, BODY_WEIGHT = 5;
static const float TARGET_PRIORITY = 1.3f, ITEM_PRIORITY = 1.7f, HOME_PRIORITY = 0.8f;
static const float THRESHOLD = 0.15f; // under this it holds still, which keeps it from trembling
static const float ARRIVAL = 22;      // a pull weakens within this distance, so that it settles
static const float HOME_ROW = 520, STAND_OFF = 260, HIGHEST_ERRAND = 170;
static const float LEAD_SPEED = 1000; // about how fast shots fly, for aiming ahead of a target
static const float EDGE_ROOM = 60, EDGE_PRIORITY = 1.5f;

static bool can_ram(const World *world, const Enemy *enemy) {
  return enemy->layer == LAYER_AIR && enemy->state == ENEMY_ALIVE && enemy->presence == PRESENCE_SOLID &&
         level_enemy(world->level, enemy->type)->radius > 0 && !level_enemy(world->level, enemy->type)->hidden;
}

static Vec2 away_from_threats(const World *world, Vec2 position) {
  const BulletPool *bullets = &world->bullets;
  Vec2 sum = {0, 0};
  for (int i = 0; i < bullets->count; i++) {
    Sensed bullet = {vec2(bullets->x[i], bullets->y[i]),
                     vec2_scale(vec2(bullets->velocity_x[i], bullets->velocity_y[i]), TICKS_PER_SECOND),
                     bullets->radius[i]};
    bool is_closing = vec2_dot(bullet.velocity, vec2_sub(position, bullet.position)) > 0;
    if (vec2_within(position, bullet.position, is_closing ? BULLET_SENSOR : BULLET_SENSOR / 4))
      sum = vec2_add(sum, steer_avoid(position, BULLET_SENSOR, bullet, BULLET_WEIGHT));
  }
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    if (!can_ram(world, enemy)) continue;
    float radius = level_enemy(world->level, enemy->type)->radius;
    Sensed body = {enemy_spine_near(world->level, enemy, position), enemy->velocity, radius};
    sum = vec2_add(sum, steer_avoid(position, BODY_SENSOR + radius, body, BODY_WEIGHT));
  }
  return sum;
}

static Vec2 pull_toward(Vec2 position, Vec2 goal, float priority) {
  return steer_chase(position, &(Quarry){.position = goal}, 1,
                     priority * least(1, vec2_distance(position, goal) / ARRIVAL));
}

// The place to shoot the most pressing enemy from: below it, and ahead of where it is going.
static bool find_firing_place(const World *world, Vec2 position, Vec2 *place) {
  float least_cost = INFINITY;
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    const EnemyType *type = level_enemy(world->level, enemy->type);
    float above = position.y - enemy->position.y;
    if (above < 30 || type->hidden || !enemy_is_solid(world->level, enemy) || enemy_is_armoured(world->level, enemy))
      continue;
    float x = enemy->position.x + enemy->velocity.x * above / LEAD_SPEED;
    float cost = fabsf(x - position.x) + above * 0.3f - (type->drops.count ? 70.0f : 0) - least(type->health, 50);
    if (cost >= least_cost) continue;
    least_cost = cost;
    *place = vec2(x, clamp(enemy->position.y + STAND_OFF, HOME_ROW - 90, HOME_ROW + 50));
  }
  return least_cost < INFINITY;
}

// A pickup that is showing another weapon is left to cycle, since taking it would add no power.
static bool is_wanted(const World *world, const Standing *standing, const ItemType *type) {
  if (!type->weapon) return true;
  int held = standing->weapon[level_weapon(world->level, type->weapon)->slot];
  return !held || held == type->weapon;
}

static const Item *nearest_wanted_item(const World *world, const Player *player) {
  const Item *nearest = NULL;
  for (const Item *item = world->items; item < world->items + world->item_count; item++) {
    const ItemType *type = level_item(world->level, item->type);
    if (item->position.y < (type->drifts ? HIGHEST_ERRAND : 2 * HIGHEST_ERRAND) ||
        !is_wanted(world, &player->standing, type))
      continue;
    if (!nearest ||
        vec2_distance(player->position, item->position) < vec2_distance(player->position, nearest->position))
      nearest = item;
  }
  return nearest;
}

static Vec2 toward_goals(const World *world, int index) {
  const Player *player = &world->players[index];
  const Item *item = nearest_wanted_item(world, player);
  if (item) return pull_toward(player->position, item->position, ITEM_PRIORITY);
  Vec2 place = vec2(PLAYER_START.x, HOME_ROW);
  bool has_target = find_firing_place(world, player->position, &place);
  // Two ships keep to their own sides, so that they do not fly as one.
  if (player_is_present(&world->players[1 - index])) place.x += (index ? 1.0f : -1.0f) * (has_target ? 14.0f : 80.0f);
  return pull_toward(player->position, place, has_target ? TARGET_PRIORITY : HOME_PRIORITY);
}

Command instinct_command(const World *world, int index) {
  Vec2 position = world->players[index].position;
  Vec2 inward = vec2_sub(rect_clamp(rect_grow(FIELD, -EDGE_ROOM), position), position);
  Vec2 sum = vec2_add_scaled(vec2_add(away_from_threats(world, position), toward_goals(world, index)), inward,
                             EDGE_PRIORITY / EDGE_ROOM);
  Vec2 stick = vec2_length(sum) < THRESHOLD ? vec2(0, 0) : vec2_scale(vec2_limit(sum, 1), STICK_RANGE + 0.5f);
  return (Command){(int8_t)stick.x, (int8_t)stick.y, world->enemy_count ? BUTTON_FIRE : 0};
}

float instinct_clearance(const World *world, int index, float enough) {
  const ShipRules *ship = &world->level->rules.ship;
  const BulletPool *bullets = &world->bullets;
  Vec2 position = world->players[index].position;
  float gap = enough;
  for (int i = 0; i < bullets->count; i++) {
    Vec2 bullet = vec2(bullets->x[i], bullets->y[i]);
    float touching = ship->radius + bullets->radius[i];
    if (vec2_within(position, bullet, touching + gap)) gap = vec2_distance(position, bullet) - touching;
  }
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
    if (can_ram(world, enemy))
      gap = least(gap, vec2_distance(position, enemy_spine_near(world->level, enemy, position)) - ship->radius -
                           level_enemy(world->level, enemy->type)->radius * ship->ramming);
  return gap;
}
