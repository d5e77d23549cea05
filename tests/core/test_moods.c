// Moods: their timers and conditions, what they take from their enemy, and the bat and the wizard.
#include "core/stage.h"

#define SLEEP "sleep: {for: 0.5..1, when: {player_within: 346}, next: seek}"
#define BAT                                                                                                            \
  "moods: {" SLEEP ", seek: {for: 1, next: attack}, attack: {for: 2, swoop: {depth: 220, sideways: 90}, next: sleep}}"
#define WIZARD                                                                                                         \
  "moods: {" SLEEP ", seek: {for: 1, warp: {distance: 120..200}, next: attack},"                                       \
  "attack: {for: 1, guns: [{pattern: [fire: {}]}], next: sleep}}"

static World *watch(const char *keys, const char *wave) { return start_watching(lone_enemy(keys, wave, "scroll: 0")); }

// Returns the tick on which it began.
static int await_mood(World *world, const char *name) {
  hold_until(world, IDLE, EVENT_MOOD_BEGAN);
  assert_string_equal(mood_name(world, 1), name);
  return world->tick - 1;
}

TEST(moods_follow_each_other_from_coming_into_view_and_one_without_next_lasts_forever) {
  World *world = start_watching(
      lone_enemy("moods: {a: {for: 1, next: b}, b: {for: 0.5, next: c}, c: {for: 1}}", "y: -30", "scroll: 60"));
  assert_int_equal(await_mood(world, "a"), 30);
  assert_int_equal(await_mood(world, "b"), 90);
  assert_int_equal(await_mood(world, "c"), 120);
  assert_int_equal(count_events(world, IDLE, 400, EVENT_MOOD_BEGAN), 0);
}

static int waking_tick(const char *keys) {
  // It comes within 100 units of the player on tick 161.
  World *world =
      start_watching(lone_enemy(TEXT("moods: {a: {%s, next: b}, b: {}}", keys), "x: 240, y: 300", "scroll: 60"));
  await_mood(world, "a");
  return await_mood(world, "b");
}

TEST(a_mood_whose_when_is_unmet_begins_again) {
  assert_int_equal(waking_tick("for: 1, when: {player_within: 100}"), 180);
}

TEST(without_for_the_condition_is_watched_all_the_time) {
  assert_int_equal(waking_tick("when: {player_within: 100}"), 161);
}

TEST(when_needs_all_that_it_names_and_exit_any_one) {
  assert_int_equal(waking_tick("for: 1, when: {player_within: 60, player_beyond: 30}"), 300); // once it is past
  assert_int_equal(waking_tick("for: 9, exit: {player_within: 100, health_below: 0.5}"), 161);
}

TEST(exit_to_leads_somewhere_other_than_next) {
  World *world =
      watch("health: 20, moods: {a: {for: 60, next: b, exit: {health_below: 0.5}, exit_to: c}, b: {}, c: {}}",
            "x: 240, y: 300");
  await_mood(world, "a");
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_MOOD_BEGAN);
  assert_string_equal(mood_name(world, 1), "c");
  assert_true(enemy_with_id(world, 1)->health < 10);
}

TEST(a_dead_player_wakes_nothing) {
  World *world = start_playing(lone_enemy(BAT, "x: 240, y: 560", "scroll: 0\nrules: {ship: {lives: 1}}"));
  hold_until(world, IDLE, EVENT_PLAYER_DIED);
  hold(world, IDLE, 300);
  assert_string_equal(mood_name(world, 1), "sleep");
  assert_int_equal(count_events(world, IDLE, 300, EVENT_MOOD_BEGAN), 0);
}

TEST(a_mood_has_the_enemys_movement_and_speed_unless_it_names_its_own) {
  World *world = watch("speed: 60, path: [[100, 0], [100, 400]], moods: {a: {for: 1, next: b}, "
                       "b: {for: 0.5, speed: 120, next: c}, c: {for: 1, hold: screen, next: d}, d: {}}",
                       "x: 100, y: 100");
  run_to(world, 90);
  assert_at(enemy_with_id(world, 1)->position, 200, 120, 0.001);
  run_to(world, 160);
  assert_at(enemy_with_id(world, 1)->position, 200, 130, 0.001);
}

TEST(a_mood_has_the_enemys_guns_unless_it_names_its_own_or_none) {
  History history = record(watch("guns: [{pattern: [fire: {speed: 100}], every: 0.8}], moods: {a: {for: 1, next: b}, "
                                 "b: {for: 1, next: c}, c: {for: 1, guns: [], next: d}, "
                                 "d: {guns: [{pattern: [fire: {speed: 200}]}]}}",
                                 "y: 100"),
                           400);
  assert_ticks(history.shots, 0, 48, 96, 180);
  assert_shots(history, speed, 100, 100, 100, 200);
}

TEST(a_pattern_ends_with_the_mood_that_began_it) {
  History history = record(
      watch("moods: {a: {for: 1, next: b, guns: [{pattern: [repeat: {do: [fire: {}, wait: 0.4]}]}]}, b: {}}", "y: 100"),
      300);
  assert_ticks(history.shots, 0, 24, 48);
}

