// Bullet patterns as bytecode. Level files and BulletML both compile to it, and bullets/script.c runs it.
//
// It is a stack machine. One stack of doubles holds operands, loop counters, and each call's parameters and way
// back. Speeds are units a tick, times are ticks (truncated), and directions are headings.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef enum {
  // Values
  OP_NUMBER,        // pushes `number`
  OP_RANDOM,        // pushes a draw from [0, 1)
  OP_RANK,          // pushes the difficulty as a fraction
  OP_PARAMETER,     // pushes the current call's parameter `target`, or 0 if it has too few
  OP_BY_DIFFICULTY, // pops one value for each difficulty and pushes the current one's
  OP_ADD,
  OP_SUBTRACT,
  OP_MULTIPLY,
  OP_DIVIDE,
  OP_REMAINDER,
  OP_NEGATE,
  // The next shot
  OP_AIM,    // pops its direction, measured from `basis`
  OP_SPEED,  // pops its speed, measured from `basis`
  OP_EXPIRE, // pops its lifetime
  // Firing. Each bullet looks like `bullet`, and runs `pattern`, or else this pattern from `target` if that is not 0.
  OP_FIRE,
  OP_FAN,  // pops the spread, then the count
  OP_RING, // pops the count
  // Gradual changes to the bullet that runs the script. Each pops the value, then the time to take.
  OP_TURN,
  OP_ACCELERATE,
  OP_DRIFT_X,
  OP_DRIFT_Y,
  // Control
  OP_WAIT,   // pops the time
  OP_YIELD,  // goes on in the next tick, without moving the script's own clock
  OP_AGAIN,  // counts down the top of the stack and jumps to `target`, or pops it when it runs out
  OP_CALL,   // calls `target` with the top `count` values as its parameters
  OP_RETURN, // ends the call, or the script
  OP_VANISH,
} Opcode;

// What a direction or a speed is measured from.
typedef enum {
  BASIS_ABSOLUTE,
  BASIS_PLAYER,
  BASIS_RELATIVE, // the gun's or the bullet's own
  BASIS_SEQUENCE, // the previous shot's; for a gradual change, the value is a rate for each tick
  BASIS_SWEEP,    // for a turn: by the whole of the value, not the shorter way round
} Basis;

typedef struct {
  uint8_t opcode, basis, count;
  int bullet, pattern;
  int target;
  double number;
} Instruction;

typedef struct {
  const char *name;
  LIST(Instruction) code;
  LIST(int) entries; // where each of its scripts starts; they run side by side
  int bullet;        // for shots that name none
  bool uses_rank;    // it scales itself with the difficulty, so its speeds are left as they are
} Pattern;

typedef struct {
  const char *name;
  int sprite;
  float radius;
} BulletType;
