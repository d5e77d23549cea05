// The life of an enemy: spawning with its parts, coming into view, turning, leaving and being removed.
#include "base/trig.h"
#include "sim/rules.h"

// Ids are never used again, and a level that spawns without pause could overflow them, or a sum made of one.
enum { MAX_ID = 300000000 };

// Degrees a tick.
static const double AIR_TURN = 14, GROUND_TURN = 6, WATCHING_TURN = 3;

// One that was never seen and has nowhere left to go is given up this far from the field.
static const float LOST_DISTANCE = 4000;

Vec2 enemy_mount(const Enemy *enemy, Vec2 offset) {
  return vec2_add(enemy->position, vec2_turn(offset, heading_vector(enemy->facing - HEADING_DOWN)));
}

Vec2 enemy_muzzle(const Enemy *enemy, const Gun *gun) {
  return vec2_add_scaled(enemy_mount(enemy, gun->at), heading_vector(enemy->aim), gun->barrel);
}

static int index_of(const World *world, int id) {
  int low = 0, high = world->enemy_count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (world->enemies[middle].id < id)
      low = middle + 1;
    else
      high = middle;
  }
  return low < world->enemy_count && world->enemies[low].id == id && world->enemies[low].state != ENEMY_GONE ? low
                                                                                                             : UNSET;
}

const Enemy *world_enemy(const World *world, int id) {
  int index = index_of(world, id);
  return index == UNSET ? NULL : &world->enemies[index];
}

Enemy *enemies_find(World *world, int id) {
  int index = index_of(world, id);
  return index == UNSET ? NULL : &world->enemies[index];
}

Enemy *enemies_nearest_target(World *world, Vec2 point) {
  Enemy *nearest = NULL;
  float least_distance = INFINITY;
  world_count_looks(world, world->enemy_count);
  for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    if (!enemy_can_be_shot(world, enemy) || enemy_is_armoured(world->level, enemy)) continue;
    if (enemy_is_concealed(world->level, enemy)) continue;
    float distance = vec2_distance(point, enemy->position);
    if (distance < least_distance) nearest = enemy, least_distance = distance;
  }
  return nearest;
}

static Presence own_presence(const World *world, const Enemy *enemy) {
  const Mood *mood = enemy_mood(world->level, enemy);
  return mood ? (Presence)mood->presence : PRESENCE_SOLID;
}

static Enemy *add_enemy(World *world, Spawn spawn, Random random) {
  const EnemyType *type = level_enemy(world->level, spawn.type);
  Enemy *enemy = &world->enemies[world->enemy_count++];
  *enemy = (Enemy){.id = ++world->last_id,
                   .type = spawn.type,
                   .wave = spawn.wave,
                   .arrival = spawn.arrival,
                   .layer = (Layer)type->layer,
                   .random = random,
                   .position = spawn.position,
                   .previous = spawn.position,
                   .on_ground = ground_from_field(world, spawn.position),
                   .heading = HEADING_DOWN,
                   .facing = HEADING_DOWN,
                   .aim = HEADING_DOWN,
                   .opacity = 1,
                   .health = type->health,
                   .mirrored = spawn.mirrored,
                   .born = world->tick,
                   .seen = NEVER,
                   .last_hit = NEVER,
                   .leaves = NEVER,
                   .explodes = NEVER,
                   .wave_path = spawn.path,
                   .mood = type->moods.count ? 0 : UNSET,
                   .mood_entered = world->tick};
  enemy->presence = enemy->former_presence = own_presence(world, enemy);
  enemy->in_view = rect_contains(world_view(world), enemy->position);
  enemy->own_speed = (float)random_in(&enemy->random, range_is_set(spawn.speed) ? spawn.speed : type->behaviour.speed);
  moods_draw_speed(world, enemy);
  return enemy;
}

