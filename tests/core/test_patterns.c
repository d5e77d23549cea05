// Bullet patterns written in level files: every kind of step, the difficulties, and the limits that stop a hang.
#include "core/stage.h"

// The player lies at a heading of 135 from the gun.
static const Level *gun_with(const char *steps, const char *rest_of_level) {
  return standing_enemy(TEXT("guns: [{pattern: [%s]}]", steps), vec2(40, 360), rest_of_level);
}

static History shots_of(const char *steps) { return record(start_watching(gun_with(steps, "")), 240); }

// Of the one bullet that there is after this tick, in units a second.
static Vec2 velocity_at(World *world, int tick) {
  run_to(world, tick);
  assert_int_equal(world->bullets.count, 1);
  return vec2_scale(vec2(world->bullets.velocity_x[0], world->bullets.velocity_y[0]), TICKS_PER_SECOND);
}

static World *bullet_that(const char *steps) {
  return start_watching(gun_with(TEXT("fire: {aim: 90, speed: 60, then: [%s]}", steps), ""));
}

TEST(a_shot_is_aimed_at_the_player_along_the_heading_as_the_last_or_fixed) {
  History history = shots_of("fire: {}, fire: {offset: -10}, fire: {aim: heading}, fire: {aim: 350}, "
                             "fire: {aim: previous, offset: 25}");
  assert_shots(history, direction, 135, 125, 180, 350, 15);
}

TEST(a_fans_spread_is_from_first_to_last) {
  History history =
      shots_of("fire: {count: 3, spread: 30}, fire: {count: 2, spread: 30}, fire: {count: 1, spread: 30}");
  assert_shots(history, direction, 120, 135, 150, 120, 150, 135);
}

TEST(a_ring_is_even_and_begins_at_the_aim) {
  History history = shots_of("fire: {ring: 4}, fire: {ring: 0}");
  assert_shots(history, direction, 135, 225, 315, 45);
}

TEST(faster_counts_from_the_previous_shot) {
  History history = shots_of("fire: {speed: 100}, fire: {faster: 30}, fire: {faster: -50}");
  assert_shots(history, speed, 100, 130, 80);
}

TEST(repeats_and_waits_make_bursts_and_spirals) {
  History history = shots_of("fire: {aim: 0}, repeat: {times: 2, do: [wait: 1, "
                             "repeat: {times: 2, do: [fire: {aim: previous, offset: 10}, wait: 0.1]}]}");
  assert_ticks(history.shots, 0, 60, 66, 132, 138);
  assert_shots(history, direction, 0, 10, 20, 30, 40);
}

TEST(a_repeat_without_times_goes_on_forever_and_a_wait_is_at_least_a_tick) {
  assert_int_equal(shots_of("repeat: {do: [fire: {}, wait: 0]}").shots.count, 240);
}

TEST(ranges_are_drawn_for_each_shot) {
  History history = shots_of("repeat: {times: 100, do: [fire: {aim: 10..20, speed: 50..70}]}");
  assert_int_equal(history.shots.count, 100);
  for (int i = 1; i < 100; i++) {
    assert_between(history.shots.items[i].direction, 10, 20);
    assert_between(history.shots.items[i].speed, 50, 70);
    assert_true(history.shots.items[i].speed != history.shots.items[i - 1].speed);
  }
}

TEST(a_bullet_first_moves_on_the_tick_after_it_is_fired_and_dies_64_units_outside_the_field) {
  World *world = start_watching(gun_with("fire: {aim: 270, speed: 60}", ""));
  run_to(world, 144);
  assert_int_equal(world->bullets.count, 1);
  assert_near(world->bullets.x[0], -104, 0);
  run_to(world, 145);
  assert_int_equal(world->bullets.count, 0);
}

TEST(a_bullet_turns_by_an_angle_evenly_even_past_a_half_turn) {
  World *world = bullet_that("turn: {by: 270, over: 1}");
  assert_at(velocity_at(world, 21), 0, 60, 0.01);
  assert_at(velocity_at(world, 41), -60, 0, 0.01);
  assert_at(velocity_at(world, 100), 0, -60, 0.01);
}

TEST(a_bullet_turns_to_a_heading_the_shorter_way_or_toward_the_player) {
  assert_near(heading_of(velocity_at(bullet_that("turn: {to: 330, over: 1}"), 31)), 30, 0.01);
  assert_at(velocity_at(bullet_that("wait: 3.333, turn: {to: player}"), 210), 0, 60, 0.01); // from x 240
}

TEST(a_bullet_changes_speed_to_or_by_an_amount) {
  World *world = bullet_that("accelerate: {to: 180, over: 1}, wait: 1, accelerate: {by: -100, over: 0.5}");
  assert_at(velocity_at(world, 31), 120, 0, 0.01);
  assert_at(velocity_at(world, 61), 180, 0, 0.01);
  assert_at(velocity_at(world, 120), 80, 0, 0.01);
}

TEST(a_bullet_splits_along_its_own_heading_and_is_gone) {
  World *world = bullet_that("wait: 1, split: {count: 2, spread: 40}");
  History history = record(world, 62);
  assert_ticks(history.shots, 0, 61, 61);
  assert_shots(history, direction, 90, 70, 110);
  assert_at(history.shots.items[1].position, 100, 360, 0.001);
  assert_int_equal(world->bullets.count, 2);
}

