// Starting a stage part of the way through.
#include "core/stage.h"

static World *skipped_to(int wave, int phase) {
  Setup setup = setup_for_playing(1);
  setup.first_wave = wave;
  setup.first_phase = phase;
  return start_with(
      level_from_text(
          "scroll: 60\n"
          "enemies:\n"
          "  sentry: {hold: screen, guns: [{pattern: [fire: {}], every: 0}]}\n"
          "  chief: {boss: true, health: 100, hold: screen, moods: {arrive: {for: 2, next: one},\n"
          "    one: {exit: {health_below: 0.6}, next: two}, two: {exit: {health_below: 0.3}, next: three}, three: {}}}\n"
          "waves: [{enemy: sentry, x: 240, y: 500, count: 5}, {at: 10, wait_for: clear, enemy: chief, y: 99}]"),
      setup);
}

TEST(practice_starts_at_a_wave_with_a_clear_sky_and_an_unharmed_ship) {
  World *world = skipped_to(2, 0);
  assert_int_equal(world->tick, 601);
  assert_near(world->camera.scrolled, 600, 0.001);
  assert_int_equal(world->enemy_count, 1);
  assert_string_equal(mood_name(world, world->boss), "arrive");
  assert_int_equal(world->bullets.count + world->players[0].deaths + world->players[0].standing.score, 0);
  assert_true(world->players[0].safe_until > world->tick && world->setup.safe_ticks == 0);
}

TEST(practice_starts_at_a_phase_with_the_health_that_it_begins_with) {
  World *world = skipped_to(2, 1);
  run_to(world, 900);
  assert_string_equal(mood_name(world, world->boss), "two");
  assert_near(world_health_left(world, world_enemy(world, world->boss)), 0.6, 1e-6);
  world = skipped_to(2, 2);
  assert_string_equal(mood_name(world, world->boss), "three");
  assert_near(world_health_left(world, world_enemy(world, world->boss)), 0.3, 1e-6);
}

TEST(practice_at_a_phase_that_is_not_there_starts_at_the_last) {
  World *world = skipped_to(2, 9);
  assert_string_equal(mood_name(world, world->boss), "three");
  assert_between(world->tick, 720, 730);
}

TEST(practice_at_a_wave_that_is_not_there_starts_at_the_beginning) {
  assert_int_equal(skipped_to(3, 0)->tick, 0);
  assert_int_equal(skipped_to(-1, 0)->tick, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(practice_starts_at_a_wave_with_a_clear_sky_and_an_unharmed_ship),
      cmocka_unit_test(practice_starts_at_a_phase_with_the_health_that_it_begins_with),
      cmocka_unit_test(practice_at_a_phase_that_is_not_there_starts_at_the_last),
      cmocka_unit_test(practice_at_a_wave_that_is_not_there_starts_at_the_beginning),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
