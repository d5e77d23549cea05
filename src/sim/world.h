// The whole state of a stage in play, and the one function that advances it.
//
// Given the same level, setup and commands, a world takes the same course on every machine. Its state holds no
// pointers and a tick allocates nothing: pools are fixed, and a full one drops the new spawn and counts it.
// Anything outside sim/ may read a world but must not write to it.
#pragma once

#include "bullets/pool.h"
#include "motion/grid.h"
#include "sim/command.h"
#include "sim/effort.h"
#include "sim/enemy.h"
#include "sim/event.h"
#include "sim/player.h"

enum {
  MAX_ENEMIES = GRID_CAPACITY,
  MAX_VOLLEYS = 16384,
  MAX_SHOTS = 1024,
  MAX_ITEMS = 256,
  MAX_LIVE_BLASTS = 128,
  MAX_EVENTS = 2048,
};

#define PLAYER_START ((Vec2){240, 560})

typedef struct {
  uint64_t seed;
  Difficulty difficulty;
  bool second_loop;
  int players;                     // how many begin afresh, where `standings` has no one
  Standing standings[MAX_PLAYERS]; // from the stage before
  int safe_ticks;                  // nothing can hit the players before this tick
  bool is_pinned;                  // the one player stays at `pin`, whatever the commands
  Vec2 pin;
  int first_wave;  // for practice: the stage is skipped until this wave, counting from 1, begins,
  int first_phase; // and its boss through this many phases
  bool holds_rand; // BulletML's $rand always gives `rand`; replays do not record this
  double rand;
} Setup;

// One player who stands at `position`, on normal difficulty, and cannot be hit.
static inline Setup setup_for_watching(uint64_t seed, Vec2 position) {
  return (Setup){.seed = seed,
                 .difficulty = DIFFICULTY_NORMAL,
                 .players = 1,
                 .safe_ticks = NEVER,
                 .is_pinned = true,
                 .pin = position};
}

typedef struct {
  float pan, previous_pan; // the view's left edge in the field
  float held;              // the pan that a cue asks for, or PAN_WITH_PLAYER
  float anchor;            // where the pan would be if it never glided
  int followed;            // a bit for each player that it follows
  Glide lag;               // how far the pan still is from the anchor
  double scrolled, previous_scrolled;
  float scroll_speed, scroll_target, scroll_change;
} Camera;

typedef struct {
  int delay; // its `at` or `after`
  int began; // in stage time, or NEVER
} Start;

typedef struct {
  Start start;
  Random random;
  int next, until, remaining;
  Vec2 position;
} WaveState;

typedef struct {
  int stage_tick; // stands still while a wave or a cue waits for something
  int waves_left, last_spawn;
  int next_tick;        // nothing is due before this stage tick,
  double next_scrolled; // nor before the ground has come this far
} Schedule;

// One script of a gun's pattern in progress. The scripts of one firing stand together and share the first's course.
typedef struct {
  int owner, armament, gun;
  bool leads;
  float last_aim;
  Course course;
  Script script;
} Volley;

typedef struct {
  int player, weapon, power, expires;
} ShotOrigin;

typedef struct {
  int count;
  Vec2 position[MAX_SHOTS], velocity[MAX_SHOTS];
  ShotOrigin origin[MAX_SHOTS];
} ShotPool;

typedef struct {
  int type, born;
  Vec2 position, previous, velocity;
} Item;

typedef struct {
  int bomb, player, number;
  int dropped, begins, ends;
  Vec2 from, position;
} Blast;

// What others sense of an enemy, packed tight so that a large crowd still fits the processor's cache.
typedef struct {
  Vec2 velocity;
  float radius;
  uint16_t hull; // the index of its hull, or its own
  uint8_t layer;
} Blip;

typedef struct {
  const Level *level; // not state: it outlives the world and never changes
  Setup setup;
  int tick;               // the one being run, or else the next
  int cleared;            // the tick on which the stage was cleared, or NEVER
  int music, stage_music; // what should be playing, and what returns after a boss
  int boss;               // the id of the enemy that has the gauge, or 0
  int last_id;
  int dropped; // spawns that found their pool full, besides bullets
  int64_t effort;
  Pressure pressure;
  Random random; // for pickups and bombs
  struct {
    int cue, former_cue, changed;
  } weather; // the cues count from 1, and 0 is the level's own
  Camera camera;
  Schedule schedule;
  Player players[MAX_PLAYERS];
  int enemy_count, volley_count, item_count, blast_count, event_count;

  // From here on, only what is alive is copied.
  Enemy enemies[MAX_ENEMIES]; // in order of id
  Volley volleys[MAX_VOLLEYS];
  Item items[MAX_ITEMS];
  Blast blasts[MAX_LIVE_BLASTS];
  WaveState waves[MAX_WAVES];
  Start cues[MAX_CUES];
  ShotPool shots;
  BulletPool bullets;
  Event events[MAX_EVENTS]; // of the last tick

  // Worked out afresh within a tick.
  struct {
    Grid enemies, shots;
    Blip blips[MAX_ENEMIES];
    bool has_enemies, has_shots;
    float largest_reach; // of any enemy's hit shape
  } nearby;
} World;

World *world_create(const Level *level, const Setup *setup);
void world_free(World *world);

void world_step(World *world, const Command commands[MAX_PLAYERS]);

// Of all that decides how the stage goes on.
uint64_t world_hash(const World *world);

static inline bool world_is_cleared(const World *world) { return world->cleared != NEVER; }

// Whether to stop running a world that nobody is watching.
static inline bool world_has_run_too_long(const World *world) {
  return world->tick >= LONGEST_UNATTENDED_RUN || world->effort > MOST_UNATTENDED_EFFORT;
}

// Every player who joined is out of ships. One may still continue.
bool world_is_lost(const World *world);
bool world_can_continue(const World *world, int player);

static inline Rect world_view(const World *world) { return (Rect){world->camera.pan, 0, VIEW_WIDTH, VIEW_HEIGHT}; }

static inline const WeaponLevel *shot_strength(const World *world, int shot) {
  const ShotOrigin *origin = &world->shots.origin[shot];
  return &level_weapon(world->level, origin->weapon)->levels.items[origin->power - 1];
}

// NULL if it is gone.
const Enemy *world_enemy(const World *world, int id);

// Parts follow their hull in the pool: `for (part = hull + 1; is_part_of(world, part, hull); part++)`.
static inline bool is_part_of(const World *world, const Enemy *part, const Enemy *hull) {
  return part < world->enemies + world->enemy_count && part->parent == hull->id;
}

// The share of its own and its parts' health that an enemy has left.
float world_health_left(const World *world, const Enemy *hull);

// How far a blast reaches on this tick.
float blast_radius(const World *world, const Blast *blast);
