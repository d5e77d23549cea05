#include "pilot/pilot.h"

#include <stdlib.h>

#include "base/trig.h"
#include "pilot/instinct.h"
#include "sim/copy.h"

enum { MOST_DELAY = TICKS_PER_SECOND / 4, DIRECTIONS = 8 };

typedef struct {
  int delay;        // ticks by which what it sees is late
  int thinks_every; // ticks
  int horizon;      // ticks that it looks ahead
  float comfort;    // the gap that it is content with
  float bomb_odds;  // of bombing when it sees no comfortable way out
  float wobble;     // degrees by which its hand may be off
} Skill;

static const Skill SKILLS[] = {
    [PILOT_ACE] = {.thinks_every = 4, .horizon = 40, .comfort = 5},
    [PILOT_NOVICE] =
        {.delay = MOST_DELAY, .thinks_every = 8, .horizon = 26, .comfort = 9, .bomb_odds = 0.25f, .wobble = 25},
};

// Hold the stick like this for a while, and then go back to instinct.
typedef struct {
  int8_t x, y;
  int ticks;
} Manoeuvre;

typedef struct {
  int lasted;      // ticks before being hit
  float narrowest; // the least gap until then
} Outcome;

typedef struct {
  Keepsake *world;
  Command command; // its own, on that tick
} Memory;

struct Pilot {
  int player;
  const Skill *skill;
  Random random;
  World *believed; // the present as it understands it
  World *imagined;
  Memory memories[MOST_DELAY]; // a ring, by tick
  int next_tick, next_thought;
  Manoeuvre manoeuvre;
  Command habit; // a novice's hand stays where it was put until the next thought
  double hand_error;
  int64_t effort;
};

static void forget(Pilot *pilot) {
  for (int i = 0; i < MOST_DELAY; i++) {
    free(pilot->memories[i].world);
    pilot->memories[i].world = NULL;
  }
  pilot->manoeuvre.ticks = pilot->next_thought = 0;
}

Pilot *pilot_create(const Level *level, int player, PilotSkill skill, uint64_t seed) {
  Pilot *pilot = allocate(sizeof *pilot);
  *pilot = (Pilot){player, &SKILLS[skill], random_stream(seed, hash_text((uint64_t)player, "pilot")),
                   world_create(level, &(Setup){0}), world_create(level, &(Setup){0})};
  return pilot;
}

void pilot_free(Pilot *pilot) {
  if (!pilot) return;
  forget(pilot);
  world_free(pilot->believed);
  world_free(pilot->imagined);
  free(pilot);
}

int64_t pilot_effort(const Pilot *pilot) { return pilot->effort; }

// The other player is expected to go on as they are.
static void step_with(Pilot *pilot, World *world, Command own) {
  Command commands[MAX_PLAYERS];
  commands[pilot->player] = own;
  commands[1 - pilot->player] = world->players[1 - pilot->player].command;
  int64_t before = world->effort;
  world_step(world, commands);
  pilot->effort += world->effort - before + (int64_t)world->bullets.count * EFFORT_OF_LOOK; // instinct looks at each
}

static Command command_during(const Pilot *pilot, const World *world, Manoeuvre manoeuvre) {
  return manoeuvre.ticks > 0 ? (Command){manoeuvre.x, manoeuvre.y, BUTTON_FIRE}
                             : instinct_command(world, pilot->player);
}

// It gives up as soon as the outcome cannot beat `to_beat`.
static Outcome imagine(Pilot *pilot, Manoeuvre manoeuvre, Outcome to_beat) {
  World *world = pilot->imagined;
  const Player *player = &world->players[pilot->player];
  Outcome outcome = {0, pilot->skill->comfort};
  world_copy(world, pilot->believed);
  for (; outcome.lasted < pilot->skill->horizon; outcome.lasted++, manoeuvre.ticks--) {
    step_with(pilot, world, command_during(pilot, world, manoeuvre));
    if (player->state != PLAYER_FLYING) break;
    if (world->tick >= player->safe_until)
      outcome.narrowest = instinct_clearance(world, pilot->player, outcome.narrowest);
    if (to_beat.lasted == pilot->skill->horizon && outcome.narrowest <= to_beat.narrowest) break;
  }
  return outcome;
}

