// Gliding in a world: hovering craft, the pan that is tied to the ship, and a level's cues.
#include "core/stage.h"

static World *play_cues(const char *cues) {
  return start_playing(level_from_text(TEXT("scroll: 60\nwaves: [" LATE_WAVE "]\ncues: [%s]", cues)));
}

// The pan must not jump, turn back or overshoot on its way.
static void assert_glides_to(World *world, float target) {
  assert_true(fabsf(world->camera.pan - target) > 5);
  for (int i = 0; i < 60; i++) {
    float before = fabsf(world->camera.pan - target);
    hold(world, IDLE, 1);
    float after = fabsf(world->camera.pan - target);
    assert_between(before - after, 0, before / 6 + 0.501);
  }
  assert_near(world->camera.pan, target, 0.001);
}

TEST(a_gliding_craft_speeds_up_to_its_cap_then_lands_without_overshoot) {
  World *world = start_watching(lone_enemy("speed: 100, glide: {to: [100, 120]}", "x: 100, y: 0", ""));
  run_to(world, 3);
  assert_at(enemy_with_id(world, 1)->position, 100, (2500.0 / 60 + 5000.0 / 60 + 100) / 60, 0.001);
  while (world->tick < 120) {
    hold(world, IDLE, 1);
    assert_true(enemy_with_id(world, 1)->position.y <= 120);
  }
  assert_at(enemy_with_id(world, 1)->position, 100, 120, 0);
}

TEST(a_craft_that_is_given_a_new_target_brakes_first) {
  World *world = start_watching(
      lone_enemy("speed: 300, moods: {down: {for: 0.5, glide: [100, 600], next: aside}, aside: {glide: [400, 100]}}",
                 "x: 100, y: 0", ""));
  run_to(world, 30);
  float y = enemy_with_id(world, 1)->position.y;
  run_to(world, 31);
  assert_at(enemy_with_id(world, 1)->position, 100, y + 5 * 0.8303, 0.001); // 0.8 to the power of 50/60
  run_to(world, 40);                                                        // 300 falls below 50 in ten ticks
  assert_near(enemy_with_id(world, 1)->position.x, 100, 0);
  run_to(world, 41);
  assert_true(enemy_with_id(world, 1)->position.x > 100);
}

TEST(a_craft_can_cut_to_a_fresh_target_every_so_often) {
  World *world = start_watching(lone_enemy("glide: {to: [100..300, 50], cut: true, every: 1}", "x: 0, y: 0", ""));
  run_to(world, 1);
  Vec2 first = enemy_with_id(world, 1)->position;
  assert_between(first.x, 100, 300);
  run_to(world, 60);
  assert_at(enemy_with_id(world, 1)->position, first.x, 50, 0);
  run_to(world, 61);
  assert_true(enemy_with_id(world, 1)->position.x != first.x);
}

TEST(the_pan_moves_with_the_ship_and_stops_the_instant_it_does) {
  World *world = play_cues("");
  assert_near(world->camera.pan, 0, 0);
  hold(world, PUSH(1, 0), 1);
  float step = world->camera.pan;
  assert_true(step > 0);
  hold(world, PUSH(1, 0), 19);
  assert_near(world->camera.pan, 20 * step, 0.001);
  hold(world, IDLE, 30);
  assert_near(world->camera.pan, 20 * step, 0.001);
}

TEST(the_view_reaches_each_side_of_the_field_and_no_further) {
  World *world = play_cues("");
  hold(world, PUSH(1, 0), 300);
  assert_near(world->camera.pan, 40, 0.001);
  hold(world, PUSH(-1, 0), 300);
  assert_near(world->camera.pan, -40, 0.001);
}

TEST(the_camera_waits_where_a_ship_died_and_glides_to_the_next) {
  World *world = start_playing(lone_enemy("hold: screen, radius: 100", "at: 4, x: 470, y: 560", ""));
  hold_until(world, PUSH(1, 0), EVENT_PLAYER_DIED);
  hold_until(world, IDLE, EVENT_PLAYER_ARRIVED);
  assert_between(world->camera.pan, 39, 40);
  assert_glides_to(world, 0);
}

