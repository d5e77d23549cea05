#include "sim/rehearsal.h"

#include "sim/rules.h"

// No time in a level can be later than this.
enum { LONGEST_REHEARSAL = 10 * 3600 * TICKS_PER_SECOND + 1 };

static void raise_fate(WaveFate *fate, WaveFate reached) { *fate = reached > *fate ? reached : *fate; }

// With nothing due in stage time and the ground at rest, no wave that has not begun ever will.
static bool is_stuck(const World *world) {
  const Camera *camera = &world->camera;
  bool may_scroll_there =
      (camera->scroll_speed > 0 || camera->scroll_target > 0) && world->schedule.next_scrolled < INFINITY;
  return world->schedule.next_tick == NEVER && !may_scroll_there &&
         world->tick > world->schedule.last_spawn + ticks_from_seconds(world->level->rules.linger);
}

void rehearse(const Level *level, uint64_t seed, WaveFate *fates) {
  Setup setup = setup_for_watching(seed, PLAYER_START);
  World *world = world_create(level, &setup);
  while (!world_is_cleared(world) && !is_stuck(world) && world->tick < LONGEST_REHEARSAL &&
         world->effort <= MOST_UNATTENDED_EFFORT) {
    world_step(world, (Command[MAX_PLAYERS]){0});
    for (Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
      // Anywhere in the field counts, since a player can pan the view to it.
      bool is_seen = rect_contains(FIELD, enemy->position);
      raise_fate(&fates[enemy->wave], is_seen ? FATE_SEEN : FATE_UNSEEN);
      if (fates[enemy->wave] == FATE_SEEN) enemy->state = ENEMY_GONE;
    }
    enemies_sweep(world);
    damage_clear_bullets(world, PLAYER_START, EVERYWHERE);
  }
  for (int i = 0; i < level->waves.count; i++) {
    bool has_begun = world->waves[i].start.began != NEVER;
    if (has_begun) raise_fate(&fates[i], FATE_EMPTY);
    bool had_its_chance = has_begun && world->tick >= LONGEST_UNATTENDED_RUN;
    if (world->effort > MOST_UNATTENDED_EFFORT && !had_its_chance) fates[i] = FATE_SEEN;
  }
  world_free(world);
}
