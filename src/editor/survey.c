#include "editor/survey.h"

#include <stdlib.h>

enum { LONGEST_TRACK = 20 * TICKS_PER_SECOND, MOST_SPAWN_POINTS = 400 };

Survey *survey_open(const Level *level, Setup setup, Ghost ghost) {
  Survey *survey = allocate(sizeof *survey);
  setup.safe_ticks = NEVER;
  survey->ghost = ghost;
  survey->replay = replay_create();
  survey->timeline = timeline_open(survey->replay, replay_add_stage(survey->replay, level, &setup, 0), level);
  survey->spans = arena_allocate(&survey->arena, sizeof(WaveSpan) * (size_t)level->waves.count);
  for (int i = 0; i < level->waves.count; i++) survey->spans[i] = (WaveSpan){NEVER, NEVER};
  LIST_PUSH(&survey->arena, survey->samples, (Sample){0});
  return survey;
}

void survey_close(Survey *survey) {
  if (!survey) return;
  timeline_close(survey->timeline);
  replay_free(survey->replay);
  arena_free(&survey->arena);
  free(survey);
}

// An enemy counts for more the longer it takes to destroy, and four bullets count as one small enemy.
static float intensity_of(const World *world) {
  float intensity = (float)world->bullets.count / 4;
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
    if (enemy_is_solid(world->level, enemy)) intensity += sqrtf(sqrtf(level_enemy(world->level, enemy->type)->health));
  return intensity;
}

static void note_enemies(Survey *survey, const World *world) {
  while (survey->tracks.count < world->last_id) LIST_PUSH(&survey->arena, survey->tracks, (Track){0});
  int tick = world->tick - 1;
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    int age = tick - enemy->born;
    if (enemy->parent || age % TRACK_TICKS || age > LONGEST_TRACK) continue;
    Track *track = &survey->tracks.items[enemy->id - 1];
    if (age == 0) {
      *track = (Track){enemy->wave, enemy->type, tick, enemy->layer, (float)world->camera.scrolled, enemy->facing};
      if (enemy->arrival == CAME_IN_WAVE)
        survey->spans[enemy->wave] = (WaveSpan){least_int(survey->spans[enemy->wave].first, tick), tick};
    }
    LIST_PUSH(&survey->arena, track->points, enemy->layer == LAYER_AIR ? enemy->position : enemy->on_ground);
  }
}

void survey_extend(Survey *survey, int tick) {
  if (survey->is_complete || survey_length(survey) >= tick) return;
  Timeline *timeline = survey->timeline;
  const World *world = timeline->world;
  timeline_seek(timeline, survey_length(survey));
  while (timeline->position < tick && !survey->is_complete) {
    const Ghost *ghost = &survey->ghost;
    timeline_record(timeline, timeline->position < ghost->count
                                  ? ghost->commands[timeline->position]
                                  : (Commands){{{.buttons = ghost->fires ? BUTTON_FIRE : 0}}});
    note_enemies(survey, world);
    if (timeline->position % SAMPLE_TICKS == 0) {
      Sample sample = {intensity_of(world), (float)world->camera.scrolled, world->schedule.stage_tick};
      survey->peak = greatest(survey->peak, sample.intensity);
      LIST_PUSH(&survey->arena, survey->samples, sample);
    }
    survey->ends = world->cleared;
    bool has_ended =
        world_is_cleared(world) && world->tick >= greatest_int(world->cleared + AFTERMATH_TICKS, SHORTEST_SURVEY);
    survey->is_complete = has_ended || world->tick >= LONGEST_SURVEY || world_has_run_too_long(world);
  }
}

Sample survey_at(const Survey *survey, int tick) {
  int last = survey->samples.count - 1, index = clamp_int(tick / SAMPLE_TICKS, 0, greatest_int(0, last - 1));
  Sample before = survey->samples.items[index], after = survey->samples.items[least_int(index + 1, last)];
  float fraction = (float)(tick - index * SAMPLE_TICKS) / SAMPLE_TICKS;
  return (Sample){lerp(before.intensity, after.intensity, clamp(fraction, 0, 1)),
                  lerp(before.scrolled, after.scrolled, fraction),
                  (int)(lerp((float)before.stage_tick, (float)after.stage_tick, fraction) + 0.5f)};
}

SpawnPoints spawns_of_wave(Arena *arena, const Level *level, int wave, uint64_t seed) {
  Setup setup = setup_for_watching(seed, PLAYER_START);
  setup.first_wave = wave + 1;
  World *world = world_create(level, &setup);
  const WaveState *state = &world->waves[wave];
  SpawnPoints points = {0};
  for (int began = world->tick;
       state->start.began != NEVER && points.count < MOST_SPAWN_POINTS && world->tick - began < LONGEST_TRACK * 3;) {
    for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
      if (enemy->wave == wave && enemy->born == world->tick - 1 && !enemy->parent && enemy->arrival == CAME_IN_WAVE)
        LIST_PUSH(arena, points, (SpawnPoint){world->tick - began, enemy->position});
    if (!state->remaining || state->next >= state->until) break;
    world_step(world, (Command[MAX_PLAYERS]){0});
  }
  world_free(world);
  return points;
}
