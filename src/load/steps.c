#include "load/steps.h"

static const double DEFAULT_SPEED = 160;

typedef struct {
  Arena *arena;
  Pattern *pattern;
} Compiler;

// What an amount measures, which decides how it becomes the bytecode's units.
typedef enum { AS_DEGREES, AS_COUNT, AS_SPEED, AS_INTERVAL } Measure;

static void emit(Compiler *compiler, Instruction instruction) {
  LIST_PUSH(compiler->arena, compiler->pattern->code, instruction);
}
static void emit_plain(Compiler *compiler, Opcode opcode) { emit(compiler, (Instruction){.opcode = opcode}); }
static void emit_number(Compiler *compiler, double number) {
  emit(compiler, (Instruction){.opcode = OP_NUMBER, .number = number});
}
static void emit_based(Compiler *compiler, Opcode opcode, Basis basis) {
  emit(compiler, (Instruction){.opcode = opcode, .basis = basis});
}

// The interpreter truncates counts and times, so these are shifted to round, and to reach a range's upper end.
static Range converted(Range range, Measure measure) {
  switch (measure) {
  case AS_COUNT: return (Range){range.low, range.high + (range.high > range.low)};
  case AS_SPEED: return (Range){range.low / TICKS_PER_SECOND, range.high / TICKS_PER_SECOND};
  case AS_INTERVAL:
    return (Range){interval_from_seconds(range.low), interval_from_seconds(range.high) + (range.high > range.low)};
  default: return range;
  }
}

static void emit_range(Compiler *compiler, Range range) {
  emit_number(compiler, range.low);
  if (range.high == range.low) return;
  emit_number(compiler, range.high - range.low);
  emit_plain(compiler, OP_RANDOM);
  emit_plain(compiler, OP_MULTIPLY);
  emit_plain(compiler, OP_ADD);
}

static void emit_amount(Compiler *compiler, const Amount *amount, Measure measure) {
  const Range *ranges = amount->by_difficulty;
  bool varies = false;
  for (int i = 1; i < DIFFICULTY_COUNT; i++)
    varies |= ranges[i].low != ranges[0].low || ranges[i].high != ranges[0].high;
  for (int i = 0; i < (varies ? DIFFICULTY_COUNT : 1); i++) emit_range(compiler, converted(ranges[i], measure));
  if (varies) emit_plain(compiler, OP_BY_DIFFICULTY);
}

static void emit_shot(Compiler *compiler, const Shot *shot) {
  emit_amount(compiler, &shot->aim.angle, AS_DEGREES);
  if (shot->offset.is_named) {
    emit_amount(compiler, &shot->offset, AS_DEGREES);
    emit_plain(compiler, OP_ADD);
  }
  emit_based(compiler, OP_AIM, shot->aim.basis);

  if (shot->speed.is_named || shot->faster.is_named)
    emit_amount(compiler, shot->faster.is_named ? &shot->faster : &shot->speed, AS_SPEED);
  else
    emit_number(compiler, DEFAULT_SPEED / TICKS_PER_SECOND);
  emit_based(compiler, OP_SPEED, shot->faster.is_named ? BASIS_SEQUENCE : BASIS_ABSOLUTE);

  if (shot->expire.is_named) {
    emit_amount(compiler, &shot->expire, AS_INTERVAL);
    emit_plain(compiler, OP_EXPIRE);
  }
  Instruction fire = {.opcode = OP_FIRE, .bullet = shot->bullet, .pattern = shot->then};
  if (shot->ring.is_named) {
    emit_amount(compiler, &shot->ring, AS_COUNT);
    fire.opcode = OP_RING;
  } else if (shot->count.is_named) {
    emit_amount(compiler, &shot->count, AS_COUNT);
    emit_amount(compiler, &shot->spread, AS_DEGREES);
    fire.opcode = OP_FAN;
  }
  emit(compiler, fire);
}

static void emit_turn(Compiler *compiler, const Turn *turn) {
  emit_amount(compiler, &turn->over, AS_INTERVAL);
  emit_amount(compiler, turn->by.is_named ? &turn->by : &turn->to.angle, AS_DEGREES);
  emit_based(compiler, OP_TURN, turn->by.is_named ? BASIS_SWEEP : turn->to.basis);
}

static void emit_acceleration(Compiler *compiler, const Acceleration *change) {
  emit_amount(compiler, &change->over, AS_INTERVAL);
  emit_amount(compiler, change->by.is_named ? &change->by : &change->to, AS_SPEED);
  emit_based(compiler, OP_ACCELERATE, change->by.is_named ? BASIS_RELATIVE : BASIS_ABSOLUTE);
}

static void emit_steps(Compiler *compiler, const Steps *steps);

static void emit_repeat(Compiler *compiler, const Repeat *repeat) {
  if (repeat->times.is_named)
    emit_amount(compiler, &repeat->times, AS_COUNT);
  else
    emit_number(compiler, INFINITY);
  int start = compiler->pattern->code.count;
  emit_steps(compiler, &repeat->steps);
  emit(compiler, (Instruction){.opcode = OP_AGAIN, .target = start});
}

static void emit_steps(Compiler *compiler, const Steps *steps) {
  for (int i = 0; i < steps->count; i++) {
    const Step *step = &steps->items[i];
    switch (step->kind) {
    case STEP_FIRE: emit_shot(compiler, &step->shot); break;
    case STEP_REPEAT: emit_repeat(compiler, &step->repeat); break;
    case STEP_TURN: emit_turn(compiler, &step->turn); break;
    case STEP_ACCELERATE: emit_acceleration(compiler, &step->acceleration); break;
    case STEP_WAIT:
      emit_amount(compiler, &step->wait, AS_INTERVAL);
      emit_plain(compiler, OP_WAIT);
      break;
    case STEP_SPLIT:
      emit_shot(compiler, &step->shot);
      emit_plain(compiler, OP_VANISH);
      break;
    case STEP_VANISH: emit_plain(compiler, OP_VANISH); break;
    }
  }
}

void steps_compile(Arena *arena, const Steps *steps, Pattern *pattern) {
  Compiler compiler = {arena, pattern};
  LIST_PUSH(arena, pattern->entries, pattern->code.count);
  emit_steps(&compiler, steps);
  emit_plain(&compiler, OP_RETURN);
}
