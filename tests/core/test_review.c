// The measures that `squall review` gives, on levels whose answers are plain.
#include "core/stage.h"
#include "pilot/review.h"

#define DOOM                                                                                                           \
  "rules: {linger: 600}\nbullets: {wall: {sprite: bullet_orb, radius: 900}}\n"                                         \
  "enemies: {doom: {radius: 0, hold: screen, guns: [{every: 0.5, pattern: [fire: {bullet: wall}]}]}}\n"                \
  "waves: [{enemy: doom, x: 240, y: 100}]\n"

static Trial trial_of(const char *level) {
  return review_trial(scratch_arena(), level_from_text(level), DIFFICULTY_NORMAL, PILOT_ACE, 2);
}

TEST(a_gap_between_waves_is_a_lull_and_the_opening_is_not) {
  Trial trial =
      trial_of("enemies: {it: {hold: screen}}\nwaves: [{at: 9, enemy: it, x: 240, y: 300, count: 2, every: 6}]");
  assert_int_equal(trial.cleared, 2);
  assert_int_equal(trial.sorties.items[0].opening, 9 * TICKS_PER_SECOND);
  assert_between(trial.worst_lull.began, 9 * TICKS_PER_SECOND, 10 * TICKS_PER_SECOND);
  assert_int_equal(trial.worst_lull.began + trial.worst_lull.ticks, 15 * TICKS_PER_SECOND);
}

TEST(scenery_does_not_fill_a_lull) {
  Trial trial = trial_of("enemies: {it: {hold: screen}, cloud: {hold: screen, radius: 0}}\n"
                         "waves: [{enemy: it, x: 240, y: 300, count: 2, every: 6}, {enemy: cloud, x: 9, y: 9}]");
  assert_true(trial.worst_lull.ticks > 5 * TICKS_PER_SECOND);
}

TEST(a_pilot_uses_its_continues_and_every_death_counts) {
  Trial trial = trial_of(DOOM);
  assert_int_equal(trial.cleared, 0);
  assert_int_equal(trial.sorties.items[0].continues, 3);
  assert_int_equal(trial.deaths, 2 * 4 * 3);
}

TEST(the_safe_spots_are_those_that_no_fire_reaches) {
  // Orbs as wide as the left half of the field rain down it.
  const Level *level = level_from_text(
      "rules: {linger: 25}\nbullets: {wall: {sprite: bullet_orb, radius: 250}}\n"
      "enemies: {it: {radius: 0, hold: screen, guns: [{every: 0.2, pattern: [fire: {aim: 180, bullet: wall}]}]}}\n"
      "waves: [{enemy: it, x: 50, y: 1}]\n");
  PointList spots = review_safe_spots(scratch_arena(), level, DIFFICULTY_NORMAL);
  assert_int_equal(spots.count, 6 * 17);
  for (int i = 0; i < spots.count; i++) assert_true(spots.items[i].x >= 320);
  assert_int_equal(review_safe_spots(scratch_arena(), level_from_text(DOOM), DIFFICULTY_NORMAL).count, 0);
}

TEST(a_level_that_never_ends_is_given_up_after_one_sortie_and_its_silence_is_a_lull) {
  Trial trial = trial_of("scroll: 0\nwaves: [{enemy: dart}, {enemy: tank, place: [100, -900]}]");
  assert_true(trial.gave_up);
  assert_int_equal(trial.sorties.count, 1);
  assert_int_equal(trial.longest, LONGEST_UNATTENDED_RUN);
  assert_true(trial.worst_lull.ticks > LONGEST_UNATTENDED_RUN - 10 * TICKS_PER_SECOND);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_gap_between_waves_is_a_lull_and_the_opening_is_not),
      cmocka_unit_test(scenery_does_not_fill_a_lull),
      cmocka_unit_test(a_pilot_uses_its_continues_and_every_death_counts),
      cmocka_unit_test(the_safe_spots_are_those_that_no_fire_reaches),
      cmocka_unit_test(a_level_that_never_ends_is_given_up_after_one_sortie_and_its_silence_is_a_lull),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
