// The campaign's difficulty and pacing, as the two pilots find them over twenty seeds.
#include "pilot/review.h"
#include "support/campaign.h"

enum { SEEDS = 20 };

static Trial trial_of(int stage, Difficulty difficulty, PilotSkill skill) {
  return review_trial(scratch_arena(), campaign_stage(stage), difficulty, skill, SEEDS);
}

TEST(the_autopilot_never_dies_on_normal_is_never_idle_and_sees_no_ground_twice) {
  for (int stage = 0; stage < STAGES; stage++) {
    Trial trial = trial_of(stage, DIFFICULTY_NORMAL, PILOT_ACE);
    print_message("stage %d: %d to %d s\n", stage + 1, trial.shortest / TICKS_PER_SECOND,
                  trial.longest / TICKS_PER_SECOND);
    assert_int_equal(trial.cleared, SEEDS);
    assert_int_equal(trial.deaths, 0);
    assert_in_range(trial.shortest, 150 * TICKS_PER_SECOND, 240 * TICKS_PER_SECOND);
    assert_in_range(trial.longest, 150 * TICKS_PER_SECOND, 240 * TICKS_PER_SECOND);
    assert_in_range(trial.worst_lull.ticks, 0, 3 * TICKS_PER_SECOND - 1);
    assert_true(trial.furthest + VIEW_HEIGHT <= screens_of_ground(campaign_stage(stage)) * VIEW_HEIGHT);
  }
}

TEST(no_spot_is_safe_to_sit_in) {
  for (int stage = 0; stage < STAGES; stage++)
    assert_int_equal(review_safe_spots(scratch_arena(), campaign_stage(stage), DIFFICULTY_NORMAL).count, 0);
}

TEST(the_novice_finds_the_start_kind_and_the_end_cruel) {
  assert_in_range(trial_of(0, DIFFICULTY_EASY, PILOT_NOVICE).cleared, 15, SEEDS);
  assert_true(trial_of(STAGES - 1, DIFFICULTY_INSANE, PILOT_NOVICE).deaths >= 8 * SEEDS);
}

TEST(the_novice_dies_more_in_each_stage_than_in_the_one_before) {
  for (int stage = 0, before = 0; stage < STAGES; stage++) {
    int deaths = trial_of(stage, DIFFICULTY_NORMAL, PILOT_NOVICE).deaths;
    print_message("stage %d: %.2f deaths\n", stage + 1, (double)deaths / SEEDS);
    if (stage == 0) assert_in_range(deaths, 1 * SEEDS, 3 * SEEDS);
    assert_true(deaths > before);
    before = deaths;
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_autopilot_never_dies_on_normal_is_never_idle_and_sees_no_ground_twice),
      cmocka_unit_test(no_spot_is_safe_to_sit_in),
      cmocka_unit_test(the_novice_finds_the_start_kind_and_the_end_cruel),
      cmocka_unit_test(the_novice_dies_more_in_each_stage_than_in_the_one_before),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
