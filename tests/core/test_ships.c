// The ship: how it moves, dies, is saved by a bomb and comes back.
#include "core/stage.h"

#define RULES                                                                                                          \
  "scroll: 0\nrules: {ship: {speed: 240, focus_speed: 120, margin: 16, lives: 3, bombs: 2, respawn: 1, safe: 2,"       \
  " rescue: 0.1, power_lost: 2, last_drops: [full_power], reach: 0}}"

static World *open_sky(void) { return start_playing(lone_enemy("", "at: 99", RULES)); }

// A mine appears on the ship on tick 60 and stays there, beside a bullet that hangs in a corner.
static const Level *minefield(void) {
  return standing_enemy(
      "health: 1000000, moods: {away: {for: 0.984, next: mine}, mine: {glide: {to: [240, 560], cut: true}}},"
      "guns: [{pattern: [fire: {speed: 0}]}]",
      vec2(10, 10), RULES);
}

static Vec2 step_of(World *world, Command command) {
  Vec2 before = world->players[0].position;
  hold(world, command, 1);
  return vec2_sub(world->players[0].position, before);
}

TEST(it_has_full_speed_on_the_first_tick_and_none_after_release) {
  World *world = open_sky();
  assert_at(world->players[0].position, 240, 560, 0);
  assert_at(step_of(world, PUSH(1, 0)), 4, 0, 0.001);
  assert_at(step_of(world, PUSH(-1, 0)), -4, 0, 0.001);
  assert_at(step_of(world, IDLE), 0, 0, 0);
}

TEST(it_is_as_fast_in_every_direction_and_slower_on_a_stick_half_pushed) {
  World *world = open_sky();
  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++) assert_near(vec2_length(step_of(world, PUSH(x, y))), x || y ? 4 : 0, 0.001);
  assert_near(vec2_length(step_of(world, (Command){-128, 127})), 4, 0.001);
  assert_at(step_of(world, (Command){STICK_RANGE / 2, 0}), 2, 0, 0.001);
}

TEST(sliding_along_an_edge_loses_no_speed) {
  World *world = open_sky();
  hold(world, PUSH(0, 1), 60);
  assert_at(step_of(world, PUSH(-1, 1)), -4, 0, 0.001);
  hold(world, PUSH(-1, 1), 100);
  assert_at(world->players[0].position, -24, 624, 0.001);
  assert_at(step_of(world, PUSH(-1, -1)), 0, -4, 0.001);
}

TEST(focus_slows_it_and_the_stock_ship_to_about_two_thirds) {
  assert_at(step_of(open_sky(), (Command){STICK_RANGE, 0, BUTTON_FOCUS}), 2, 0, 0.001);
  const ShipRules *stock = &level_from_text("waves: []")->rules.ship;
  assert_between(stock->focus_speed / stock->speed, 0.6, 0.72);
}

TEST(one_hit_kills_and_death_clears_the_bullets) {
  World *world = start_playing(minefield());
  run_to(world, 65);
  assert_int_equal(world->bullets.count, 1);
  assert_int_equal(hold_until(world, IDLE, EVENT_PLAYER_DIED), 66);
  assert_int_equal(world->players[0].standing.lives, 2);
  assert_int_equal(world->bullets.count, 0);
}

TEST(the_next_ship_comes_with_fresh_bombs_and_a_few_safe_seconds) {
  Setup setup = setup_for_playing(1);
  setup.standings[0] = first_standing(minefield());
  setup.standings[0].bomb_count = 0;
  World *world = start_with(minefield(), setup);
  assert_int_equal(hold_until(world, IDLE, EVENT_PLAYER_ARRIVED), 126);
  assert_int_equal(world->players[0].standing.bomb_count, 2);
  assert_int_equal(hold_until(world, IDLE, EVENT_PLAYER_DIED), 126 + 120 + 6);
}

static World *die_with_power(int main_power, int missile_power) {
  const Level *level = minefield();
  Setup setup = setup_for_playing(1);
  Standing *standing = &setup.standings[0];
  *standing = first_standing(level);
  standing->weapon[SLOT_MAIN] = id_named(level, KIND_WEAPON, "laser");
  standing->weapon[SLOT_MISSILE] = missile_power ? id_named(level, KIND_WEAPON, "homing") : 0;
  standing->power[SLOT_MAIN] = main_power;
  standing->power[SLOT_MISSILE] = missile_power;
  World *world = start_with(level, setup);
  hold_until(world, IDLE, EVENT_PLAYER_DIED);
  return world;
}

