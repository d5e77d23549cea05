// The ships: joining, moving, being hit, dying and coming back.
#include "sim/rules.h"

static const float PAIR_SPACING = 60; // each of two ships starts this far from the middle

// A stick that is pushed at least this much along an edge slides at its full speed.
static const float SLIDE_SHARE = 0.38f;

static void rearm(const ShipRules *ship, Standing *standing) {
  for (; standing->bomb_count < ship->bombs; standing->bomb_count++) standing->bombs[standing->bomb_count] = ship->bomb;
}

static void begin_afresh(World *world, int index) {
  const ShipRules *ship = &world->level->rules.ship;
  Standing *standing = &world->players[index].standing;
  *standing =
      (Standing){.has_joined = true, .lives = ship->lives, .weapon[SLOT_MAIN] = ship->weapon, .power[SLOT_MAIN] = 1};
  rearm(ship, standing);
  for (int i = 0; i < ship->kit.count; i++) items_give(world, index, ship->kit.items[i], PLAYER_START);
}

// Equipment that only the stage before defined is exchanged for this level's first.
static Standing carried_over(const Level *level, Standing standing) {
  for (int slot = 0; slot < SLOT_COUNT; slot++) {
    int id = standing.weapon[slot];
    if (id > level->definitions[KIND_WEAPON].count || (id && level_weapon(level, id)->slot != slot))
      id = standing.weapon[slot] = slot == SLOT_MAIN ? level->rules.ship.weapon : 0;
    standing.power[slot] = id ? clamp_int(standing.power[slot], 1, level_weapon(level, id)->levels.count) : 0;
  }
  for (int i = 0; i < standing.bomb_count; i++)
    if (standing.bombs[i] > level->definitions[KIND_BOMB].count) standing.bombs[i] = level->rules.ship.bomb;
  return standing;
}

static void launch(World *world, int index) {
  Player *player = &world->players[index];
  Vec2 start = PLAYER_START;
  if (world->players[1 - index].standing.lives > 0) start.x += index ? PAIR_SPACING : -PAIR_SPACING;
  player->state = PLAYER_FLYING;
  player->position = player->previous = world->setup.is_pinned ? world->setup.pin : start;
}

static void relaunch(World *world, int index) {
  Player *player = &world->players[index];
  launch(world, index);
  rearm(&world->level->rules.ship, &player->standing);
  player->safe_until = world->tick + ticks_from_seconds(world->level->rules.ship.safe);
  world_emit(world, (Event){.kind = EVENT_PLAYER_ARRIVED, .position = player->position, .player = index});
}

void players_start(World *world) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    Player *player = &world->players[i];
    if (world->setup.standings[i].has_joined)
      player->standing = carried_over(world->level, world->setup.standings[i]);
    else if (i < world->setup.players)
      begin_afresh(world, i);
    if (player->standing.has_joined) player->state = PLAYER_OUT;
  }
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (world->players[i].standing.lives > 0) launch(world, i);
}

bool world_can_continue(const World *world, int player) {
  return world->players[player].state == PLAYER_OUT &&
         world->players[player].standing.continues_used < world->level->rules.ship.continues;
}

bool world_is_lost(const World *world) {
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (world->players[i].state != PLAYER_ABSENT && world->players[i].state != PLAYER_OUT) return false;
  return true;
}

static void join(World *world, int index) {
  Player *player = &world->players[index];
  if (player->state != PLAYER_ABSENT && !world_can_continue(world, index)) return;
  Standing before = player->standing;
  begin_afresh(world, index);
  player->standing.best_score = before.best_score;
  player->standing.continues_used = before.continues_used + before.has_joined;
  relaunch(world, index);
}

// A lone ship that the camera follows can reach the whole field. Otherwise the view is the limit.
static Rect flying_room(const World *world) {
  bool has_company = player_is_present(&world->players[0]) && player_is_present(&world->players[1]);
  Rect room = has_company || world->camera.held != PAN_WITH_PLAYER ? world_view(world) : FIELD;
  return rect_grow(room, -world->level->rules.ship.margin);
}

static bool pushes_outside(float position, float push, float low, float size) {
  return (push < 0 && position <= low) || (push > 0 && position >= low + size);
}

