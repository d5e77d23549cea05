// The curve of a swoop, and where a warp ends.
#include "motion/swoop.h"
#include "motion/warp.h"
#include "support/check.h"

static const Rect VIEW = {0, 0, 480, 640};

TEST(a_swoop_dives_in_half_its_time_and_climbs_back_drifting_half_as_far) {
  assert_at(swoop_offset(220, 90, 0), 0, 0, 0);
  assert_at(swoop_offset(220, 90, 0.5f), 90, 220, 0.001);
  assert_at(swoop_offset(220, 90, 1), 135, 0, 0.001);
  assert_at(swoop_offset(220, -90, 1), -135, 0, 0.001);
}

TEST(a_swoop_is_one_curve_that_never_doubles_back) {
  Vec2 heading = {0, 0};
  for (int tick = 0; tick < 120; tick++) {
    Vec2 step = vec2_sub(swoop_offset(220, 90, (float)(tick + 1) / 120), swoop_offset(220, 90, (float)tick / 120));
    assert_true(step.x > 0 && (step.y > 0) == (tick < 60));
    if (tick) assert_true(vec2_dot(heading, vec2_unit(step)) > 0.98f); // under 12 degrees
    heading = vec2_unit(step);
  }
}

TEST(a_warp_ends_in_view_at_its_distance_wherever_the_player_is) {
  Random random = random_stream(1, 0);
  for (int x = 0; x <= 480; x += 24)
    for (int y = 0; y <= 640; y += 32) {
      Vec2 player = vec2((float)x, (float)y), place = warp_destination(player, (Range){120, 200}, VIEW, &random);
      assert_true(rect_contains(VIEW, place));
      assert_near(vec2_distance(place, player), 160, 40.001);
    }
}

TEST(warps_fall_on_every_side_of_the_player) {
  Random random = random_stream(2, 0);
  int in_quadrant[4] = {0};
  for (int i = 0; i < 1000; i++) {
    Vec2 place = warp_destination(vec2(240, 320), (Range){100, 100}, VIEW, &random);
    in_quadrant[(place.x > 240) + 2 * (place.y > 320)]++;
  }
  for (int i = 0; i < 4; i++) assert_in_range(in_quadrant[i], 200, 300);
}

TEST(a_warp_too_long_for_the_view_ends_on_its_far_side) {
  Random random = random_stream(3, 0);
  assert_at(warp_destination(vec2(240, 560), (Range){900, 1000}, VIEW, &random), 240, 0, 0.001);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_swoop_dives_in_half_its_time_and_climbs_back_drifting_half_as_far),
      cmocka_unit_test(a_swoop_is_one_curve_that_never_doubles_back),
      cmocka_unit_test(a_warp_ends_in_view_at_its_distance_wherever_the_player_is),
      cmocka_unit_test(warps_fall_on_every_side_of_the_player),
      cmocka_unit_test(a_warp_too_long_for_the_view_ends_on_its_far_side),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
