// Enemies that are only partly there: submerged, absent, or longer than the screen.
#include "core/stage.h"

#define SURFACES_AFTER_3(presence) "moods: {down: {for: 3, next: up, presence: " presence "}, up: {}}"

TEST(shots_and_ships_pass_through_it_until_it_is_solid) {
  static const char *const KEYS[] = {SURFACES_AFTER_3("submerged"), SURFACES_AFTER_3("absent")};
  for (int i = 0; i < COUNT_OF(KEYS); i++) {
    World *world = start_watching(standing_enemy(KEYS[i], vec2(240, 200), ARMED));
    assert_between(hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED), 181, 240);
    world = start_playing(standing_enemy(KEYS[i], PLAYER_START, ""));
    assert_between(hold_until(world, IDLE, EVENT_PLAYER_DIED), 181, 200);
  }
}

TEST(only_diving_and_surfacing_break_the_water) {
  World *world = start_watching(standing_enemy(SURFACES_AFTER_3("submerged"), vec2(240, 200), ""));
  assert_int_equal(count_events(world, IDLE, 300, EVENT_BROKE_WATER), 1);
  world = start_watching(standing_enemy(SURFACES_AFTER_3("absent"), vec2(240, 200), ""));
  assert_int_equal(count_events(world, IDLE, 300, EVENT_BROKE_WATER), 0);
}

TEST(a_submerged_enemy_can_fire_and_an_absent_one_cannot) {
  World *world = start_watching(standing_enemy("guns: [aimed], " SURFACES_AFTER_3("submerged"), vec2(240, 200), ""));
  assert_int_equal(record(world, 60).shots.count, 1);
  world = start_watching(standing_enemy("guns: [aimed], " SURFACES_AFTER_3("absent"), vec2(240, 200), ""));
  assert_int_equal(record(world, 60).shots.count, 0);
}

TEST(parts_go_under_with_their_hull) {
  World *world = start_watching(
      standing_enemy("parts: {gun: {enemy: {}, at: [0, 60]}}, " SURFACES_AFTER_3("submerged"), vec2(240, 200), ""));
  run_to(world, 0);
  assert_false(enemy_is_solid(world->level, enemy_with_id(world, 2)));
  run_to(world, 182);
  assert_true(enemy_is_solid(world->level, enemy_with_id(world, 2)));
}

TEST(a_long_hull_begins_out_of_sight_wakes_at_its_bow_and_goes_at_its_stern) {
  World *world = start_watching(
      lone_enemy("length: 1600, speed: 60, path: [[0, 10]], moods: {only: {sound: warp}}", "x: 240", ""));
  run_to(world, 0);
  assert_true(enemy_with_id(world, 1)->position.y < -800);
  hold_until(world, IDLE, EVENT_MOOD_BEGAN);
  assert_between(enemy_with_id(world, 1)->position.y, -800, -799);
  assert_false(enemy_is_solid(world->level, enemy_with_id(world, 1)));
  assert_between(run_until_gone(world, 1), 1600 + VIEW_HEIGHT, 1600 + VIEW_HEIGHT + 20);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shots_and_ships_pass_through_it_until_it_is_solid),
      cmocka_unit_test(only_diving_and_surfacing_break_the_water),
      cmocka_unit_test(a_submerged_enemy_can_fire_and_an_absent_one_cannot),
      cmocka_unit_test(parts_go_under_with_their_hull),
      cmocka_unit_test(a_long_hull_begins_out_of_sight_wakes_at_its_bow_and_goes_at_its_stern),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
