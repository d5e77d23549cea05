// Long seeded runs with random commands, on the first stage and on levels made of extreme but legal values.
#include "core/stage.h"

static bool is_finite(Vec2 point) { return isfinite(point.x) && isfinite(point.y); }

static void assert_sound_player(const World *world, const Player *player) {
  const Standing *standing = &player->standing;
  assert_true(standing->lives >= 0 && standing->score >= 0 && standing->score <= standing->best_score);
  assert_in_range(standing->bomb_count, 0, MAX_BOMBS);
  if (!player_is_present(player)) return;
  assert_true(standing->lives > 0 && standing->power[SLOT_MAIN] > 0);
  assert_true(rect_contains(rect_grow(world_view(world), 0.01f), player->position) && is_finite(player->beam.tip));
}

static void assert_sound(const World *world) {
  assert_between(world->camera.pan, -MAX_PAN, MAX_PAN);
  assert_true(world->camera.scrolled >= world->camera.previous_scrolled);
  if (world->boss) assert_between(world_health_left(world, world_enemy(world, world->boss)), 0, 1.0001);
  for (int i = 0; i < MAX_PLAYERS; i++) assert_sound_player(world, &world->players[i]);
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    assert_true(is_finite(enemy->position) && is_finite(enemy->velocity) && isfinite(enemy->aim + enemy->facing));
    assert_between(enemy->opacity, 0, 1);
    assert_true(enemy->state == ENEMY_BURNING || (enemy->state == ENEMY_ALIVE && enemy->health > 0));
    assert_true(enemy == world->enemies || enemy[-1].id < enemy->id);
    assert_true(!enemy->parent || world_enemy(world, enemy->parent));
  }
  for (int i = 0; i < world->bullets.count; i++) assert_true(is_finite(vec2(world->bullets.x[i], world->bullets.y[i])));
  for (int i = 0; i < world->shots.count; i++) assert_true(is_finite(world->shots.position[i]));
  for (int i = 0; i < world->item_count; i++) assert_true(is_finite(world->items[i].position));
}

// Returns whether the stage was cleared in that time.
static bool soak(const Level *level, int seed, int ticks) {
  Setup setup = {.seed = (uint64_t)seed,
                 .difficulty = (Difficulty)(seed % DIFFICULTY_COUNT),
                 .second_loop = seed % 3 == 2,
                 .players = 1};
  setup.standings[0] = first_standing(level);
  setup.standings[0].lives = 999;
  World *world = start_with(level, setup);
  Random random = random_stream(setup.seed, 0);
  Command commands[MAX_PLAYERS] = {0};
  while (world->tick < ticks && !world_is_cleared(world)) {
    for (int i = 0; i < MAX_PLAYERS; i++)
      if (random_fraction(&random) < 0.1) commands[i] = random_command(&random);
    world_step(world, commands);
    assert_sound(world);
  }
  return world_is_cleared(world);
}

TEST(the_first_stage_stays_sound_and_always_ends) {
  const Level *level = level_from_path(PROJECT_FOLDER "/levels/01-coast.yaml");
  for (int seed = 0; seed < 8; seed++) assert_true(soak(level, seed, 6 * 60 * TICKS_PER_SECOND));
}

// Replaces each `<a|b|c>` by one of its choices.
static const char *choose(const char *text, Random *random) {
  for (const char *open; (open = strrchr(text, '<'));) {
    const char *close = strchr(open, '>'), *choice = open + 1;
    int choices = 1;
    for (const char *c = open; c < close; c++) choices += *c == '|';
    for (int skipped = random_whole(random, 0, choices - 1); skipped; skipped--) choice = strchr(choice, '|') + 1;
    text = TEXT("%.*s%.*s%s", (int)(open - text), text, (int)strcspn(choice, "|>"), choice, close + 1);
  }
  return text;
}

