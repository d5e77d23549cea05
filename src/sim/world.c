#include "sim/world.h"

#include <stdlib.h>

#include "sim/rules.h"

static Pressure pressure_for(const Rules *rules, const Setup *setup) {
  Pressure pressure = rules->difficulties[setup->difficulty];
  if (setup->second_loop) {
    pressure.bullet_speed *= rules->second_loop.bullet_speed;
    pressure.fire_rate *= rules->second_loop.fire_rate;
    pressure.rank += rules->second_loop.rank;
    if (pressure.rank > 1) pressure.rank = 1;
  }
  return pressure;
}

World *world_create(const Level *level, const Setup *setup) {
  World *world = allocate(sizeof *world); // large, but the system supplies only the pages that get used
  world->level = level;
  world->setup = *setup;
  world->cleared = NEVER;
  world->music = world->stage_music = level->music;
  world->pressure = pressure_for(&level->rules, setup);
  world->random = random_stream(setup->seed, 0);
  players_start(world);
  camera_start(world);
  schedule_start(world);
  skip_to_start(world);
  return world;
}

void world_free(World *world) { free(world); }

static void use_weapons(World *world, const Command commands[MAX_PLAYERS]) {
  for (int i = 0; i < MAX_PLAYERS; i++) {
    Player *player = &world->players[i];
    uint8_t held = player_is_present(player) ? commands[i].buttons : 0;
    if (held & ~player->command.buttons & BUTTON_BOMB) bombs_drop(world, i);
    weapons_fire(world, i, held & BUTTON_FIRE);
    // A bomb button that was pressed too late, and is still down, must not spend the next ship's bomb.
    player->command = (Command){commands[i].x, commands[i].y, held | (commands[i].buttons & BUTTON_BOMB)};
  }
  weapons_move_shots(world);
}

// A ship that has just been struck is saved or lost first, so that the tally is true.
static bool is_won(const World *world) {
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (world->players[i].state == PLAYER_STRUCK) return false;
  return !world_is_cleared(world) && !world_is_lost(world) && schedule_is_over(world);
}

// What is not in step with these numbers is counted where it is done.
static void count_effort(World *world) {
  world->effort += EFFORT_OF_TICK + world->enemy_count * EFFORT_OF_ENEMY + world->bullets.count * EFFORT_OF_BULLET;
  world_count_looks(world, world->nearby.enemies.looks + world->nearby.shots.looks);
  world->nearby.enemies.looks = world->nearby.shots.looks = 0;
}

void world_step(World *world, const Command commands[MAX_PLAYERS]) {
  world->event_count = 0;
  world->nearby.has_enemies = world->nearby.has_shots = false;
  bullets_begin(&world->bullets);

  camera_scroll(world);
  players_move(world, commands);
  camera_follow(world);
  players_keep_in_view(world);

  // Spawning comes after moving, so that an enemy's first tick is spent on its spawn point.
  enemies_move(world);
  schedule_step(world);
  enemies_think(world);
  world->nearby.has_enemies = false;

  use_weapons(world, commands);
  guns_run_patterns(world);
  bombs_burn(world);
  players_take_hits(world);
  items_step(world);
  count_effort(world);
  enemies_sweep(world);

  if (is_won(world)) {
    world->cleared = world->tick;
    score_tally(world);
    world_emit(world, (Event){.kind = EVENT_STAGE_CLEARED});
  }
  world->tick++;
}
