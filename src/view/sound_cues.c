#include "view/sound_cues.h"

#include "view/sky.h"

static const char *named_by_level(const World *world, int sound) {
  return sound ? level_asset(world->level, ASSET_SOUND, sound) : NULL;
}

static const char *explosion_of(const EnemyType *type) {
  float size = type->radius + type->span;
  return type->boss   ? "explosion_boss"
         : size >= 34 ? "explosion_large"
         : size >= 19 ? "explosion_medium"
                      : "explosion_small";
}

static const char *sound_of(const World *world, const Event *event) {
  const Level *level = world->level;
  switch (event->kind) {
  case EVENT_SALVO: return named_by_level(world, level_weapon(level, event->subject)->sound);
  case EVENT_SHOT_HIT: return "hit";
  case EVENT_SHOT_BOUNCED: return "hit_armour";
  case EVENT_GUN_CHARGING: return "charge";
  case EVENT_GUN_FIRED:
  case EVENT_MOOD_BEGAN: return named_by_level(world, event->subject);
  case EVENT_WARPED: return "warp";
  case EVENT_ENEMY_STRICKEN: return explosion_of(level_enemy(level, event->subject));
  case EVENT_ENEMY_DESTROYED:
    return event->amount == LAYER_WATER ? "splash" : explosion_of(level_enemy(level, event->subject));
  case EVENT_BOSS_ARRIVED: return "warning";
  case EVENT_BOMB_DROPPED: return "bomb_drop";
  case EVENT_BLAST: return event->amount == 0 ? named_by_level(world, level_bomb(level, event->subject)->sound) : NULL;
  case EVENT_ITEM_TAKEN:
    return event->amount ? "weapon_switch" : named_by_level(world, level_item(level, event->subject)->sound);
  case EVENT_CHAIN_BROKEN: return "medal_lost";
  case EVENT_EXTRA_LIFE: return "extra_life";
  case EVENT_PLAYER_ARRIVED: return "respawn";
  case EVENT_PLAYER_DIED: return "player_death";
  default: return NULL;
  }
}

// The siren and the last explosions have the stage to themselves.
static bool wants_silence(const World *world) {
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    const EnemyType *type = level_enemy(world->level, enemy->type);
    bool is_coming = enemy->seen == NEVER && enemy->arrival == CAME_IN_WAVE,
         is_finished = enemy->state == ENEMY_BURNING && !level_next_form(world->level, type);
    if (type->boss && !is_coming && !is_finished) return false;
  }
  return world->boss;
}

static void choose_music(Audio *audio, const World *world) {
  // Opening a tune takes milliseconds, and a stage's first frames have its level and its ground to open.
  enum { FIRST_TICK_OF_MUSIC = 12 };
  if (world->tick < FIRST_TICK_OF_MUSIC) return;
  if (world_is_cleared(world))
    audio_music(audio, "clear", false);
  else if (world_is_lost(world))
    audio_music(audio, "game_over", false);
  else if (wants_silence(world))
    audio_music(audio, NULL, false);
  else
    audio_music(audio, level_asset(world->level, ASSET_MUSIC, world->music), true);
}

void sound_cues_play(Audio *audio, const World *world) {
  if (world->tick == 1 && level_has_runway(world->level)) audio_play(audio, "takeoff", 0);
  for (const Event *event = world->events; event < world->events + world->event_count; event++) {
    const char *sound = sound_of(world, event);
    float pan =
        event->kind == EVENT_BOSS_ARRIVED ? 0 : (event->position.x - world->camera.pan) / (VIEW_WIDTH / 2.0f) - 1;
    if (sound) audio_play(audio, sound, pan);
    if (event->kind == EVENT_ENEMY_DESTROYED && event->amount == LAYER_WATER) audio_play(audio, "explosion_small", pan);
  }
  Weather weather = sky_blend(sky_at(world, (float)world->tick));
  if (lightning_at(&weather, (float)world->tick).age == 0) audio_play(audio, "thunder", 0);
  choose_music(audio, world);
}
