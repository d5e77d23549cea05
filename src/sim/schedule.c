// Starts waves and cues when their time comes, spawns each wave's enemies, and says when the stage is over.
#include "base/trig.h"
#include "sim/rules.h"

// An aircraft that has only just spawned is about to be seen, so the screen does not count as clear.
enum { ARRIVAL_TICKS = 5 * TICKS_PER_SECOND };

static const float V_SWEEP = 0.8f; // how far back a V's arms lean, for each unit across

static Start draw_start(const Timing *timing, Random *random) {
  return (Start){ticks_from_seconds(random_in(random, range_is_set(timing->after) ? timing->after : timing->at)),
                 NEVER};
}

void schedule_start(World *world) {
  const Level *level = world->level;
  for (int i = 0; i < level->waves.count; i++) {
    const Wave *wave = &level->waves.items[i];
    WaveState *state = &world->waves[i];
    state->random = random_stream(world->setup.seed, wave->key);
    state->start = draw_start(&wave->timing, &state->random);
    state->until = range_is_set(wave->until) ? ticks_from_seconds(random_in(&state->random, wave->until)) : NEVER;
    state->remaining =
        range_is_set(wave->count) ? random_whole(&state->random, (int)wave->count.low, (int)wave->count.high) : NEVER;
  }
  Random cue_random = random_stream(world->setup.seed, 1);
  for (int i = 0; i < level->cues.count; i++) world->cues[i] = draw_start(&level->cues.items[i].timing, &cue_random);
  world->schedule.waves_left = level->waves.count;
}

static bool is_awaited(const World *world, const Enemy *enemy, int wait_for) {
  if (wait_for != WAIT_FOR_CLEAR) return enemy->type == wait_for;
  if (level_enemy(world->level, enemy->type)->hidden) return false;
  return enemy->in_view ||
         (enemy->layer == LAYER_AIR && enemy->seen == NEVER && world->tick < enemy->born + ARRIVAL_TICKS);
}

static bool must_wait(World *world, int wait_for) {
  for (int i = 0; wait_for && i < world->enemy_count; i++) {
    world_count_looks(world, 1);
    if (is_awaited(world, &world->enemies[i], wait_for)) return true;
  }
  return false;
}

// Each of these two also notes when to look again, so that most ticks need not look at the waves at all.
static bool time_has_come(Schedule *schedule, int due) {
  if (due > schedule->stage_tick) schedule->next_tick = least_int(schedule->next_tick, due);
  return due <= schedule->stage_tick;
}

static bool ground_has_come(World *world, double ground_y) {
  bool has_come = world->camera.scrolled >= -ground_y;
  if (!has_come && -ground_y < world->schedule.next_scrolled) world->schedule.next_scrolled = -ground_y;
  return has_come;
}

// `above` is when the one above began. Sets `*is_waiting` if stage time must stand still for this one.
static bool try_start(World *world, const Timing *timing, Start *start, int above, bool *is_waiting) {
  bool follows = range_is_set(timing->after);
  if (start->began != NEVER || (follows && above == NEVER)) return false;
  if (!time_has_come(&world->schedule, start->delay + (follows ? above : 0)) || !ground_has_come(world, timing->ground))
    return false;
  if (must_wait(world, timing->wait_for)) {
    *is_waiting = true;
    return false;
  }
  start->began = world->schedule.stage_tick;
  return true;
}

static float ring_radius(const Formation *formation) {
  return formation->shape == FORMATION_RING && formation->size > 1
             ? formation->spacing / (2 * sine(180.0 / formation->size))
             : 0;
}

static Vec2 formation_offset(const Formation *formation, int member) {
  float across = ((float)member - (float)(formation->size - 1) / 2) * formation->spacing;
  switch (formation->shape) {
  case FORMATION_LINE: return vec2(across, 0);
  case FORMATION_V: return vec2(across, -fabsf(across) * V_SWEEP);
  case FORMATION_COLUMN: return vec2(0, -(float)member * formation->spacing);
  case FORMATION_RING:
    return vec2_scale(heading_vector(HEADING_DOWN + 360.0 * member / formation->size), ring_radius(formation));
  default: return vec2(0, 0);
  }
}

