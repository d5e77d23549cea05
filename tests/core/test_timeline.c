// Seeking, rewinding and saved states all give the world that playing would.
#include "core/recordings.h"
#include "support/check.h"
#include "support/scratch.h"

enum { LENGTH = 45 * TICKS_PER_SECOND };

static Tour *recorded(const char *level, int ticks) {
  Tour *tour = tour_of(scratch_write("level.yaml", level), (Setup){.seed = 9, .players = 2});
  record_random_play(tour, ticks, 4);
  timeline_seal(tour->timeline);
  return tour;
}

// From a plain world that never jumps.
static uint64_t *hashes_of_playing(const Tour *tour) {
  const ReplayStage *stage = tour->timeline->stage;
  uint64_t *hashes = arena_allocate(scratch_arena(), sizeof *hashes * (size_t)(stage->commands.count + 1));
  World *world = world_create(tour->level, &stage->setup);
  hashes[0] = world_hash(world);
  for (int tick = 0; tick < stage->commands.count; tick++) {
    world_step(world, stage->commands.items[tick].of);
    hashes[tick + 1] = world_hash(world);
  }
  world_free(world);
  return hashes;
}

static void assert_seeks_anywhere(const Tour *tour, int seeks) {
  const uint64_t *hashes = hashes_of_playing(tour);
  Random random = random_stream(1, 0);
  for (int i = 0; i < seeks; i++) {
    int position = random_whole(&random, 0, tour->timeline->stage->commands.count);
    timeline_seek(tour->timeline, position);
    assert_int_equal(tour->timeline->position, position);
    assert_int_equal(world_hash(tour->world), hashes[position]);
  }
}

TEST(seeking_to_a_tick_gives_the_hash_of_playing_to_it) {
  Tour *tour = recorded(BUSY_LEVEL, LENGTH);
  assert_seeks_anywhere(tour, 300);
  tour_free(tour);
}

TEST(seeking_past_either_end_stops_there) {
  Tour *tour = recorded(BUSY_LEVEL, 100);
  timeline_seek(tour->timeline, -5);
  assert_int_equal(tour->world->tick, 0);
  timeline_seek(tour->timeline, 5000);
  assert_int_equal(tour->world->tick, 100);
  assert_false(timeline_play(tour->timeline));
  tour_free(tour);
}

TEST(rewinding_thirty_seconds_and_playing_forward_gives_the_same_hashes) {
  Tour *tour = recorded(BUSY_LEVEL, LENGTH);
  const uint64_t *hashes = hashes_of_playing(tour);
  for (int position = LENGTH; position >= LENGTH - 30 * TICKS_PER_SECOND; position -= 20)
    timeline_seek(tour->timeline, position);
  assert_int_equal(tour->timeline->position, LENGTH - 30 * TICKS_PER_SECOND);
  while (timeline_play(tour->timeline)) assert_int_equal(world_hash(tour->world), hashes[tour->timeline->position]);
  assert_int_equal(tour->timeline->position, LENGTH);
  tour_free(tour);
}

TEST(recording_after_a_rewind_replaces_what_followed) {
  Tour *tour = recorded(BUSY_LEVEL, 900);
  uint64_t first_ending = world_hash(tour->world);
  timeline_seek(tour->timeline, 333);
  record_random_play(tour, 567, 99);
  assert_int_equal(tour->timeline->stage->commands.count, 900);
  assert_int_not_equal(world_hash(tour->world), first_ending);
  assert_seeks_anywhere(tour, 50);
  tour_free(tour);
}

TEST(a_saved_state_comes_back_from_another_branch_of_time) {
  Tour *tour = recorded(BUSY_LEVEL, 700);
  uint64_t saved_hash = world_hash(tour->world);
  const Commands *saved = arena_copy(scratch_arena(), tour->timeline->stage->commands.items, sizeof(Commands) * 700);
  timeline_seek(tour->timeline, 250);
  record_random_play(tour, 900, 5);
  timeline_replace(tour->timeline, saved, 700);
  assert_int_equal(tour->timeline->position, 700);
  assert_int_equal(world_hash(tour->world), saved_hash);
  tour_free(tour);
}

TEST(a_recording_that_is_out_of_step_stops_at_its_last_good_second) {
  Tour *tour = recorded(BUSY_LEVEL, 600);
  tour->timeline->stage->hashes.items[6] ^= 1;
  Timeline *fresh = timeline_open(tour->replay, tour->timeline->stage, tour->level);
  timeline_seek(fresh, 600);
  assert_int_equal(fresh->out_of_step, 7 * TICKS_PER_SECOND);
  assert_int_equal(fresh->world->tick, 6 * TICKS_PER_SECOND);
  assert_false(timeline_play(fresh));
  timeline_close(fresh);
  tour_free(tour);
}

TEST(keyframes_of_a_crowded_world_stay_within_their_budget) {
  Tour *tour = recorded(
      "rules: {linger: 600, ship: {bombs: 0, radius: 0}}\n"
      "bullets: {ghost: {sprite: bullet_small, radius: 0}}\n"
      "enemies: {gun: {radius: 0, hold: screen, guns: [{every: 0.05, pattern: [fire: {ring: 30, speed: 5, bullet: ghost, expire: 99}]}]}}\n"
      "waves: [{enemy: gun, x: 240, y: 100}]\n",
      22 * TICKS_PER_SECOND);
  assert_true(tour->timeline->keyframe_gap > TICKS_PER_SECOND);
  assert_true(tour->timeline->keyframe_bytes <= KEYFRAME_BUDGET);
  assert_seeks_anywhere(tour, 5);
  tour_free(tour);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(seeking_to_a_tick_gives_the_hash_of_playing_to_it),
      cmocka_unit_test(seeking_past_either_end_stops_there),
      cmocka_unit_test(rewinding_thirty_seconds_and_playing_forward_gives_the_same_hashes),
      cmocka_unit_test(recording_after_a_rewind_replaces_what_followed),
      cmocka_unit_test(a_saved_state_comes_back_from_another_branch_of_time),
      cmocka_unit_test(a_recording_that_is_out_of_step_stops_at_its_last_good_second),
      cmocka_unit_test(keyframes_of_a_crowded_world_stay_within_their_budget),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
