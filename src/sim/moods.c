// An enemy's moods: a state machine whose states swap its movement, speed, guns and picture.
#include "sim/rules.h"

void moods_draw_speed(World *world, Enemy *enemy) {
  const Mood *mood = enemy_mood(world->level, enemy);
  bool has_speed = mood && range_is_set(mood->behaviour.speed);
  enemy->speed = has_speed ? (float)random_in(&enemy->random, mood->behaviour.speed) : enemy->own_speed;
}

static void set_timer(const World *world, Enemy *enemy, const Mood *mood) {
  enemy->mood_ends = range_is_set(mood->duration)
                         ? world->tick + interval_from_seconds(random_in(&enemy->random, mood->duration))
                         : NEVER;
}

static void announce(World *world, Enemy *enemy, const Mood *mood) {
  enemy->mood_entered = world->tick;
  if (enemy->in_view || level_enemy(world->level, enemy->type)->length > 0)
    world_emit(world, (Event){.kind = EVENT_MOOD_BEGAN, .position = enemy->position, .subject = mood->sound});
}

void moods_start_clock(World *world, Enemy *enemy) {
  const Mood *mood = enemy_mood(world->level, enemy);
  if (!mood) return;
  set_timer(world, enemy, mood);
  announce(world, enemy, mood);
}

static void enter(World *world, Enemy *enemy, int index);

// A part that has a mood of the same name changes with its hull, which is how a boss's phases reach its guns.
static void lead_parts(World *world, Enemy *hull, const Mood *mood) {
  for (Enemy *part = hull + 1; is_part_of(world, part, hull); part++) {
    const EnemyType *type = level_enemy(world->level, part->type);
    world_count_looks(world, type->moods.count);
    for (int i = 0; i < type->moods.count; i++)
      if (strcmp(type->moods.items[i].word, mood->word) == 0) enter(world, part, i);
  }
}

// What a mood names for itself starts afresh. What it takes from the enemy carries on undisturbed.
static void enter(World *world, Enemy *enemy, int index) {
  const Level *level = world->level;
  const Movement *old_movement = enemy_movement(level, enemy);
  const GunList *old_guns = enemy_guns(level, enemy);
  bool is_new = index != enemy->mood;
  enemy->mood = index;
  const Mood *mood = enemy_mood(level, enemy);
  set_timer(world, enemy, mood);
  moods_draw_speed(world, enemy);
  if (mood->behaviour.movement.kind || enemy_movement(level, enemy) != old_movement) movement_begin(world, enemy);
  if (mood->behaviour.names_guns || enemy_guns(level, enemy) != old_guns) guns_arm(world, enemy);
  if (!is_new) return;
  announce(world, enemy, mood);
  lead_parts(world, enemy, mood);
}

typedef struct {
  int named, met;
} Verdict;

static void weigh(Verdict *verdict, bool is_named, bool is_met) {
  verdict->named += is_named;
  verdict->met += is_named && is_met;
}

// Parts that cannot be touched are left out, or `all` could never come about.
static bool has_lost(const Level *level, const Enemy *enemy, uint32_t parts) {
  const EnemyType *type = level_enemy(level, enemy->type);
  for (int i = 0; i < type->parts.count; i++)
    if (level_enemy(level, type->parts.items[i].enemy)->radius == 0) parts &= ~(1u << i);
  return parts && (enemy->lost_parts & parts) == parts;
}

static Verdict judge(const World *world, const Enemy *enemy, const Condition *condition) {
  Verdict verdict = {0};
  if (!condition->is_named) return verdict;
  const Player *player = players_nearest(world, enemy->position); // a dead player wakes nothing
  float distance = player ? vec2_distance(player->position, enemy->position) : 0;
  weigh(&verdict, condition->player_within > 0, player && distance < condition->player_within);
  weigh(&verdict, condition->player_beyond > 0, player && distance > condition->player_beyond);
  weigh(&verdict, condition->health_below > 0,
        enemy->health < condition->health_below * level_enemy(world->level, enemy->type)->health);
  weigh(&verdict, condition->lost_mask, has_lost(world->level, enemy, condition->lost_mask));
  return verdict;
}

void moods_exit(World *world, Enemy *enemy) { enter(world, enemy, enemy_mood(world->level, enemy)->exit_index); }

void moods_step(World *world, Enemy *enemy) {
  const Mood *mood = enemy_mood(world->level, enemy);
  if (!mood || enemy->mood_entered == world->tick) return;
  if (judge(world, enemy, &mood->exit).met) {
    moods_exit(world, enemy);
    return;
  }
  // Without `for`, a mood with a condition watches it all the time.
  bool is_timed = range_is_set(mood->duration);
  if (mood->next_index == UNSET || (is_timed ? world->tick < enemy->mood_ends : !mood->when.is_named)) return;
  Verdict verdict = judge(world, enemy, &mood->when);
  if (verdict.met == verdict.named)
    enter(world, enemy, mood->next_index);
  else if (is_timed)
    enter(world, enemy, enemy->mood);
}
