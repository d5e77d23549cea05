// Gliding: accelerating, easing in, landing, braking, clipping and cutting.
#include "base/random.h"
#include "motion/glide.h"
#include "support/check.h"

static const double CLOSE = 0.002;
static const Rect BOUNDS = {-1000, -1000, 2000, 2000};

static Glide setting_out(Vec2 velocity, Vec2 target) {
  Glide glide = glide_start(vec2(0, 0), velocity, BOUNDS);
  glide_to(&glide, target);
  return glide;
}

static void run(Glide *glide, float cap, int ticks) {
  for (int i = 0; i < ticks; i++) glide_step(glide, cap);
}

TEST(it_gains_2500_units_a_second_each_second_up_to_its_cap) {
  Glide glide = setting_out(vec2(0, 0), vec2(600, 800));
  run(&glide, 300, 3);
  assert_near(glide.speed, 125, CLOSE);
  assert_at(glide.position, 2.5, 3.3333, CLOSE); // (1 + 2 + 3) * 2500 / 3600 along a 3-4-5 triangle
  run(&glide, 300, 5);
  assert_near(glide.speed, 300, 0);
}

// Within 4.17 units, ten times the distance is the least of the three, so a sixth of it goes each tick.
TEST(it_eases_in_and_lands_within_half_a_unit) {
  Glide glide = setting_out(vec2(0, 0), vec2(3, 0));
  run(&glide, 1200, 1);
  assert_at(glide.position, 0.5, 0, CLOSE);
  run(&glide, 1200, 8);
  assert_at(glide.position, 3 - 0.5814, 0, CLOSE);
  run(&glide, 1200, 1);
  assert_at(glide.position, 3, 0, 0);
  assert_int_equal(glide.state, GLIDE_LANDED);
  assert_near(glide.speed, 0, 0);
}

TEST(it_brakes_to_under_50_before_it_takes_a_new_target) {
  Glide glide = setting_out(vec2(300, 0), vec2(0, 500));
  run(&glide, 300, 6); // 100 ms
  assert_near(glide.speed, 300 * 0.32768, CLOSE);
  run(&glide, 300, 3); // 56.3
  assert_int_equal(glide.state, GLIDE_BRAKING);
  run(&glide, 300, 1); // 46.7
  assert_near(glide.position.y, 0, 0);
  run(&glide, 300, 1);
  assert_true(glide.position.y > 1);
}

TEST(the_same_target_again_does_not_make_it_brake) {
  Glide glide = setting_out(vec2(0, 0), vec2(900, 0));
  run(&glide, 300, 10);
  glide_to(&glide, vec2(900, 0));
  run(&glide, 300, 1);
  assert_near(glide.speed, 300, 0);
}

TEST(its_target_and_its_braking_are_clipped_to_its_bounds) {
  Glide glide = glide_start(vec2(999, 0), vec2(900, 0), BOUNDS);
  glide_to(&glide, vec2(0, -5000));
  run(&glide, 1200, 2);
  assert_at(glide.position, 1000, 0, 0);
  run(&glide, 1200, 200);
  assert_at(glide.position, 0, -1000, 0);
}

TEST(a_cut_arrives_at_once_and_stays) {
  Glide glide = setting_out(vec2(300, 0), vec2(0, 500));
  glide_cut(&glide, vec2(-20, 4000));
  assert_at(glide.position, -20, 1000, 0);
  run(&glide, 300, 5);
  assert_at(glide.position, -20, 1000, 0);
}

TEST(it_reaches_any_target_without_overshoot) {
  Random random = random_stream(1, 0);
  for (int trial = 0; trial < 300; trial++) {
    float x = (float)random_between(&random, -900, 900), cap = (float)random_between(&random, 60, 1200);
    Vec2 target = vec2(x, (float)random_between(&random, -900, 900));
    Glide glide = setting_out(vec2(0, 0), target);
    for (int tick = 0; tick < 1400; tick++) {
      run(&glide, cap, 1);
      assert_true(glide.speed <= cap && vec2_dot(vec2_sub(target, glide.position), target) >= 0);
    }
    assert_at(glide.position, target.x, target.y, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_gains_2500_units_a_second_each_second_up_to_its_cap),
      cmocka_unit_test(it_eases_in_and_lands_within_half_a_unit),
      cmocka_unit_test(it_brakes_to_under_50_before_it_takes_a_new_target),
      cmocka_unit_test(the_same_target_again_does_not_make_it_brake),
      cmocka_unit_test(its_target_and_its_braking_are_clipped_to_its_bounds),
      cmocka_unit_test(a_cut_arrives_at_once_and_stays),
      cmocka_unit_test(it_reaches_any_target_without_overshoot),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
