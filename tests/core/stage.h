// Plays small levels through world_step, and notes what happens in them. Worlds are freed when the program exits.
#pragma once

#include "base/trig.h"
#include "sim/world.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

// A wave so late that the stage is never cleared while a test runs.
#define LATE_WAVE "{at: 3000, enemy: dart}"

#define IDLE ((Command){0})
#define PRESS(held) ((Command){.buttons = (held)})
#define PUSH(right, down) ((Command){(right)*STICK_RANGE, (down)*STICK_RANGE})

// For the level's `weapons`: one shot a second, which flies 20 units a tick and does 1 damage.
#define PISTOL "pistol: {speed: 1200, levels: [{every: 1, radius: 2, sprite: shot_laser, streams: [[0, 0]]}]}"

#define ARMED "weapons: {" PISTOL "}\nrules: {ship: {weapon: pistol}}"

// A level in which one enemy called `it` has these `keys` and this `wave`. The stage stays open after it has gone.
const Level *lone_enemy(const char *keys, const char *wave, const char *rest_of_level);

// The same for an enemy that stands still on the screen.
const Level *standing_enemy(const char *keys, Vec2 position, const char *rest_of_level);

// The id of the level's weapon, bomb or other definition with this name.
int id_named(const Level *level, DefinitionKind kind, const char *name);

// Ships that move and can be hit, on normal difficulty.
Setup setup_for_playing(int players);

// The level's first ship, for a setup to carry over once it has been changed.
Standing first_standing(const Level *level);

World *start_with(const Level *level, Setup setup);
World *start_playing(const Level *level);
// The player stands at the start and cannot be hit.
World *start_watching(const Level *level);

void hold_both(World *world, Command first, Command second, int ticks);
void hold(World *world, Command command, int ticks);
// Idles until `tick` has been run.
void run_to(World *world, int tick);
// Holds the command until such an event, and returns its tick. Fails if a minute brings none.
int hold_until(World *world, Command command, EventKind kind);
// Holds the command, and returns how many such events there were.
int count_events(World *world, Command command, int ticks, EventKind kind);
// The first such event of the last tick, or NULL.
const Event *find_event(const World *world, EventKind kind);

Command random_command(Random *random);

// Fails if it is gone.
const Enemy *enemy_with_id(const World *world, int id);
const char *type_name(const World *world, const Enemy *enemy);
const char *mood_name(const World *world, int id);
// Idles until the enemy has gone, and returns the last tick that it was in.
int run_until_gone(World *world, int id);

typedef struct {
  int tick;
  Vec2 position;
  double direction, speed; // units a second
  int bullet;
} Fired;

typedef struct {
  int tick;
  Vec2 position;
  float speed;
  const char *type;
} Spawned;

typedef struct {
  LIST(Fired) shots;
  LIST(Spawned) spawns;
} History;

// Idles for `ticks`, noting each enemy and each enemy bullet that appears.
History record(World *world, int ticks);

// Each checks the number of entries too.
#define assert_ticks(list, ...)                                                                                        \
  do {                                                                                                                 \
    const int expected_ticks[] = {__VA_ARGS__};                                                                        \
    assert_int_equal((list).count, COUNT_OF(expected_ticks));                                                          \
    for (int n = 0; n < COUNT_OF(expected_ticks); n++) assert_int_equal((list).items[n].tick, expected_ticks[n]);      \
  } while (0)

#define assert_shots(history, member, ...)                                                                             \
  do {                                                                                                                 \
    const double expected_values[] = {__VA_ARGS__};                                                                    \
    assert_int_equal((history).shots.count, COUNT_OF(expected_values));                                                \
    for (int n = 0; n < COUNT_OF(expected_values); n++)                                                                \
      assert_near((history).shots.items[n].member, expected_values[n], 0.01);                                          \
  } while (0)

#define assert_between(value, low, high) assert_near(value, ((low) + (high)) / 2.0, ((high) - (low)) / 2.0)
