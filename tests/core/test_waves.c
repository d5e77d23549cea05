// Waves: when and where their enemies appear, their random streams, what they wait for, and the end of the level.
#include "core/stage.h"

// `drop` is removed on tick 101 of its life if it starts at y 0: it then passes 704, at 7 units a tick.
static const Level *level_of(const char *waves) {
  return level_from_text(TEXT("scroll: 60\n"
                              "enemies:\n"
                              "  post: {hold: screen}\n"
                              "  mast: {hold: screen}\n"
                              "  rock: {layer: ground}\n"
                              "  secret: {hold: screen, hidden: true}\n"
                              "  drop: {speed: 420, path: [[0, 10]]}\n"
                              "  slider: {speed: 60, path: [[300, 400]]}\n"
                              "waves: [%s]\n",
                              waves));
}

static History history_of(const char *waves, int ticks) { return record(start_watching(level_of(waves)), ticks); }

TEST(a_bare_wave_is_one_enemy_at_once_just_out_of_sight) {
  History history = history_of("{enemy: post}", 300);
  assert_ticks(history.spawns, 0);
  assert_between(history.spawns.items[0].position.x, 40, 440);
  assert_between(history.spawns.items[0].position.y, -64, -14);
}

TEST(enemies_come_a_second_apart_from_at) {
  History history = history_of("{at: 2, enemy: post, count: 3}", 400);
  assert_ticks(history.spawns, 120, 180, 240);
}

TEST(times_round_to_the_nearest_tick_and_an_interval_is_at_least_one) {
  History history = history_of("{at: 0.51, enemy: post, count: 3, every: 0}, {at: 1.005, enemy: mast}", 100);
  assert_ticks(history.spawns, 31, 32, 33, 60);
}

TEST(until_lifts_the_count_and_nothing_appears_at_or_after_it) {
  History history = history_of("{at: 1, until: 3, every: 0.5, enemy: post}", 400);
  assert_ticks(history.spawns, 60, 90, 120, 150);
  history = history_of("{at: 1, until: 3, every: 0.5, count: 2, enemy: post}", 400);
  assert_ticks(history.spawns, 60, 90);
}

TEST(after_counts_from_the_start_of_the_wave_above) {
  History history = history_of("{after: 1, enemy: post, count: 2, every: 3}, {after: 2, enemy: mast},"
                               "{after: 0, enemy: post}",
                               400);
  assert_ticks(history.spawns, 60, 180, 180, 240);
}

TEST(ground_starts_a_wave_when_it_reaches_the_top_of_the_view) {
  History history = history_of("{ground: -200, enemy: post}, {after: 1, enemy: mast}", 400);
  assert_ticks(history.spawns, 200, 260);
}

TEST(a_placed_enemy_comes_alive_just_before_it_scrolls_into_view) {
  World *world = start_watching(level_of("{enemy: rock, place: [120, -500]}"));
  History history = record(world, 501);
  assert_int_equal(history.spawns.count, 1);
  assert_between(history.spawns.items[0].position.y, -64, -14);
  assert_at(enemy_with_id(world, 1)->position, 120, 0, 0.001);
}

TEST(an_enemy_placed_in_view_is_there_from_the_start) {
  History history = history_of("{enemy: rock, place: [120, 300]}", 10);
  assert_ticks(history.spawns, 0);
  assert_at(history.spawns.items[0].position, 120, 300, 0);
}

TEST(ranges_are_drawn_afresh_and_cover_their_span) {
  History history = history_of("{enemy: post, count: 200, every: 0.05..0.15, x: 100..200, y: 1..9, speed: 5..6}", 1800);
  assert_int_equal(history.spawns.count, 200);
  float leftmost = INFINITY, rightmost = 0;
  int shortest = NEVER, longest = 0;
  for (int i = 1; i < history.spawns.count; i++) {
    const Spawned *spawn = &history.spawns.items[i];
    assert_between(spawn->position.y, 1, 9);
    assert_between(spawn->speed, 5, 6);
    assert_true(spawn->speed != spawn[-1].speed);
    leftmost = least(leftmost, spawn->position.x), rightmost = greatest(rightmost, spawn->position.x);
    shortest = least_int(shortest, spawn->tick - spawn[-1].tick);
    longest = greatest_int(longest, spawn->tick - spawn[-1].tick);
  }
  assert_between(leftmost, 100, 105);
  assert_between(rightmost, 195, 200);
  assert_int_equal(shortest, 3);
  assert_int_equal(longest, 9);
}

