// The players' shots: firing them, flying them, and finding what they hit.
#include "base/trig.h"
#include "sim/rules.h"

enum { SHOT_LIFETIME = 3 * TICKS_PER_SECOND, SHOT_MARGIN = 24 };

static int shots_in_flight(const ShotPool *shots, int player, int weapon) {
  int count = 0;
  for (int i = 0; i < shots->count; i++)
    count += shots->origin[i].player == player && shots->origin[i].weapon == weapon;
  return count;
}

// Returns whether it fired.
static bool fire_salvo(World *world, int index, int slot) {
  Player *player = &world->players[index];
  ShotPool *shots = &world->shots;
  ShotOrigin origin = {index, player->standing.weapon[slot], player->standing.power[slot], world->tick + SHOT_LIFETIME};
  if (!origin.weapon || world->tick < player->next_salvo[slot]) return false;
  const Weapon *weapon = level_weapon(world->level, origin.weapon);
  const WeaponLevel *strength = &weapon->levels.items[origin.power - 1];
  // The cap is why getting close pays: shots that land sooner make room sooner.
  if (shots_in_flight(shots, index, origin.weapon) > (weapon->salvos - 1) * strength->streams.count) return false;
  if (!world_has_room(world, shots->count, strength->streams.count, MAX_SHOTS)) return false;

  // They start at the ship's middle, so that nothing can hide between it and its nose.
  for (int i = 0; i < strength->streams.count; i++) {
    Vec2 stream = strength->streams.items[i];
    shots->position[shots->count] = vec2(player->position.x + stream.x, player->position.y);
    shots->velocity[shots->count] =
        vec2_scale(heading_vector(stream.y), weapon->launch_speed > 0 ? weapon->launch_speed : weapon->speed);
    shots->origin[shots->count++] = origin;
  }
  player->next_salvo[slot] = world->tick + interval_from_seconds(strength->every);
  world_emit(world,
             (Event){.kind = EVENT_SALVO, .position = player->position, .player = index, .subject = origin.weapon});
  return true;
}

void weapons_fire(World *world, int index, bool is_firing) {
  Player *player = &world->players[index];
  if (is_firing && !(player->command.buttons & BUTTON_FIRE)) player->salvo_owed = true;
  is_firing |= player->salvo_owed;
  int main_weapon = player->standing.weapon[SLOT_MAIN];
  bool has_beam = main_weapon && level_weapon(world->level, main_weapon)->flight == FLIGHT_BEAM;
  beam_step(world, index, has_beam && is_firing);
  if (!is_firing) return;
  if (has_beam || fire_salvo(world, index, SLOT_MAIN)) player->salvo_owed = false;
  fire_salvo(world, index, SLOT_MISSILE);
}

// A missile steers as enemies do: straight on, or chasing the nearest target.
static Vec2 steered_velocity(World *world, const Weapon *weapon, Vec2 position, Vec2 velocity) {
  if (weapon->acceleration == 0) return velocity;
  const Enemy *target = weapon->flight == FLIGHT_HOMING ? enemies_nearest_target(world, position) : NULL;
  Vec2 pull = target ? steer_chase(position, &(Quarry){.position = target->position}, 1, 1) : vec2_unit(velocity);
  Steering steering = {.velocity = velocity};
  steer_step(&steering, pull, (SteerLimits){.top_speed = weapon->speed, .agility = weapon->acceleration},
             &world->random);
  return steering.velocity;
}

// The first solid enemy that a shot meets on its way; testing the whole way is what stops fast shots passing through.
static Enemy *first_in_the_way(World *world, Vec2 from, Vec2 to, float radius, Vec2 *contact) {
  uint16_t found[MAX_ENEMIES];
  int count = senses_enemies(world, rect_grow(rect_spanning(from, to), radius), found, MAX_ENEMIES);
  Enemy *first = NULL;
  float least_gap = INFINITY;
  for (int i = 0; i < count; i++) {
    Enemy *enemy = &world->enemies[found[i]];
    if (!enemy_can_be_shot(world, enemy)) continue;
    float size = level_enemy(world->level, enemy->type)->radius;
    Vec2 spine = enemy_spine_near(world->level, enemy, vec2_lerp(from, to, segment_nearest(from, to, enemy->position)));
    Vec2 nearest = vec2_lerp(from, to, segment_nearest(from, to, spine));
    float gap = vec2_distance(from, spine) - size;
    if (!vec2_within(nearest, spine, size + radius) || gap >= least_gap) continue;
    first = enemy;
    least_gap = gap;
    *contact = nearest;
  }
  return first;
}

// Returns whether the shot flies on.
static bool move_shot(World *world, int i) {
  ShotPool *shots = &world->shots;
  const ShotOrigin *origin = &shots->origin[i];
  const Weapon *weapon = level_weapon(world->level, origin->weapon);
  const WeaponLevel *strength = shot_strength(world, i);
  Vec2 from = shots->position[i], contact;
  shots->velocity[i] = steered_velocity(world, weapon, from, shots->velocity[i]);
  shots->position[i] = vec2_add_scaled(from, shots->velocity[i], TICK_SECONDS);

  for (Enemy *enemy; (enemy = first_in_the_way(world, from, shots->position[i], strength->radius, &contact));) {
    bool hurt = damage_enemy(world, enemy, strength->damage, origin->player);
    world_emit(world, (Event){.kind = hurt ? EVENT_SHOT_HIT : EVENT_SHOT_BOUNCED,
                              .position = contact,
                              .velocity = shots->velocity[i],
                              .player = origin->player,
                              .subject = origin->weapon});
    if (weapon->splash > 0) damage_area(world, contact, weapon->splash, strength->damage, origin->player, enemy->id);
    if (!weapon->pierces || enemy->state == ENEMY_ALIVE) return false;
  }
  return world->tick < origin->expires && rect_contains(rect_grow(world_view(world), SHOT_MARGIN), shots->position[i]);
}

void weapons_move_shots(World *world) {
  ShotPool *shots = &world->shots;
  int kept = 0;
  for (int i = 0; i < shots->count; i++) {
    if (!move_shot(world, i)) continue;
    shots->position[kept] = shots->position[i];
    shots->velocity[kept] = shots->velocity[i];
    shots->origin[kept++] = shots->origin[i];
  }
  shots->count = kept;
}
