// What is near something: the priorities that a steering enemy sums, and what stands in a tank's way.
#include "sim/rules.h"

// More neighbours than this would hardly change the sum, and a pile-up must not cost the square of its size.
enum { MOST_SENSED = 48 };

static const float EDGE_PULL = 0.25f; // priority for each unit outside the view
static const float ITEM_RADIUS = 12, WALL_RADIUS = 14;

static void index_enemies(World *world) {
  if (world->nearby.has_enemies) return;
  grid_clear(&world->nearby.enemies);
  world->nearby.has_enemies = true;
  world->nearby.largest_reach = 0;
  for (int i = 0, hull = 0; i < world->enemy_count; i++) {
    const Enemy *enemy = &world->enemies[i];
    const EnemyType *type = level_enemy(world->level, enemy->type);
    if (!enemy->parent) hull = i;
    grid_add(&world->nearby.enemies, enemy->position);
    world->nearby.blips[i] = (Blip){enemy->velocity, type->radius, (uint16_t)hull, (uint8_t)enemy->layer};
    world->nearby.largest_reach = greatest(world->nearby.largest_reach, type->radius + type->span);
  }
}

int senses_enemies(World *world, Rect area, uint16_t *found, int capacity) {
  index_enemies(world);
  return grid_find(&world->nearby.enemies, rect_grow(area, world->nearby.largest_reach), found, capacity);
}

static Vec2 chase_players(const World *world, const Enemy *enemy, float priority) {
  Quarry quarries[MAX_PLAYERS];
  int count = 0;
  for (const Player *player = world->players; player < world->players + MAX_PLAYERS; player++)
    if (player_is_present(player)) quarries[count++] = (Quarry){player->position, player->standing.lives};
  return steer_chase(enemy->position, quarries, count, priority);
}

// Other enemies of its layer within its sensor, leaving out its own parts.
static int find_neighbours(World *world, const Enemy *enemy, float sensor, uint16_t found[MOST_SENSED]) {
  index_enemies(world);
  int count = grid_find(&world->nearby.enemies, rect_around(enemy->position, sensor), found, MOST_SENSED), kept = 0;
  // No branches here: in a crowd they cannot be predicted.
  for (int i = 0; i < count; i++) {
    int index = found[kept] = found[i];
    const Blip *other = &world->nearby.blips[index];
    kept += (other->hull != enemy - world->enemies) & (other->layer == enemy->layer) &
            vec2_within(world->nearby.enemies.points[index], enemy->position, sensor);
  }
  return kept;
}

static Vec2 avoid_enemies(World *world, const Enemy *enemy, const SteerOrders *orders) {
  uint16_t found[MOST_SENSED];
  int count = find_neighbours(world, enemy, orders->sensor, found), own = (int)(enemy - world->enemies);
  Vec2 sum = {0, 0};
  for (int i = 0; i < count; i++) {
    const Blip *other = &world->nearby.blips[found[i]];
    Sensed thing = {world->nearby.enemies.points[found[i]], vec2_sub(other->velocity, enemy->velocity), other->radius};
    // Two on the very same spot have no direction to part in, so the elder goes left.
    if (vec2_within(thing.position, enemy->position, 0.01f)) thing.position.x += found[i] < own ? -1 : 1;
    sum = vec2_add(sum, steer_avoid(enemy->position, orders->sensor, thing, orders->avoid_enemies));
  }
  return sum;
}

static Vec2 avoid_shots(World *world, const Enemy *enemy, const SteerOrders *orders) {
  const ShotPool *shots = &world->shots;
  if (!world->nearby.has_shots) {
    grid_clear(&world->nearby.shots);
    for (int i = 0; i < shots->count; i++) grid_add(&world->nearby.shots, shots->position[i]);
    world->nearby.has_shots = true;
  }
  uint16_t found[MOST_SENSED];
  int count = grid_find(&world->nearby.shots, rect_around(enemy->position, orders->sensor), found, MOST_SENSED);
  Vec2 sum = {0, 0};
  for (int i = 0; i < count; i++) {
    Sensed thing = {shots->position[found[i]], shots->velocity[found[i]], shot_strength(world, found[i])->radius};
    sum = vec2_add(sum, steer_avoid(enemy->position, orders->sensor, thing, orders->avoid_shots));
  }
  return sum;
}

