// Starts a stage part of the way through, for practice, as if everything before had been destroyed.
#include "sim/rules.h"

static void step_unattended(World *world) { world_step(world, (Command[MAX_PLAYERS]){0}); }

static void skip_waves(World *world, const WaveState *first) {
  while (first->start.began == NEVER && !world_has_run_too_long(world)) {
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
      if (enemy->seen != NEVER && !enemy->parent) enemy->state = ENEMY_GONE;
    enemies_sweep(world);
    step_unattended(world);
  }
}

static void skip_phases(World *world, int phases) {
  Enemy *boss = enemies_find(world, world->boss);
  if (boss) phases = least_int(phases, boss_phase_count(world->level, level_enemy(world->level, boss->type)) - 1);
  for (; phases > 0 && !world_has_run_too_long(world) && (boss = enemies_find(world, world->boss));
       step_unattended(world)) {
    const EnemyType *type = level_enemy(world->level, boss->type);
    const Mood *mood = enemy_mood(world->level, boss);
    if (boss->seen == NEVER) continue;
    if (level_next_form(world->level, type) && phases >= form_phase_count(type)) {
      phases -= form_phase_count(type);
      damage_blow_up(world, boss);
    } else if (mood && mood->exit.is_named) {
      if (mood->exit.health_below > 0) boss->health = least(boss->health, mood->exit.health_below * type->health);
      moods_exit(world, boss);
      phases--;
    }
  }
}

void skip_to_start(World *world) {
  if (world->setup.first_wave < 1 || world->setup.first_wave > world->level->waves.count) return;
  int safe_ticks = world->setup.safe_ticks;
  world->setup.safe_ticks = NEVER;
  skip_waves(world, &world->waves[world->setup.first_wave - 1]);
  skip_phases(world, world->setup.first_phase);
  world->setup.safe_ticks = safe_ticks;
  damage_clear_bullets(world, PLAYER_START, EVERYWHERE);
  world->event_count = 0;
  for (int i = 0; i < MAX_PLAYERS; i++)
    world->players[i].safe_until = world->tick + ticks_from_seconds(world->level->rules.ship.safe);
}
