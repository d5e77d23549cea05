// The fixed pools: each holds what it promises, and a full one drops the new spawn and counts it.
#include "core/stage.h"

TEST(there_is_room_for_4096_enemies) {
  World *world = start_watching(
      lone_enemy("hold: screen", "y: 9, count: 17, every: 0, formation: {shape: line, size: 256, spacing: 0}", ""));
  run_to(world, 15);
  assert_int_equal(world->enemy_count, 4096);
  assert_int_equal(world->dropped, 0);
  run_to(world, 30);
  assert_int_equal(world->enemy_count, 4096);
  assert_int_equal(world->dropped, 256);
}

TEST(a_hull_is_dropped_whole_if_its_parts_would_not_fit) {
  World *world = start_watching(
      lone_enemy("hold: screen, parts: {a: {enemy: truck}, b: {enemy: truck}}", "count: 1366, every: 0, y: -100", ""));
  run_to(world, 1366);
  assert_int_equal(world->enemy_count, 4095);
  assert_int_equal(world->dropped, 1);
}

TEST(there_is_room_for_262144_bullets_and_a_full_pool_recovers) {
  World *world = start_watching(standing_enemy(
      "guns: [{pattern: [repeat: {times: 27, do: [repeat: {times: 10, do: [fire: {ring: 1000, speed: 400}]}, wait: 0]}]},"
      "{pattern: [fire: {}], first: 2}]",
      vec2(240, 320), ""));
  run_to(world, 27);
  assert_int_equal(world->bullets.count, 262144);
  assert_int_equal(world->bullets.dropped, 270000 - 262144);
  run_to(world, 120);
  assert_int_equal(world->bullets.count, 1);
}

TEST(patterns_that_never_end_fill_their_pool_and_go_with_their_gun) {
  World *world = start_watching(lone_enemy("hold: screen, leave: 1.1, guns: [{pattern: [wait: 999], every: 0}]",
                                           "x: 240, y: 1, formation: {shape: line, size: 256, spacing: 0}", ""));
  run_to(world, 64);
  assert_int_equal(world->volley_count, MAX_VOLLEYS);
  assert_int_equal(world->dropped, 65 * 256 - MAX_VOLLEYS);
  run_to(world, 200);
  assert_int_equal(world->volley_count, 0);
}

TEST(pickups_that_do_not_fit_are_dropped) {
  World *world = start_watching(lone_enemy("hold: screen, drops: [medal, medal]",
                                           "x: 240, y: 370, formation: {shape: line, size: 130, spacing: 0}", ""));
  hold_until(world, PRESS(BUTTON_BOMB), EVENT_ENEMY_DESTROYED);
  assert_int_equal(world->item_count, MAX_ITEMS);
  assert_int_equal(world->dropped, 260 - MAX_ITEMS);
}

TEST(a_salvo_that_does_not_fit_is_dropped) {
  const char *streams = "[0, 0]";
  for (int i = 1; i < 32; i++) streams = TEXT("%s, [%d, 0]", streams, i);
  World *world = start_watching(lone_enemy(
      "", "at: 99",
      TEXT("weapons: {hose: {speed: 1, salvos: 100, levels: [{every: 0, sprite: shot_laser, streams: [%s]}]}}\n"
           "rules: {ship: {weapon: hose}}",
           streams)));
  hold(world, PRESS(BUTTON_FIRE), MAX_SHOTS / 32 + 3);
  assert_int_equal(world->shots.count, MAX_SHOTS);
  assert_int_equal(world->dropped, 3);
}

// Plain and scripted bullets share the arrays and change places as others come and go, and none may be mixed up.
TEST(every_bullet_keeps_its_own_course_among_others_that_come_and_go) {
  World *world = start_watching(
      standing_enemy("guns: [{pattern: [repeat: {do: [wait: 0..0.05, "
                     "fire: {aim: 90, speed: 60, bullet: {sprite: bullet_orb, radius: 1}, expire: 0..2}, "
                     "fire: {aim: 270, speed: 600, count: 0..2, bullet: {sprite: bullet_orb, radius: 2}}, "
                     "fire: {aim: 0, speed: 0, count: 0..2, bullet: {sprite: bullet_orb, radius: 3}, "
                     "then: [wait: 0..1, accelerate: {to: 300, over: 0..1}]}]}]}]",
                     vec2(240, 320), ""));
  const BulletPool *pool = &world->bullets;
  for (int tick = 0; tick < 900; tick++) {
    run_to(world, tick);
    for (int i = 0; i < pool->count; i++) {
      Vec2 velocity = vec2(pool->velocity_x[i], pool->velocity_y[i]);
      if (pool->radius[i] == 1) assert_true(velocity.x == 1 && pool->x[i] <= 360 && pool->y[i] == 320);
      if (pool->radius[i] == 2) assert_true(velocity.x == -10 && pool->y[i] == 320 && i >= pool->scripted);
      if (pool->radius[i] == 3) assert_true(pool->x[i] == 240 && (i < pool->scripted || velocity.y == -5));
    }
  }
  assert_true(pool->scripted > 20 && pool->count > pool->scripted + 20);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(there_is_room_for_4096_enemies),
      cmocka_unit_test(a_hull_is_dropped_whole_if_its_parts_would_not_fit),
      cmocka_unit_test(there_is_room_for_262144_bullets_and_a_full_pool_recovers),
      cmocka_unit_test(patterns_that_never_end_fill_their_pool_and_go_with_their_gun),
      cmocka_unit_test(pickups_that_do_not_fit_are_dropped),
      cmocka_unit_test(a_salvo_that_does_not_fit_is_dropped),
      cmocka_unit_test(every_bullet_keeps_its_own_course_among_others_that_come_and_go),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
