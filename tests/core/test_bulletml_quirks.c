// What BulletML files mean where the language's description is silent and real files rely on its original library.
// The gun stands at (240, 160), and the player lies straight below it.
#include "core/bulletml_text.h"

static History shots_of(const char *body) { return record(start_watching(level_of(body)), 60); }

TEST(every_top_action_runs_to_its_own_end) {
  History history =
      shots_of(TOP(SHOT) "<action label='top2'>" WAIT(5) SHOT "</action><action label='other'>" SHOT "</action>");
  assert_ticks(history.shots, 0, 5);
}

TEST(waits_and_times_are_truncated_and_zero_times_runs_once) {
  History history = shots_of(TOP(REPEAT(2.9, SHOT WAIT(3.9)) REPEAT(0, SHOT) WAIT(0.9) SHOT));
  assert_ticks(history.shots, 0, 3, 6, 6);
}

TEST(a_first_sequence_aims_at_the_player_with_a_speed_of_one) {
  History history = shots_of(TOP(REPEAT(2, FIRE(DIRECTION("sequence", 10) SPEED("sequence", 0.5)))));
  assert_shots(history, direction, 180, 190);
  assert_shots(history, speed, 60, 90);
}

TEST(a_sequence_counts_from_the_goal_of_a_change) {
  History history =
      shots_of(TOP("<changeDirection>" DIRECTION("absolute", 40)
                       TERM(9) "</changeDirection>"
                               "<changeSpeed>" SPEED("absolute", 2)
                                   TERM(9) "</changeSpeed>" FIRE(DIRECTION("sequence", 10) SPEED("sequence", 1))));
  assert_shots(history, direction, 50);
  assert_shots(history, speed, 180);
}

TEST(a_bullets_own_direction_and_speed_override_the_fires) {
  History history = shots_of(TOP("<fire>" DIRECTION("absolute", 10) SPEED("absolute", 1) "<bullet>" DIRECTION(
      "absolute", 20) SPEED("absolute", 2) "</bullet></fire>"));
  assert_shots(history, direction, 20);
  assert_shots(history, speed, 120);
}

TEST(a_bullet_first_acts_on_the_next_tick_and_its_actions_run_a_tick_apart) {
  History history = shots_of(TOP(BULLET(ACTION(SHOT) ACTION(SHOT) ACTION(WAIT(4) SHOT))));
  assert_ticks(history.shots, 0, 1, 2, 5); // waits count from the bullet's first tick
}

TEST(an_action_that_ends_in_a_wait_is_followed_at_once) {
  History history = shots_of(TOP(BULLET(ACTION(REPEAT(2, WAIT(3))) ACTION(SHOT))));
  assert_ticks(history.shots, 0, 7);
}

TEST(vanish_does_not_stop_the_rest_of_that_tick) {
  History history = shots_of(TOP(BULLET(ACTION("<vanish/>" SHOT WAIT(1) SHOT))));
  assert_ticks(history.shots, 0, 1);
}

TEST(accel_is_a_drift_kept_apart_from_direction_and_speed) {
  History history = shots_of(TOP(BULLET(ACTION("<accel><horizontal>2</horizontal>" TERM(1) "</accel>" WAIT(11)
                                                   FIRE(DIRECTION("relative", 0) SPEED("relative", 0))))));
  assert_shots(history, direction, 180, 180);
  assert_shots(history, speed, 60, 60);
  assert_at(history.shots.items[1].position, 260, 171, 0.001);
}

TEST(parameters_reach_a_bullets_action) {
  History history = shots_of(
      TOP("<fire><bulletRef label='b'><param>3</param><param>70</param></bulletRef></fire>") "<bullet label='b'>" ACTION(
          "<wait>$1</wait>" FIRE("<direction type='absolute'>$2</direction>")) "</bullet>");
  assert_ticks(history.shots, 0, 4);
  assert_shots(history, direction, 180, 70);
}

TEST(rank_follows_the_difficulty_and_nothing_else_scales_the_speed) {
  const Level *level = level_of(TOP(FIRE("<speed>$rank</speed>")));
  const double ranks[] = {0.2, 0.5, 0.75, 1};
  Setup setup = setup_for_watching(1, PLAYER_START);
  for (setup.difficulty = 0; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++) {
    History history = record(start_with(level, setup), 1);
    assert_shots(history, speed, 60 * ranks[setup.difficulty]);
  }
}

TEST(an_action_may_loop_by_calling_itself_last) {
  assert_int_equal(shots_of(TOP(SHOT WAIT(1) "<actionRef label='top'/>")).shots.count, 60);
}

TEST(endless_recursion_ends_the_script_or_is_bounded) {
  assert_int_equal(shots_of(TOP("<actionRef label='top'/>" SHOT)).shots.count, 0);
  assert_int_equal(shots_of(TOP("<actionRef label='top'/>")).shots.count, 0);
}

TEST(a_bullet_whose_speed_is_no_number_is_gone_after_a_tick) {
  World *world = start_watching(level_of(TOP(FIRE(DIRECTION("aim", 1 / 0) SPEED("absolute", 0 / 0)) WAIT(0 / 0)
                                                 FIRE(SPEED("absolute", 1 / 0)) WAIT(1 / 0) SHOT)));
  assert_int_equal(record(world, 2).shots.count, 2);
  assert_int_equal(world->bullets.count, 0);
}

TEST(a_file_in_shift_jis_loads_and_its_labels_are_told_apart) {
  const char *text = "<?xml version='1.0' encoding='Shift_JIS'?><bulletml><!-- \x92\x65 -->"
                     "<action label='\x82\xa0'>" WAIT(9) "</action><action label='\x82\xa2'>" WAIT(2) "</action>" TOP(
                         "<actionRef label='\x82\xa0'/>" SHOT) "</bulletml>";
  History history = record(start_watching(level_from_path(scratch_write("japanese.xml", text))), 20);
  assert_ticks(history.shots, 9);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_top_action_runs_to_its_own_end),
      cmocka_unit_test(waits_and_times_are_truncated_and_zero_times_runs_once),
      cmocka_unit_test(a_first_sequence_aims_at_the_player_with_a_speed_of_one),
      cmocka_unit_test(a_sequence_counts_from_the_goal_of_a_change),
      cmocka_unit_test(a_bullets_own_direction_and_speed_override_the_fires),
      cmocka_unit_test(a_bullet_first_acts_on_the_next_tick_and_its_actions_run_a_tick_apart),
      cmocka_unit_test(an_action_that_ends_in_a_wait_is_followed_at_once),
      cmocka_unit_test(vanish_does_not_stop_the_rest_of_that_tick),
      cmocka_unit_test(accel_is_a_drift_kept_apart_from_direction_and_speed),
      cmocka_unit_test(parameters_reach_a_bullets_action),
      cmocka_unit_test(rank_follows_the_difficulty_and_nothing_else_scales_the_speed),
      cmocka_unit_test(an_action_may_loop_by_calling_itself_last),
      cmocka_unit_test(endless_recursion_ends_the_script_or_is_bounded),
      cmocka_unit_test(a_bullet_whose_speed_is_no_number_is_gone_after_a_tick),
      cmocka_unit_test(a_file_in_shift_jis_loads_and_its_labels_are_told_apart),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