TEST(the_camera_glides_when_a_second_player_joins) {
  World *world = play_cues("");
  hold(world, PUSH(-1, 0), 27);
  float before = world->camera.pan, pan_per_unit = before / (world->players[0].position.x - 240);
  hold_both(world, IDLE, PRESS(BUTTON_JOIN), 1);
  assert_near(world->camera.pan, before, 1);
  assert_glides_to(world, ((world->players[0].position.x + world->players[1].position.x) / 2 - 240) * pan_per_unit);
}

TEST(the_camera_glides_to_the_survivor_when_one_of_two_dies) {
  World *world = start_with(standing_enemy("", vec2(300, 560), "rules: {ship: {lives: 1}}"), setup_for_playing(2));
  hold_until(world, IDLE, EVENT_PLAYER_DIED);
  assert_near(world->camera.pan, 0, 0);
  assert_glides_to(world, -60.0f * 40 / (280 - world->level->rules.ship.margin));
}

TEST(a_cue_glides_the_view_to_a_place_and_another_gives_it_back) {
  World *world = play_cues("{at: 1, pan: 30}, {after: 2, pan: player}");
  run_to(world, 60);
  assert_near(world->camera.pan, 0, 0);
  assert_glides_to(world, 30);
  run_to(world, 180);
  assert_glides_to(world, 0);
}

TEST(a_cue_can_cut_and_a_held_view_confines_the_ship) {
  World *world = play_cues("{at: 1, pan: 30, cut: true}");
  run_to(world, 60);
  assert_near(world->camera.pan, 30, 0);
  hold(world, PUSH(-1, 0), 200);
  assert_near(world->camera.pan, 30, 0);
  assert_near(world->players[0].position.x, 30 + world->level->rules.ship.margin, 0.001);
}

TEST(a_cue_changes_the_scrolling_evenly_over_its_time) {
  World *world = play_cues("{at: 1, scroll: 180, over: 2}, {at: 4, scroll: 0, over: 0}");
  run_to(world, 60);
  assert_near(world->camera.scrolled, 60, 0.001);
  run_to(world, 120);
  assert_near(world->camera.scroll_speed, 120, 0.01);
  run_to(world, 400); // 60, then 61 to 180 in 120 ticks, then 60 ticks at 180
  assert_near(world->camera.scrolled, 60 + 241 + 180, 0.01);
}

TEST(a_cue_can_wait_for_the_ground_and_change_the_music) {
  World *world = play_cues("{ground: -100, music: title}");
  run_to(world, 99);
  assert_int_equal(world->music, world->level->music);
  run_to(world, 100);
  assert_string_equal(level_asset(world->level, ASSET_MUSIC, world->music), "title");
}

TEST(bullets_never_scroll) {
  World *world = start_watching(standing_enemy("guns: [{pattern: [fire: {speed: 0}]}]", vec2(100, 100), "scroll: 200"));
  run_to(world, 60);
  assert_int_equal(world->bullets.count, 1);
  assert_near(world->bullets.y[0], 100, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_gliding_craft_speeds_up_to_its_cap_then_lands_without_overshoot),
      cmocka_unit_test(a_craft_that_is_given_a_new_target_brakes_first),
      cmocka_unit_test(a_craft_can_cut_to_a_fresh_target_every_so_often),
      cmocka_unit_test(the_pan_moves_with_the_ship_and_stops_the_instant_it_does),
      cmocka_unit_test(the_view_reaches_each_side_of_the_field_and_no_further),
      cmocka_unit_test(the_camera_waits_where_a_ship_died_and_glides_to_the_next),
      cmocka_unit_test(the_camera_glides_when_a_second_player_joins),
      cmocka_unit_test(the_camera_glides_to_the_survivor_when_one_of_two_dies),
      cmocka_unit_test(a_cue_glides_the_view_to_a_place_and_another_gives_it_back),
      cmocka_unit_test(a_cue_can_cut_and_a_held_view_confines_the_ship),
      cmocka_unit_test(a_cue_changes_the_scrolling_evenly_over_its_time),
      cmocka_unit_test(a_cue_can_wait_for_the_ground_and_change_the_music),
      cmocka_unit_test(bullets_never_scroll),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
