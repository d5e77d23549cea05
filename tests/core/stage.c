#include "core/stage.h"

#include <stdlib.h>

enum { PATIENCE = 60 * TICKS_PER_SECOND };

static LIST(World *) worlds;

static void free_worlds(void) {
  for (int i = 0; i < worlds.count; i++) world_free(worlds.items[i]);
}

const Level *lone_enemy(const char *keys, const char *wave, const char *rest_of_level) {
  return level_from_text(
      TEXT("enemies: {it: {%s}}\nwaves: [" LATE_WAVE ", {enemy: it, %s}]\n%s", keys, wave, rest_of_level));
}

const Level *standing_enemy(const char *keys, Vec2 position, const char *rest_of_level) {
  return lone_enemy(TEXT("hold: screen, %s", keys), TEXT("x: %g, y: %g", position.x, position.y), rest_of_level);
}

int id_named(const Level *level, DefinitionKind kind, const char *name) {
  for (int id = 1; id <= level->definitions[kind].count; id++) {
    const char *const *found = level_definition(level, kind, id); // every definition begins with its name
    if (*found && strcmp(*found, name) == 0) return id;
  }
  fail_msg("the level has no '%s'", name);
  return 0;
}

Setup setup_for_playing(int players) { return (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = players}; }

World *start_with(const Level *level, Setup setup) {
  World *world = world_create(level, &setup);
  LIST_PUSH(scratch_arena(), worlds, world);
  if (worlds.count == 1) atexit(free_worlds); // after the arena's own, so that it runs before it
  return world;
}

Standing first_standing(const Level *level) { return start_playing(level)->players[0].standing; }

World *start_playing(const Level *level) { return start_with(level, setup_for_playing(1)); }
World *start_watching(const Level *level) { return start_with(level, setup_for_watching(1, PLAYER_START)); }

void hold_both(World *world, Command first, Command second, int ticks) {
  for (int i = 0; i < ticks; i++) world_step(world, (Command[MAX_PLAYERS]){first, second});
}

void hold(World *world, Command command, int ticks) { hold_both(world, command, IDLE, ticks); }

void run_to(World *world, int tick) {
  assert_true(world->tick <= tick + 1);
  hold(world, IDLE, tick + 1 - world->tick);
}

const Event *find_event(const World *world, EventKind kind) {
  for (int i = 0; i < world->event_count; i++)
    if (world->events[i].kind == kind) return &world->events[i];
  return NULL;
}

int hold_until(World *world, Command command, EventKind kind) {
  for (int i = 0; i < PATIENCE; i++) {
    hold(world, command, 1);
    if (find_event(world, kind)) return world->tick - 1;
  }
  fail_msg("event %d never came", kind);
  return NEVER;
}

int count_events(World *world, Command command, int ticks, EventKind kind) {
  int count = 0;
  for (int tick = 0; tick < ticks; tick++) {
    hold(world, command, 1);
    for (int i = 0; i < world->event_count; i++) count += world->events[i].kind == kind;
  }
  return count;
}

Command random_command(Random *random) {
  Command command;
  command.x = (int8_t)random_whole(random, -2 * STICK_RANGE, 2 * STICK_RANGE);
  command.y = (int8_t)random_whole(random, -2 * STICK_RANGE, 2 * STICK_RANGE);
  command.buttons = (uint8_t)(random_bits(random) & (BUTTON_FIRE | BUTTON_FOCUS | BUTTON_JOIN));
  if (random_fraction(random) < 0.02) command.buttons |= BUTTON_BOMB;
  return command;
}

const Enemy *enemy_with_id(const World *world, int id) {
  const Enemy *enemy = world_enemy(world, id);
  if (!enemy) fail_msg("enemy %d is not there after tick %d", id, world->tick - 1);
  return enemy;
}

const char *type_name(const World *world, const Enemy *enemy) { return level_enemy(world->level, enemy->type)->name; }

const char *mood_name(const World *world, int id) {
  const Mood *mood = enemy_mood(world->level, enemy_with_id(world, id));
  return mood ? mood->name : "";
}

int run_until_gone(World *world, int id) {
  for (int i = 0; i < PATIENCE; i++) {
    hold(world, IDLE, 1);
    if (id <= world->last_id && !world_enemy(world, id)) return world->tick - 2;
  }
  fail_msg("enemy %d never went", id);
  return NEVER;
}

History record(World *world, int ticks) {
  History history = {0};
  for (int end = world->tick + ticks, tick = world->tick; tick < end; tick++) {
    hold(world, IDLE, 1);
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
      if (enemy->born == tick)
        LIST_PUSH(scratch_arena(), history.spawns,
                  (Spawned){tick, enemy->position, enemy->speed, type_name(world, enemy)});
    for (int i = 0; i < world->bullets.launch_count; i++) {
      const Launch *shot = &world->bullets.launches[i];
      LIST_PUSH(scratch_arena(), history.shots,
                (Fired){tick, shot->position, shot->direction, shot->speed * shot->speed_factor * TICKS_PER_SECOND,
                        shot->bullet});
    }
  }
  return history;
}
