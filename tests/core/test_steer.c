// Steering: what each thing adds to the sum, and what the sum does to the velocity.
#include "motion/steer.h"
#include "support/check.h"

static const double CLOSE = 1e-4;
static const Vec2 HERE = {0, 0};
static const SteerLimits LIMITS = {.top_speed = 100, .agility = 60, .threshold = 1, .idle = IDLE_STOP};

static Vec2 push_of(Vec2 position, Vec2 velocity, float radius, float weight) {
  return steer_avoid(HERE, 100, (Sensed){position, velocity, radius}, weight);
}

static Vec2 velocity_after(Vec2 velocity, Vec2 sum, int ticks) {
  Steering steering = {velocity};
  for (int i = 0; i < ticks; i++) steer_step(&steering, sum, LIMITS, NULL); // only wandering may draw
  return steering.velocity;
}

TEST(one_player_pulls_with_the_whole_priority_from_any_distance) {
  assert_at(steer_chase(vec2(10, 10), &(Quarry){{40, 50}, 3}, 1, 5), 3, 4, CLOSE);
  assert_at(steer_chase(HERE, &(Quarry){{-3000, 4000}, 0}, 1, 5), -3, 4, CLOSE);
  assert_at(steer_chase(HERE, &(Quarry){{30, 40}, 3}, 1, -5), -3, -4, CLOSE);
}

TEST(no_player_or_one_on_the_same_spot_does_not_pull) {
  assert_at(steer_chase(HERE, NULL, 0, 5), 0, 0, 0);
  assert_at(steer_chase(HERE, &(Quarry){HERE, 3}, 1, 5), 0, 0, 0);
}

TEST(of_two_players_the_nearer_and_the_weaker_pull_more) {
  assert_at(steer_chase(HERE, (Quarry[]){{{100, 0}, 2}, {{0, 100}, 2}}, 2, 6), 3, 3, CLOSE);
  assert_true(steer_chase(HERE, (Quarry[]){{{-100, 0}, 2}, {{200, 0}, 2}}, 2, 5).x < -1);
  assert_true(steer_chase(HERE, (Quarry[]){{{-100, 0}, 3}, {{100, 0}, 1}}, 2, 5).x > 1);
}

TEST(only_what_is_within_the_sensor_pushes) {
  assert_at(push_of(vec2(50, 0), HERE, 14, 8), -4, 0, CLOSE);
  assert_at(push_of(vec2(100, 0), HERE, 14, 8), 0, 0, 0);
  assert_at(push_of(vec2(80, 80), vec2(-900, -900), 90, 8), 0, 0, 0);
  assert_at(steer_avoid(HERE, 0, (Sensed){HERE, HERE, 14}, 8), 0, 0, 0);
}

TEST(nearer_larger_and_faster_things_push_harder) {
  assert_at(push_of(vec2(25, 0), HERE, 14, 8), -6, 0, CLOSE);
  assert_at(push_of(vec2(50, 0), HERE, 42, 8), -8, 0, CLOSE);
  assert_at(push_of(vec2(50, 0), vec2(300, 0), 14, 8), -8, 0, CLOSE);
}

TEST(a_negative_weight_pulls_straight_toward_the_thing) {
  assert_at(push_of(vec2(30, 40), vec2(0, -300), 14, -5), 3, 4, CLOSE);
}

TEST(an_oncoming_shot_pushes_out_of_its_line) {
  assert_at(push_of(vec2(30, 40), vec2(0, -300), 14, 8), -8, 0, CLOSE);
  Vec2 dead_ahead = push_of(vec2(0, 50), vec2(0, -300), 14, 8);
  assert_near(fabsf(dead_ahead.x), 8, CLOSE);
  assert_near(dead_ahead.y, 0, CLOSE);
}

TEST(a_longer_sum_accelerates_faster_up_to_the_top_speed) {
  assert_at(velocity_after(HERE, vec2(2, 0), 10), 20, 0, CLOSE);
  assert_at(velocity_after(HERE, vec2(3, 4), 10), 30, 40, CLOSE);
  assert_at(velocity_after(HERE, vec2(3, 4), 100), 60, 80, CLOSE);
}

TEST(it_turns_round_gradually) {
  assert_at(velocity_after(vec2(100, 0), vec2(-5, 0), 10), 50, 0, CLOSE);
  assert_at(velocity_after(vec2(100, 0), vec2(-5, 0), 41), -100, 0, CLOSE);
}

TEST(a_sum_no_longer_than_the_threshold_is_ignored) {
  assert_at(velocity_after(HERE, vec2(1, 0), 10), 0, 0, 0);
  assert_at(velocity_after(HERE, vec2(1.1f, 0), 10), 11, 0, CLOSE);
}

TEST(idling_by_stopping_slows_down_and_then_stands) {
  assert_in_range((int)velocity_after(vec2(100, 0), HERE, 1).x, 80, 99);
  assert_at(velocity_after(vec2(100, 0), HERE, 120), 0, 0, 0);
}

TEST(idling_by_wandering_keeps_moving_and_changes_course) {
  SteerLimits limits = LIMITS;
  limits.idle = IDLE_WANDER;
  Random random = random_stream(1, 0);
  Steering steering = {0};
  int quadrants = 0;
  for (int tick = 0; tick < 6000; tick++) {
    steer_step(&steering, HERE, limits, &random);
    if (tick > 60) assert_in_range((int)vec2_length(steering.velocity), 10, 99);
    quadrants |= 1 << ((steering.velocity.x > 0) + 2 * (steering.velocity.y > 0));
  }
  assert_int_equal(quadrants, 15);
}

TEST(no_sum_takes_it_past_its_top_speed) {
  Random random = random_stream(2, 0);
  Steering steering = {{500, 0}};
  for (int tick = 0; tick < 5000; tick++) {
    float x = (float)random_between(&random, -200, 200);
    steer_step(&steering, vec2(x, (float)random_between(&random, -200, 200)), LIMITS, NULL);
    assert_true(vec2_length(steering.velocity) <= 100.001f);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_player_pulls_with_the_whole_priority_from_any_distance),
      cmocka_unit_test(no_player_or_one_on_the_same_spot_does_not_pull),
      cmocka_unit_test(of_two_players_the_nearer_and_the_weaker_pull_more),
      cmocka_unit_test(only_what_is_within_the_sensor_pushes),
      cmocka_unit_test(nearer_larger_and_faster_things_push_harder),
      cmocka_unit_test(a_negative_weight_pulls_straight_toward_the_thing),
      cmocka_unit_test(an_oncoming_shot_pushes_out_of_its_line),
      cmocka_unit_test(a_longer_sum_accelerates_faster_up_to_the_top_speed),
      cmocka_unit_test(it_turns_round_gradually),
      cmocka_unit_test(a_sum_no_longer_than_the_threshold_is_ignored),
      cmocka_unit_test(idling_by_stopping_slows_down_and_then_stands),
      cmocka_unit_test(idling_by_wandering_keeps_moving_and_changes_course),
      cmocka_unit_test(no_sum_takes_it_past_its_top_speed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
