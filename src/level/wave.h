// What a level says about when things happen: its waves of enemies and its cues for the camera.
#pragma once

#include "level/weather.h"

enum { MAX_WAVES = 65536, MAX_CUES = 4096 };

// `wait_for` is 0, an enemy type's id, or this.
enum { WAIT_FOR_CLEAR = -1 };

// It starts once everything named has come about.
typedef struct {
  Range at, after;
  float ground; // this ground y has reached the top of the view; INFINITY when not named
  int wait_for;
} Timing;

typedef enum { FORMATION_NONE, FORMATION_LINE, FORMATION_V, FORMATION_COLUMN, FORMATION_RING } FormationShape;

typedef struct {
  int shape; // FormationShape
  int size;
  float spacing;
} Formation;

typedef struct {
  Timing timing;
  Place written_at;
  const char *section; // a name for practice to start at, or NULL
  int enemy, path;
  Range until, count, every, x, y, speed;
  Vec2 place;
  Formation formation;
  bool is_placed, names_y, together, mirror;
  uint64_t key; // of its random stream; depends on what it says, not on where it stands in the list
} Wave;

// `pan` is a place, or one of these.
enum { PAN_UNCHANGED = 1000, PAN_WITH_PLAYER };

typedef struct {
  Timing timing;
  float scroll, pan;
  double over;
  bool cut;
  int music;
  Weather weather;
} Cue;