void enemies_spawn(World *world, Spawn spawn, Random random) {
  const EnemyType *type = level_enemy(world->level, spawn.type);
  int wanted = 1 + type->parts.count;
  world->effort += EFFORT_OF_ENEMY;
  if (!world_has_room(world, world->enemy_count, wanted, MAX_ENEMIES) ||
      !world_has_room(world, world->last_id, wanted, MAX_ID))
    return;
  Enemy *hull = add_enemy(world, spawn, random);
  if (spawn.arrival == CAME_LAUNCHED && type->face == FACE_HEADING) {
    hull->heading = spawn.heading;
    hull->velocity = vec2_scale(heading_vector(spawn.heading), hull->speed);
  }
  movement_begin(world, hull);
  if (type->face == FACE_HEADING && !vec2_is_zero(hull->velocity))
    hull->heading = hull->facing = hull->aim = (float)heading_of(hull->velocity);

  for (int i = 0; i < type->parts.count; i++) {
    const Part *mount = &type->parts.items[i];
    Spawn fixed = {
        .type = mount->enemy, .wave = spawn.wave, .position = enemy_mount(hull, mount->at), .speed = UNSET_RANGE};
    Enemy *part = add_enemy(world, fixed, random_fork(&hull->random));
    part->parent = hull->id;
    part->part = i;
    part->layer = hull->layer;
    if (hull->presence > part->presence) part->presence = part->former_presence = hull->presence;
    part->heading = part->facing = part->aim = hull->facing;
  }
  if (!type->boss) return;
  world->boss = hull->id;
  world->music = type->music ? type->music : world->level->rules.boss_music;
  if (spawn.arrival == CAME_IN_WAVE) world_emit(world, (Event){.kind = EVENT_BOSS_ARRIVED, .subject = spawn.type});
}

static float turned_toward_player(const World *world, const Enemy *enemy, float from, double step) {
  const Player *player = players_nearest(world, enemy->position);
  return player ? (float)heading_approach(from, heading_toward(enemy->position, player->position), step) : from;
}

static void turn(const World *world, Enemy *enemy, const Enemy *hull) {
  const EnemyType *type = level_enemy(world->level, enemy->type);
  if (type->face == FACE_PLAYER)
    enemy->heading = turned_toward_player(world, enemy, enemy->heading, WATCHING_TURN);
  else if (hull)
    enemy->heading = hull->facing;
  else if (type->face == FACE_HEADING && !vec2_is_zero(enemy->velocity))
    enemy->heading = (float)heading_of(enemy->velocity);
  enemy->facing =
      (float)heading_approach(enemy->facing, enemy->heading, enemy->layer == LAYER_AIR ? AIR_TURN : GROUND_TURN);
  bool has_own_aim = type->turret.sprite && type->turret.turn > 0;
  enemy->aim = has_own_aim ? turned_toward_player(world, enemy, enemy->aim, type->turret.turn / TICKS_PER_SECOND)
                           : enemy->heading;
}

static void settle_presence(World *world, Enemy *enemy, const Enemy *hull) {
  Presence presence = own_presence(world, enemy);
  if (hull && hull->presence > presence) presence = hull->presence;
  if (presence == enemy->presence) return;
  enemy->former_presence = enemy->presence;
  enemy->presence = presence;
  enemy->presence_changed = world->tick;
  if (!hull && presence != PRESENCE_ABSENT && enemy->former_presence != PRESENCE_ABSENT)
    world_emit(world, (Event){.kind = EVENT_BROKE_WATER,
                              .position = enemy->position,
                              .heading = enemy->facing,
                              .subject = enemy->type});
}

void enemies_move(World *world) {
  for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    enemy->previous = enemy->position;
    // A hull stands before its parts, so it has already moved.
    const Enemy *hull = enemy->parent ? world_enemy(world, enemy->parent) : NULL;
    if (hull) {
      enemy->position = enemy_mount(hull, level_enemy(world->level, hull->type)->parts.items[enemy->part].at);
      enemy->on_ground = ground_from_field(world, enemy->position);
      enemy->velocity = hull->velocity;
      enemy->opacity = hull->opacity;
      enemy->is_leaving = hull->is_leaving;
    } else {
      movement_step(world, enemy);
    }
    turn(world, enemy, hull);
    settle_presence(world, enemy, hull);
    enemy->in_view = rect_contains(world_view(world), enemy->position);
  }
}

