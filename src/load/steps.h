// A bullet pattern as a level file writes it, between being read and being compiled.
#pragma once

#include "level/pattern.h"
#include "level/rules.h"

// A number or a range for each difficulty.
typedef struct {
  Range by_difficulty[DIFFICULTY_COUNT];
  bool is_named;
} Amount;

typedef struct {
  Basis basis;
  Amount angle; // for BASIS_ABSOLUTE
} Aim;

typedef struct {
  Aim aim;
  Amount offset, count, spread, ring, speed, faster, expire;
  int bullet, then;
} Shot;

typedef struct {
  Aim to;
  Amount by, over;
} Turn;

typedef struct {
  Amount to, by, over;
} Acceleration;

typedef enum { STEP_FIRE, STEP_SPLIT, STEP_WAIT, STEP_REPEAT, STEP_TURN, STEP_ACCELERATE, STEP_VANISH } StepKind;

typedef LIST(struct Step) Steps;

typedef struct {
  Amount times; // not named: forever
  Steps steps;
} Repeat;

// Only the member that `kind` names applies.
typedef struct Step {
  StepKind kind;
  Shot shot;
  Amount wait;
  Repeat repeat;
  Turn turn;
  Acceleration acceleration;
} Step;

void steps_compile(Arena *arena, const Steps *steps, Pattern *pattern);
