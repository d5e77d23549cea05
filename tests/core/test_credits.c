// Who is in the game: two players, joining, continuing, and what is carried from one stage to the next.
#include "core/stage.h"

#define RULES "rules: {ship: {lives: 1, continues: 2, safe: 1}, scoring: {quick_kills: []}}"

static World *two_players(const char *keys, Vec2 position) {
  return start_with(standing_enemy(keys, position, RULES), setup_for_playing(2));
}

TEST(each_of_two_players_has_a_ship_and_a_score_of_their_own) {
  World *world = two_players("score: 70", vec2(300, 400));
  hold_both(world, PUSH(0, -1), PRESS(BUTTON_FIRE), 30);
  assert_true(world->players[0].position.y < 500);
  assert_at(world->players[1].position, 300, 560, 0);
  assert_int_equal(world->players[0].standing.score, 0);
  assert_int_equal(world->players[1].standing.score, 70);
}

TEST(two_players_both_stay_in_view) {
  World *world = two_players("radius: 0", vec2(0, 0));
  Random random = random_stream(1, 1);
  for (int move = 0; move < 100; move++) {
    Command first = random_command(&random), second = random_command(&random);
    for (int tick = 0; tick < 60; tick++) {
      hold_both(world, first, second, 1);
      for (int i = 0; i < MAX_PLAYERS; i++) assert_true(rect_contains(world_view(world), world->players[i].position));
    }
  }
}

TEST(shots_aim_at_the_nearer_player) {
  const char *gun = "guns: [{pattern: [fire: {}]}]";
  History history = record(two_players(gun, vec2(400, 460)), 1);
  assert_shots(history, direction, 225);
  history = record(two_players(gun, vec2(80, 460)), 1);
  assert_shots(history, direction, 135);
}

TEST(the_game_goes_on_while_either_player_has_a_ship) {
  World *world = two_players("", vec2(300, 560));
  hold_until(world, IDLE, EVENT_PLAYER_DIED);
  assert_int_equal(find_event(world, EVENT_PLAYER_DIED)->player, 1);
  assert_false(world_is_lost(world));
  hold_until(world, PUSH(1, 0), EVENT_PLAYER_DIED);
  assert_true(world_is_lost(world));
}

TEST(a_second_player_can_join_at_any_time_safely_and_at_no_cost) {
  World *world = start_playing(standing_enemy("", vec2(300, 560), RULES));
  hold_both(world, IDLE, PRESS(BUTTON_FIRE), 100);
  assert_int_equal(world->players[1].state, PLAYER_ABSENT);
  hold_both(world, IDLE, PRESS(BUTTON_JOIN), 60);
  assert_int_equal(world->players[1].state, PLAYER_FLYING);
  assert_int_equal(world->players[1].standing.continues_used, 0);
  hold(world, IDLE, 1);
  assert_int_equal(world->players[1].state, PLAYER_STRUCK);
}

static World *doomed_with_score(int64_t score) {
  const Level *level = standing_enemy("", PLAYER_START, RULES);
  Setup setup = setup_for_playing(1);
  setup.standings[0] = first_standing(level);
  setup.standings[0].score = setup.standings[0].best_score = score;
  return start_with(level, setup);
}

TEST(a_continue_resets_the_score_but_remembers_the_best) {
  World *world = doomed_with_score(900);
  hold_until(world, PRESS(BUTTON_JOIN), EVENT_PLAYER_DIED);
  assert_int_equal(world->players[0].standing.score, 900);
  assert_true(world_can_continue(world, 0));
  hold(world, PRESS(BUTTON_JOIN), 1);
  assert_false(world_is_lost(world));
  assert_int_equal(world->players[0].standing.score, 0);
  assert_int_equal(world->players[0].standing.best_score, 900);
}

TEST(continues_run_out) {
  World *world = doomed_with_score(0);
  assert_int_equal(count_events(world, PRESS(BUTTON_JOIN), 600, EVENT_PLAYER_ARRIVED), 2);
  assert_true(world_is_lost(world));
  assert_false(world_can_continue(world, 0));
}

TEST(stock_equipment_is_carried_to_the_next_stage_and_a_stages_own_is_exchanged) {
  const Level *first = level_from_text("weapons: {" PISTOL "}\nwaves: [{enemy: bomber}]");
  const Level *next = level_from_text("waves: [{enemy: missile_carrier}]");
  Setup setup = setup_for_playing(0);
  setup.standings[0] = setup.standings[1] = first_standing(first);
  setup.standings[0].weapon[SLOT_MAIN] = id_named(first, KIND_WEAPON, "beam");
  setup.standings[0].power[SLOT_MAIN] = 6;
  setup.standings[1].weapon[SLOT_MAIN] = id_named(first, KIND_WEAPON, "pistol");
  setup.standings[1].lives = 0;
  World *world = start_with(next, setup);
  assert_int_equal(world->players[0].standing.weapon[SLOT_MAIN], id_named(next, KIND_WEAPON, "beam"));
  assert_int_equal(world->players[0].standing.power[SLOT_MAIN], 6);
  assert_int_equal(world->players[1].standing.weapon[SLOT_MAIN], next->rules.ship.weapon);
  assert_int_equal(world->players[1].state, PLAYER_OUT);
}

TEST(a_kit_arms_a_fresh_ship_but_not_one_from_the_stage_before) {
  const Level *level =
      level_from_text("rules: {ship: {kit: [vulcan, vulcan, homing, cluster]}}\nwaves: [" LATE_WAVE "]");
  const Standing *fresh = &start_playing(level)->players[0].standing;
  assert_int_equal(fresh->power[SLOT_MAIN], 3);
  assert_int_equal(fresh->weapon[SLOT_MISSILE], id_named(level, KIND_WEAPON, "homing"));
  assert_int_equal(fresh->bomb_count, 4);
  Setup setup = setup_for_playing(1);
  setup.standings[0] = first_standing(level_from_text("waves: [" LATE_WAVE "]"));
  assert_int_equal(start_with(level, setup)->players[0].standing.power[SLOT_MAIN], 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_of_two_players_has_a_ship_and_a_score_of_their_own),
      cmocka_unit_test(two_players_both_stay_in_view),
      cmocka_unit_test(shots_aim_at_the_nearer_player),
      cmocka_unit_test(the_game_goes_on_while_either_player_has_a_ship),
      cmocka_unit_test(a_second_player_can_join_at_any_time_safely_and_at_no_cost),
      cmocka_unit_test(a_continue_resets_the_score_but_remembers_the_best),
      cmocka_unit_test(continues_run_out),
      cmocka_unit_test(stock_equipment_is_carried_to_the_next_stage_and_a_stages_own_is_exchanged),
      cmocka_unit_test(a_kit_arms_a_fresh_ship_but_not_one_from_the_stage_before),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