TEST(death_drops_the_power_that_it_costs) {
  World *world = die_with_power(5, 3);
  const Standing *standing = &world->players[0].standing;
  assert_int_equal(standing->power[SLOT_MAIN], 3);
  assert_int_equal(standing->power[SLOT_MISSILE], 2);
  assert_int_equal(world->item_count, 3);
  for (int i = 0; i < 3; i++)
    assert_int_equal(level_item(world->level, world->items[i].type)->weapon, standing->weapon[i == 2]);
}

TEST(death_can_take_the_last_missile_but_never_the_gun) {
  World *world = die_with_power(1, 1);
  assert_int_equal(world->players[0].standing.power[SLOT_MAIN], 1);
  assert_int_equal(world->players[0].standing.weapon[SLOT_MISSILE], 0);
  assert_int_equal(world->item_count, 1);
  assert_int_equal(die_with_power(1, 0)->item_count, 0);
}

TEST(a_bomb_within_a_few_ticks_of_a_hit_saves_the_ship) {
  World *world = start_playing(minefield());
  run_to(world, 65);
  assert_int_equal(world->players[0].state, PLAYER_STRUCK);
  assert_int_equal(count_events(world, PRESS(BUTTON_BOMB), 60, EVENT_PLAYER_DIED), 0);
  assert_int_equal(world->players[0].standing.bomb_count, 1);
}

TEST(a_bomb_pressed_too_late_is_not_dropped_by_the_next_ship) {
  World *world = start_playing(minefield());
  run_to(world, 66);
  assert_int_equal(count_events(world, PRESS(BUTTON_BOMB), 120, EVENT_BOMB_DROPPED), 0);
  assert_int_equal(world->players[0].state, PLAYER_FLYING);
}

TEST(the_game_is_lost_with_the_last_ship_which_leaves_its_drops) {
  World *world = start_playing(minefield());
  for (int deaths = 0; deaths < 3; deaths++) {
    assert_false(world_is_lost(world));
    hold_until(world, IDLE, EVENT_PLAYER_DIED);
  }
  assert_true(world_is_lost(world));
  assert_int_equal(world->items[0].type, id_named(world->level, KIND_ITEM, "full_power"));
  assert_int_equal(count_events(world, PRESS(BUTTON_FIRE), 300, EVENT_SALVO), 0);
}

// The last enemy rams the ship on tick 0 and is gone on the next.
static World *struck_at_the_end(int lives) {
  return start_playing(level_from_text(TEXT("rules: {ship: {lives: %d, rescue: 0.1}}\n"
                                            "waves: [{enemy: {speed: 100000, path: [[0, 1]]}, x: 240, y: 560}]",
                                            lives)));
}

TEST(a_hit_just_before_the_end_is_settled_before_the_tally) {
  World *world = struck_at_the_end(2);
  assert_int_equal(hold_until(world, IDLE, EVENT_STAGE_CLEARED), 6);
  assert_int_equal(world->players[0].tally.no_miss, 0);
  world = struck_at_the_end(1);
  run_to(world, 60);
  assert_true(world_is_lost(world) && !world_is_cleared(world));
}

TEST(nothing_can_hit_the_ship_once_the_stage_is_cleared) {
  World *world = start_playing(level_from_text(
      "rules: {linger: 0}\nwaves: [{enemy: {hold: screen, guns: [{pattern: [fire: {}]}]}, x: 240, y: 400}]"));
  assert_int_equal(count_events(world, IDLE, 200, EVENT_PLAYER_DIED), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_has_full_speed_on_the_first_tick_and_none_after_release),
      cmocka_unit_test(it_is_as_fast_in_every_direction_and_slower_on_a_stick_half_pushed),
      cmocka_unit_test(sliding_along_an_edge_loses_no_speed),
      cmocka_unit_test(focus_slows_it_and_the_stock_ship_to_about_two_thirds),
      cmocka_unit_test(one_hit_kills_and_death_clears_the_bullets),
      cmocka_unit_test(the_next_ship_comes_with_fresh_bombs_and_a_few_safe_seconds),
      cmocka_unit_test(death_drops_the_power_that_it_costs),
      cmocka_unit_test(death_can_take_the_last_missile_but_never_the_gun),
      cmocka_unit_test(a_bomb_within_a_few_ticks_of_a_hit_saves_the_ship),
      cmocka_unit_test(a_bomb_pressed_too_late_is_not_dropped_by_the_next_ship),
      cmocka_unit_test(the_game_is_lost_with_the_last_ship_which_leaves_its_drops),
      cmocka_unit_test(a_hit_just_before_the_end_is_settled_before_the_tally),
      cmocka_unit_test(nothing_can_hit_the_ship_once_the_stage_is_cleared),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