TEST(a_range_of_counts_reaches_both_ends) {
  const Level *level = level_of("{enemy: post, count: 2..4, every: 0}");
  int counts_seen = 0;
  for (int seed = 0; seed < 20; seed++)
    counts_seen |= 1 << record(start_with(level, setup_for_watching(seed, PLAYER_START)), 10).spawns.count;
  assert_int_equal(counts_seen, 1 << 2 | 1 << 3 | 1 << 4);
}

TEST(together_draws_the_position_once) {
  History history = history_of("{enemy: post, count: 4, every: 0.1, y: 0..100, together: true}", 60);
  assert_int_equal(history.spawns.count, 4);
  Vec2 leader = history.spawns.items[0].position;
  for (int i = 1; i < 4; i++) assert_at(history.spawns.items[i].position, leader.x, leader.y, 0);
}

TEST(mirror_flips_the_path_and_not_x) {
  World *world = start_watching(level_of("{enemy: slider, x: 100, y: 0}, {enemy: slider, x: 100, y: 0, mirror: true}"));
  run_to(world, 50);
  assert_at(enemy_with_id(world, 1)->position, 130, 40, 0.001);
  assert_at(enemy_with_id(world, 2)->position, 70, 40, 0.001);
}

TEST(a_wave_may_override_path_and_speed) {
  World *world = start_watching(level_of("{enemy: post, x: 100, y: 50, path: [[200, 0]], speed: 180}"));
  run_to(world, 20);
  assert_at(enemy_with_id(world, 1)->position, 160, 50, 0.001);
}

static const Spawned *formation(const char *shape, int size) {
  History history =
      history_of(TEXT("{enemy: post, x: 240, y: 200, formation: {shape: %s, size: %d, spacing: 40}}", shape, size), 1);
  assert_int_equal(history.spawns.count, size);
  return history.spawns.items;
}

TEST(formations_have_their_shapes) {
  const Spawned *line = formation("line", 3), *column = formation("column", 3), *v = formation("v", 3);
  for (int i = 0; i < 3; i++) {
    assert_at(line[i].position, 200 + 40 * i, 200, 0.001);
    assert_at(column[i].position, 240, 200 - 40 * i, 0.001);
    assert_near(v[i].position.x, 200 + 40 * i, 0.001);
  }
  assert_true(v[0].position.y == v[2].position.y && v[0].position.y < v[1].position.y - 10);
  const Spawned *ring = formation("ring", 6); // a hexagon's side equals its radius
  for (int i = 0; i < 6; i++) {
    assert_near(vec2_distance(ring[i].position, vec2(240, 200)), 40, 0.001);
    assert_near(vec2_distance(ring[i].position, ring[(i + 1) % 6].position), 40, 0.001);
  }
}

TEST(all_of_a_formation_starts_out_of_sight) {
  History history = history_of("{enemy: post, formation: {shape: ring, size: 12, spacing: 60}}, "
                               "{enemy: post, formation: v}, {enemy: post, formation: column}",
                               1);
  assert_int_equal(history.spawns.count, 22);
  for (int i = 0; i < history.spawns.count; i++) assert_true(history.spawns.items[i].position.y < -14);
}

TEST(stage_time_stands_still_while_a_wave_waits_for_a_clear_screen) {
  History history =
      history_of("{enemy: drop, y: 0}, {at: 0.5, wait_for: clear, enemy: post}, {at: 1, enemy: mast}", 300);
  assert_ticks(history.spawns, 0, 92, 122); // on tick 92 it is at y 644
}

TEST(an_aircraft_about_to_arrive_keeps_the_screen_from_being_clear_but_a_secret_does_not) {
  History history = history_of("{enemy: drop, y: -70}, {after: 0, wait_for: clear, enemy: post}", 300);
  assert_ticks(history.spawns, 0, 102);
  history = history_of("{enemy: secret, y: 100}, {at: 1, wait_for: clear, enemy: post}", 300);
  assert_ticks(history.spawns, 0, 60);
}

TEST(a_wave_can_wait_for_one_kind_of_enemy_alone) {
  History history = history_of("{enemy: drop, y: 0}, {enemy: mast, y: 9}, {at: 1, wait_for: drop, enemy: post}", 300);
  assert_ticks(history.spawns, 0, 0, 102);
}

TEST(the_ground_and_what_is_placed_on_it_go_on_during_a_wait) {
  History history =
      history_of("{enemy: post, y: 9}, {at: 1, wait_for: post, enemy: mast}, {enemy: rock, place: [9, -200]}", 300);
  assert_int_equal(history.spawns.count, 2);
  assert_string_equal(history.spawns.items[1].type, "rock");
}