static Vec2 avoid_walls(World *world, const Enemy *enemy, const SteerOrders *orders) {
  world_count_looks(world, world->level->walls.count);
  Vec2 sum = {0, 0};
  for (int i = 0; i < world->level->walls.count; i++) {
    Sensed thing = {.position = rect_clamp(world->level->walls.items[i], enemy->on_ground), .radius = WALL_RADIUS};
    sum = vec2_add(sum, steer_avoid(enemy->on_ground, orders->sensor, thing, orders->avoid_walls));
  }
  return sum;
}

static Vec2 avoid_items(World *world, const Enemy *enemy, const SteerOrders *orders) {
  world_count_looks(world, world->item_count);
  Vec2 sum = {0, 0};
  for (const Item *item = world->items; item < world->items + world->item_count; item++)
    sum = vec2_add(sum, steer_avoid(enemy->position, orders->sensor,
                                    (Sensed){item->position, item->velocity, ITEM_RADIUS}, orders->avoid_items));
  return sum;
}

Vec2 senses_priorities(World *world, const Enemy *enemy, const SteerOrders *orders) {
  Vec2 sum = chase_players(world, enemy, orders->chase);
  if (orders->avoid_enemies != 0) sum = vec2_add(sum, avoid_enemies(world, enemy, orders));
  if (orders->avoid_shots != 0) sum = vec2_add(sum, avoid_shots(world, enemy, orders));
  if (orders->avoid_walls != 0) sum = vec2_add(sum, avoid_walls(world, enemy, orders));
  if (orders->avoid_items != 0) sum = vec2_add(sum, avoid_items(world, enemy, orders));
  if (enemy->layer != LAYER_AIR || enemy->in_view) return sum;
  // An aircraft that dodges or wanders out of the view is drawn back, however little else it wants.
  Vec2 inward = vec2_sub(rect_clamp(world_view(world), enemy->position), enemy->position);
  return vec2_add_scaled(sum, vec2_unit(inward), orders->threshold + 1 + vec2_length(inward) * EDGE_PULL);
}

float senses_clearance(World *world, const Enemy *enemy) {
  const Level *level = world->level;
  float half_size = level_enemy(level, enemy->type)->radius, clearance = INFINITY;
  if (enemy->patrol.direction == PATROL_LEFT) clearance = greatest(0, enemy->position.x - half_size - FIELD.x);
  if (enemy->patrol.direction == PATROL_RIGHT)
    clearance = greatest(0, FIELD.x + FIELD.width - half_size - enemy->position.x);
  world_count_looks(world, level->walls.count);
  for (int i = 0; i < level->walls.count; i++)
    clearance = least(clearance, patrol_clearance(&enemy->patrol, enemy->on_ground, half_size, level->walls.items[i]));

  // The grid may be a tick old, so the search allows for the scrolling and for both tanks having moved.
  float slack = (2 * enemy->speed + world->camera.scroll_speed) * TICK_SECONDS + 4;
  uint16_t found[MOST_SENSED];
  int count = senses_enemies(world, rect_around(enemy->position, half_size + slack), found, MOST_SENSED);
  for (int i = 0; i < count; i++) {
    const Enemy *other = &world->enemies[found[i]];
    const EnemyType *type = level_enemy(level, other->type);
    if (other == enemy || other->parent || other->layer != enemy->layer || type->hidden) continue;
    clearance = least(clearance, patrol_clearance(&enemy->patrol, enemy->on_ground, half_size,
                                                  rect_around(other->on_ground, type->radius)));
  }
  return clearance;
}
