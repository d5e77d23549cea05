// Ground units in a world: patrols among walls and other tanks, the stock tank's shells, roads and turrets.
#include "core/stage.h"

// It drives one unit a tick, and is a square 20 units wide.
#define TANK "layer: ground, speed: 60, radius: 10, "

static void assert_on_ground(World *world, int tick, int id, float x, float y) {
  run_to(world, tick);
  assert_at(enemy_with_id(world, id)->on_ground, x, y, 0.01);
}

TEST(it_drives_down_unless_told_otherwise_on_ground_that_scrolls) {
  World *world = start_watching(lone_enemy(TANK "patrol: {}", "place: [100, 100]", "scroll: 30"));
  assert_on_ground(world, 60, 1, 100, 160);
  assert_at(enemy_with_id(world, 1)->position, 100, 190, 0.01);
  world = start_watching(lone_enemy(TANK "patrol: {start: right}", "place: [100, 100]", "scroll: 30"));
  assert_on_ground(world, 60, 1, 160, 100);
}

TEST(at_walls_it_turns_left_up_right_and_down) {
  World *world = start_watching(
      lone_enemy(TANK "patrol: down", "place: [200, 149.5]",
                 "scroll: 20\nwalls: [[0, 210, 400, 20], [129.5, 0, 20, 400], [0, 69.5, 400, 20], [310, 0, 20, 400]]"));
  assert_on_ground(world, 51, 1, 200, 200);
  assert_on_ground(world, 92, 1, 159.5f, 200);
  assert_on_ground(world, 193, 1, 159.5f, 99.5f);
  assert_on_ground(world, 334, 1, 300, 99.5f);
  assert_on_ground(world, 344, 1, 300, 109.5f);
}

TEST(it_turns_at_each_side_of_the_field) {
  World *world = start_watching(lone_enemy(TANK "patrol: left", "place: [10.5, 300]", "scroll: 0"));
  assert_on_ground(world, 51, 1, -30, 290);
  world = start_watching(lone_enemy(TANK "patrol: right", "place: [469.5, 300]", "scroll: 0"));
  assert_on_ground(world, 51, 1, 510, 310);
}

TEST(it_turns_at_another_tank_but_passes_under_aircraft) {
  World *world = start_watching(level_from_text(
      "scroll: 0\nenemies: {east: {" TANK "patrol: right}, west: {" TANK "patrol: left}, plane: {hold: screen}}\n"
      "waves: [{enemy: east, place: [100, 300]}, {enemy: west, place: [220.5, 300]}, {enemy: plane, x: 130, y: 300}]"));
  assert_on_ground(world, 61, 1, 150.5f, 310);
  assert_on_ground(world, 61, 2, 170.5f, 290);
}

TEST(a_yard_of_tanks_never_overlap_each_other_or_escape) {
  World *world = start_watching(lone_enemy(
      "layer: ground, radius: 10, speed: 30..400, patrol: down",
      "place: [240, 300], formation: {shape: ring, size: 12, spacing: 40}",
      "scroll: 2\nwalls: [[100, 160, 280, 20], [100, 420, 280, 20], [100, 160, 20, 280], [360, 160, 20, 280]]"));
  for (int tick = 0; tick < 1800; tick++) {
    run_to(world, tick);
    assert_int_equal(world->enemy_count, 12);
    for (int i = 0; i < 12; i++) {
      assert_true(rect_contains(rect_around(vec2(240, 300), 110.1f), world->enemies[i].on_ground));
      for (int j = 0; j < i; j++)
        assert_false(rect_contains(rect_around(world->enemies[i].on_ground, 19.9f), world->enemies[j].on_ground));
    }
  }
}

TEST(it_halts_to_fire_and_resumes_its_direction) {
  World *world = start_watching(lone_enemy(
      TANK "patrol: {start: right, pause: 0.5}, guns: [{pattern: shell, first: 1}]", "place: [100, 100]", "scroll: 0"));
  assert_on_ground(world, 60, 1, 160, 100);
  assert_on_ground(world, 90, 1, 160, 100);
  assert_on_ground(world, 100, 1, 170, 100);
}

