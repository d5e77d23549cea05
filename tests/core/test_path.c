// The path follower. At speed 60 it covers one unit a tick, which keeps the arithmetic plain.
#include "base/random.h"
#include "motion/path.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

#define POINTS(...) (const Vec2[]){__VA_ARGS__}, (int)(sizeof((const Vec2[]){__VA_ARGS__}) / sizeof(Vec2))

static const double CLOSE = 0.001;
static const Vec2 ORIGIN = {0, 0};

static Path straight(PathEnd end, const Vec2 *points, int count) {
  return path_build(scratch_arena(), points, count, CURVE_STRAIGHT, end);
}

static Path smooth(PathEnd end, const Vec2 *points, int count) {
  return path_build(scratch_arena(), points, count, CURVE_SMOOTH, end);
}

// Where it is after `ticks` more.
static Vec2 fly(PathFollower *follower, const Path *path, int ticks) {
  for (int i = 0; i < ticks; i++) path_step(follower, path);
  return path_position(follower, path);
}

static Vec2 position_after(Path path, double speed, int ticks) {
  PathFollower follower = path_start(&path, ORIGIN, speed, false);
  return fly(&follower, &path, ticks);
}

static int finishing_tick(Path path, double speed) {
  PathFollower follower = path_start(&path, ORIGIN, speed, false);
  int tick = 0;
  for (; !follower.finished && tick < 1000000; tick++) path_step(&follower, &path);
  return tick;
}

static float stride(PathFollower *follower, const Path *path) {
  Vec2 before = path_position(follower, path);
  return vec2_distance(before, fly(follower, path, 1));
}

TEST(points_are_offsets_from_the_spawn_point_where_it_starts) {
  Path path = straight(END_EXIT, POINTS({30, 40}, {30, 100}));
  PathFollower follower = path_start(&path, vec2(200, -20), 60, false);
  assert_at(path_position(&follower, &path), 200, -20, 0);
  assert_at(fly(&follower, &path, 1), 200.6, -19.2, CLOSE);
  assert_at(fly(&follower, &path, 49), 230, 20, CLOSE);
  assert_at(fly(&follower, &path, 60), 230, 80, CLOSE);
}

TEST(speed_is_units_a_second) {
  Path path = straight(END_EXIT, POINTS({0, 1000}));
  assert_at(position_after(path, 150, 60), 0, 150, CLOSE);
  assert_at(position_after(path, 20, 1), 0, 1.0 / 3, CLOSE);
}

TEST(speed_can_change_between_ticks) {
  Path path = straight(END_EXIT, POINTS({0, 1000}));
  PathFollower follower = path_start(&path, ORIGIN, 60, false);
  fly(&follower, &path, 10);
  follower.speed = 180;
  assert_at(fly(&follower, &path, 10), 0, 40, CLOSE);
}

TEST(distance_left_over_at_a_corner_carries_on) {
  Path path = straight(END_EXIT, POINTS({10, 0}, {10, 100}));
  assert_at(position_after(path, 240, 2), 8, 0, CLOSE);
  assert_at(position_after(path, 240, 3), 10, 2, CLOSE);
}

TEST(one_tick_can_cross_several_segments) {
  Path path = straight(END_EXIT, POINTS({1, 0}, {1, 2}, {4, 2}, {4, 100}));
  assert_at(position_after(path, 600, 1), 4, 6, CLOSE); // 1 + 2 + 3, and 4 more
}

TEST(a_leading_origin_and_repeated_points_change_nothing) {
  for (PathCurve curve = CURVE_STRAIGHT; curve <= CURVE_SMOOTH; curve++) {
    Path plain = path_build(scratch_arena(), POINTS({10, 0}, {10, 20}), curve, END_EXIT);
    Path padded = path_build(scratch_arena(), POINTS({0, 0}, {10, 0}, {10, 0}, {10, 20}, {10, 20}), curve, END_EXIT);
    for (int tick = 0; tick < 50; tick++)
      assert_near(vec2_distance(position_after(plain, 60, tick), position_after(padded, 60, tick)), 0, 0);
  }
}

TEST(one_point_is_a_straight_line_even_when_smooth) {
  assert_at(position_after(straight(END_STOP, POINTS({-30, 40})), 60, 25), -15, 20, CLOSE);
  assert_at(position_after(smooth(END_STOP, POINTS({-30, 40})), 60, 25), -15, 20, CLOSE);
}