#define TIME "<0|0.02|0.04|0.5|36000>"
#define SPEED "<0|0.001|120|100000>"
#define SIZE "<0|0.001|14|1000>"
#define WEIGHT "<0|-1000|5|1000>"
#define PLACE "<0|240|240|-1000000|1000000>"
#define MOVEMENT                                                                                                       \
  "<hold: screen|patrol: {pause: " TIME "}|swoop: {depth: " SIZE ", sideways: -1000}|"                                 \
  "warp: {distance: " SIZE ", fade: " TIME "}|glide: {to: [" PLACE ", 99], every: " TIME ", cut: <yes|no>}|"           \
  "path: {points: [[0, <0|0.002|99>], [" PLACE ", 0]], end: <exit|stop|loop|bounce>, curve: <smooth|straight>}|"       \
  "steer: {chase: " WEIGHT ", avoid_shots: " WEIGHT ", avoid_enemies: " WEIGHT ", avoid_walls: " WEIGHT                \
  ", avoid_items: " WEIGHT ", sensor: " SIZE ", agility: " SPEED ", idle: <stop|wander>}>"
#define GUNS                                                                                                           \
  "guns: [{first: " TIME ", every: " TIME ", warn: <0|0.001|1>, barrel: " SIZE ", pattern: [fire: {count: <0|1|3>, "   \
  "spread: 36000, speed: " SPEED ", expire: <0|1>, then: [turn: {by: -36000, over: " TIME                              \
  "}, accelerate: {by: -100000, "                                                                                      \
  "over: " TIME "}]}]}]"
#define MOOD(next) "{for: " TIME ", next: " next ", speed: " SPEED ", <" MOVEMENT "|armoured: no>, <" GUNS "|guns: []>}"
#define ENEMY                                                                                                          \
  "{radius: " SIZE ", span: " SIZE ", health: <0.01|9|1e9>, score: <0|1e9>, speed: " SPEED ", leave: <0|1|99|99>, "    \
  "layer: <air|ground>, face: <heading|player>, death: <0|0.02|1>, boss: <yes|no>, drops: [<medal|beam|homing>], "     \
  "turret: {sprite: tank_turret, turn: <0|36000>}, " MOVEMENT                                                          \
  ", moods: {a: " MOOD("b") ", b: " MOOD("a") "}, "                                                                    \
                                              "parts: {p: {at: [" SIZE ", 0], enemy: {radius: " SIZE                   \
                                              ", death: <0|2>, " GUNS "}}}}"
#define WAVE                                                                                                           \
  "{at: 0..1, count: 3, every: " TIME ", x: " PLACE ", y: <0|300|560>, enemy: " ENEMY                                  \
  ", formation: {shape: <ring|v>, size: <1|2>, spacing: " SIZE "}}"

static const char *const EXTREMES[] = {
    "scroll: <0|45|45|2000>\nwalls: [[200, 200, 1, 1000000]]\n"
    "cues: [{at: 1, scroll: <0|2000>, over: " TIME ", pan: <-40|40|player>}]\n"
    "weapons: {gun: {flight: <straight|homing|beam>, speed: <1|900|100000>, acceleration: " SPEED ", splash: " SIZE
    ", pierces: <yes|no>, levels: [{every: " TIME ", damage: <0|1|1e9>, radius: " SIZE
    ", sprite: glow, streams: [[0, 360]]}]}}\n"
    "rules:\n"
    "  pickups: {cycle: " TIME ", stay: " TIME "}\n"
    "  easy: {fire_rate: 0.1}\n  second_loop: {fire_rate: <0.1|10>, bullet_speed: 10}\n"
    "  ship: {weapon: gun, speed: " SPEED ", radius: " SIZE ", margin: <0|200>, respawn: <0|0.5>, safe: " TIME
    ", rescue: " TIME ", bomb: {blasts: <1|32>, radius: " SIZE ", fuse: " TIME ", over: " TIME ", lasts: " TIME "}}\n"
    "waves:\n",
    "  - " WAVE "\n",
};

TEST(extreme_but_legal_values_stay_finite) {
  for (int seed = 0; seed < 150; seed++) {
    Random random = random_stream((uint64_t)seed, 1);
    const char *text = choose(EXTREMES[0], &random);
    for (int wave = 0; wave < 3; wave++) text = TEXT("%s%s", text, choose(EXTREMES[1], &random));
    soak(level_from_text(text), seed, 240);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_first_stage_stays_sound_and_always_ends),
      cmocka_unit_test(extreme_but_legal_values_stay_finite),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
