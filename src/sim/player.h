// A player's state, and the part of it that is carried from stage to stage.
#pragma once

#include "level/rules.h"
#include "sim/command.h"

// Scores stop here, so that adding them never overflows.
#define HIGHEST_SCORE (INT64_MAX / 4)

typedef struct {
  bool has_joined;
  int64_t score;
  int64_t best_score;                        // over all credits, since a continue resets the score
  int lives;                                 // counting the ship in flight
  int weapon[SLOT_COUNT], power[SLOT_COUNT]; // power counts from 1; an empty slot has weapon 0
  int bombs[MAX_BOMBS], bomb_count;          // the last is dropped first
  int chain;                                 // medals since one was last missed
  int extra_lives_given, continues_used;
} Standing;

typedef enum {
  PLAYER_ABSENT,
  PLAYER_FLYING,
  PLAYER_STRUCK, // hit, but a bomb can still save the ship
  PLAYER_DEAD,   // waiting for the next ship
  PLAYER_OUT,    // no ships left
} PlayerState;

// The bending beam is a curve from the ship's nose, drawn toward `bend`, to `tip`.
typedef struct {
  bool is_on;
  int target; // an enemy's id, or 0
  Vec2 bend, tip;
} Beam;

typedef struct {
  int64_t clear, medals, bombs, no_miss;
} Tally;

typedef struct {
  PlayerState state;
  Standing standing;
  Vec2 position, previous;
  int state_ends; // the tick on which being struck or dead is over
  int safe_until, bombing_until;
  int next_salvo[SLOT_COUNT];
  bool salvo_owed; // fire was tapped while the gun was still reloading
  Command command; // as of the last tick
  Beam beam;
  int medals, deaths; // in this stage
  Tally tally;        // set when the stage is cleared
} Player;

enum { NOSE_LENGTH = 22 };

static inline bool player_is_present(const Player *player) {
  return player->state == PLAYER_FLYING || player->state == PLAYER_STRUCK;
}
static inline Vec2 player_nose(const Player *player) {
  return vec2(player->position.x, player->position.y - NOSE_LENGTH);
}

// `along` runs from 0 at the nose to 1 at the tip.
static inline Vec2 beam_point(Vec2 nose, const Beam *beam, float along) {
  return vec2_lerp(vec2_lerp(nose, beam->bend, along), vec2_lerp(beam->bend, beam->tip, along), along);
}
