// What touches what: bullets and aircraft against the ship, and the ship's shots against enemies.
#include "core/stage.h"

#define SHIP "rules: {ship: {radius: 3, ramming: 0.5}}"

static bool is_fatal(const char *keys, Vec2 position) {
  return count_events(start_playing(standing_enemy(keys, position, SHIP)), IDLE, 240, EVENT_PLAYER_DIED) > 0;
}

static World *aim_at(const char *keys, Vec2 position, const char *weapon_keys) {
  return start_watching(standing_enemy(
      keys, position,
      TEXT("weapons: {gun: {%s, levels: [{every: 9, radius: 2, sprite: shot_laser, streams: [[0, 0]]}]}}\n"
           "rules: {ship: {weapon: gun}}",
           weapon_keys)));
}

static int hits(World *world) { return count_events(world, PRESS(BUTTON_FIRE), 180, EVENT_SHOT_HIT); }

TEST(a_bullet_kills_only_if_it_touches_the_hitbox_in_the_ships_centre) {
  const char *gun = "guns: [{pattern: [fire: {aim: 180, speed: 60, bullet: {sprite: bullet_round, radius: 4}}]}]";
  for (int side = -1; side <= 1; side += 2) {
    assert_true(is_fatal(gun, vec2(240 + 6.9f * side, 400)));
    assert_false(is_fatal(gun, vec2(240 + 7.1f * side, 400)));
  }
}

TEST(only_the_core_of_an_aircraft_rams_the_ship) {
  assert_true(is_fatal("radius: 20", vec2(240, 547.1f)));
  assert_false(is_fatal("radius: 20", vec2(240, 546.9f)));
  assert_true(is_fatal("radius: 20, span: 100", vec2(130, 560)));
}

TEST(the_ship_flies_over_ground_units_secrets_and_things_without_size) {
  assert_false(is_fatal("layer: ground", PLAYER_START));
  assert_false(is_fatal("hidden: true", PLAYER_START));
  assert_false(is_fatal("radius: 0", PLAYER_START));
}

TEST(the_stock_ships_hitbox_is_tiny_and_its_shots_are_generous) {
  const Level *level = level_from_text("waves: []");
  assert_true(level->rules.ship.radius <= 4);
  for (int id = 1; id <= level->definitions[KIND_WEAPON].count; id++)
    assert_true(level_weapon(level, id)->levels.items[0].radius > level->rules.ship.radius);
}

TEST(a_shot_hits_within_its_own_radius_and_the_enemys) {
  assert_int_equal(hits(aim_at("radius: 14", vec2(255.9f, 200), "speed: 900")), 1);
  assert_int_equal(hits(aim_at("radius: 14", vec2(256.1f, 200), "speed: 900")), 0);
  assert_int_equal(hits(aim_at("radius: 14, span: 100", vec2(355.9f, 200), "speed: 900")), 1);
  assert_int_equal(hits(aim_at("radius: 14, span: 100", vec2(356.1f, 200), "speed: 900")), 0);
}

TEST(no_shot_is_fast_enough_to_pass_through_a_target) {
  Random random = random_stream(1, 1);
  for (int i = 0; i < 40; i++) {
    float y = (float)random_between(&random, 0, 560);
    const char *speed = TEXT("speed: %d", random_whole(&random, 500, i % 2 ? 100000 : 3000));
    assert_int_equal(hits(aim_at("radius: 0.5", vec2(242, y), speed)), 1);
  }
}

TEST(every_hit_is_reported_and_marks_the_enemy_to_flash) {
  World *world = aim_at("health: 5", vec2(240, 200), "speed: 900");
  int tick = hold_until(world, PRESS(BUTTON_FIRE), EVENT_SHOT_HIT);
  assert_int_equal(enemy_with_id(world, 1)->last_hit, tick);
  assert_near(enemy_with_id(world, 1)->health, 4, 0);
  assert_int_equal(world->shots.count, 0);
}

// Which of a column of three, nearest first, one shot leaves alive: a bit for each.
static int survivors(const char *health, const char *weapon_keys) {
  World *world = start_watching(
      lone_enemy(TEXT("hold: screen, %s", health), "x: 240, y: 300, formation: {shape: column, size: 3, spacing: 40}",
                 TEXT("weapons: {gun: {speed: 100000, %s, levels: [{sprite: shot_laser, streams: [[0, 0]]}]}}\n"
                      "rules: {ship: {weapon: gun}}",
                      weapon_keys)));
  hold(world, PRESS(BUTTON_FIRE), 1);
  int alive = 0;
  for (int i = 0; i < world->enemy_count; i++) alive |= 1 << (world->enemies[i].id - 1);
  return alive;
}

TEST(a_shot_stops_at_the_first_enemy_in_its_way) { assert_int_equal(survivors("health: 1", "pierces: false"), 6); }

TEST(a_piercing_shot_flies_on_through_what_it_destroys_and_nothing_else) {
  assert_int_equal(survivors("health: 1", "pierces: true"), 0);
  assert_int_equal(survivors("health: 2", "pierces: true"), 7);
}

TEST(a_splash_reaches_neighbours_and_does_not_hurt_the_target_twice) {
  assert_int_equal(survivors("health: 1", "splash: 45"), 4);
  assert_int_equal(survivors("health: 2", "splash: 45"), 7);
}

TEST(shots_pass_an_enemy_that_is_coming_in_until_it_is_past_the_top_strip) {
  const Level *level = level_from_text(
      "rules: {mercy: {top_strip: 56}}\nenemies: {e: {speed: 60, path: [[0, 100]]}}\nwaves: [{enemy: e, x: 240}]\n");
  World *world = world_create(level, &(Setup){.players = 1});
  float last_y = 0;
  do {
    if (world->enemy_count) last_y = world->enemies[0].position.y;
    world_step(world, (Command[MAX_PLAYERS]){{.buttons = BUTTON_FIRE}});
  } while (world->enemy_count);
  assert_true(world->players[0].standing.score > 0);
  assert_near(last_y, 63, 8);
  world_free(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shots_pass_an_enemy_that_is_coming_in_until_it_is_past_the_top_strip),
      cmocka_unit_test(a_bullet_kills_only_if_it_touches_the_hitbox_in_the_ships_centre),
      cmocka_unit_test(only_the_core_of_an_aircraft_rams_the_ship),
      cmocka_unit_test(the_ship_flies_over_ground_units_secrets_and_things_without_size),
      cmocka_unit_test(the_stock_ships_hitbox_is_tiny_and_its_shots_are_generous),
      cmocka_unit_test(a_shot_hits_within_its_own_radius_and_the_enemys),
      cmocka_unit_test(no_shot_is_fast_enough_to_pass_through_a_target),
      cmocka_unit_test(every_hit_is_reported_and_marks_the_enemy_to_flash),
      cmocka_unit_test(a_shot_stops_at_the_first_enemy_in_its_way),
      cmocka_unit_test(a_piercing_shot_flies_on_through_what_it_destroys_and_nothing_else),
      cmocka_unit_test(a_splash_reaches_neighbours_and_does_not_hurt_the_target_twice),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