TEST(a_bullet_vanishes_or_expires_on_time) {
  World *world = start_watching(
      gun_with("fire: {speed: 9, expire: 1}, fire: {speed: 9, then: [wait: 2, vanish: true]}, fire: {speed: 9}", ""));
  const int counts[][2] = {{59, 3}, {60, 2}, {120, 2}, {121, 1}};
  for (int i = 0; i < COUNT_OF(counts); i++) {
    run_to(world, counts[i][0]);
    assert_int_equal(world->bullets.count, counts[i][1]);
  }
}

TEST(a_gun_can_turn_and_fire_along_its_new_heading) {
  History history = shots_of("turn: {by: 60, over: 1}, repeat: {times: 3, do: [fire: {aim: heading}, wait: 0.5]}");
  assert_shots(history, direction, 180, 210, 240);
}

TEST(a_shot_takes_the_kind_of_bullet_that_it_names_with_its_radius) {
  const Level *level = gun_with("fire: {bullet: big}, fire: {}", "bullets: {big: {sprite: bullet_orb, radius: 30}}");
  World *world = start_watching(level);
  History history = record(world, 1);
  assert_shots(history, bullet, id_named(level, KIND_BULLET, "big"), level->rules.bullet);
  assert_near(world->bullets.radius[0], 30, 0);
}

TEST(a_value_can_depend_on_the_difficulty_and_the_second_loop_takes_the_next) {
  const Level *level = gun_with("fire: {ring: {normal: 2, hard: 5}}", "");
  const int counts[2][DIFFICULTY_COUNT] = {{2, 2, 5, 5}, {2, 5, 5, 5}};
  Setup setup = setup_for_watching(1, PLAYER_START);
  for (int loop = 0; loop < 2; loop++)
    for (setup.difficulty = 0, setup.second_loop = loop; setup.difficulty < DIFFICULTY_COUNT; setup.difficulty++)
      assert_int_equal(record(start_with(level, setup), 1).shots.count, counts[loop][setup.difficulty]);
}

TEST(a_pattern_with_too_much_to_do_carries_on_in_later_ticks) {
  History history = shots_of("repeat: {times: 10000, do: [fire: {speed: 100000}]}");
  assert_int_equal(history.shots.count, 10000);
  assert_between(history.shots.items[9999].tick, 1, 10);
}

TEST(a_pattern_that_would_loop_for_years_is_bounded_in_each_tick) {
  World *world = start_watching(
      gun_with("repeat: {times: 1000000, do: [repeat: {times: 1000000, do: [fire: {speed: 100000}]}]}", ""));
  run_to(world, 30);
  assert_between(world->bullets.launch_count, 1, STEPS_FOR_ONE_SCRIPT);
}

TEST(many_such_scripts_share_one_budget) {
  World *world = start_watching(
      gun_with("fire: {ring: 1000, speed: 0, then: [repeat: {times: 1000000, do: [fire: {ring: 1000}]}]}", ""));
  run_to(world, 1);
  assert_between(world->bullets.launch_count + world->bullets.dropped, MAX_BULLETS, STEPS_FOR_ALL_SCRIPTS + 1000);
}

TEST(bullets_that_breed_without_end_fill_their_pool_and_no_more) {
  World *world = start_watching(
      gun_with("fire: {then: breed}", "patterns: {breed: [fire: {ring: 9, speed: 1, then: breed}, wait: 9]}"));
  run_to(world, 12);
  assert_int_equal(world->bullets.count, MAX_SCRIPTED_BULLETS);
  assert_true(world->bullets.dropped > 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_shot_is_aimed_at_the_player_along_the_heading_as_the_last_or_fixed),
      cmocka_unit_test(a_fans_spread_is_from_first_to_last),
      cmocka_unit_test(a_ring_is_even_and_begins_at_the_aim),
      cmocka_unit_test(faster_counts_from_the_previous_shot),
      cmocka_unit_test(repeats_and_waits_make_bursts_and_spirals),
      cmocka_unit_test(a_repeat_without_times_goes_on_forever_and_a_wait_is_at_least_a_tick),
      cmocka_unit_test(ranges_are_drawn_for_each_shot),
      cmocka_unit_test(a_bullet_first_moves_on_the_tick_after_it_is_fired_and_dies_64_units_outside_the_field),
      cmocka_unit_test(a_bullet_turns_by_an_angle_evenly_even_past_a_half_turn),
      cmocka_unit_test(a_bullet_turns_to_a_heading_the_shorter_way_or_toward_the_player),
      cmocka_unit_test(a_bullet_changes_speed_to_or_by_an_amount),
      cmocka_unit_test(a_bullet_splits_along_its_own_heading_and_is_gone),
      cmocka_unit_test(a_bullet_vanishes_or_expires_on_time),
      cmocka_unit_test(a_gun_can_turn_and_fire_along_its_new_heading),
      cmocka_unit_test(a_shot_takes_the_kind_of_bullet_that_it_names_with_its_radius),
      cmocka_unit_test(a_value_can_depend_on_the_difficulty_and_the_second_loop_takes_the_next),
      cmocka_unit_test(a_pattern_with_too_much_to_do_carries_on_in_later_ticks),
      cmocka_unit_test(a_pattern_that_would_loop_for_years_is_bounded_in_each_tick),
      cmocka_unit_test(many_such_scripts_share_one_budget),
      cmocka_unit_test(bullets_that_breed_without_end_fill_their_pool_and_no_more),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
