// Small levels that ask for a great deal of work: it is counted, and whatever runs unattended gives up.
#include "core/mistakes.h"
#include "core/recordings.h"
#include "core/stage.h"
#include "pilot/sortie.h"
#include "sim/rehearsal.h"

#define GROUP "formation: {shape: line, size: 256, spacing: 0}"

// Its pool is full from the start, and its second wave is ten minutes away.
static const char CROWD[] = "waves: [{enemy: {hold: screen}, y: -200, count: 16, every: 0, " GROUP "},"
                            " {at: 600, enemy: dart}]";

static int64_t effort_of_a_tick(const Level *level) {
  World *world = start_watching(level);
  run_to(world, 9);
  int64_t before = world->effort;
  hold(world, IDLE, 1);
  return world->effort - before;
}

TEST(work_that_outgrows_the_number_of_enemies_is_counted) {
  const char *walls = TEXT("walls: [%s]", repeated_text("[0, -900, 9, 9], ", 1000));
  const char *zigzag = repeated_text("[0, 0.1], [0.1, 0], ", 1000);
  const Level *const levels[] = {
      lone_enemy("steer: {avoid_walls: 1}", "y: 9, " GROUP, walls),
      lone_enemy("patrol: down", "y: 9, " GROUP, walls),
      lone_enemy("speed: 0, steer: {avoid_enemies: 1, sensor: 0}", "x: 1..60, y: 9, count: 4, every: 0, " GROUP, ""),
      lone_enemy(TEXT("speed: 9000, path: {points: [%s], end: loop}", zigzag), "y: 9, " GROUP, ""),
      standing_enemy("guns: [{every: 0, pattern: [repeat: {times: 1000000, do: [turn: {by: 1}]}]}]", vec2(9, 9), ""),
      level_from_text(TEXT("waves: [{enemy: {}, " GROUP "}, {enemy: flak}, %s]",
                           repeated_text("{enemy: dart, wait_for: flak}, ", 1000))),
  };
  for (int i = 0; i < COUNT_OF(levels); i++)
    if (effort_of_a_tick(levels[i]) < (int64_t)100000 * EFFORT_OF_LOOK) fail_msg("level %d seems light", i);
}

TEST(practice_gives_up_skipping) {
  Setup setup = setup_for_playing(1);
  setup.first_wave = 2;
  assert_between(start_with(level_from_text(CROWD), setup)->tick, 60, 6000);
}

TEST(a_rehearsal_gives_up_and_blames_no_wave) {
  WaveFate fates[2] = {0};
  rehearse(level_from_text(CROWD), 1, fates);
  assert_true(fates[0] == FATE_SEEN && fates[1] == FATE_SEEN);
}

TEST(a_sortie_counts_what_its_pilot_imagines_and_gives_up) {
  Tour *tour = tour_of(scratch_write("crowd.yaml", CROWD), setup_for_playing(1));
  tour->world->effort =
      (int64_t)10 * MOST_UNATTENDED_EFFORT - 100000000; // its own ticks would take four seconds to spend that
  Sortie sortie = sortie_fly(scratch_arena(), tour->timeline, PILOT_ACE);
  assert_true(sortie.gave_up && !sortie.is_cleared);
  assert_between(sortie.ticks, 1, 60);
  tour_free(tour);
}

TEST(counts_and_scores_stop_short_of_overflowing) {
  World *world = start_watching(lone_enemy("hold: screen, score: 1e9", "x: 240, y: 400, count: 2", ARMED));
  world->players[0].standing.score = HIGHEST_SCORE - 1;
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_SCORED);
  assert_true(world->players[0].standing.score == HIGHEST_SCORE);
  world->last_id = INT32_MAX - 1;
  world->dropped = INT32_MAX;
  assert_int_equal(record(world, 60).spawns.count, 0);
  assert_int_equal(world->dropped, INT32_MAX);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(work_that_outgrows_the_number_of_enemies_is_counted),
      cmocka_unit_test(practice_gives_up_skipping),
      cmocka_unit_test(a_rehearsal_gives_up_and_blames_no_wave),
      cmocka_unit_test(a_sortie_counts_what_its_pilot_imagines_and_gives_up),
      cmocka_unit_test(counts_and_scores_stop_short_of_overflowing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
