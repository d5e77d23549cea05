// Pickups: what each gives, and how they drift, cycle and leave.
#include "core/stage.h"

#define RULES(reach)                                                                                                   \
  "scroll: 0\nrules: {ship: {weapon: vulcan, bomb: blast, bombs: 1, lives: 3, reach: " #reach "},"                     \
  " scoring: {surplus: 50}, pickups: {cycle: 2, stay: 10, speed: 90, sink_speed: 60}}"

static World *drop(const char *items, const char *rules) {
  World *world = start_watching(standing_enemy(TEXT("score: 0, drops: [%s]", items), vec2(240, 300), rules));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  return world;
}

// The ship collects them in order as soon as they appear.
static World *collect(const char *items) { return drop(items, RULES(1000)); }

static void assert_holds(const World *world, int slot, const char *weapon, int power) {
  const Standing *standing = &world->players[0].standing;
  assert_string_equal(level_weapon(world->level, standing->weapon[slot])->name, weapon);
  assert_int_equal(standing->power[slot], power);
}

TEST(the_same_colour_raises_power_and_another_switches_weapon) {
  assert_holds(collect("vulcan, vulcan"), SLOT_MAIN, "vulcan", 3);
  assert_holds(collect("vulcan, laser"), SLOT_MAIN, "laser", 2);
  assert_holds(collect("laser, laser, beam"), SLOT_MAIN, "beam", 2);
  assert_int_equal(find_event(collect("laser"), EVENT_ITEM_TAKEN)->amount, 1);
  assert_int_equal(find_event(collect("missile"), EVENT_ITEM_TAKEN)->amount, 0);
}

TEST(missiles_have_a_slot_of_their_own) {
  World *world = collect("missile, missile, homing");
  assert_holds(world, SLOT_MISSILE, "homing", 2);
  assert_holds(world, SLOT_MAIN, "vulcan", 1);
}

TEST(full_power_fills_both_slots_and_more_power_is_worth_points) {
  World *world = collect("homing, full_power, vulcan, homing");
  assert_holds(world, SLOT_MAIN, "vulcan", 8);
  assert_holds(world, SLOT_MISSILE, "homing", 4);
  assert_int_equal(world->players[0].standing.score, 100);
}

TEST(the_last_bomb_collected_is_dropped_first) {
  World *world = collect("cluster");
  hold(world, PRESS(BUTTON_BOMB), 1);
  assert_int_equal(find_event(world, EVENT_BOMB_DROPPED)->subject, id_named(world->level, KIND_BOMB, "cluster"));
}

TEST(a_bomb_too_many_is_worth_points) {
  const Standing *standing = &collect("blast, blast, blast, blast, blast, blast, blast")->players[0].standing;
  assert_int_equal(standing->bomb_count, MAX_BOMBS);
  assert_int_equal(standing->score, 50);
}

TEST(a_pickup_can_give_a_life_or_points) {
  const Standing *standing = &collect("life, {sprite: item_secret, score: 77}")->players[0].standing;
  assert_int_equal(standing->lives, 4);
  assert_int_equal(standing->score, 77);
}

TEST(a_drifting_pickup_cycles_through_its_colours) {
  World *world = drop("vulcan", RULES(0));
  const char *const colours[] = {"vulcan", "laser", "beam", "vulcan"};
  for (int tick = 0; tick < 480; tick++) {
    assert_string_equal(level_item(world->level, world->items[0].type)->name, colours[tick / 120]);
    hold(world, IDLE, 1);
  }
}

TEST(drifting_pickups_stay_in_view_for_their_time_and_then_leave) {
  World *world = drop("life, life, life, life, life, life, life, life", RULES(0));
  for (int tick = 0; tick < 600; tick++) {
    assert_int_equal(world->item_count, 8);
    for (int i = 0; i < 8; i++) assert_true(rect_contains(world_view(world), world->items[i].position));
    hold(world, IDLE, 1);
  }
  hold(world, IDLE, 900);
  assert_int_equal(world->item_count, 0);
}

TEST(a_medal_sinks_even_when_the_ground_stands_still_and_is_taken_within_reach) {
  World *world = drop("medal", RULES(30.5));
  int dropped = world->tick - 1;
  assert_int_equal(hold_until(world, IDLE, EVENT_ITEM_TAKEN), dropped + 229); // from y 301 to y 530
}

TEST(what_a_part_drops_outside_the_field_can_still_be_collected) {
  World *world = start_watching(
      standing_enemy("parts: {wing: {enemy: {drops: [medal]}, at: [400, 0]}}", vec2(240, 300), RULES(0)));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  assert_int_equal(world->item_count, 1);
  assert_near(world->items[0].position.x, 520, 0);
}

TEST(what_is_left_flies_to_the_ship_once_the_stage_is_cleared) {
  World *world = start_watching(level_from_text("waves: [{enemy: {drops: [life]}, x: 240, y: 9}]"));
  int cleared = hold_until(world, PRESS(BUTTON_FIRE), EVENT_STAGE_CLEARED);
  assert_between(hold_until(world, IDLE, EVENT_EXTRA_LIFE) - cleared, 1, 120);
}

TEST(a_stock_carrier_drops_a_weapon_that_drifts) {
  World *world = start_watching(lone_enemy("like: carrier, hold: screen", "x: 240, y: 300", ""));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  const ItemType *item = level_item(world->level, world->items[0].type);
  assert_true(item->weapon && item->drifts && item->becomes);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_same_colour_raises_power_and_another_switches_weapon),
      cmocka_unit_test(missiles_have_a_slot_of_their_own),
      cmocka_unit_test(full_power_fills_both_slots_and_more_power_is_worth_points),
      cmocka_unit_test(the_last_bomb_collected_is_dropped_first),
      cmocka_unit_test(a_bomb_too_many_is_worth_points),
      cmocka_unit_test(a_pickup_can_give_a_life_or_points),
      cmocka_unit_test(a_drifting_pickup_cycles_through_its_colours),
      cmocka_unit_test(drifting_pickups_stay_in_view_for_their_time_and_then_leave),
      cmocka_unit_test(a_medal_sinks_even_when_the_ground_stands_still_and_is_taken_within_reach),
      cmocka_unit_test(what_a_part_drops_outside_the_field_can_still_be_collected),
      cmocka_unit_test(what_is_left_flies_to_the_ship_once_the_stage_is_cleared),
      cmocka_unit_test(a_stock_carrier_drops_a_weapon_that_drifts),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
