// The difficulties and the second loop, which change patterns and speeds but never health.
#include "core/stage.h"

static World *start_on(const Level *level, Difficulty difficulty, bool second_loop) {
  Setup setup = setup_for_watching(1, PLAYER_START);
  setup.difficulty = difficulty;
  setup.second_loop = second_loop;
  return start_with(level, setup);
}

TEST(a_difficulty_scales_bullets_and_the_time_between_firings_and_the_second_loop_scales_them_again) {
  const Level *level = standing_enemy(
      "health: 9, guns: [{pattern: [fire: {speed: 100}], first: 1, every: 2}]", vec2(9, 9),
      "rules: {hard: {bullet_speed: 1.5, fire_rate: 2}, second_loop: {bullet_speed: 2, fire_rate: 1.5}}");
  History history = record(start_on(level, DIFFICULTY_HARD, false), 150);
  assert_ticks(history.shots, 60, 120);
  assert_shots(history, speed, 150, 150);
  World *world = start_on(level, DIFFICULTY_HARD, true);
  history = record(world, 150);
  assert_ticks(history.shots, 60, 100, 140);
  assert_shots(history, speed, 300, 300, 300);
  assert_near(enemy_with_id(world, 1)->health, 9, 0);
}

TEST(a_bullet_that_changes_speed_is_scaled_too) {
  World *world = start_on(standing_enemy("guns: [{pattern: [fire: {aim: 90, then: [accelerate: {to: 60}]}]}]",
                                         vec2(9, 9), "rules: {easy: {bullet_speed: 0.5}}"),
                          DIFFICULTY_EASY, false);
  run_to(world, 9);
  assert_near(world->bullets.velocity_x[0], 0.5, 1e-6);
}

TEST(the_rank_never_passes_one) {
  assert_near(start_on(level_from_text("waves: []"), DIFFICULTY_INSANE, true)->pressure.rank, 1, 0);
}

static int shots_in_stage(const Level *level, Difficulty difficulty, bool second_loop) {
  return record(start_on(level, difficulty, second_loop), 90 * TICKS_PER_SECOND).shots.count;
}

TEST(the_first_stage_fires_more_on_each_difficulty_and_on_the_second_loop) {
  const Level *level = level_from_path(PROJECT_FOLDER "/levels/01-coast.yaml");
  int easier = 0;
  for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
    int shots = shots_in_stage(level, difficulty, false);
    assert_true(shots > easier);
    assert_true(shots_in_stage(level, difficulty, true) > shots);
    easier = shots;
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_difficulty_scales_bullets_and_the_time_between_firings_and_the_second_loop_scales_them_again),
      cmocka_unit_test(a_bullet_that_changes_speed_is_scaled_too),
      cmocka_unit_test(the_rank_never_passes_one),
      cmocka_unit_test(the_first_stage_fires_more_on_each_difficulty_and_on_the_second_loop),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
