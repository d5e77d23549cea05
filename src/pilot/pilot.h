// The autopilot. It sends ordinary commands and gets no favours.
//
// It flies by instinct, and every few ticks checks that on a copy of the world whose random streams have been
// replaced, so it cannot know a draw that has not been made. If instinct would take it too near to harm, it tries
// other manoeuvres on copies and takes the best. A hit that it could not avoid, it answers with a bomb.
#pragma once

#include "sim/world.h"

typedef enum {
  PILOT_ACE,
  // A model of a new player, for tuning difficulty. It knows only what was on the screen a quarter of a second
  // ago, thinks seldom and not far, and moves imprecisely.
  PILOT_NOVICE,
} PilotSkill;

typedef struct Pilot Pilot;

// It can fly any world of this level.
Pilot *pilot_create(const Level *level, int player, PilotSkill skill, uint64_t seed);
void pilot_free(Pilot *pilot);

// The effort of all the worlds that it has imagined.
int64_t pilot_effort(const Pilot *pilot);

// Call once before each step of the world.
Command pilot_command(Pilot *pilot, const World *world);
