// How bullets move and touch the player while their scripts sleep, and what `bench` and `--rand` make of it.
// The gun stands at (240, 160), and the player 400 units straight below it.
#include <stdio.h>

#include "core/bulletml_text.h"

#define CHANGE_SPEED(type, value, ticks) "<changeSpeed>" SPEED(type, value) TERM(ticks) "</changeSpeed>"
#define TURN(type, value, ticks) "<changeDirection>" DIRECTION(type, value) TERM(ticks) "</changeDirection>"
#define DOWN_AT(speed, actions) BULLET(DIRECTION("absolute", 180) SPEED("absolute", speed) actions "")

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;

static Vec2 first_velocity(const World *world) {
  return vec2(world->bullets.velocity_x[0], world->bullets.velocity_y[0]);
}

TEST(the_quick_heading_vector_is_accurate_all_round_and_exact_on_the_axes) {
  for (int eighths = -8 * 1000; eighths <= 8 * 1000; eighths++) {
    double radians = eighths / 8.0 * RADIANS_PER_DEGREE;
    assert_at(heading_vector_quick((float)eighths / 8), sin(radians), -cos(radians), eighths % (8 * 90) ? 1e-6 : 1e-14);
  }
}

TEST(a_change_of_speed_is_even_and_ends_exactly_on_its_goal) {
  World *world = start_watching(level_of(TOP(DOWN_AT(0.7, ACTION(CHANGE_SPEED("absolute", 0, 300))))));
  for (int tick = 1; tick < 301; tick++) {
    run_to(world, tick);
    assert_at(first_velocity(world), 0, 0.7 - 0.7 * (tick - 1) / 300, 1e-6);
  }
  run_to(world, 301);
  assert_at(first_velocity(world), 0, 0, 0);
  assert_int_equal(world->bullets.scripted, 0);
}

TEST(a_long_fast_turn_gathers_no_error) {
  World *world = start_watching(level_of(TOP(DOWN_AT(1, ACTION(TURN("sequence", 77.7, 999999))))));
  for (int tick = 1; tick < 20000; tick++) {
    run_to(world, tick);
    double radians = (180 + 77.7 * (tick - 1)) * RADIANS_PER_DEGREE;
    assert_at(first_velocity(world), sin(radians), -cos(radians), 1e-4);
  }
}

// The second action begins on tick 2, but its change is timed from tick 1.
TEST(a_change_in_a_later_action_catches_up_on_its_second_tick) {
  World *world = start_watching(level_of(TOP(DOWN_AT(1, ACTION("") ACTION(CHANGE_SPEED("absolute", 5, 4))))));
  const float speeds[] = {1, 1, 1, 3, 4, 5, 5};
  for (int tick = 0; tick < COUNT_OF(speeds); tick++) {
    run_to(world, tick);
    assert_at(first_velocity(world), 0, speeds[tick], 1e-6);
  }
}

// Each tick brings 50 bullets that vanish, and 50 that speed up for 8 ticks and then need no script.
TEST(bullets_keep_their_own_course_while_others_come_and_go) {
  World *world = start_watching(
      level_of(TOP(REPEAT(90, REPEAT(50, DOWN_AT(0, ACTION(WAIT(70) "<vanish/>"))
                                             DOWN_AT(0, ACTION(CHANGE_SPEED("absolute", 2, 8) WAIT(20)))) WAIT(1)))));
  run_to(world, 170);
  assert_int_equal(world->bullets.count, 90 * 50);
  assert_int_equal(world->bullets.scripted, 0);
  double travelled = 0;
  for (int i = 0; i < world->bullets.count; i++) travelled += world->bullets.y[i] - 160;
  // One fired on tick t goes 9 units in its first 9 moves, and 2 in each of the other 161 - t.
  assert_near(travelled, 90 * 50 * (9 + 2 * (161 - 44.5)), 0);
}