TEST(a_path_of_no_length_exits_downwards_or_stays_put) {
  assert_at(position_after(straight(END_EXIT, POINTS({0, 0})), 60, 7), 0, 7, CLOSE);
  for (PathEnd end = END_STOP; end <= END_BOUNCE; end++)
    assert_at(position_after(smooth(end, POINTS({0, 0}, {0, 0})), 60, 7), 0, 0, 0);
}

TEST(at_zero_speed_it_never_moves_or_finishes) {
  for (PathEnd end = END_EXIT; end <= END_BOUNCE; end++) {
    Path path = straight(end, POINTS({10, 0}));
    PathFollower follower = path_start(&path, vec2(5, 6), 0, false);
    assert_at(fly(&follower, &path, 100), 5, 6, 0);
    assert_false(follower.finished);
  }
}

TEST(exit_keeps_the_last_heading) {
  assert_at(position_after(straight(END_EXIT, POINTS({10, 0}, {13, 4})), 60, 25), 19, 12, CLOSE);
}

TEST(stop_stays_on_the_last_point) {
  Path path = straight(END_STOP, POINTS({10, 0}, {13, 4}));
  assert_at(position_after(path, 240, 3), 11.2, 1.6, CLOSE);
  assert_at(position_after(path, 240, 4), 13, 4, 0);
  assert_at(position_after(path, 240, 400), 13, 4, 0);
}

TEST(loop_flies_back_to_the_spawn_point_and_goes_again) {
  Path path = straight(END_LOOP, POINTS({30, 0}, {30, 40})); // a triangle of 30, 40 and 50
  assert_at(position_after(path, 60, 95), 15, 20, CLOSE);
  assert_at(position_after(path, 60, 120), 0, 0, CLOSE);
  assert_at(position_after(path, 60, 1200 + 35), 30, 5, CLOSE);
  assert_at(position_after(path, 60 * (120 * 100 + 35), 1), 30, 5, CLOSE);
}

TEST(bounce_flies_back_along_the_path_and_out_again) {
  Path path = straight(END_BOUNCE, POINTS({30, 0}, {30, 40}));
  assert_at(position_after(path, 60, 70), 30, 40, CLOSE);
  assert_at(position_after(path, 60, 80), 30, 30, CLOSE);
  assert_at(position_after(path, 60, 130), 10, 0, CLOSE);
  assert_at(position_after(path, 540, 8), 30, 38, CLOSE); // 72: it turned in mid-tick
  assert_at(position_after(path, 540, 16), 4, 0, CLOSE);  // 144: and again
}

TEST(it_finishes_on_the_tick_that_reaches_the_last_point) {
  assert_int_equal(finishing_tick(straight(END_EXIT, POINTS({0, 100})), 60), 100);
  assert_int_equal(finishing_tick(straight(END_STOP, POINTS({0, 100})), 20), 300); // thirds do not add up exactly
  assert_int_equal(finishing_tick(straight(END_EXIT, POINTS({0, 100})), 180), 34);
  assert_int_equal(finishing_tick(straight(END_EXIT, POINTS({0, 100.0005f})), 60), 100);
  assert_int_equal(finishing_tick(straight(END_EXIT, POINTS({0, 100.002f})), 60), 101);
}

TEST(there_is_no_jump_at_the_start_or_the_end) {
  Path path = straight(END_EXIT, POINTS({60, 80})); // 33 and a third ticks
  PathFollower follower = path_start(&path, vec2(300, 600), 180, false);
  for (int tick = 0; tick < 40; tick++) assert_near(stride(&follower, &path), 3, CLOSE);
}

// 141.421 + 141.421 + 100 + 223.607 + 141.421, at a third of a unit a tick.
TEST(a_round_trip_of_747_871_finishes_on_tick_2244) {
  for (PathEnd end = END_EXIT; end <= END_STOP; end++) {
    Path path = straight(end, POINTS({-100, -100}, {0, -200}, {0, -300}, {100, -100}, {0, 0}));
    assert_near(path.length, 747.871, 0.0005);
    PathFollower follower = path_start(&path, vec2(300, 600), 20, false);
    assert_at(fly(&follower, &path, 900), 300, 382.843, CLOSE);
    assert_at(fly(&follower, &path, 2243 - 900), 300.144, 599.856, CLOSE);
    assert_false(follower.finished);
    double beyond = end == END_EXIT ? 0.091 : 0; // 748 less 747.871, on a diagonal
    assert_at(fly(&follower, &path, 1), 300 - beyond, 600 + beyond, CLOSE);
    assert_true(follower.finished);
  }
}

