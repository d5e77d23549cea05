// Copying, packing and reseeding a world.
#include <stdlib.h>

#include "core/stage.h"
#include "sim/copy.h"

// Every pool has something in it, and every kind of random stream is in use.
static const Level *busy_level(void) {
  return level_from_text(
      "cues: [{at: 1..9, scroll: 90}, {after: 1..9, pan: 20}]\n"
      "waves: [{at: 1, enemy: condor}, {until: 60, every: 0..2, enemy: hunter}, {until: 60, every: 1..3, enemy: carrier},"
      "{until: 60, every: 2..3, enemy: missile_carrier}, {until: 60, every: 3, enemy: wizard},"
      "{until: 60, every: 2, enemy: tank}, {until: 60, every: 2, enemy: heavy_flak}]");
}

static World *start_busy(uint64_t seed) {
  Setup setup = setup_for_playing(2);
  setup.seed = seed;
  return start_with(busy_level(), setup);
}

// Returns a hash of the hashes of all those ticks.
static uint64_t play_on(World *world, uint64_t seed, int ticks) {
  Random random = random_stream(seed, 0);
  uint64_t hash = 0;
  for (int i = 0; i < ticks; i++) {
    Command first = random_command(&random);
    hold_both(world, first, random_command(&random), 1);
    hash = hash_integer(hash, world_hash(world));
  }
  return hash;
}

TEST(the_same_seed_and_commands_take_the_same_course_and_others_do_not) {
  uint64_t hash = play_on(start_busy(1), 1, 600);
  assert_int_equal(play_on(start_busy(1), 1, 600), hash);
  assert_int_not_equal(play_on(start_busy(2), 1, 600), hash);
  assert_int_not_equal(play_on(start_busy(1), 2, 600), hash);
}

TEST(a_copy_goes_on_as_the_original_does_whatever_it_held_before) {
  World *world = start_busy(1), *copy = start_busy(2);
  for (int round = 0; round < 30; round++) {
    play_on(copy, 99, 50);
    world_copy(copy, world);
    assert_int_equal(play_on(copy, round, 100), play_on(world, round, 100));
  }
}

TEST(an_unpacked_world_goes_on_as_it_did_before) {
  World *world = start_busy(1);
  for (int round = 0; round < 30; round++) {
    Keepsake *keepsake = world_pack(world);
    uint64_t hash = play_on(world, round, 100);
    world_unpack(world, keepsake);
    free(keepsake);
    assert_int_equal(play_on(world, round, 100), hash);
  }
}

static size_t packed_size(const World *world) {
  Keepsake *keepsake = world_pack(world);
  size_t size = keepsake_size(keepsake);
  free(keepsake);
  return size;
}

TEST(a_packed_world_costs_what_is_alive) {
  World *world = start_watching(standing_enemy("guns: [{pattern: [fire: {ring: 1000}]}]", vec2(9, 9), ""));
  size_t empty = packed_size(world);
  assert_between(empty, 1, 4096);
  run_to(world, 0);
  assert_between(packed_size(world) - empty, 16000, 32000);
}

static const char *const RANDOM_THINGS[][2] = {
    {"hold: screen", "y: 9, count: 9, every: 0.1"},
    {"steer: {idle: wander}", "x: 240, y: 300"},
    {"guns: [{pattern: [wait: 0.1, fire: {aim: 90..270}]}]", "x: 240, y: 300"},
    {"guns: [{pattern: [fire: {then: [wait: 0.1, fire: {aim: 90..270}]}]}]", "x: 240, y: 300"},
};

static uint64_t hash_of_positions(World *world) {
  run_to(world, 30);
  uint64_t hash = 0;
  for (int i = 0; i < world->enemy_count; i++) hash = hash_number(hash, world->enemies[i].position.x);
  for (int i = 0; i < world->bullets.count; i++) hash = hash_number(hash, world->bullets.x[i]);
  return hash;
}

TEST(reseeding_changes_the_future_of_waves_enemies_guns_and_bullets) {
  for (int i = 0; i < COUNT_OF(RANDOM_THINGS); i++) {
    const Level *level = lone_enemy(RANDOM_THINGS[i][0], RANDOM_THINGS[i][1], "");
    uint64_t hashes[3];
    for (int run = 0; run < 3; run++) {
      World *world = start_watching(level);
      run_to(world, 1);
      if (run) world_reseed(world, 7);
      hashes[run] = hash_of_positions(world);
    }
    assert_int_not_equal(hashes[0], hashes[1]);
    assert_int_equal(hashes[1], hashes[2]);
  }
}

TEST(forgetting_the_unseen_leaves_what_is_on_the_screen_and_nothing_to_come) {
  World *world = start_watching(level_from_text(
      "enemies: {sentry: {hold: screen, guns: [{pattern: [fire: {speed: 1, then: [wait: 1, fire: {}]}, wait: 1, fire: {}], every: 1}],"
      " moods: {sleep: {for: 1, when: {player_within: 900}, next: wake}, wake: {guns: [aimed]}}}}\n"
      "waves: [{enemy: sentry, y: 9}, {enemy: sentry, y: -9}, {enemy: {hidden: true}, y: 9}, {at: 1, enemy: dart}]"));
  run_to(world, 9);
  world_forget_unseen(world);
  History history = record(world, 1500);
  assert_int_equal(history.shots.count + history.spawns.count, 0);
  assert_int_equal(world->bullets.count, 1);
  assert_false(world_is_cleared(world));
}

TEST(forgetting_the_unseen_removes_secrets_and_what_is_out_of_view) {
  World *world =
      start_watching(level_from_text("waves: [{enemy: {}, y: 9}, {enemy: {}, y: -90}, {enemy: {hidden: true}, y: 9}]"));
  run_to(world, 0);
  world_forget_unseen(world);
  assert_int_equal(world->enemy_count, 1);
  assert_int_equal(world->enemies[0].id, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_same_seed_and_commands_take_the_same_course_and_others_do_not),
      cmocka_unit_test(a_copy_goes_on_as_the_original_does_whatever_it_held_before),
      cmocka_unit_test(an_unpacked_world_goes_on_as_it_did_before),
      cmocka_unit_test(a_packed_world_costs_what_is_alive),
      cmocka_unit_test(reseeding_changes_the_future_of_waves_enemies_guns_and_bullets),
      cmocka_unit_test(forgetting_the_unseen_leaves_what_is_on_the_screen_and_nothing_to_come),
      cmocka_unit_test(forgetting_the_unseen_removes_secrets_and_what_is_out_of_view),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
