// A fingerprint of a world, for telling whether two runs are still in step. It covers what a player could observe
// and the random streams, but not how they are stored, so the structs are free to change.
#include "sim/world.h"

static uint64_t hash_point(uint64_t hash, Vec2 point) { return hash_number(hash_number(hash, point.x), point.y); }

static uint64_t hash_player(uint64_t hash, const Player *player) {
  const Standing *standing = &player->standing;
  const int64_t counts[] = {player->state,
                            standing->score,
                            standing->lives,
                            standing->bomb_count,
                            standing->chain,
                            standing->power[SLOT_MAIN],
                            standing->power[SLOT_MISSILE]};
  for (int i = 0; i < COUNT_OF(counts); i++) hash = hash_integer(hash, (uint64_t)counts[i]);
  return hash_point(hash, player->position);
}

static uint64_t hash_enemy(uint64_t hash, const Enemy *enemy) {
  hash = hash_integer(hash_integer(hash, (uint64_t)enemy->id), (uint64_t)enemy->mood);
  hash = hash_integer(hash, enemy->random.state);
  return hash_point(hash_number(hash_number(hash, enemy->health), enemy->aim), enemy->position);
}

uint64_t world_hash(const World *world) {
  uint64_t hash =
      hash_integer(hash_integer((uint64_t)world->tick, (uint64_t)world->schedule.stage_tick), world->random.state);
  hash = hash_number(hash_number(hash, world->camera.scrolled), world->camera.pan);
  for (int i = 0; i < MAX_PLAYERS; i++) hash = hash_player(hash, &world->players[i]);
  for (int i = 0; i < world->enemy_count; i++) hash = hash_enemy(hash, &world->enemies[i]);
  for (int i = 0; i < world->item_count; i++) hash = hash_point(hash, world->items[i].position);
  for (int i = 0; i < world->shots.count; i++) hash = hash_point(hash, world->shots.position[i]);
  // Summed, because the order of the bullets in their pool means nothing.
  for (int i = 0; i < world->bullets.count; i++) hash += hash_point(0, vec2(world->bullets.x[i], world->bullets.y[i]));
  return hash;
}
