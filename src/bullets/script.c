#include "bullets/script.h"

#include "base/trig.h"
#include "bullets/pool.h"

enum { LONGEST_TIME = 1 << 24 };
enum { LONGEST_LOOK_AHEAD = 128 }; // along a ramp, because whoever follows the rates does so in floats

typedef struct {
  Script *script;
  Course *course;
  Vec2 position;
  bool muted;
  ScriptContext *context;
  const Pattern *pattern;
  int steps;
  bool has_rested; // it has done nothing since a wait that ended on this tick
  ScriptResult result;
} Run;

void script_start(Script *script, int pattern, int address, int tick, Random random) {
  // The ramps and the stack are most of a script, and nothing reads them before it has written them.
  memset(script, 0, offsetof(Script, ramps));
  script->wake = pattern ? tick : NEVER;
  script->expires = NEVER;
  script->clock = tick;
  script->pattern = pattern;
  script->address = address;
  script->random = random;
}

static void push(Script *script, double number) { script->stack[script->top++].number = number; }
static double pop(Script *script) { return script->stack[--script->top].number; }

// Truncates. A formula can give anything, NaN too.
static int pop_whole(Script *script) {
  double number = pop(script);
  return number >= LONGEST_TIME ? LONGEST_TIME : number > 0 ? (int)number : 0;
}

static double toward_player(const Run *run) {
  const ScriptContext *context = run->context;
  Vec2 nearest = context->targets[0];
  for (int i = 1; i < context->target_count; i++)
    if (vec2_distance(run->position, context->targets[i]) < vec2_distance(run->position, nearest))
      nearest = context->targets[i];
  return heading_toward(run->position, nearest);
}

static double direction_from(const Run *run, Basis basis, double value) {
  const Script *script = run->script;
  switch (basis) {
  case BASIS_PLAYER: return heading_wrap(value + toward_player(run));
  case BASIS_RELATIVE: return heading_wrap(value + run->course->values[COURSE_DIRECTION]);
  case BASIS_SEQUENCE: return script->ever_aimed ? heading_wrap(value + script->shot_direction) : toward_player(run);
  default: return heading_wrap(value);
  }
}

static void set_aim(Run *run, Basis basis, double value) {
  run->script->shot_direction = direction_from(run, basis, value);
  run->script->has_aim = run->script->ever_aimed = true;
}

static void set_speed(Run *run, Basis basis, double value) {
  Script *script = run->script;
  if (basis == BASIS_RELATIVE) value += run->course->values[COURSE_SPEED];
  if (basis == BASIS_SEQUENCE) value = script->ever_sped ? value + script->shot_speed : 1;
  script->shot_speed = value;
  script->has_speed = script->ever_sped = true;
}

static void start_bullet_script(const Run *run, const Instruction *instruction, Script *child, int bullet) {
  Script *parent = run->script;
  int pattern = instruction->pattern, address = instruction->target;
  if (pattern)
    address = level_pattern(run->context->level, pattern)->entries.items[0];
  else if (address)
    pattern = parent->pattern;
  script_start(child, pattern, address, run->context->tick + 1, random_fork(&parent->random));
  child->bullet = instruction->pattern ? 0 : bullet;
  if (parent->shot_lifetime) child->expires = run->context->tick + parent->shot_lifetime;
  child->top = child->parameters = parent->parameters;
  memcpy(child->stack, parent->stack + parent->frame, sizeof(Slot) * parent->parameters);
}

// Fires `count` bullets, `gap` degrees apart, the first `lead` degrees from the aim.
static void fire(Run *run, const Instruction *instruction, int count, double lead, double gap) {
  Script *script = run->script;
  const ScriptContext *context = run->context;
  if (!script->has_speed) set_speed(run, BASIS_ABSOLUTE, 1);
  if (!script->has_aim) set_aim(run, BASIS_PLAYER, 0);
  int inherited = script->bullet ? script->bullet : context->level->rules.bullet;
  Launch launch = {.position = run->position,
                   .speed = script->shot_speed,
                   .speed_factor = run->pattern->uses_rank ? 1 : context->speed_factor,
                   .bullet = instruction->bullet    ? instruction->bullet
                             : run->pattern->bullet ? run->pattern->bullet
                                                    : inherited};
  bool is_scripted = instruction->pattern || instruction->target || script->shot_lifetime;
  for (int i = 0; i < count && !run->muted; i++) {
    launch.direction = heading_wrap(script->shot_direction + lead + gap * i);
    Script *child = bullets_launch(context->pool, launch, is_scripted);
    if (child) start_bullet_script(run, instruction, child, launch.bullet);
    run->result.fired = true;
  }
  run->steps += count;
  script->has_aim = script->has_speed = false;
  script->shot_lifetime = 0;
}

