// Bosses: their parts, phases, gauge, time-out and death.
#include "core/stage.h"

// The hull is enemy 1, its arms are 2 and 3, and its crest, which cannot be touched, is 4.
static const Level *boss_level(const char *keys) {
  return level_from_text(
      TEXT("weapons: {" PISTOL "}\n"
           "rules: {ship: {weapon: pistol}, scoring: {quick_kills: [], all_parts: 7000}}\n"
           "enemies:\n"
           "  arm: {health: 2, score: 30, moods: {calm: {}, angry: {guns: [{pattern: [fire: {speed: 1}]}]}}}\n"
           "  crest: {radius: 0, health: 50}\n"
           "  chief:\n"
           "    {boss: true, health: 4, score: 500, hold: screen, %s, parts:\n"
           "      {left: {enemy: arm, at: [-50, 0]}, right: {enemy: arm, at: [50, 20]}, top: {enemy: crest}}}\n"
           "waves: [{enemy: chief, x: 240, y: 200}]",
           keys));
}

static World *face(const char *keys) {
  Setup setup = setup_for_playing(1);
  setup.safe_ticks = NEVER;
  return start_with(boss_level(keys), setup);
}

// Flies under `x` and lands this many hits.
static void shoot_at(World *world, float x, int hits) {
  while (fabsf(world->players[0].position.x - x) > 6)
    hold(world, world->players[0].position.x < x ? PUSH(1, 0) : PUSH(-1, 0), 1);
  for (int i = 0; i < hits; i++) hold_until(world, PRESS(BUTTON_FIRE), EVENT_SHOT_HIT);
}

TEST(a_boss_arrives_with_a_warning_its_music_and_a_full_gauge) {
  World *world = face("music: title");
  assert_int_equal(hold_until(world, IDLE, EVENT_BOSS_ARRIVED), 0);
  assert_int_equal(world->boss, 1);
  assert_string_equal(level_asset(world->level, ASSET_MUSIC, world->music), "title");
  assert_near(world_health_left(world, world_enemy(world, world->boss)), 1, 0);
}

TEST(parts_move_and_turn_with_their_hull) {
  World *world = face("moods: {a: {speed: 60, path: [[900, 0]]}}");
  run_to(world, 60); // it faces right, so its left as it faced down is now below it
  assert_at(enemy_with_id(world, 2)->position, 300, 250, 0.001);
  assert_at(enemy_with_id(world, 3)->position, 320, 150, 0.001);
}

TEST(the_gauge_counts_the_hull_and_the_parts_that_can_be_hit) {
  World *world = face("face: down");
  shoot_at(world, 240, 1);
  assert_near(world_health_left(world, world_enemy(world, world->boss)), 7.0 / 8, 1e-6);
  shoot_at(world, 190, 2);
  assert_near(world_health_left(world, world_enemy(world, world->boss)), 5.0 / 8, 1e-6);
  assert_null(world_enemy(world, 2));
  assert_int_equal(enemy_with_id(world, 1)->lost_parts, 1);
}

TEST(a_phase_ends_below_its_health_and_parts_with_a_mood_of_that_name_follow) {
  World *world = face("moods: {calm: {exit: {health_below: 0.5}, next: angry}, angry: {}}");
  shoot_at(world, 240, 2);
  hold(world, IDLE, 1);
  assert_string_equal(mood_name(world, 1), "calm");
  shoot_at(world, 240, 1);
  assert_int_equal(record(world, 1).shots.count, 2);
  assert_string_equal(mood_name(world, 1), "angry");
  assert_string_equal(mood_name(world, 3), "angry");
}

TEST(a_phase_ends_once_all_the_parts_that_it_names_are_lost) {
  const char *const lists[] = {"left, right", "all"};
  for (int i = 0; i < COUNT_OF(lists); i++) {
    World *world = face(TEXT("moods: {calm: {exit: {parts_lost: [%s]}, next: bare}, bare: {}}", lists[i]));
    shoot_at(world, 190, 2);
    hold(world, IDLE, 1);
    assert_string_equal(mood_name(world, 1), "calm");
    shoot_at(world, 290, 2);
    hold(world, IDLE, 1);
    assert_string_equal(mood_name(world, 1), "bare");
  }
}