// The fast one leaves the field on tick 6, while both scripts sleep, and the slow one takes its place in the pool.
TEST(a_bullet_does_not_take_on_the_course_of_one_that_has_left) {
  World *world =
      start_watching(level_of(TOP(DOWN_AT(100, ACTION(WAIT(99))) DOWN_AT(1, ACTION(CHANGE_SPEED("absolute", 2, 20))))));
  run_to(world, 11);
  assert_int_equal(world->bullets.count, 1);
  assert_at(first_velocity(world), 0, 1.5, 1e-6);
}

static int hits_in(const char *body) {
  World *world = start_watching(level_of(body));
  int hits = 0;
  for (int tick = 0; tick < 200; tick++) {
    run_to(world, tick);
    hits += world->bullets.hits;
    assert_int_equal(world->bullets.is_harmless && bullets_touching(&world->bullets, PLAYER_START, 3), false);
  }
  return hits;
}

TEST(a_bullet_touches_the_player_within_six_units_even_on_the_move_that_it_vanishes_with) {
  assert_int_equal(hits_in(TOP(DOWN_AT(4, ""))), 3); // at 396, 400 and 404
  assert_int_equal(hits_in(TOP(DOWN_AT(4, ACTION(WAIT(99) "<vanish/>")))), 2);
}

TEST(a_bullet_fired_on_top_of_the_player_is_a_danger_at_once_but_no_hit_until_it_has_moved) {
  assert_int_equal(hits_in(TOP(DOWN_AT(100, ACTION(WAIT(4) DOWN_AT(50, ""))))), 1);
}

static const char *squall_prints(const char *arguments, const char *body) {
  const char *path = scratch_write("given.xml", TEXT("<bulletml>%s</bulletml>", body));
  FILE *output = popen(TEXT("'%s' %s '%s' 2>&1", SQUALL_PROGRAM, arguments, path), "r");
  assert_non_null(output);
  char text[1000];
  size_t length = fread(text, 1, sizeof text, output);
  pclose(output);
  return arena_text(scratch_arena(), text, length);
}

TEST(rand_can_be_held_at_any_value_from_zero_to_one) {
  const char *body = TOP(FIRE("<direction type='absolute'>10 + $rand * 100</direction>"));
  assert_contains(squall_prints("trace --shots --ticks 1 --rand 0", body), ",10.000,60.000\n");
  assert_contains(squall_prints("trace --shots --ticks 1 --rand 1", body), ",110.000,60.000\n");
  assert_contains(squall_prints("trace --rand 1.5", body), "--rand cannot be '1.5'");
}

// The bullet moves on ticks 1 to 137, and the last move takes it past y = 704.
TEST(bench_sums_moves_and_hits_over_the_ticks) {
  const char *body = TOP(DOWN_AT(4, ""));
  assert_contains(squall_prints("bench --ticks 200", body), "bullet_ticks 137\nhits 3\nns_per_bullet_tick ");
  assert_contains(squall_prints("bench --ticks 200 --player 100,100", body), "hits 0\n");
  assert_string_equal(squall_prints("bench --ticks 0", body), "bullet_ticks 0\nhits 0\nns_per_bullet_tick 0.000\n");
  assert_contains(squall_prints("bench", body), "bench needs --ticks N");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_quick_heading_vector_is_accurate_all_round_and_exact_on_the_axes),
      cmocka_unit_test(a_change_of_speed_is_even_and_ends_exactly_on_its_goal),
      cmocka_unit_test(a_long_fast_turn_gathers_no_error),
      cmocka_unit_test(a_change_in_a_later_action_catches_up_on_its_second_tick),
      cmocka_unit_test(bullets_keep_their_own_course_while_others_come_and_go),
      cmocka_unit_test(a_bullet_does_not_take_on_the_course_of_one_that_has_left),
      cmocka_unit_test(a_bullet_touches_the_player_within_six_units_even_on_the_move_that_it_vanishes_with),
      cmocka_unit_test(a_bullet_fired_on_top_of_the_player_is_a_danger_at_once_but_no_hit_until_it_has_moved),
      cmocka_unit_test(rand_can_be_held_at_any_value_from_zero_to_one),
      cmocka_unit_test(bench_sums_moves_and_hits_over_the_ticks),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
