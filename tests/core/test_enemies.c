// An enemy's life: its defaults, coming into view, its guns' clocks, leaving and being removed.
#include "core/stage.h"

#define GUN(keys) "guns: [{pattern: [fire: {speed: 100}], " keys "}]"

static World *watch(const char *keys, const char *wave) { return start_watching(lone_enemy(keys, wave, "scroll: 60")); }

TEST(an_enemy_that_names_nothing_has_the_defaults_and_drifts_with_the_ground) {
  World *world = watch("", "x: 100, y: 0");
  run_to(world, 90);
  const Enemy *enemy = enemy_with_id(world, 1);
  assert_at(enemy->position, 100, 90, 0.001);
  assert_near(enemy->speed, 120, 0);
  assert_near(enemy->health, 1, 0);
  assert_near(level_enemy(world->level, enemy->type)->radius, 14, 0);
  assert_int_equal(enemy->layer, LAYER_AIR);
}

TEST(an_aircraft_flies_its_path_in_the_field_and_a_ground_unit_on_the_ground) {
  World *air = watch("path: [[300, 0]]", "x: 100, y: 50");
  World *ground = watch("path: [[300, 0]], layer: ground", "x: 100, y: 50");
  run_to(air, 30);
  run_to(ground, 30);
  assert_at(enemy_with_id(air, 1)->position, 160, 50, 0.001);
  assert_at(enemy_with_id(ground, 1)->position, 160, 80, 0.001);
}

TEST(once_seen_it_is_removed_64_units_outside_the_field) {
  assert_int_equal(run_until_gone(watch("path: [[0, 1]]", "x: 100, y: 601"), 1), 51);   // y 703
  assert_int_equal(run_until_gone(watch("path: [[0, -1]]", "x: 100, y: 101"), 1), 82);  // y -63
  assert_int_equal(run_until_gone(watch("path: [[1, 0]]", "x: 401, y: 100"), 1), 91);   // x 583
  assert_int_equal(run_until_gone(watch("path: [[-1, 0]]", "x: 101, y: 100"), 1), 102); // x -103
}

TEST(it_is_kept_while_it_has_path_to_fly) {
  World *world = watch("path: {points: [[-600, 0], [0, 0]], end: stop}", "x: 100, y: 100");
  run_to(world, 700);
  assert_at(enemy_with_id(world, 1)->position, 100, 100, 0.001);
}

TEST(it_is_kept_until_it_has_been_seen) {
  World *world = watch("", "x: 100, y: -900");
  run_to(world, 1000);
  assert_at(enemy_with_id(world, 1)->position, 100, 100, 0.001);
}

TEST(one_that_flies_away_unseen_is_given_up_in_the_end) {
  assert_between(run_until_gone(watch("path: [[0, -1]], speed: 600", "y: -100"), 1), 60, 1200);
}

TEST(an_endless_path_keeps_an_aircraft_but_not_a_ground_unit_that_has_scrolled_past) {
  World *air = watch("path: {points: [[0, 900]], end: bounce}", "x: 100, y: 100");
  run_to(air, 900);
  assert_at(enemy_with_id(air, 1)->position, 100, 100, 0.01);
  // The top of its path is at y 400, and passes 704 on tick 305.
  World *ground = watch("layer: ground, path: {points: [[0, -200]], end: bounce}", "x: 100, y: 600");
  assert_int_equal(run_until_gone(ground, 1), 304);
}

TEST(ids_count_from_one_and_are_never_used_again) {
  World *world = watch("path: [[0, 1]], speed: 6000", "y: 0, count: 3");
  run_to(world, 120);
  assert_int_equal(world->enemy_count, 1);
  assert_int_equal(world->enemies[0].id, 3);
  assert_null(world_enemy(world, 1));
}

TEST(a_gun_without_first_fires_on_coming_into_view_and_without_every_fires_once) {
  History history = record(watch(GUN(""), "x: 100, y: -30"), 400);
  assert_ticks(history.shots, 30);
}

TEST(a_guns_clock_starts_when_the_enemy_comes_into_view) {
  History history = record(watch(GUN("first: 1, every: 2"), "x: 100, y: -30"), 400);
  assert_ticks(history.shots, 90, 210, 330);
}

TEST(shots_aim_at_the_player_by_default) {
  History history = record(watch(GUN(""), "x: 40, y: 360"), 10);
  assert_shots(history, direction, 135);
}

TEST(a_shot_due_out_of_view_is_skipped_and_the_clock_runs_on) {
  // It is left of the view from tick 51 to tick 249.
  History history = record(watch(GUN("every: 1") ", path: [[-300, 0], [0, 0]]", "x: 100, y: 100"), 370);
  assert_ticks(history.shots, 0, 300, 360);
}

TEST(a_gun_fires_from_its_mount_and_the_end_of_its_barrel) {
  History history = record(watch(GUN("at: [10, 5], barrel: 20"), "x: 100, y: 100"), 1);
  assert_at(history.shots.items[0].position, 110, 125, 0.001);
}