static void fire_fan(Run *run, const Instruction *instruction) {
  double spread = pop(run->script);
  int count = pop_whole(run->script);
  fire(run, instruction, count, count > 1 ? -spread / 2 : 0, count > 1 ? spread / (count - 1) : 0);
}

static void fire_ring(Run *run, const Instruction *instruction) {
  int count = pop_whole(run->script);
  fire(run, instruction, count, 0, 360.0 / greatest_int(count, 1));
}

// An exact half turn goes the way that BulletML's own library sends it.
static double shorter_turn(double from, double to) {
  double turn = heading_difference(from, to);
  return turn == -180 && to < from ? 180 : turn;
}

static void start_ramp(Run *run, CourseIndex index, Basis basis) {
  Script *script = run->script;
  double value = pop(script), first = run->course->values[index], last;
  int time = pop_whole(script);
  // In BulletML, a later `sequence` counts from the goal of a change as it does from a shot.
  bool is_bulletml = run->pattern->uses_rank;
  if (basis == BASIS_SEQUENCE) {
    last = first + value * time;
  } else if (index == COURSE_DIRECTION && basis != BASIS_SWEEP) {
    double goal = direction_from(run, basis, value);
    last = first + shorter_turn(first, goal);
    if (is_bulletml) script->shot_direction = goal, script->ever_aimed = true;
  } else {
    last = basis == BASIS_ABSOLUTE ? value : first + value;
    if (is_bulletml && index == COURSE_SPEED) script->shot_speed = last, script->ever_sped = true;
  }
  script->ramps[index] = (Ramp){first, last, time ? (last - first) / time : 0, script->clock, script->clock + time};
  script->ramping |= 1u << index;
}

static double ramp_value(const Ramp *ramp, int tick) {
  return tick >= ramp->end ? ramp->last : ramp->first + ramp->rate * (tick - ramp->start);
}

static void advance_ramps(Script *script, Course *course, int tick) {
  for (unsigned left = script->ramping; left; left &= left - 1) {
    int i = __builtin_ctz(left);
    if (tick >= script->ramps[i].end) script->ramping &= ~(1u << i);
    course->values[i] = ramp_value(&script->ramps[i], tick);
  }
}

int script_look_ahead(const Script *script, const Course *course, int tick, Course *rates) {
  int due = least_int(script->wake, script->expires);
  *rates = (Course){0};
  for (unsigned left = script->ramping; left; left &= left - 1) {
    int i = __builtin_ctz(left);
    const Ramp *ramp = &script->ramps[i];
    // A ramp that is timed from an earlier tick than the one it was begun on starts with a jump.
    bool is_smooth = ramp_value(ramp, tick) == course->values[i];
    if (is_smooth) rates->values[i] = ramp->rate;
    due = least_int(due, is_smooth ? least_int(ramp->end, tick + LONGEST_LOOK_AHEAD) : tick);
  }
  return greatest_int(due, tick + 1);
}

static void call(Run *run, const Instruction *instruction) {
  Script *script = run->script;
  Slot back = {.caller = {script->address, script->frame, script->parameters}};
  // A call that ends its action takes the action's place, so that a pattern may loop by calling itself.
  if (run->pattern->code.items[script->address].opcode == OP_RETURN && script->depth) {
    back = script->stack[script->frame + script->parameters];
    memmove(script->stack + script->frame, script->stack + script->top - instruction->count,
            sizeof(Slot) * instruction->count);
    script->top = script->frame + instruction->count;
    script->depth--;
  }
  script->frame = script->top - instruction->count;
  script->parameters = instruction->count;
  script->stack[script->top++] = back;
  script->depth++;
  script->address = instruction->target;
}