// How far above the top a wave's spawn point must be for all of it to be out of sight.
static float hiding_height(const World *world, const Wave *wave) {
  return level_enemy(world->level, wave->enemy)->extent + ring_radius(&wave->formation);
}

static Vec2 draw_position(const World *world, const Wave *wave, Random *random) {
  if (wave->is_placed) return field_from_ground(world, wave->place);
  float x = (float)random_in(random, wave->x);
  return vec2(x, wave->names_y ? (float)random_in(random, wave->y) : -hiding_height(world, wave));
}

static void spawn_next(World *world, const Wave *wave, WaveState *state, bool is_first) {
  if (is_first || !wave->together || wave->is_placed) state->position = draw_position(world, wave, &state->random);
  Spawn spawn = {.type = wave->enemy,
                 .path = wave->path,
                 .wave = (int)(state - world->waves),
                 .speed = wave->speed,
                 .mirrored = wave->mirror};
  for (int member = 0; member < greatest_int(1, wave->formation.size); member++) {
    spawn.position = vec2_add(state->position, formation_offset(&wave->formation, member));
    enemies_spawn(world, spawn, random_fork(&state->random));
  }
  if (state->remaining != NEVER) state->remaining--;
  state->next += interval_from_seconds(random_in(&state->random, wave->every));
  world->schedule.last_spawn = world->tick;
}

static bool has_more(const WaveState *state) { return state->remaining && state->next < state->until; }

static void run_wave(World *world, int index, bool *is_waiting) {
  const Wave *wave = &world->level->waves.items[index];
  WaveState *state = &world->waves[index];
  Timing timing = wave->timing;
  if (wave->is_placed && timing.ground == INFINITY) timing.ground = wave->place.y + hiding_height(world, wave);
  bool is_first = try_start(world, &timing, &state->start, index ? state[-1].start.began : 0, is_waiting);
  if (is_first) state->next = state->start.began;
  if (state->start.began == NEVER || (!is_first && !has_more(state))) return;
  if (has_more(state) && state->next <= world->schedule.stage_tick) spawn_next(world, wave, state, is_first);
  if (has_more(state))
    time_has_come(&world->schedule, state->next);
  else
    world->schedule.waves_left--;
}

static void run_cue(World *world, int index, bool *is_waiting) {
  const Cue *cue = &world->level->cues.items[index];
  if (!try_start(world, &cue->timing, &world->cues[index], index ? world->cues[index - 1].began : 0, is_waiting))
    return;
  camera_obey(world, cue);
  if (cue->music) world->music = world->stage_music = cue->music;
  if (!cue->weather.is_named) return;
  world->weather.former_cue = world->weather.cue;
  world->weather.cue = index + 1;
  world->weather.changed = world->tick;
}

void schedule_step(World *world) {
  Schedule *schedule = &world->schedule;
  bool is_waiting = false;
  if (schedule->stage_tick >= schedule->next_tick || world->camera.scrolled >= schedule->next_scrolled) {
    schedule->next_tick = NEVER;
    schedule->next_scrolled = INFINITY;
    world_count_looks(world, world->level->waves.count + world->level->cues.count);
    for (int i = 0; i < world->level->waves.count; i++) run_wave(world, i, &is_waiting);
    for (int i = 0; i < world->level->cues.count; i++) run_cue(world, i, &is_waiting);
  }
  if (is_waiting)
    schedule->next_tick = schedule->stage_tick;
  else
    schedule->stage_tick++;
}

bool schedule_is_over(const World *world) {
  if (world->schedule.waves_left || world->boss) return false;
  return !world->enemy_count ||
         world->tick >= world->schedule.last_spawn + ticks_from_seconds(world->level->rules.linger);
}