TEST(a_gun_with_a_warning_never_fires_before_it_has_given_it) {
  World *world = watch(GUN("warn: 0.5, every: 2"), "x: 100, y: 0");
  assert_int_equal(hold_until(world, IDLE, EVENT_GUN_CHARGING), 0);
  assert_int_equal(hold_until(world, IDLE, EVENT_GUN_FIRED), 30);
  assert_int_equal(hold_until(world, IDLE, EVENT_GUN_CHARGING), 120);
  assert_int_equal(hold_until(world, IDLE, EVENT_GUN_FIRED), 150);
}

TEST(a_gun_that_fires_more_often_than_its_warning_lasts_still_warns_each_time) {
  // It fires on ticks 60, 90 and 120, and warns of those and of the next.
  assert_int_equal(count_events(watch(GUN("warn: 1, every: 0.5"), "x: 100, y: 0"), IDLE, 121, EVENT_GUN_CHARGING), 4);
}

TEST(it_gives_up_leave_seconds_after_coming_into_view_and_flies_off_without_firing) {
  World *world = watch(GUN("every: 0.9") ", leave: 2, speed: 60, glide: {to: [100, 50]}", "x: 100, y: 0");
  History history = record(world, 121);
  assert_ticks(history.shots, 0, 54, 108);
  assert_at(enemy_with_id(world, 1)->position, 100, 50, 0);
  assert_int_equal(record(world, 150).shots.count, 0);
  assert_int_equal(world->enemy_count, 0);
}

TEST(leaving_ends_even_an_endless_path) {
  assert_between(run_until_gone(watch("leave: 1, path: {points: [[80, 0]], end: loop}", "x: 200, y: 200"), 1), 61, 300);
}

TEST(it_takes_no_damage_out_of_view) {
  World *world = start_watching(standing_enemy("radius: 60", vec2(240, -1), ""));
  assert_int_equal(count_events(world, PRESS(BUTTON_FIRE), 120, EVENT_SHOT_HIT), 0);
  hold(world, PUSH(0, -1), 1);
  hold(world, PRESS(BUTTON_BOMB), 180);
  assert_near(enemy_with_id(world, 1)->health, 1, 0);
}

static int shots_from(const char *keys, Vec2 position) {
  const Level *level = standing_enemy(TEXT(GUN("") ", %s", keys), position,
                                      "rules: {mercy: {small_radius: 20, point_blank: 80, bottom_strip: 70}}");
  return record(start_watching(level), 5).shots.count;
}

TEST(small_ground_enemies_hold_fire_at_point_blank_range_and_in_the_bottom_strip) {
  assert_int_equal(shots_from("layer: ground", vec2(240, 479)), 1);
  assert_int_equal(shots_from("layer: ground", vec2(240, 481)), 0);
  assert_int_equal(shots_from("layer: ground", vec2(40, 569)), 1);
  assert_int_equal(shots_from("layer: water", vec2(40, 571)), 0);
}

TEST(aircraft_and_large_ground_enemies_show_no_such_mercy) {
  assert_int_equal(shots_from("layer: air", vec2(240, 600)), 1);
  assert_int_equal(shots_from("layer: ground, radius: 21", vec2(240, 600)), 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_enemy_that_names_nothing_has_the_defaults_and_drifts_with_the_ground),
      cmocka_unit_test(an_aircraft_flies_its_path_in_the_field_and_a_ground_unit_on_the_ground),
      cmocka_unit_test(once_seen_it_is_removed_64_units_outside_the_field),
      cmocka_unit_test(it_is_kept_while_it_has_path_to_fly),
      cmocka_unit_test(it_is_kept_until_it_has_been_seen),
      cmocka_unit_test(one_that_flies_away_unseen_is_given_up_in_the_end),
      cmocka_unit_test(an_endless_path_keeps_an_aircraft_but_not_a_ground_unit_that_has_scrolled_past),
      cmocka_unit_test(ids_count_from_one_and_are_never_used_again),
      cmocka_unit_test(a_gun_without_first_fires_on_coming_into_view_and_without_every_fires_once),
      cmocka_unit_test(a_guns_clock_starts_when_the_enemy_comes_into_view),
      cmocka_unit_test(shots_aim_at_the_player_by_default),
      cmocka_unit_test(a_shot_due_out_of_view_is_skipped_and_the_clock_runs_on),
      cmocka_unit_test(a_gun_fires_from_its_mount_and_the_end_of_its_barrel),
      cmocka_unit_test(a_gun_with_a_warning_never_fires_before_it_has_given_it),
      cmocka_unit_test(a_gun_that_fires_more_often_than_its_warning_lasts_still_warns_each_time),
      cmocka_unit_test(it_gives_up_leave_seconds_after_coming_into_view_and_flies_off_without_firing),
      cmocka_unit_test(leaving_ends_even_an_endless_path),
      cmocka_unit_test(it_takes_no_damage_out_of_view),
      cmocka_unit_test(small_ground_enemies_hold_fire_at_point_blank_range_and_in_the_bottom_strip),
      cmocka_unit_test(aircraft_and_large_ground_enemies_show_no_such_mercy),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