static void fly(Player *player, Command command, const ShipRules *ship, Rect room) {
  Vec2 stick = vec2_limit(vec2((float)command.x / STICK_RANGE, (float)command.y / STICK_RANGE), 1);
  Vec2 along = vec2(pushes_outside(player->position.x, stick.x, room.x, room.width) ? 0 : stick.x,
                    pushes_outside(player->position.y, stick.y, room.y, room.height) ? 0 : stick.y);
  if (vec2_length(along) >= SLIDE_SHARE * vec2_length(stick)) along = vec2_scale(vec2_unit(along), vec2_length(stick));
  float speed = command.buttons & BUTTON_FOCUS ? ship->focus_speed : ship->speed;
  player->position = rect_clamp(room, vec2_add_scaled(player->position, along, speed * TICK_SECONDS));
}

void players_move(World *world, const Command commands[MAX_PLAYERS]) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    Player *player = &world->players[i];
    player->previous = player->position;
    if (commands[i].buttons & BUTTON_JOIN && !world->setup.is_pinned) join(world, i);
    if (player->state == PLAYER_DEAD && world->tick >= player->state_ends) relaunch(world, i);
    if (player->state == PLAYER_FLYING && !world->setup.is_pinned)
      fly(player, commands[i], &world->level->rules.ship, flying_room(world));
  }
}

void players_keep_in_view(World *world) {
  Rect room = rect_grow(world_view(world), -world->level->rules.ship.margin);
  for (int i = 0; i < MAX_PLAYERS && !world->setup.is_pinned; i++)
    if (player_is_present(&world->players[i]))
      world->players[i].position = rect_clamp(room, world->players[i].position);
}

const Player *players_nearest(const World *world, Vec2 point) {
  const Player *nearest = NULL;
  for (const Player *player = world->players; player < world->players + MAX_PLAYERS; player++)
    if (player_is_present(player) &&
        (!nearest || vec2_distance(point, player->position) < vec2_distance(point, nearest->position)))
      nearest = player;
  return nearest;
}

static bool is_touched(World *world, Vec2 position) {
  const Level *level = world->level;
  float radius = level->rules.ship.radius;
  if (!world->bullets.is_harmless && bullets_touching(&world->bullets, position, radius)) return true;
  uint16_t found[MAX_ENEMIES];
  int count = senses_enemies(world, rect_around(position, radius), found, MAX_ENEMIES);
  for (int i = 0; i < count; i++) {
    const Enemy *enemy = &world->enemies[found[i]];
    const EnemyType *type = level_enemy(level, enemy->type);
    if (enemy->layer != LAYER_AIR || type->hidden || enemy->opacity < 1 || !enemy_is_solid(level, enemy)) continue;
    if (vec2_within(position, enemy_spine_near(level, enemy, position),
                    radius + type->radius * level->rules.ship.ramming))
      return true;
  }
  return false;
}

// Each level of power that is lost is left behind as a pickup.
static void shed_power(World *world, Player *player, int slot, int lost) {
  Standing *standing = &player->standing;
  lost = least_int(lost, standing->power[slot] - (slot == SLOT_MAIN));
  int item = 1, kinds = world->level->definitions[KIND_ITEM].count;
  while (item <= kinds && level_item(world->level, item)->weapon != standing->weapon[slot]) item++;
  for (int i = 0; i < lost && item <= kinds; i++) items_drop(world, item, player->position);
  standing->power[slot] -= lost;
  if (!standing->power[slot]) standing->weapon[slot] = 0;
}

static void die(World *world, int index) {
  Player *player = &world->players[index];
  const ShipRules *ship = &world->level->rules.ship;
  player->deaths++;
  player->state = --player->standing.lives > 0 ? PLAYER_DEAD : PLAYER_OUT;
  player->state_ends = world->tick + interval_from_seconds(ship->respawn);
  player->salvo_owed = false;
  shed_power(world, player, SLOT_MAIN, ship->power_lost);
  shed_power(world, player, SLOT_MISSILE, least_int(1, ship->power_lost));
  for (int i = 0; player->state == PLAYER_OUT && i < ship->last_drops.count; i++)
    items_drop(world, ship->last_drops.items[i], player->position);
  damage_clear_bullets(world, player->position, EVERYWHERE);
  world_emit(world, (Event){.kind = EVENT_PLAYER_DIED, .position = player->position, .player = index});
}

void players_take_hits(World *world) {
  if (world->tick < world->setup.safe_ticks) return;
  for (int i = 0; i < MAX_PLAYERS; i++) {
    Player *player = &world->players[i];
    bool is_safe = world->tick < player->safe_until || world_is_cleared(world);
    if (player->state == PLAYER_FLYING && !is_safe && is_touched(world, player->position)) {
      player->state = PLAYER_STRUCK;
      player->state_ends = world->tick + ticks_from_seconds(world->level->rules.ship.rescue);
    }
    if (player->state == PLAYER_STRUCK && world->tick >= player->state_ends) die(world, i);
  }
}