static bool is_better(Outcome a, Outcome b) {
  return a.lasted != b.lasted ? a.lasted > b.lasted : a.narrowest > b.narrowest;
}

static bool is_comfortable(const Pilot *pilot, Outcome outcome) {
  return outcome.lasted == pilot->skill->horizon && outcome.narrowest >= pilot->skill->comfort;
}

// Tries what it is already doing, then ever longer departures from instinct, and stops at the first that will do.
static Outcome choose_manoeuvre(Pilot *pilot) {
  static const int DURATIONS[] = {5, 12, 24};
  Outcome best = imagine(pilot, pilot->manoeuvre, (Outcome){0});
  for (int duration = 0; duration < COUNT_OF(DURATIONS); duration++)
    for (int direction = 0; direction <= DIRECTIONS && !is_comfortable(pilot, best); direction++) {
      // Standing still comes first.
      Vec2 stick = direction
                       ? vec2_scale(heading_vector(90 + 360.0 * 3 * (direction - 1) / DIRECTIONS), STICK_RANGE + 0.9f)
                       : vec2(0, 0);
      Manoeuvre manoeuvre = {(int8_t)stick.x, (int8_t)stick.y, DURATIONS[duration]};
      Outcome outcome = imagine(pilot, manoeuvre, best);
      if (!is_better(outcome, best)) continue;
      best = outcome;
      pilot->manoeuvre = manoeuvre;
    }
  return best;
}

// Someone who sees late still knows what their own hand has done since, and expects things to have kept moving.
static void form_belief(Pilot *pilot, const World *world) {
  World *believed = pilot->believed;
  const Keepsake *seen = pilot->skill->delay ? pilot->memories[world->tick % MOST_DELAY].world : NULL;
  if (seen)
    world_unpack(believed, seen);
  else
    world_copy(believed, world);
  world_reseed(believed, random_bits(&pilot->random));
  if (!pilot->skill->delay) return;
  world_forget_unseen(believed);
  int safe_ticks = believed->setup.safe_ticks;
  believed->setup.safe_ticks = NEVER; // it knows that it is still flying
  while (believed->tick < world->tick) step_with(pilot, believed, pilot->memories[believed->tick % MOST_DELAY].command);
  believed->setup.safe_ticks = safe_ticks;
}

// Returns whether to bomb.
static bool think(Pilot *pilot, const World *world) {
  const Skill *skill = pilot->skill;
  pilot->next_thought = world->tick + skill->thinks_every;
  form_belief(pilot, world);
  Outcome outcome = choose_manoeuvre(pilot);
  pilot->habit = instinct_command(pilot->believed, pilot->player);
  pilot->hand_error = random_between(&pilot->random, -skill->wobble, skill->wobble);
  return !is_comfortable(pilot, outcome) && random_fraction(&pilot->random) < skill->bomb_odds;
}

static Command novice_command(Pilot *pilot, const World *world) {
  Command command = pilot->manoeuvre.ticks > 0 ? command_during(pilot, world, pilot->manoeuvre) : pilot->habit;
  Vec2 stick = vec2_turn(vec2(command.x, command.y), heading_vector(pilot->hand_error));
  command.x = (int8_t)clamp(stick.x, -STICK_RANGE, STICK_RANGE);
  command.y = (int8_t)clamp(stick.y, -STICK_RANGE, STICK_RANGE);
  Memory *memory = &pilot->memories[world->tick % MOST_DELAY];
  free(memory->world);
  *memory = (Memory){world_pack(world), command};
  return command;
}

Command pilot_command(Pilot *pilot, const World *world) {
  const Player *player = &world->players[pilot->player];
  if (world->tick != pilot->next_tick) forget(pilot); // time has jumped
  pilot->next_tick = world->tick + 1;
  bool bombs = player->state == PLAYER_STRUCK && !pilot->skill->delay;
  if (player->state == PLAYER_FLYING && world->tick >= pilot->next_thought)
    bombs = think(pilot, world) && world->tick >= player->safe_until;
  Command command = pilot->skill->delay ? novice_command(pilot, world) : command_during(pilot, world, pilot->manoeuvre);
  pilot->manoeuvre.ticks = greatest_int(0, pilot->manoeuvre.ticks - 1);
  if (bombs && !(player->command.buttons & BUTTON_BOMB)) command.buttons |= BUTTON_BOMB;
  return command;
}