TEST(mirroring_flips_the_offsets_and_not_the_spawn_point) {
  Path path = straight(END_EXIT, POINTS({30, 40}, {-70, 40}));
  PathFollower follower = path_start(&path, vec2(100, 10), 60, true);
  assert_at(path_position(&follower, &path), 100, 10, 0);
  assert_at(fly(&follower, &path, 50), 70, 50, CLOSE);
  assert_at(fly(&follower, &path, 110), 180, 50, CLOSE);
}

TEST(a_smooth_curve_passes_through_its_points_in_order) {
  const Vec2 points[] = {{0, 200}, {-100, 300}, {-300, 300}, {-310, 290}};
  Path path = smooth(END_STOP, points, 4);
  PathFollower follower = path_start(&path, ORIGIN, 6, false);
  int reached = 0;
  while (!follower.finished && reached < 4) reached += vec2_within(fly(&follower, &path, 1), points[reached], 0.051f);
  assert_int_equal(reached, 4);
}

TEST(a_smooth_loop_has_an_even_speed_and_no_corner_even_where_it_joins) {
  Path path = smooth(END_LOOP, POINTS({80, 80}, {0, 160}, {-80, 80}, {0, 0}));
  assert_in_range((int)path.length, 453, 502); // between the square and the circle through its points
  PathFollower follower = path_start(&path, ORIGIN, 150, false);
  Vec2 heading = {1, 0}; // by symmetry, it sets out level
  for (int tick = 0; tick < 600; tick++) {
    Vec2 before = path_position(&follower, &path), step = vec2_sub(fly(&follower, &path, 1), before);
    assert_near(vec2_length(step), 2.5, 0.025);
    assert_true(vec2_dot(heading, vec2_unit(step)) > 0.99f); // under 8 degrees
    heading = vec2_unit(step);
  }
  assert_false(follower.finished);
  assert_at(position_after(path, path.length, 60), 0, 0, 0.01);
  assert_at(position_after(path, path.length, 30), 0, 160, 0.01);
}

TEST(a_smooth_path_that_doubles_straight_back_stays_on_its_line) {
  Path path = smooth(END_STOP, POINTS({30, 40}, {3, 4}));
  assert_at(position_after(path, 60, 50), 30, 40, CLOSE);
  assert_at(position_after(path, 60, 75), 15, 20, CLOSE);
}

enum { MOST_POINTS = 8, TRIALS = 300 };

static int random_points(Random *random, Vec2 points[MOST_POINTS]) {
  int count = random_whole(random, 1, MOST_POINTS);
  for (int i = 0; i < count; i++) {
    points[i].x = (float)random_between(random, -300, 300);
    points[i].y = (float)random_between(random, -300, 300);
    if (i && random_whole(random, 0, 5) == 0) points[i] = points[i - 1];
  }
  return count;
}

// Measures from the start each time, where the follower keeps a running state.
static Vec2 point_at_distance(const Vec2 *points, int count, double distance) {
  Vec2 from = ORIGIN;
  for (int i = 0; i < count; from = points[i++]) {
    double length = hypot((double)points[i].x - from.x, (double)points[i].y - from.y);
    if (distance < length) return vec2_lerp(from, points[i], (float)(distance / length));
    distance -= length;
  }
  return from;
}

TEST(on_any_path_it_has_covered_speed_times_time) {
  Random random = random_stream(1, 0);
  for (int trial = 0; trial < TRIALS; trial++) {
    Vec2 points[MOST_POINTS + 1] = {0}; // the spare one closes a loop
    int count = random_points(&random, points);
    PathEnd end = (PathEnd)random_whole(&random, END_STOP, END_BOUNCE);
    double speed = random_between(&random, 1, trial % 2 ? 400 : 40000);
    Path path = straight(end, points, count);
    PathFollower follower = path_start(&path, ORIGIN, speed, false);
    for (int tick = 1; tick <= 400; tick++) {
      double covered = speed * tick / 60;
      if (end == END_LOOP) covered = fmod(covered, path.length);
      if (end == END_BOUNCE) covered = fabs(remainder(covered, 2 * path.length));
      Vec2 expected = point_at_distance(points, count + (end == END_LOOP), covered);
      assert_at(fly(&follower, &path, 1), expected.x, expected.y, 0.005);
    }
  }
}