static void come_into_view(World *world, Enemy *enemy) {
  Range leave = level_enemy(world->level, enemy->type)->leave;
  enemy->seen = world->tick;
  if (range_is_set(leave) && !enemy->parent)
    enemy->leaves = world->tick + ticks_from_seconds(random_in(&enemy->random, leave));
  moods_start_clock(world, enemy);
  if (enemy->moving == MOVE_SWOOP || enemy->moving == MOVE_WARP) movement_begin(world, enemy);
  guns_arm(world, enemy);
}

static bool is_sighted(const World *world, const Enemy *enemy) {
  float reach = level_enemy(world->level, enemy->type)->length / 2;
  Vec2 nearest =
      vec2(enemy->position.x, clamp(VIEW_HEIGHT / 2.0f, enemy->position.y - reach, enemy->position.y + reach));
  return rect_contains(world_view(world), nearest);
}

void enemies_think(World *world) {
  for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    if (enemy->state == ENEMY_BURNING && world->tick >= enemy->explodes) damage_blow_up(world, enemy);
    if (enemy->state != ENEMY_ALIVE) continue;
    if (enemy->seen == NEVER && is_sighted(world, enemy)) come_into_view(world, enemy);
    enemy->is_leaving |= world->tick >= enemy->leaves;
    if (enemy->seen == NEVER || enemy->is_leaving) continue;
    moods_step(world, enemy);
    guns_step(world, enemy);
  }
}

// An endless path on the ground is over once all of it has scrolled past `bottom`, since the ground never comes back.
static bool has_path_left(const World *world, const Enemy *enemy, float bottom) {
  if (enemy->moving != MOVE_PATH || enemy->follower.finished || enemy->is_leaving) return false;
  const Path *path = level_path(world->level, enemy->path);
  bool is_endless = path->end == END_LOOP || path->end == END_BOUNCE;
  if (!is_endless || enemy->layer == LAYER_AIR || enemy->position.y <= bottom) return true;
  return field_from_ground(world, vec2_add(enemy->follower.origin, vec2(0, path->top))).y <= bottom;
}

static bool has_gone_for_good(const World *world, const Enemy *enemy) {
  if (enemy->parent) return !world_enemy(world, enemy->parent);
  Rect bounds = rect_grow(FIELD, greatest(FIELD_MARGIN, level_enemy(world->level, enemy->type)->extent));
  if (enemy->state == ENEMY_BURNING || has_path_left(world, enemy, bounds.y + bounds.height)) return false;
  if (enemy->seen != NEVER) return !rect_contains(bounds, enemy->position);
  Vec2 centre = rect_centre(FIELD);
  return !vec2_within(enemy->position, centre, LOST_DISTANCE) &&
         vec2_distance(enemy->position, centre) > vec2_distance(enemy->previous, centre);
}

// When there are two bosses, the gauge passes to the one that is left.
static void find_boss(World *world) {
  world->boss = 0;
  for (int i = 0; i < world->enemy_count; i++)
    if (level_enemy(world->level, world->enemies[i].type)->boss) world->boss = world->enemies[i].id;
  if (!world->boss && world->schedule.waves_left) world->music = world->stage_music;
}

void enemies_sweep(World *world) {
  for (int i = 0; i < world->enemy_count; i++)
    if (has_gone_for_good(world, &world->enemies[i])) world->enemies[i].state = ENEMY_GONE;
  int kept = 0;
  for (int i = 0; i < world->enemy_count; i++) {
    if (world->enemies[i].state == ENEMY_GONE) continue;
    if (kept != i) world->enemies[kept] = world->enemies[i];
    kept++;
  }
  world->enemy_count = kept;
  if (world->boss && !world_enemy(world, world->boss)) find_boss(world);
}
