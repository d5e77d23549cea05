#include "pilot/sortie.h"

// A pilot imagines about ten ticks for each that it flies.
static const int64_t MOST_SORTIE_EFFORT = (int64_t)10 * MOST_UNATTENDED_EFFORT;

enum { WARNING_TICKS = 4 * TICKS_PER_SECOND };

static bool is_eventful(const World *world) {
  const Enemy *boss = world_enemy(world, world->boss);
  if (boss && (boss->state == ENEMY_BURNING || world->tick < boss->born + WARNING_TICKS)) return true;
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
    if (enemy_is_solid(world->level, enemy) && !enemy_is_concealed(world->level, enemy)) return true;
  for (int i = 0; i < world->bullets.count; i++)
    if (rect_contains(world_view(world), vec2(world->bullets.x[i], world->bullets.y[i]))) return true;
  return false;
}

static void note_events(Arena *arena, Sortie *sortie, const World *world) {
  for (const Event *event = world->events; event < world->events + world->event_count; event++) {
    sortie->bombs += event->kind == EVENT_BOMB_DROPPED;
    if (event->kind == EVENT_BOSS_ARRIVED) sortie->boss_arrived = least_int(sortie->boss_arrived, world->tick);
    if (event->kind == EVENT_PLAYER_DIED) LIST_PUSH(arena, sortie->deaths, (Death){world->tick, event->position});
  }
}

static void note_quiet(Arena *arena, Sortie *sortie, Lull quiet) {
  if (quiet.began == 0)
    sortie->opening = quiet.ticks;
  else if (quiet.ticks >= TICKS_PER_SECOND)
    LIST_PUSH(arena, sortie->lulls, quiet);
}

static bool is_over(const World *world) {
  return world_is_cleared(world) || (world_is_lost(world) && !world_can_continue(world, 0));
}

Sortie sortie_fly(Arena *arena, Timeline *timeline, PilotSkill skill) {
  const World *world = timeline->world;
  Pilot *pilot = pilot_create(world->level, 0, skill, world->setup.seed);
  Sortie sortie = {.boss_arrived = NEVER};
  int quiet_since = 0;
  while (!is_over(world) && !sortie.gave_up) {
    Command command = pilot_command(pilot, world);
    if (world_is_lost(world)) command.buttons |= BUTTON_JOIN, sortie.continues++;
    timeline_record(timeline, (Commands){{command}});
    note_events(arena, &sortie, world);
    sortie.gave_up = !is_over(world) && (world->tick >= LONGEST_UNATTENDED_RUN ||
                                         world->effort + pilot_effort(pilot) > MOST_SORTIE_EFFORT);
    if (!is_eventful(world) && !is_over(world) && !sortie.gave_up) continue;
    note_quiet(arena, &sortie, (Lull){quiet_since, world->tick - 1 - quiet_since});
    quiet_since = world->tick;
  }
  pilot_free(pilot);
  sortie.ticks = world->tick;
  sortie.scrolled = world->camera.scrolled;
  sortie.is_cleared = world_is_cleared(world) && !sortie.continues;
  return sortie;
}

bool sortie_is_safe_spot(const Level *level, Setup setup, Vec2 spot) {
  setup.is_pinned = true;
  setup.pin = rect_clamp(rect_grow(FIELD, -level->rules.ship.margin), spot);
  World *world = world_create(level, &setup);
  while (!world_is_cleared(world) && !world_is_lost(world) && !world_has_run_too_long(world))
    world_step(world, (Command[MAX_PLAYERS]){{.buttons = BUTTON_FIRE}});
  bool is_safe = !world_is_lost(world);
  world_free(world);
  return is_safe;
}