TEST(on_any_path_it_never_jumps) {
  Random random = random_stream(2, 0);
  for (int trial = 0; trial < TRIALS; trial++) {
    Vec2 points[MOST_POINTS];
    int count = random_points(&random, points);
    Path path = path_build(scratch_arena(), points, count, (PathCurve)(trial % 2), (PathEnd)(trial / 2 % 4));
    double speed = random_between(&random, 1, 900);
    PathFollower follower = path_start(&path, vec2(240, -30), speed, trial % 3 == 0);
    for (int tick = 0; tick < 400; tick++) assert_true(stride(&follower, &path) <= speed / 60 + 0.003);
  }
}

TEST(on_any_winding_descent_each_tick_covers_the_same_distance_within_one_percent) {
  Random random = random_stream(3, 0);
  for (int trial = 0; trial < TRIALS; trial++) {
    Vec2 points[MOST_POINTS];
    for (int i = 0; i < MOST_POINTS; i++) {
      points[i].x = (float)random_between(&random, -100, 100);
      points[i].y = (i ? points[i - 1].y : 0) + (float)random_between(&random, 80, 250);
    }
    Path path = smooth(END_EXIT, points, MOST_POINTS);
    double speed = random_between(&random, 30, 300);
    PathFollower follower = path_start(&path, ORIGIN, speed, false);
    while (!follower.finished) assert_near(stride(&follower, &path), speed / 60, speed / 6000);
  }
}

TEST(the_stock_curves_keep_an_even_speed_at_300_units_a_second) {
  const Level *level = level_from_path(PROJECT_FOLDER "/levels/stock/paths.yaml");
  assert_true(level->definitions[KIND_PATH].count > 0);
  for (int id = 1; id <= level->definitions[KIND_PATH].count; id++) {
    const Path *path = level_path(level, id);
    PathFollower follower = path_start(path, ORIGIN, 300, false);
    for (int tick = 0; tick * 5 < path->length - 5; tick++) assert_near(stride(&follower, path), 5, 0.05);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(points_are_offsets_from_the_spawn_point_where_it_starts),
      cmocka_unit_test(speed_is_units_a_second),
      cmocka_unit_test(speed_can_change_between_ticks),
      cmocka_unit_test(distance_left_over_at_a_corner_carries_on),
      cmocka_unit_test(one_tick_can_cross_several_segments),
      cmocka_unit_test(a_leading_origin_and_repeated_points_change_nothing),
      cmocka_unit_test(one_point_is_a_straight_line_even_when_smooth),
      cmocka_unit_test(a_path_of_no_length_exits_downwards_or_stays_put),
      cmocka_unit_test(at_zero_speed_it_never_moves_or_finishes),
      cmocka_unit_test(exit_keeps_the_last_heading),
      cmocka_unit_test(stop_stays_on_the_last_point),
      cmocka_unit_test(loop_flies_back_to_the_spawn_point_and_goes_again),
      cmocka_unit_test(bounce_flies_back_along_the_path_and_out_again),
      cmocka_unit_test(it_finishes_on_the_tick_that_reaches_the_last_point),
      cmocka_unit_test(there_is_no_jump_at_the_start_or_the_end),
      cmocka_unit_test(a_round_trip_of_747_871_finishes_on_tick_2244),
      cmocka_unit_test(mirroring_flips_the_offsets_and_not_the_spawn_point),
      cmocka_unit_test(a_smooth_curve_passes_through_its_points_in_order),
      cmocka_unit_test(a_smooth_loop_has_an_even_speed_and_no_corner_even_where_it_joins),
      cmocka_unit_test(a_smooth_path_that_doubles_straight_back_stays_on_its_line),
      cmocka_unit_test(on_any_path_it_has_covered_speed_times_time),
      cmocka_unit_test(on_any_path_it_never_jumps),
      cmocka_unit_test(on_any_winding_descent_each_tick_covers_the_same_distance_within_one_percent),
      cmocka_unit_test(the_stock_curves_keep_an_even_speed_at_300_units_a_second),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
