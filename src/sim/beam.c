// The beam that locks on to an enemy and bends after it, burning whatever it lies across.
#include "sim/rules.h"

enum { BEAM_PIECES = 12 };

static const float BEND_FOLLOW = 0.22f; // the bend trails the ship, which is what makes the beam whip
static const float LEAST_RISE = 90;     // it always leaves the nose forwards
static const float SEARCH_AHEAD = 120;  // targets in front are preferred

static bool lies_across(const World *world, const Player *player, const Enemy *enemy, float radius, Vec2 *contact) {
  float reach = radius + level_enemy(world->level, enemy->type)->radius;
  Vec2 from = player_nose(player);
  for (int piece = 1; piece <= BEAM_PIECES; piece++) {
    Vec2 to = beam_point(player_nose(player), &player->beam, (float)piece / BEAM_PIECES);
    *contact = vec2_lerp(from, to, segment_nearest(from, to, enemy->position));
    if (vec2_within(*contact, enemy_spine_near(world->level, enemy, *contact), reach)) return true;
    from = to;
  }
  return false;
}

static void burn(World *world, int index, const WeaponLevel *strength) {
  const Player *player = &world->players[index];
  Event event = {.kind = EVENT_SALVO,
                 .position = player->position,
                 .player = index,
                 .subject = player->standing.weapon[SLOT_MAIN]};
  world_emit(world, event);
  for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    if (!enemy_can_be_shot(world, enemy) || !lies_across(world, player, enemy, strength->radius, &event.position))
      continue;
    event.kind = damage_enemy(world, enemy, strength->damage, index) ? EVENT_SHOT_HIT : EVENT_SHOT_BOUNCED;
    world_emit(world, event);
  }
}

void beam_step(World *world, int index, bool is_firing) {
  Player *player = &world->players[index];
  Beam *beam = &player->beam;
  Vec2 nose = player_nose(player);
  if (!beam->is_on) *beam = (Beam){.bend = nose, .tip = nose};
  beam->is_on = is_firing;
  if (!is_firing) return;

  const Enemy *target = world_enemy(world, beam->target);
  if (!target || !enemy_can_be_shot(world, target) || enemy_is_armoured(world->level, target))
    target = enemies_nearest_target(world, vec2(nose.x, nose.y - SEARCH_AHEAD));
  beam->target = target ? target->id : 0;

  const Weapon *weapon = level_weapon(world->level, player->standing.weapon[SLOT_MAIN]);
  Vec2 goal = target ? target->position : vec2(nose.x, -NOSE_LENGTH);
  beam->tip = vec2_add(beam->tip, vec2_limit(vec2_sub(goal, beam->tip), weapon->speed * TICK_SECONDS));
  float length = vec2_distance(nose, beam->tip);
  beam->bend =
      vec2_lerp(beam->bend, vec2(nose.x, nose.y - greatest(least(length, LEAST_RISE), length * 0.7f)), BEND_FOLLOW);

  if (world->tick < player->next_salvo[SLOT_MAIN]) return;
  const WeaponLevel *strength = &weapon->levels.items[player->standing.power[SLOT_MAIN] - 1];
  player->next_salvo[SLOT_MAIN] = world->tick + interval_from_seconds(strength->every);
  burn(world, index, strength);
}
