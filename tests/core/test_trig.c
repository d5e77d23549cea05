// Our own trigonometry, against libm's.
#include "base/random.h"
#include "base/trig.h"
#include "support/check.h"

static const double RADIANS = 3.14159265358979323846 / 180;

TEST(headings_run_clockwise_from_up_and_the_axes_are_exact) {
  const Vec2 axes[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  for (int i = 0; i < 4; i++) {
    assert_at(heading_vector(90 * i), axes[i].x, axes[i].y, 0);
    assert_near(heading_of(axes[i]), 90 * i, 0);
  }
  assert_near(heading_of(vec2(0, 0)), 180, 0);
  assert_near(heading_toward(vec2(10, 10), vec2(5, 15)), 225, 1e-6);
}

TEST(sine_and_cosine_are_within_a_millionth) {
  for (int hundredths = -72000; hundredths <= 72000; hundredths++) {
    double degrees = hundredths / 100.0;
    assert_at(heading_vector(degrees), sin(degrees * RADIANS), -cos(degrees * RADIANS), 1e-6);
  }
  assert_near(sine(360e6 + 30), 0.5, 1e-6);
}

TEST(the_heading_of_any_vector_is_within_a_millionth_of_a_degree) {
  Random random = random_stream(1, 0);
  for (int i = 0; i < 200000; i++) {
    double scale = pow(10, i % 13 - 6);
    float x = (float)random_between(&random, -scale, scale), y = (float)random_between(&random, -1, 1);
    double heading = heading_of(vec2(x, y));
    assert_true(heading >= 0 && heading < 360);
    assert_near(remainder(heading - atan2((double)x, (double)-y) / RADIANS, 360), 0, 1e-6);
  }
}

TEST(any_angle_wraps_into_one_turn) {
  const double cases[][2] = {{360, 0}, {-90, 270}, {725, 5}, {-720, 0}, {-1e-20, 0}, {NAN, 0}, {INFINITY, 0}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) assert_near(heading_wrap(cases[i][0]), cases[i][1], 0);
}

TEST(turns_go_the_shorter_way_and_never_past) {
  assert_near(heading_difference(350, 10), 20, 0);
  assert_near(heading_difference(10, 350), -20, 0);
  assert_near(heading_difference(0, 180), -180, 0);
  assert_near(heading_approach(350, 20, 15), 5, 0);
  assert_near(heading_approach(5, 300, 15), 350, 0);
  assert_near(heading_approach(350, 365, 90), 5, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(headings_run_clockwise_from_up_and_the_axes_are_exact),
      cmocka_unit_test(sine_and_cosine_are_within_a_millionth),
      cmocka_unit_test(the_heading_of_any_vector_is_within_a_millionth_of_a_degree),
      cmocka_unit_test(any_angle_wraps_into_one_turn),
      cmocka_unit_test(turns_go_the_shorter_way_and_never_past),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