#define RANDOM_WAVE "{at: 0..1, enemy: post, count: 5..9, every: 0.1..0.5, speed: 1..99}"

static uint64_t hash_of_posts(const char *waves, uint64_t seed) {
  History history = record(start_with(level_of(waves), setup_for_watching(seed, PLAYER_START)), 400);
  uint64_t hash = 0;
  for (const Spawned *spawn = history.spawns.items; spawn < history.spawns.items + history.spawns.count; spawn++)
    if (strcmp(spawn->type, "post") == 0)
      hash = hash_number(hash_number(hash_integer(hash, (uint64_t)spawn->tick), spawn->position.x), spawn->speed);
  return hash;
}

TEST(other_waves_leave_a_waves_draws_alone_but_the_seed_does_not) {
  uint64_t alone = hash_of_posts(RANDOM_WAVE, 1);
  assert_int_equal(hash_of_posts("{enemy: mast, count: 9, every: 0..1}, " RANDOM_WAVE, 1), alone);
  assert_int_equal(hash_of_posts(RANDOM_WAVE ", {enemy: drop, count: 3}", 1), alone);
  assert_int_not_equal(hash_of_posts(RANDOM_WAVE, 2), alone);
}

TEST(two_identical_waves_draw_differently) {
  History history = history_of("{enemy: post}, {enemy: post}", 1);
  assert_true(history.spawns.items[0].position.x != history.spawns.items[1].position.x);
}

static int end_of(const char *waves) { return hold_until(start_watching(level_of(waves)), IDLE, EVENT_STAGE_CLEARED); }

TEST(a_level_ends_when_every_wave_has_spawned_and_no_enemy_is_left) {
  assert_int_equal(end_of("{enemy: drop, y: 0}"), 101);
  assert_int_equal(end_of("{enemy: drop, y: 0}, {at: 30, enemy: drop, y: 0}"), 1901);
}

TEST(or_twenty_seconds_after_the_last_spawn) { assert_int_equal(end_of("{enemy: post, y: 9, count: 2}"), 1260); }

TEST(a_wave_that_spawns_nothing_does_not_hold_up_the_end) {
  assert_int_equal(end_of("{at: 1, enemy: post, count: 0}, {after: 2, until: 2, enemy: post}"), 180);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_bare_wave_is_one_enemy_at_once_just_out_of_sight),
      cmocka_unit_test(enemies_come_a_second_apart_from_at),
      cmocka_unit_test(times_round_to_the_nearest_tick_and_an_interval_is_at_least_one),
      cmocka_unit_test(until_lifts_the_count_and_nothing_appears_at_or_after_it),
      cmocka_unit_test(after_counts_from_the_start_of_the_wave_above),
      cmocka_unit_test(ground_starts_a_wave_when_it_reaches_the_top_of_the_view),
      cmocka_unit_test(a_placed_enemy_comes_alive_just_before_it_scrolls_into_view),
      cmocka_unit_test(an_enemy_placed_in_view_is_there_from_the_start),
      cmocka_unit_test(ranges_are_drawn_afresh_and_cover_their_span),
      cmocka_unit_test(a_range_of_counts_reaches_both_ends),
      cmocka_unit_test(together_draws_the_position_once),
      cmocka_unit_test(mirror_flips_the_path_and_not_x),
      cmocka_unit_test(a_wave_may_override_path_and_speed),
      cmocka_unit_test(formations_have_their_shapes),
      cmocka_unit_test(all_of_a_formation_starts_out_of_sight),
      cmocka_unit_test(stage_time_stands_still_while_a_wave_waits_for_a_clear_screen),
      cmocka_unit_test(an_aircraft_about_to_arrive_keeps_the_screen_from_being_clear_but_a_secret_does_not),
      cmocka_unit_test(a_wave_can_wait_for_one_kind_of_enemy_alone),
      cmocka_unit_test(the_ground_and_what_is_placed_on_it_go_on_during_a_wait),
      cmocka_unit_test(other_waves_leave_a_waves_draws_alone_but_the_seed_does_not),
      cmocka_unit_test(two_identical_waves_draw_differently),
      cmocka_unit_test(a_level_ends_when_every_wave_has_spawned_and_no_enemy_is_left),
      cmocka_unit_test(or_twenty_seconds_after_the_last_spawn),
      cmocka_unit_test(a_wave_that_spawns_nothing_does_not_hold_up_the_end),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
