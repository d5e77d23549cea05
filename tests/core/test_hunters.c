// Steering in a world: chasing one or two players, dodging their fire, keeping apart, and idling.
#include "core/stage.h"

static Vec2 position_after(const char *steer, const char *rest_of_level, int ticks) {
  World *world = start_watching(lone_enemy(TEXT("steer: {%s}", steer), "x: 240, y: 200", rest_of_level));
  run_to(world, ticks);
  return enemy_with_id(world, 1)->position;
}

TEST(a_chaser_closes_on_the_player_and_never_passes_its_speed) {
  World *world = start_watching(lone_enemy("speed: 140, steer: {chase: 5}", "x: 60", ""));
  float nearest = INFINITY, fastest = 0;
  for (int tick = 0; tick < 360; tick++) {
    run_to(world, tick);
    const Enemy *enemy = enemy_with_id(world, 1);
    fastest = greatest(fastest, vec2_distance(enemy->position, enemy->previous) * TICKS_PER_SECOND);
    nearest = least(nearest, vec2_distance(enemy->position, PLAYER_START));
  }
  assert_true(nearest < 10);
  assert_near(fastest, 140, 0.05);
}

TEST(a_longer_sum_accelerates_it_faster) {
  assert_true(position_after("chase: 4", "", 10).y - 200 > 1.9f * (position_after("chase: 2", "", 10).y - 200));
}

TEST(below_its_threshold_it_stops_or_wanders) {
  assert_at(position_after("chase: 1, threshold: 2, idle: stop", "", 120), 240, 200, 0);
  assert_false(vec2_within(position_after("chase: 1, threshold: 2, idle: wander", "", 60), vec2(240, 200), 10));
}

TEST(a_wanderer_stays_in_the_field) {
  World *world = start_watching(lone_enemy("steer: {idle: wander}", "count: 20, every: 0", ""));
  run_to(world, 3600);
  assert_int_equal(world->enemy_count, 20);
}

TEST(it_feels_only_the_walls_within_its_sensor_and_a_negative_weight_attracts) {
  const char *wall = "scroll: 0\nwalls: [[300, 100, 20, 200]]";
  assert_at(position_after("avoid_walls: 5, sensor: 59", wall, 30), 240, 200, 0);
  assert_true(position_after("avoid_walls: 5, sensor: 90", wall, 30).x < 230);
  assert_true(position_after("avoid_walls: -5, sensor: 90", wall, 30).x > 250);
}

TEST(it_can_be_drawn_to_pickups) {
  World *world = start_watching(level_from_text(
      "scroll: 0\nenemies: {box: {drops: [medal]}, thief: {radius: 0, steer: {avoid_items: -9, sensor: 300}}}\n"
      "waves: [{enemy: thief, x: 100, y: 100}, {enemy: box, x: 240, y: 100}, " LATE_WAVE "]"));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  assert_at(enemy_with_id(world, 1)->position, 100, 100, 0);
  hold(world, IDLE, 60);
  assert_true(enemy_with_id(world, 1)->position.x > 160);
}

// Hunters come down the line of a narrow gun, one at a time.
static int hits_on_hunters(int avoid_shots) {
  const Level *level = lone_enemy(
      TEXT("health: 1000000, speed: 160, leave: 2.5, steer: {chase: 3, avoid_shots: %d, sensor: 130}", avoid_shots),
      "x: 230..250, count: 8, every: 4",
      "weapons: {gun: {levels: [{sprite: shot_laser, streams: [[0, 0]]}]}}\nrules: {ship: {weapon: gun}}");
  return count_events(start_watching(level), PRESS(BUTTON_FIRE), 32 * TICKS_PER_SECOND, EVENT_SHOT_HIT);
}

TEST(hunters_that_avoid_shots_take_under_half_the_hits) { assert_true(2 * hits_on_hunters(8) < hits_on_hunters(0)); }

// The mean distance from each of a pack to its nearest neighbour, on the way to the player.
static float spacing_of_pack(int avoid_enemies) {
  World *world = start_watching(lone_enemy(TEXT("steer: {chase: 3, avoid_enemies: %d}", avoid_enemies),
                                           "x: 240, y: 20, formation: {shape: line, size: 8, spacing: 0}", ""));
  run_to(world, 180);
  assert_int_equal(world->enemy_count, 8);
  float sum = 0;
  for (int i = 0; i < 8; i++) {
    float nearest = INFINITY;
    for (int j = 0; j < 8; j++)
      if (i != j) nearest = least(nearest, vec2_distance(world->enemies[i].position, world->enemies[j].position));
    sum += nearest;
  }
  return sum / 8;
}

TEST(hunters_that_avoid_each_other_spread_out_even_from_one_spot) {
  assert_near(spacing_of_pack(0), 0, 0);
  assert_true(spacing_of_pack(6) > 28); // no longer overlapping
}

// The two ships stand at x 180 and x 300.
static float x_of_hunter_between(int x, int first_lives, int second_lives) {
  const Level *level = lone_enemy("steer: {chase: 5}", TEXT("x: %d, y: 400", x), "");
  Setup setup = setup_for_playing(2);
  setup.standings[0] = setup.standings[1] = first_standing(level);
  setup.standings[0].lives = first_lives;
  setup.standings[1].lives = second_lives;
  setup.safe_ticks = NEVER;
  World *world = start_with(level, setup);
  run_to(world, 240);
  return enemy_with_id(world, 1)->position.x;
}

TEST(of_two_players_it_takes_the_nearer) {
  assert_near(x_of_hunter_between(190, 3, 3), 180, 25);
  assert_near(x_of_hunter_between(290, 3, 3), 300, 25);
}

TEST(of_two_players_as_near_it_takes_the_one_with_fewer_lives) {
  assert_near(x_of_hunter_between(240, 1, 3), 180, 25);
  assert_near(x_of_hunter_between(240, 3, 1), 300, 25);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_chaser_closes_on_the_player_and_never_passes_its_speed),
      cmocka_unit_test(a_longer_sum_accelerates_it_faster),
      cmocka_unit_test(below_its_threshold_it_stops_or_wanders),
      cmocka_unit_test(a_wanderer_stays_in_the_field),
      cmocka_unit_test(it_feels_only_the_walls_within_its_sensor_and_a_negative_weight_attracts),
      cmocka_unit_test(it_can_be_drawn_to_pickups),
      cmocka_unit_test(hunters_that_avoid_shots_take_under_half_the_hits),
      cmocka_unit_test(hunters_that_avoid_each_other_spread_out_even_from_one_spot),
      cmocka_unit_test(of_two_players_it_takes_the_nearer),
      cmocka_unit_test(of_two_players_as_near_it_takes_the_one_with_fewer_lives),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
