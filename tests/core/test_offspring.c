// Enemies that come from other enemies: launched by a gun, or released by an explosion.
#include "core/mistakes.h"
#include "core/stage.h"

TEST(a_gun_launches_from_its_muzzle_on_its_clock) {
  World *world = start_watching(
      standing_enemy("guns: [{launch: dart, first: 1, every: 0.5, at: [30, 0], barrel: 20}]", vec2(200, 100), ""));
  History history = record(world, 100);
  assert_ticks(history.spawns, 0, 60, 90);
  assert_string_equal(history.spawns.items[1].type, "dart");
  assert_at(history.spawns.items[1].position, 230, 120, 0.001);
  assert_int_equal(history.shots.count, 0);
}

TEST(mirror_flips_a_launched_path) {
  World *world = start_watching(standing_enemy(
      "guns: [{launch: &bit {speed: 60, path: [[500, 0]]}}, {launch: *bit, mirror: true}]", vec2(200, 100), ""));
  run_to(world, 60);
  assert_at(enemy_with_id(world, 2)->position, 260, 100, 0.01);
  assert_at(enemy_with_id(world, 3)->position, 140, 100, 0.01);
}

TEST(nothing_is_launched_out_of_view) {
  World *world = start_watching(
      lone_enemy("speed: 600, path: {points: [[0, -400]], end: stop}, guns: [{launch: dart, first: 1, every: 1}]",
                 "x: 200, y: 100", ""));
  assert_int_equal(record(world, 300).spawns.count, 1);
}

TEST(an_enemy_that_launches_itself_only_fills_the_pool) {
  World *world = start_watching(standing_enemy("guns: [{launch: it, every: 0.1}]", vec2(200, 100), ""));
  run_to(world, 30);
  assert_int_equal(world->enemy_count, MAX_ENEMIES);
  assert_true(world->dropped > 0);
}

TEST(what_is_released_appears_at_the_last_explosion_and_every_second_one_is_mirrored) {
  World *world = start_watching(
      standing_enemy("death: 1, releases: [&bit {speed: 60, path: [[500, 0]]}, *bit]", vec2(240, 200), ARMED));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_STRICKEN);
  assert_int_equal(world->last_id, 1);
  hold_until(world, IDLE, EVENT_ENEMY_DESTROYED);
  Vec2 at = find_event(world, EVENT_ENEMY_DESTROYED)->position;
  hold(world, IDLE, 60);
  assert_at(enemy_with_id(world, 2)->position, at.x + 60, at.y, 0.01);
  assert_at(enemy_with_id(world, 3)->position, at.x - 60, at.y, 0.01);
}

static const Level *two_forms(void) {
  return level_from_text(ARMED "\nenemies:\n"
                               "  shell: {boss: true, hold: screen, releases: [core],\n"
                               "          moods: {calm: {exit: {health_below: 0.5}, next: angry}, angry: {}}}\n"
                               "  core: {boss: true, hold: screen, health: 3, music: coast}\n"
                               "waves: [{enemy: shell, x: 240, y: 200}]\n");
}

TEST(a_bosss_next_form_takes_the_gauge_with_no_second_warning_and_the_stage_waits_for_it) {
  World *world = start_watching(two_forms());
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  assert_null(find_event(world, EVENT_BOSS_ARRIVED));
  assert_int_equal(world->boss, 2);
  assert_int_equal(world->music, world->level->music);
  assert_int_equal(count_events(world, IDLE, 30 * TICKS_PER_SECOND, EVENT_STAGE_CLEARED), 0);
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_STAGE_CLEARED);
}

TEST(practice_can_start_at_a_later_form) {
  const Level *level = two_forms();
  assert_int_equal(boss_phase_count(level, level_enemy(level, level->waves.items[0].enemy)), 3);
  for (int phase = 0; phase < 3; phase++) {
    Setup setup = setup_for_playing(1);
    setup.first_wave = 1, setup.first_phase = phase;
    World *world = start_with(level, setup);
    assert_string_equal(type_name(world, enemy_with_id(world, world->boss)), phase == 2 ? "core" : "shell");
  }
}

TEST(what_a_boss_has_launched_dies_with_it) {
  World *world = start_watching(
      standing_enemy("boss: true, guns: [{launch: {hold: screen}, at: [100, 0]}]", vec2(240, 200), ARMED));
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_DESTROYED);
  hold(world, IDLE, 30);
  assert_int_equal(world->last_id, 2);
  assert_int_equal(world->enemy_count, 0);
}

TEST(the_cast_is_every_enemy_that_can_appear) {
  const Level *level = level_from_text("enemies:\n"
                                       "  spare: {}\n"
                                       "  mother: {parts: {arm: {enemy: tank}}, releases: [mother],\n"
                                       "           moods: {only: {guns: [{launch: kite}]}}}\n"
                                       "waves: [{enemy: mother}]\n");
  IdList cast = level_cast(scratch_arena(), level);
  assert_int_equal(cast.count, 3);
  for (int i = 0; i < cast.count; i++) assert_contains("mother tank kite", level_enemy(level, cast.items[i])->name);
}

TEST(a_gun_needs_one_thing_to_fire) {
  assert_level_mistakes({"enemies: {e: {guns: [^{every: 1}]}}", {"a gun needs 'pattern', or 'launch'"}},
                        {"enemies: {e: {guns: [{pattern: aimed, ^launch: dart}]}}", {"both say what it fires"}});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_gun_launches_from_its_muzzle_on_its_clock),
      cmocka_unit_test(mirror_flips_a_launched_path),
      cmocka_unit_test(nothing_is_launched_out_of_view),
      cmocka_unit_test(an_enemy_that_launches_itself_only_fills_the_pool),
      cmocka_unit_test(what_is_released_appears_at_the_last_explosion_and_every_second_one_is_mirrored),
      cmocka_unit_test(a_bosss_next_form_takes_the_gauge_with_no_second_warning_and_the_stage_waits_for_it),
      cmocka_unit_test(practice_can_start_at_a_later_form),
      cmocka_unit_test(what_a_boss_has_launched_dies_with_it),
      cmocka_unit_test(the_cast_is_every_enemy_that_can_appear),
      cmocka_unit_test(a_gun_needs_one_thing_to_fire),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
