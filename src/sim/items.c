// Pickups: how they drift, cycle and leave, and what each gives.
#include "base/trig.h"
#include "sim/rules.h"

enum { ITEM_MARGIN = 20, LOWEST_DRIFT = 520 };

static const float HOMING_SPEED = 520; // once the stage is cleared, what is left flies to the ships

void items_drop(World *world, int type, Vec2 position) {
  if (!world_has_room(world, world->item_count, 1, MAX_ITEMS)) return;
  position = rect_clamp(FIELD, position); // a part can blow up outside it, and its medal must not count as missed
  Item item = {.type = type, .born = world->tick, .position = position, .previous = position};
  if (level_item(world->level, type)->drifts) {
    // Always a slant, so that it neither hangs in one row nor in one column.
    int quarter = random_whole(&world->random, 0, 3);
    item.velocity = vec2_scale(heading_vector(90 * quarter + random_between(&world->random, 30, 60)),
                               world->level->rules.items.speed);
  }
  world->items[world->item_count++] = item;
}

// Returns whether it switched the weapon.
static bool give_weapon(World *world, int index, int id, Vec2 position) {
  Standing *standing = &world->players[index].standing;
  const Weapon *weapon = level_weapon(world->level, id);
  int *power = &standing->power[weapon->slot], held = standing->weapon[weapon->slot];
  if (held == id && *power == weapon->levels.count)
    score_add(world, index, world->level->rules.scoring.surplus, 1, position);
  *power = clamp_int(*power + (held == id), 1, weapon->levels.count);
  standing->weapon[weapon->slot] = id;
  return held && held != id;
}

static void give_bomb(World *world, int index, int id, Vec2 position) {
  Standing *standing = &world->players[index].standing;
  if (standing->bomb_count < MAX_BOMBS)
    standing->bombs[standing->bomb_count++] = id;
  else
    score_add(world, index, world->level->rules.scoring.surplus, 1, position);
}

static void give_medal(World *world, int index, Vec2 position) {
  Player *player = &world->players[index];
  const IdList *values = &world->level->rules.scoring.medals;
  if (values->count)
    score_add(world, index, values->items[least_int(player->standing.chain, values->count - 1)], 1, position);
  player->standing.chain++;
  player->medals++;
}

bool items_give(World *world, int index, int id, Vec2 position) {
  const ItemType *type = level_item(world->level, id);
  Standing *standing = &world->players[index].standing;
  bool switched = type->weapon && give_weapon(world, index, type->weapon, position);
  if (type->bomb) give_bomb(world, index, type->bomb, position);
  if (type->gift == GIFT_MEDAL) give_medal(world, index, position);
  if (type->gift == GIFT_LIFE) score_extra_life(world, index);
  for (int slot = 0; type->gift == GIFT_FULL_POWER && slot < SLOT_COUNT; slot++)
    if (standing->weapon[slot])
      standing->power[slot] = level_weapon(world->level, standing->weapon[slot])->levels.count;
  score_add(world, index, type->score, 1, position);
  return switched;
}

static void collect(World *world, int index, const Item *item) {
  bool switched = items_give(world, index, item->type, item->position);
  world_emit(world, (Event){.kind = EVENT_ITEM_TAKEN,
                            .position = item->position,
                            .player = index,
                            .subject = item->type,
                            .amount = switched});
}

static void break_chains(World *world, const Item *item) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    if (world->players[i].standing.chain)
      world_emit(world, (Event){.kind = EVENT_CHAIN_BROKEN, .position = item->position, .player = i});
    world->players[i].standing.chain = 0;
  }
}

static float bounced(float velocity, float position, float low, float high) {
  return position < low ? fabsf(velocity) : position > high ? -fabsf(velocity) : velocity;
}

static void move(World *world, Item *item, const Player *nearest) {
  const ItemRules *rules = &world->level->rules.items;
  Rect view = world_view(world);
  if (nearest && world_is_cleared(world)) {
    item->velocity = vec2_scale(vec2_unit(vec2_sub(nearest->position, item->position)), HOMING_SPEED);
  } else if (!level_item(world->level, item->type)->drifts) {
    item->velocity = vec2(0, greatest(world->camera.scroll_speed, rules->sink_speed));
  } else if (world->tick < item->born + ticks_from_seconds(rules->stay)) {
    item->velocity.x =
        bounced(item->velocity.x, item->position.x, view.x + ITEM_MARGIN, view.x + view.width - ITEM_MARGIN);
    item->velocity.y = bounced(item->velocity.y, item->position.y, 3 * ITEM_MARGIN, LOWEST_DRIFT);
  }
  item->previous = item->position;
  item->position = vec2_add_scaled(item->position, item->velocity, TICK_SECONDS);
}

// Returns whether it is still there.
static bool step_item(World *world, Item *item) {
  const ItemType *type = level_item(world->level, item->type);
  const Player *nearest = players_nearest(world, item->position);
  move(world, item, nearest);
  if (nearest && vec2_within(nearest->position, item->position, world->level->rules.ship.reach)) {
    collect(world, (int)(nearest - world->players), item);
    return false;
  }
  if (!rect_contains(rect_grow(FIELD, ITEM_MARGIN), item->position)) {
    if (type->gift == GIFT_MEDAL) break_chains(world, item);
    return false;
  }
  int age = world->tick - item->born;
  if (type->becomes && age && age % interval_from_seconds(world->level->rules.items.cycle) == 0)
    item->type = type->becomes;
  return true;
}

void items_step(World *world) {
  int kept = 0;
  for (int i = 0; i < world->item_count; i++)
    if (step_item(world, &world->items[i])) world->items[kept++] = world->items[i];
  world->item_count = kept;
}