TEST(a_mood_is_announced_with_its_sound) {
  World *world = watch("moods: {a: {sound: bat_wake}}", "y: 100");
  await_mood(world, "a");
  assert_string_equal(level_asset(world->level, ASSET_SOUND, find_event(world, EVENT_MOOD_BEGAN)->subject), "bat_wake");
}

TEST(a_bat_sleeps_on_while_the_player_is_far) {
  assert_int_equal(count_events(watch(BAT, "x: 240, y: 213"), IDLE, 600, EVENT_MOOD_BEGAN), 1);
  assert_true(count_events(watch(BAT, "x: 240, y: 215"), IDLE, 600, EVENT_MOOD_BEGAN) > 3);
}

TEST(a_bat_wakes_then_swoops_toward_the_player_and_climbs_back) {
  for (int side = -1; side <= 1; side += 2) {
    World *world = watch(BAT, TEXT("x: %d, y: 300", 240 - 100 * side));
    await_mood(world, "sleep");
    int woke = await_mood(world, "seek");
    assert_between(woke, 30, 60);
    assert_int_equal(await_mood(world, "attack"), woke + 60);
    hold(world, IDLE, 60);
    assert_at(enemy_with_id(world, 1)->position, 240 - 10 * side, 520, 0.01);
    assert_int_equal(await_mood(world, "sleep"), woke + 180);
    assert_at(enemy_with_id(world, 1)->position, 240 + 35 * side, 300, 0.01);
  }
}

TEST(a_wizard_fades_out_reappears_near_the_player_in_view_and_fires_once) {
  World *world = watch(WIZARD, "x: 240, y: 300");
  for (int round = 0; round < 20; round++) {
    await_mood(world, "sleep");
    await_mood(world, "seek");
    for (int tick = 1; tick < 60; tick++) {
      Vec2 before = enemy_with_id(world, 1)->position;
      hold(world, IDLE, 1);
      const Enemy *wizard = enemy_with_id(world, 1);
      assert_int_equal(!vec2_within(before, wizard->position, 0.001f), wizard->opacity == 0);
    }
    assert_int_equal(record(world, 60).shots.count, 1);
    const Enemy *wizard = enemy_with_id(world, 1);
    assert_true(wizard->in_view && wizard->opacity == 1);
    assert_between(vec2_distance(wizard->position, PLAYER_START), 120, 200);
  }
}

TEST(a_craft_that_is_fading_in_cannot_ram) {
  World *world =
      start_playing(lone_enemy("warp: {distance: 0, fade: 0.5}", "x: 100, y: 100", "rules: {ship: {rescue: 0}}"));
  assert_int_equal(hold_until(world, IDLE, EVENT_PLAYER_DIED), 60);
}

TEST(each_mood_of_the_stock_bat_and_wizard_can_be_seen_or_heard) {
  const char *const names[] = {"bat", "wizard"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    World *world = watch(TEXT("like: %s", names[i]), "x: 240, y: 300");
    await_mood(world, "sleep");
    assert_int_not_equal(find_event(world, EVENT_MOOD_BEGAN)->subject, 0);
    await_mood(world, "seek");
    const Mood *mood = enemy_mood(world->level, enemy_with_id(world, 1));
    assert_true((mood->behaviour.sprite && mood->sound) || mood->behaviour.movement.kind == MOVE_WARP);
    await_mood(world, "attack");
    assert_int_not_equal(enemy_mood(world->level, enemy_with_id(world, 1))->behaviour.sprite, 0);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(moods_follow_each_other_from_coming_into_view_and_one_without_next_lasts_forever),
      cmocka_unit_test(a_mood_whose_when_is_unmet_begins_again),
      cmocka_unit_test(without_for_the_condition_is_watched_all_the_time),
      cmocka_unit_test(when_needs_all_that_it_names_and_exit_any_one),
      cmocka_unit_test(exit_to_leads_somewhere_other_than_next),
      cmocka_unit_test(a_dead_player_wakes_nothing),
      cmocka_unit_test(a_mood_has_the_enemys_movement_and_speed_unless_it_names_its_own),
      cmocka_unit_test(a_mood_has_the_enemys_guns_unless_it_names_its_own_or_none),
      cmocka_unit_test(a_pattern_ends_with_the_mood_that_began_it),
      cmocka_unit_test(a_mood_is_announced_with_its_sound),
      cmocka_unit_test(a_bat_sleeps_on_while_the_player_is_far),
      cmocka_unit_test(a_bat_wakes_then_swoops_toward_the_player_and_climbs_back),
      cmocka_unit_test(a_wizard_fades_out_reappears_near_the_player_in_view_and_fires_once),
      cmocka_unit_test(a_craft_that_is_fading_in_cannot_ram),
      cmocka_unit_test(each_mood_of_the_stock_bat_and_wizard_can_be_seen_or_heard),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
