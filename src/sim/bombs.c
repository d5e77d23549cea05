// Bombs: each is one or more blasts that burn enemies and swallow bullets, while the ship is safe.
#include "sim/rules.h"

enum { SWELLING_TICKS = 12, AFTERGLOW_TICKS = 30 };

static const float GOLDEN_FRACTION = 0.618034f; // steps of this size fill a range evenly, however many there are

void bombs_drop(World *world, int index) {
  Player *player = &world->players[index];
  if (!player->standing.bomb_count || world->tick < player->bombing_until || world_is_cleared(world)) return;
  int id = player->standing.bombs[--player->standing.bomb_count];
  const Bomb *bomb = level_bomb(world->level, id);
  Vec2 centre = rect_clamp(world_view(world), vec2(player->position.x, player->position.y - bomb->ahead));
  float across = (float)random_fraction(&world->random);

  for (int i = 0; i < bomb->blasts && world_has_room(world, world->blast_count, 1, MAX_LIVE_BLASTS); i++) {
    // A cluster rolls away up the screen.
    float progress = bomb->blasts > 1 ? (float)i / (float)(bomb->blasts - 1) : 0.5f;
    across = fmodf(across + GOLDEN_FRACTION, 1);
    Vec2 offset = vec2((2 * across - 1) * bomb->scatter.x, (1 - 2 * progress) * bomb->scatter.y);
    int begins = world->tick + ticks_from_seconds(bomb->fuse + (bomb->blasts > 1 ? bomb->over * progress : 0));
    player->bombing_until = begins + interval_from_seconds(bomb->lasts);
    world->blasts[world->blast_count++] = (Blast){id,
                                                  index,
                                                  i,
                                                  world->tick,
                                                  begins,
                                                  player->bombing_until,
                                                  player->position,
                                                  rect_clamp(world_view(world), vec2_add(centre, offset))};
  }
  player->state = PLAYER_FLYING; // in time, even if it was already struck
  player->safe_until = greatest_int(player->safe_until, player->bombing_until + AFTERGLOW_TICKS);
  world_emit(world, (Event){.kind = EVENT_BOMB_DROPPED, .position = player->position, .player = index, .subject = id});
}

float blast_radius(const World *world, const Blast *blast) {
  return level_bomb(world->level, blast->bomb)->radius *
         clamp((float)(world->tick - blast->begins + 1) / SWELLING_TICKS, 0, 1);
}

void bombs_burn(World *world) {
  int kept = 0;
  for (const Blast *blast = world->blasts; blast < world->blasts + world->blast_count; blast++) {
    if (world->tick == blast->begins)
      world_emit(world, (Event){.kind = EVENT_BLAST,
                                .position = blast->position,
                                .player = blast->player,
                                .subject = blast->bomb,
                                .amount = blast->number});
    if (world->tick >= blast->begins) {
      float radius = blast_radius(world, blast);
      damage_clear_bullets(world, blast->position, radius);
      damage_area(world, blast->position, radius, level_bomb(world->level, blast->bomb)->damage * TICK_SECONDS,
                  blast->player, 0);
    }
    if (world->tick + 1 < blast->ends) world->blasts[kept++] = *blast;
  }
  world->blast_count = kept;
}