static void return_from_call(Script *script) {
  if (!script->depth) {
    script->wake = NEVER;
    return;
  }
  Slot back = script->stack[script->top - 1];
  script->top = script->frame;
  script->address = back.caller.address;
  script->frame = back.caller.frame;
  script->parameters = back.caller.parameters;
  script->depth--;
}

static void calculate(Script *script, Opcode opcode) {
  double right = pop(script), left = pop(script);
  switch (opcode) {
  case OP_ADD: push(script, left + right); break;
  case OP_SUBTRACT: push(script, left - right); break;
  case OP_MULTIPLY: push(script, left * right); break;
  case OP_DIVIDE: push(script, left / right); break;
  default: push(script, fmod(left, right));
  }
}

static double draw(const Run *run) {
  const double *held = run->context->held_rand;
  return held && run->pattern->uses_rank ? *held : random_fraction(&run->script->random);
}

static void execute(Run *run, const Instruction *instruction) {
  Script *script = run->script;
  Basis basis = (Basis)instruction->basis;
  switch ((Opcode)instruction->opcode) {
  case OP_NUMBER: push(script, instruction->number); break;
  case OP_RANDOM: push(script, draw(run)); break;
  case OP_RANK: push(script, run->context->rank); break;
  case OP_PARAMETER:
    push(script,
         instruction->target < script->parameters ? script->stack[script->frame + instruction->target].number : 0);
    break;
  case OP_BY_DIFFICULTY:
    script->top -= DIFFICULTY_COUNT;
    push(script, script->stack[script->top + run->context->difficulty].number);
    break;
  case OP_ADD:
  case OP_SUBTRACT:
  case OP_MULTIPLY:
  case OP_DIVIDE:
  case OP_REMAINDER: calculate(script, (Opcode)instruction->opcode); break;
  case OP_NEGATE: push(script, -pop(script)); break;
  case OP_AIM: set_aim(run, basis, pop(script)); break;
  case OP_SPEED: set_speed(run, basis, pop(script)); break;
  case OP_EXPIRE: script->shot_lifetime = pop_whole(script); break;
  case OP_FIRE: fire(run, instruction, 1, 0, 0); break;
  case OP_FAN: fire_fan(run, instruction); break;
  case OP_RING: fire_ring(run, instruction); break;
  case OP_TURN: start_ramp(run, COURSE_DIRECTION, basis); break;
  case OP_ACCELERATE: start_ramp(run, COURSE_SPEED, basis); break;
  case OP_DRIFT_X: start_ramp(run, COURSE_DRIFT_X, basis); break;
  case OP_DRIFT_Y: start_ramp(run, COURSE_DRIFT_Y, basis); break;
  case OP_WAIT: script->wake = script->clock += pop_whole(script); break;
  case OP_YIELD: script->wake = run->context->tick + !run->has_rested; break;
  case OP_AGAIN:
    if (--script->stack[script->top - 1].number >= 1)
      script->address = instruction->target;
    else
      script->top--;
    break;
  case OP_CALL: call(run, instruction); break;
  case OP_RETURN: return_from_call(script); break;
  case OP_VANISH: run->result.vanished = true; break;
  }
  run->has_rested &= instruction->opcode == OP_AGAIN || instruction->opcode == OP_RETURN;
}

ScriptResult script_run(Script *script, Course *course, Vec2 position, bool muted, ScriptContext *context) {
  Run run = {script, course, position, muted, context, .result = {.vanished = context->tick >= script->expires}};
  advance_ramps(script, course, context->tick);
  if (context->tick < script->wake) return run.result;
  run.pattern = level_pattern(context->level, script->pattern);
  run.has_rested = script->address && run.pattern->code.items[script->address - 1].opcode == OP_WAIT;
  int budget = least_int(STEPS_FOR_ONE_SCRIPT, context->steps_left);
  for (; script->wake <= context->tick && run.steps < budget; run.steps++) {
    if (script->top == SCRIPT_STACK) // no instruction pushes more than one slot
      script->wake = NEVER;
    else
      execute(&run, &run.pattern->code.items[script->address++]);
  }
  context->steps_left -= run.steps;
  return run.result;
}