TEST(a_lost_part_fires_no_more) {
  World *world = face("moods: {calm: {for: 5, next: angry}, angry: {}}");
  shoot_at(world, 190, 2);
  History history = record(world, 300);
  assert_shots(history, position.x, 290);
}

TEST(parts_score_and_stripping_them_all_earns_a_bonus) {
  World *world = face("face: down");
  shoot_at(world, 190, 2);
  assert_int_equal(world->players[0].standing.score, 30);
  shoot_at(world, 290, 2);
  assert_int_equal(world->players[0].standing.score, 7060);
}

TEST(armour_turns_shots_and_bombs_away) {
  World *world = face("moods: {shut: {armoured: true}}");
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_SHOT_BOUNCED);
  hold(world, PRESS(BUTTON_BOMB), 180);
  assert_near(enemy_with_id(world, 1)->health, 4, 0);
}

TEST(a_level_waits_for_its_boss) {
  World *world = face("face: down");
  run_to(world, 3000);
  assert_false(world_is_cleared(world));
}

TEST(a_boss_that_times_out_takes_its_parts_away_and_gives_no_points) {
  World *world = face("leave: 30");
  assert_between(hold_until(world, IDLE, EVENT_STAGE_CLEARED), 1801, 2100);
  assert_int_equal(world->enemy_count + world->boss, 0);
  const Tally *tally = &world->players[0].tally;
  assert_int_equal(world->players[0].standing.score, tally->clear + tally->bombs + tally->no_miss);
}

TEST(a_dying_boss_clears_the_bullets_and_blows_up_part_by_part_before_the_stage_ends) {
  World *world = face("death: 2, guns: [{pattern: [repeat: {do: [fire: {speed: 9}, wait: 0.1]}]}]");
  shoot_at(world, 240, 3);
  assert_true(world->bullets.count > 10);
  int stricken = hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_STRICKEN);
  assert_near(world_health_left(world, world_enemy(world, world->boss)), 0, 0);
  assert_int_equal(world->players[0].standing.score, 500);
  for (int explosion = 1; explosion <= 4; explosion++) {
    assert_false(world_is_cleared(world));
    assert_int_equal(hold_until(world, IDLE, EVENT_ENEMY_DESTROYED), stricken + 30 * explosion);
    assert_int_equal(world->bullets.count, 0);
  }
  assert_true(world_is_cleared(world));
}

TEST(the_gauge_passes_to_a_second_boss_and_the_stages_music_returns_after_both) {
  World *world = start_watching(
      lone_enemy("boss: true, hold: screen", "x: 240, y: 200, formation: {shape: column, size: 2}", ARMED));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  assert_int_equal(world->boss, world->enemies[0].id);
  assert_int_equal(world->music, world->level->rules.boss_music);
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  assert_int_equal(world->music, world->level->music);
}

TEST(the_stock_condor_has_several_parts_and_three_phases) {
  const Level *level = level_from_text("waves: [{enemy: condor, x: 240}]");
  const EnemyType *condor = level_enemy(level, id_named(level, KIND_ENEMY, "condor"));
  assert_true(condor->boss && condor->parts.count > 2);
  assert_int_equal(boss_phase_count(level, condor), 3);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_boss_arrives_with_a_warning_its_music_and_a_full_gauge),
      cmocka_unit_test(parts_move_and_turn_with_their_hull),
      cmocka_unit_test(the_gauge_counts_the_hull_and_the_parts_that_can_be_hit),
      cmocka_unit_test(a_phase_ends_below_its_health_and_parts_with_a_mood_of_that_name_follow),
      cmocka_unit_test(a_phase_ends_once_all_the_parts_that_it_names_are_lost),
      cmocka_unit_test(a_lost_part_fires_no_more),
      cmocka_unit_test(parts_score_and_stripping_them_all_earns_a_bonus),
      cmocka_unit_test(armour_turns_shots_and_bombs_away),
      cmocka_unit_test(a_level_waits_for_its_boss),
      cmocka_unit_test(a_boss_that_times_out_takes_its_parts_away_and_gives_no_points),
      cmocka_unit_test(a_dying_boss_clears_the_bullets_and_blows_up_part_by_part_before_the_stage_ends),
      cmocka_unit_test(the_gauge_passes_to_a_second_boss_and_the_stages_music_returns_after_both),
      cmocka_unit_test(the_stock_condor_has_several_parts_and_three_phases),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