TEST(after_a_mood_with_another_movement_it_drives_on_the_way_it_was_going) {
  World *world = start_watching(
      lone_enemy(TANK "patrol: down, moods: {drive: {for: 1, next: rest}, rest: {for: 1, hold: ground, next: drive}}",
                 "place: [200, 180.5]", "scroll: 0\nwalls: [[0, 210, 400, 20]]"));
  assert_on_ground(world, 120, 1, 160, 200);
  assert_on_ground(world, 130, 1, 150, 200);
}

TEST(the_stock_tank_fires_along_its_heading_after_one_second_and_then_every_two) {
  World *world = start_watching(lone_enemy("like: tank", "place: [100, 0]", "scroll: 0"));
  History history = record(world, 301);
  assert_ticks(history.shots, 60, 180, 300);
  assert_shots(history, direction, 180, 180, 180);
  assert_true(history.shots.items[0].speed > enemy_with_id(world, 1)->speed + level_from_text("waves: []")->scroll);
  history = record(start_watching(lone_enemy("like: tank, patrol: right", "place: [100, 100]", "scroll: 0")), 61);
  assert_shots(history, direction, 90);
}

TEST(the_stock_shell_expires_after_five_seconds) {
  World *world = start_watching(standing_enemy("guns: [shell]", vec2(100, 0), "rules: {normal: {bullet_speed: 0.1}}"));
  run_to(world, 299);
  assert_int_equal(world->bullets.count, 1);
  run_to(world, 300);
  assert_int_equal(world->bullets.count, 0);
}

TEST(a_placed_unit_keeps_to_its_road_however_the_ground_scrolls) {
  World *world = start_watching(lone_enemy(TANK "path: {points: [[0, 100], [100, 100]], end: stop}",
                                           "place: [100, -200]", "scroll: 90\ncues: [{at: 3, scroll: 10}]"));
  assert_on_ground(world, 600, 1, 200, -100);
}

TEST(a_turret_turns_toward_the_player_at_its_own_rate_and_fires_along_its_barrel) {
  World *world = start_watching(lone_enemy(
      "layer: ground, turret: {sprite: tank_turret, turn: 30}, guns: [{pattern: [fire: {aim: heading}], every: 1}]",
      "place: [40, 360]", "scroll: 0"));
  History history = record(world, 181);
  assert_shots(history, direction, 180, 150, 135, 135);
  assert_near(enemy_with_id(world, 1)->facing, 180, 0);
}

TEST(a_destroyed_ground_unit_says_so_for_its_wreck) {
  World *world = start_watching(lone_enemy("layer: ground", "place: [240, 300]", "scroll: 0"));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  assert_int_equal(find_event(world, EVENT_ENEMY_DESTROYED)->amount, LAYER_GROUND);
  assert_at(find_event(world, EVENT_ENEMY_DESTROYED)->position, 240, 300, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_drives_down_unless_told_otherwise_on_ground_that_scrolls),
      cmocka_unit_test(at_walls_it_turns_left_up_right_and_down),
      cmocka_unit_test(it_turns_at_each_side_of_the_field),
      cmocka_unit_test(it_turns_at_another_tank_but_passes_under_aircraft),
      cmocka_unit_test(a_yard_of_tanks_never_overlap_each_other_or_escape),
      cmocka_unit_test(it_halts_to_fire_and_resumes_its_direction),
      cmocka_unit_test(after_a_mood_with_another_movement_it_drives_on_the_way_it_was_going),
      cmocka_unit_test(the_stock_tank_fires_along_its_heading_after_one_second_and_then_every_two),
      cmocka_unit_test(the_stock_shell_expires_after_five_seconds),
      cmocka_unit_test(a_placed_unit_keeps_to_its_road_however_the_ground_scrolls),
      cmocka_unit_test(a_turret_turns_toward_the_player_at_its_own_rate_and_fires_along_its_barrel),
      cmocka_unit_test(a_destroyed_ground_unit_says_so_for_its_wreck),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
