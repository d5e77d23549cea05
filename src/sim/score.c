// Points: kills and their quick-kill multiplier, extra lives, and the tally at the end of a stage.
#include "sim/rules.h"

void score_extra_life(World *world, int index) {
  Player *player = &world->players[index];
  if (player->state == PLAYER_OUT) return; // a shot that outlived the last ship
  player->standing.lives++;
  world_emit(world, (Event){.kind = EVENT_EXTRA_LIFE, .position = player->position, .player = index});
}

static void credit(World *world, int index, int64_t points) {
  Standing *standing = &world->players[index].standing;
  const IdList *thresholds = &world->level->rules.scoring.extra_lives;
  standing->score += points;
  if (standing->score > HIGHEST_SCORE) standing->score = HIGHEST_SCORE;
  if (standing->score > standing->best_score) standing->best_score = standing->score;
  for (; standing->extra_lives_given < thresholds->count &&
         standing->score >= thresholds->items[standing->extra_lives_given];
       standing->extra_lives_given++)
    score_extra_life(world, index);
}

void score_add(World *world, int index, int points, int multiplier, Vec2 position) {
  if (!points) return;
  credit(world, index, (int64_t)points * multiplier);
  world_emit(
      world,
      (Event){.kind = EVENT_SCORED, .position = position, .player = index, .subject = multiplier, .amount = points});
}

void score_kill(World *world, int index, const Enemy *enemy) {
  const ScoringRules *scoring = &world->level->rules.scoring;
  int multiplier = 1;
  for (int i = 0; i < scoring->quick_kills.count; i++)
    if (world->tick - enemy->seen <= ticks_from_seconds(scoring->quick_kills.items[i].within))
      multiplier = greatest_int(multiplier, scoring->quick_kills.items[i].times);
  score_add(world, index, level_enemy(world->level, enemy->type)->score, multiplier, enemy->position);
}

void score_tally(World *world) {
  const ScoringRules *scoring = &world->level->rules.scoring;
  for (int i = 0; i < MAX_PLAYERS; i++) {
    Player *player = &world->players[i];
    if (player->standing.lives <= 0) continue;
    player->tally = (Tally){.clear = scoring->clear_bonus,
                            .medals = (int64_t)player->medals * scoring->medal_bonus,
                            .bombs = (int64_t)player->standing.bomb_count * scoring->bomb_bonus,
                            .no_miss = player->deaths ? 0 : scoring->no_miss_bonus};
    credit(world, i, player->tally.clear + player->tally.medals + player->tally.bombs + player->tally.no_miss);
  }
}
