// Points: quick kills, chains of medals, extra lives and the tally.
#include "core/stage.h"

// A target that appears on the ship is destroyed on the tick that the ship fires.
static World *range_with(const char *waves) {
  return start_watching(level_from_text(
      TEXT("scroll: 0\nweapons: {" PISTOL "}\n"
           "rules:\n"
           "  ship: {weapon: pistol, lives: 3, bombs: 2}\n"
           "  mercy: {top_strip: 0}\n"
           "  scoring: {medals: [1, 20, 300], quick_kills: [{within: 2, times: 2}, {within: 1, times: 4}],\n"
           "            extra_lives: [1000000, 2000000, 9000000],\n"
           "            clear_bonus: 1000, medal_bonus: 10000, bomb_bonus: 100000, no_miss_bonus: 7}\n"
           "enemies:\n"
           "  mark: {score: 100}\n"
           "  prize: {score: 600000}\n"
           "  chest: {score: 0, drops: [medal]}\n"
           "  far_chest: {score: 0, parts: {lid: {enemy: chest, at: [200, 0]}}}\n"
           "waves: [%s]",
           waves)));
}

#define ON_SHIP(keys) "{x: 240, y: 560, " keys "}, "

static int64_t score_for_kill_after(int ticks) {
  World *world = range_with(ON_SHIP("enemy: mark") LATE_WAVE);
  hold(world, IDLE, ticks);
  hold(world, PRESS(BUTTON_FIRE), 1);
  return world->players[0].standing.score;
}

TEST(a_quick_kill_multiplies_the_score) {
  assert_int_equal(score_for_kill_after(60), 400);
  assert_int_equal(score_for_kill_after(61), 200);
  assert_int_equal(score_for_kill_after(120), 200);
  assert_int_equal(score_for_kill_after(121), 100);
}

TEST(a_quick_kill_counts_from_coming_into_view) {
  World *world = range_with("{enemy: {score: 100, path: [[0, 1]]}, x: 240, y: -600}, " LATE_WAVE);
  run_to(world, 300);
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_SCORED);
  assert_int_equal(world->players[0].standing.score, 400);
}

static int next_medal(World *world) {
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ITEM_TAKEN);
  return find_event(world, EVENT_SCORED)->amount;
}

TEST(medals_grow_in_a_chain_up_to_the_last_value_and_start_again_after_a_miss) {
  World *world = range_with(ON_SHIP("enemy: chest, count: 4") ON_SHIP("at: 4, enemy: far_chest")
                                ON_SHIP("at: 9, enemy: chest") LATE_WAVE);
  const int values[] = {1, 20, 300, 300};
  for (int i = 0; i < COUNT_OF(values); i++) assert_int_equal(next_medal(world), values[i]);
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_CHAIN_BROKEN);
  assert_int_equal(next_medal(world), 1);
}

TEST(each_threshold_gives_one_extra_life) {
  World *world = range_with(ON_SHIP("enemy: prize, count: 4") LATE_WAVE);
  const int lives[] = {5, 5, 5, 6}; // 2,400,000 points each
  for (int i = 0; i < COUNT_OF(lives); i++) {
    hold_until(world, PRESS(BUTTON_FIRE), EVENT_SCORED);
    assert_int_equal(world->players[0].standing.lives, lives[i]);
  }
}

TEST(the_tally_adds_bonuses_for_clearing_medals_bombs_and_no_miss_once) {
  World *world = range_with(ON_SHIP("enemy: chest, count: 3"));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_STAGE_CLEARED);
  assert_int_equal(count_events(world, PRESS(BUTTON_BOMB), 60, EVENT_STAGE_CLEARED), 0);
  assert_int_equal(world->players[0].standing.score, 321 + 1000 + 30000 + 200000 + 7);
  assert_int_equal(world->players[0].standing.bomb_count, 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_quick_kill_multiplies_the_score),
      cmocka_unit_test(a_quick_kill_counts_from_coming_into_view),
      cmocka_unit_test(medals_grow_in_a_chain_up_to_the_last_value_and_start_again_after_a_miss),
      cmocka_unit_test(each_threshold_gives_one_extra_life),
      cmocka_unit_test(the_tally_adds_bonuses_for_clearing_medals_bombs_and_no_miss_once),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
