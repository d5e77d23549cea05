// A pilot's flight through one stage, and what happened on the way.
#pragma once

#include "pilot/pilot.h"
#include "replay/timeline.h"

typedef struct {
  int tick;
  Vec2 position;
} Death;

// A stretch with nothing in view to shoot or dodge.
typedef struct {
  int began, ticks;
} Lull;

typedef struct {
  bool is_cleared; // and without a continue
  bool gave_up;    // the stage seemed never to end, or was too much work to fly
  int ticks, bombs, continues;
  int opening;      // ticks before there was first something to do
  int boss_arrived; // the tick, or NEVER
  double scrolled;
  LIST(Death) deaths;
  LIST(Lull) lulls; // of a second or more, besides the opening and a boss's coming and going
} Sortie;

// Flies and records until the stage ends, the continues run out or it gives up. The lists go in `arena`.
Sortie sortie_fly(Arena *arena, Timeline *timeline, PilotSkill skill);

// Whether a ship that only stands there and fires, with each of its lives, gets through the stage, or
// lasts until the world has run too long.
bool sortie_is_safe_spot(const Level *level, Setup setup, Vec2 spot);
