// A tank's patrol. The tank here is 20 units square, and at speed 60 drives one unit a tick.
#include "base/units.h"
#include "motion/patrol.h"
#include "support/check.h"

static const double CLOSE = 0.001;
static const Rect YARD[] = {{-10, -10, 120, 10}, {-10, 100, 120, 10}, {-10, 0, 10, 100}, {100, 0, 10, 100}};

static Vec2 drive_in_yard(Patrol *patrol, Vec2 position, float speed, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    float clearance = INFINITY;
    for (int i = 0; i < COUNT_OF(YARD); i++)
      clearance = least(clearance, patrol_clearance(patrol, position, 10, YARD[i]));
    position = patrol_step(patrol, position, speed, clearance);
  }
  return position;
}

static float clearance_of(PatrolDirection direction, Rect obstacle) {
  Patrol patrol = patrol_start(direction);
  return patrol_clearance(&patrol, vec2(0, 0), 10, obstacle);
}

TEST(from_idle_it_drives_the_way_that_it_was_started) {
  const Vec2 expected[] = {
      [PATROL_UP] = {50, 45}, [PATROL_RIGHT] = {55, 50}, [PATROL_DOWN] = {50, 55}, [PATROL_LEFT] = {45, 50}};
  for (PatrolDirection direction = PATROL_UP; direction <= PATROL_LEFT; direction++) {
    Patrol patrol = patrol_start(direction);
    assert_int_equal(patrol.state, PATROL_IDLE);
    assert_at(drive_in_yard(&patrol, vec2(50, 50), 60, 5), expected[direction].x, expected[direction].y, CLOSE);
    assert_int_equal(patrol.state, PATROL_DRIVING);
  }
}

TEST(clearance_is_the_gap_to_what_lies_ahead) {
  assert_near(clearance_of(PATROL_DOWN, (Rect){-50, 40, 100, 20}), 30, 0);
  assert_near(clearance_of(PATROL_LEFT, (Rect){-45, 9, 20, 100}), 15, 0);
}

TEST(what_is_behind_or_alongside_is_not_in_the_way) {
  assert_true(isinf(clearance_of(PATROL_UP, (Rect){-50, 40, 100, 20})));
  assert_true(isinf(clearance_of(PATROL_DOWN, (Rect){10, -50, 20, 500})));
}

TEST(it_can_leave_a_wall_that_it_overlaps_but_not_drive_further_in) {
  assert_near(clearance_of(PATROL_DOWN, (Rect){-50, 5, 100, 20}), 0, 0);
  assert_true(isinf(clearance_of(PATROL_UP, (Rect){-50, 5, 100, 20})));
}

TEST(at_each_wall_it_stops_short_and_turns_clockwise) {
  const struct {
    int ticks; // at 7 units each
    Vec2 corner;
    PatrolDirection then;
  } legs[] = {
      {6, {50, 90}, PATROL_LEFT}, {6, {10, 90}, PATROL_UP}, {12, {10, 10}, PATROL_RIGHT}, {12, {90, 10}, PATROL_DOWN}};
  Patrol patrol = patrol_start(PATROL_DOWN);
  Vec2 position = {50, 50};
  for (int i = 0; i < COUNT_OF(legs); i++) {
    position = drive_in_yard(&patrol, position, 420, legs[i].ticks);
    assert_at(position, legs[i].corner.x, legs[i].corner.y, CLOSE);
    assert_int_equal(patrol.direction, legs[i].then);
  }
}

TEST(it_halts_to_fire_and_then_resumes_its_direction) {
  Patrol patrol = patrol_start(PATROL_LEFT);
  patrol_fire(&patrol, 3);
  assert_at(drive_in_yard(&patrol, vec2(50, 50), 60, 3), 50, 50, 0);
  assert_int_equal(patrol.state, PATROL_FIRING);
  assert_at(drive_in_yard(&patrol, vec2(50, 50), 60, 1), 49, 50, CLOSE);
}

TEST(at_no_speed_does_it_pass_through_a_wall) {
  for (int speed = 13; speed < 20000; speed += speed / 3) {
    Patrol patrol = patrol_start(PATROL_DOWN);
    Vec2 position = {33.3f, 61.7f};
    for (int tick = 0; tick < 1000; tick++) {
      position = drive_in_yard(&patrol, position, (float)speed, 1);
      assert_true(rect_contains(rect_grow((Rect){10, 10, 80, 80}, 0.001f), position));
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(from_idle_it_drives_the_way_that_it_was_started),
      cmocka_unit_test(clearance_is_the_gap_to_what_lies_ahead),
      cmocka_unit_test(what_is_behind_or_alongside_is_not_in_the_way),
      cmocka_unit_test(it_can_leave_a_wall_that_it_overlaps_but_not_drive_further_in),
      cmocka_unit_test(at_each_wall_it_stops_short_and_turns_clockwise),
      cmocka_unit_test(it_halts_to_fire_and_then_resumes_its_direction),
      cmocka_unit_test(at_no_speed_does_it_pass_through_a_wall),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
