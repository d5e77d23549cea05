// Hurting and destroying enemies, and what follows: points, drops, lost parts and cleared bullets.
#include "sim/rules.h"

enum { MOST_SPARKLES = 96 }; // cleared bullets that are reported, of however many

void damage_clear_bullets(World *world, Vec2 centre, float radius) {
  Vec2 cleared[MOST_SPARKLES];
  world->effort += (int64_t)world->bullets.count * EFFORT_OF_BULLET;
  int count = bullets_clear(&world->bullets, centre, radius, cleared, MOST_SPARKLES);
  for (int i = 0; i < count; i++) world_emit(world, (Event){.kind = EVENT_BULLET_CLEARED, .position = cleared[i]});
}

static void emit_about(World *world, EventKind kind, const Enemy *enemy) {
  // A part's wreck stays on its hull, so to whoever shows it, the part blew up in the air.
  world_emit(world, (Event){.kind = kind,
                            .position = enemy->position,
                            .velocity = enemy->velocity,
                            .heading = enemy->facing,
                            .subject = enemy->type,
                            .amount = (int)(enemy->parent ? LAYER_AIR : enemy->layer)});
}

void damage_blow_up(World *world, Enemy *enemy) {
  const EnemyType *type = level_enemy(world->level, enemy->type);
  emit_about(world, EVENT_ENEMY_DESTROYED, enemy);
  for (int i = 0; i < type->drops.count; i++) items_drop(world, type->drops.items[i], enemy->position);
  Enemy *hull = enemy->parent ? enemies_find(world, enemy->parent) : NULL;
  if (hull) hull->lost_parts |= 1u << enemy->part;
  enemy->state = ENEMY_GONE;
  for (int i = 0; i < type->releases.count; i++) {
    Spawn spawn = {.type = type->releases.items[i],
                   .wave = enemy->wave,
                   .position = enemy->position,
                   .speed = UNSET_RANGE,
                   .mirrored = i % 2,
                   .arrival = CAME_RELEASED};
    enemies_spawn(world, spawn, random_fork(&enemy->random));
  }
}

// Nothing that a boss has set loose may go on to hit a ship during the tally.
static void disarm_the_sky(World *world) {
  enum { SCATTER_TICKS = 24 };
  damage_clear_bullets(world, PLAYER_START, EVERYWHERE);
  world_count_looks(world, world->enemy_count);
  for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    if (enemy->arrival != CAME_LAUNCHED || enemy->state != ENEMY_ALIVE) continue;
    enemy->state = ENEMY_BURNING;
    enemy->explodes = world->tick + enemy->id * 7 % SCATTER_TICKS;
  }
}

static bool is_last_part(const World *world, const Enemy *hull, const Enemy *lost) {
  for (const Enemy *part = hull + 1; is_part_of(world, part, hull); part++)
    if (part != lost && part->state == ENEMY_ALIVE && level_enemy(world->level, part->type)->radius > 0) return false;
  return true;
}

static void destroy(World *world, Enemy *enemy, int player) {
  const EnemyType *type = level_enemy(world->level, enemy->type);
  score_kill(world, player, enemy);
  const Enemy *hull = enemy->parent ? world_enemy(world, enemy->parent) : NULL;
  if (hull && level_enemy(world->level, hull->type)->boss && is_last_part(world, hull, enemy))
    score_add(world, player, world->level->rules.scoring.all_parts, 1, hull->position);
  if (type->boss) disarm_the_sky(world);

  // The parts that are left go off one after another while the hull burns.
  int burning = ticks_from_seconds(type->death);
  for (Enemy *part = enemy + 1; is_part_of(world, part, enemy); part++) {
    if (part->state != ENEMY_ALIVE) continue;
    part->state = ENEMY_BURNING;
    part->explodes = world->tick + burning * (part->part + 1) / (type->parts.count + 1);
    if (!burning) damage_blow_up(world, part);
  }
  enemy->state = ENEMY_BURNING;
  enemy->explodes = world->tick + burning;
  if (burning)
    emit_about(world, EVENT_ENEMY_STRICKEN, enemy);
  else
    damage_blow_up(world, enemy);
}

bool damage_enemy(World *world, Enemy *enemy, float damage, int player) {
  if (enemy_is_armoured(world->level, enemy)) return false;
  enemy->last_hit = world->tick;
  enemy->health -= damage;
  if (enemy->health <= 0) destroy(world, enemy, player);
  return true;
}

void damage_area(World *world, Vec2 centre, float radius, float damage, int player, int spared_id) {
  uint16_t found[MAX_ENEMIES];
  int count = senses_enemies(world, rect_around(centre, radius), found, MAX_ENEMIES);
  for (int i = 0; i < count; i++) {
    Enemy *enemy = &world->enemies[found[i]];
    float reach = radius + level_enemy(world->level, enemy->type)->radius;
    if (enemy->id != spared_id && enemy_is_solid(world->level, enemy) &&
        vec2_within(centre, enemy_spine_near(world->level, enemy, centre), reach))
      damage_enemy(world, enemy, damage, player);
  }
}

float world_health_left(const World *world, const Enemy *hull) {
  if (hull->state != ENEMY_ALIVE) return 0;
  const EnemyType *type = level_enemy(world->level, hull->type);
  float left = hull->health, full = type->health;
  for (int i = 0; i < type->parts.count; i++) {
    const EnemyType *part = level_enemy(world->level, type->parts.items[i].enemy);
    if (part->radius > 0) full += part->health;
  }
  for (const Enemy *part = hull + 1; is_part_of(world, part, hull); part++)
    if (level_enemy(world->level, part->type)->radius > 0) left += greatest(0, part->health);
  return left / full;
}
