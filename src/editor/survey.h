// A level played through by a ghost that cannot be hit, and what was seen on the way: when each wave ran, where its
// enemies went, and how intense each moment was. The workshop scrubs through it and the map draws it.
#pragma once

#include "replay/timeline.h"

enum { SAMPLE_TICKS = 15, TRACK_TICKS = 5, LONGEST_SURVEY = 10 * 60 * TICKS_PER_SECOND };

// It goes on after the level ends, to leave room for adding to it.
enum { AFTERMATH_TICKS = 15 * TICKS_PER_SECOND, SHORTEST_SURVEY = 60 * TICKS_PER_SECOND };

typedef struct {
  float intensity;
  float scrolled;
  int stage_tick;
} Sample;

typedef struct {
  int wave, type, born;
  Layer layer;
  float scrolled; // when it spawned
  float facing;
  PointList points; // in the field for an aircraft, and on the ground for anything else
} Track;

typedef struct {
  int first, last; // ticks of its first and last spawn; NEVER if it had none
} WaveSpan;

// The commands that the ghost repeats, and what it does once they run out.
typedef struct {
  const Commands *commands;
  int count;
  bool fires;
} Ghost;

typedef struct {
  Arena arena;
  Ghost ghost;
  Replay *replay;
  Timeline *timeline;

  bool is_complete;
  int ends; // the tick on which the level is cleared, or NEVER
  LIST(Sample) samples;
  LIST(Track) tracks; // by enemy id, from 1; a part's has no points
  WaveSpan *spans;
  float peak; // the greatest intensity
} Survey;

// It starts with nothing run. The level and the ghost's commands must outlive it.
Survey *survey_open(const Level *level, Setup setup, Ghost ghost);
void survey_close(Survey *survey);

// Runs on until `tick` or the end of the level, or until it has been too much work. The timeline is left wherever that
// is.
void survey_extend(Survey *survey, int tick);

static inline int survey_length(const Survey *survey) { return survey->timeline->stage->commands.count; }

// Between samples, and past the last as if nothing more changed.
Sample survey_at(const Survey *survey, int tick);

typedef struct {
  int tick;
  Vec2 position;
} SpawnPoint;

typedef LIST(SpawnPoint) SpawnPoints;

// When and where one wave's enemies spawn with a given seed, in ticks from the wave's start.
SpawnPoints spawns_of_wave(Arena *arena, const Level *level, int wave, uint64_t seed);
