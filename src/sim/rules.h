// The parts of the simulation, as they call each other. Nothing outside sim/ needs this header.
#pragma once

#include "sim/world.h"

static inline void world_emit(World *world, Event event) {
  if (world->event_count < MAX_EVENTS) world->events[world->event_count++] = event;
}

// Counts the spawn as dropped if the pool has no room for `wanted` more.
static inline bool world_has_room(World *world, int count, int wanted, int capacity) {
  if (count + wanted > capacity) count_dropped(&world->dropped);
  return count + wanted <= capacity;
}

static inline void world_count_looks(World *world, int64_t looks) { world->effort += looks * EFFORT_OF_LOOK; }

static inline Vec2 field_from_ground(const World *world, Vec2 point) {
  return vec2(point.x, (float)(point.y + world->camera.scrolled));
}
static inline Vec2 ground_from_field(const World *world, Vec2 point) {
  return vec2(point.x, (float)(point.y - world->camera.scrolled));
}

// Shots pass an enemy that is only just coming in at the top, so that it is seen before it is destroyed.
static inline bool enemy_can_be_shot(const World *world, const Enemy *enemy) {
  bool is_entering = enemy->position.y < world->level->rules.mercy.top_strip && enemy->position.y > enemy->previous.y &&
                     world->tick - enemy->seen < 2 * TICKS_PER_SECOND;
  return !is_entering && enemy_is_solid(world->level, enemy);
}

// camera.c
void camera_start(World *world);
void camera_scroll(World *world);
void camera_follow(World *world);
void camera_obey(World *world, const Cue *cue);

// schedule.c: waves, cues and the end of the stage
void schedule_start(World *world);
void schedule_step(World *world);
bool schedule_is_over(const World *world);

// enemies.c
typedef struct {
  int type, path, wave;
  Vec2 position; // in the field
  Range speed;   // unset for the type's own
  bool mirrored;
  Arrival arrival;
  float heading; // the way that a launched one sets off
} Spawn;
void enemies_spawn(World *world, Spawn spawn, Random random);
void enemies_move(World *world);
void enemies_think(World *world);
void enemies_sweep(World *world);
Enemy *enemies_find(World *world, int id);
// The solid, unarmoured enemy nearest to `point` that a player can see, or NULL.
Enemy *enemies_nearest_target(World *world, Vec2 point);

// movement.c
void movement_begin(World *world, Enemy *enemy);
void movement_step(World *world, Enemy *enemy);

// senses.c: what is near something
int senses_enemies(World *world, Rect area, uint16_t *found, int capacity);
Vec2 senses_priorities(World *world, const Enemy *enemy, const SteerOrders *orders);
float senses_clearance(World *world, const Enemy *enemy);

// moods.c
void moods_start_clock(World *world, Enemy *enemy);
void moods_step(World *world, Enemy *enemy);
void moods_draw_speed(World *world, Enemy *enemy);

// Takes the `exit` of the current mood, which must have one.
void moods_exit(World *world, Enemy *enemy);

// skip.c
void skip_to_start(World *world);

// guns.c
void guns_arm(World *world, Enemy *enemy);
void guns_step(World *world, Enemy *enemy);
void guns_run_patterns(World *world);

// damage.c
// Returns false if armour turned it away.
bool damage_enemy(World *world, Enemy *enemy, float damage, int player);
void damage_area(World *world, Vec2 centre, float radius, float damage, int player, int spared_id);
void damage_blow_up(World *world, Enemy *enemy);
void damage_clear_bullets(World *world, Vec2 centre, float radius);
enum { EVERYWHERE = 10000 };

// players.c
void players_start(World *world);
void players_move(World *world, const Command commands[MAX_PLAYERS]);
void players_keep_in_view(World *world);
void players_take_hits(World *world);
// NULL while no ship is in the air.
const Player *players_nearest(const World *world, Vec2 point);

// weapons.c, beam.c, bombs.c; here and in score.c, `index` says which player
void weapons_fire(World *world, int index, bool is_firing);
void weapons_move_shots(World *world);
void beam_step(World *world, int index, bool is_firing);
void bombs_drop(World *world, int index);
void bombs_burn(World *world);

// items.c
void items_drop(World *world, int type, Vec2 position);
// Gives what the pickup holds. Returns whether that switched the weapon.
bool items_give(World *world, int index, int id, Vec2 position);
void items_step(World *world);

// score.c
void score_add(World *world, int index, int points, int multiplier, Vec2 position);
void score_kill(World *world, int index, const Enemy *enemy);
void score_extra_life(World *world, int index);
void score_tally(World *world);
