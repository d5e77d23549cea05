// Replays as files: what they carry, how large they are, and how damaged ones are refused.
#include <stdlib.h>
#include <sys/stat.h>
#include <zlib.h>

#include "base/trig.h"
#include "core/recordings.h"
#include "load/source.h"
#include "replay/replay_file.h"
#include "replay/verify.h"
#include "support/check.h"
#include "support/repack.h"
#include "support/scratch.h"

static const char *save(const Replay *replay, const char *name) {
  const char *path = scratch_path(name);
  FILE *file = fopen(path, "wb");
  assert_non_null(file);
  replay_write(file, replay);
  assert_int_equal(fclose(file), 0);
  return path;
}

// Why the file is refused or does not verify, or "".
static const char *fault_of(const char *path) {
  Diagnostics diagnostics = {0};
  Replay *replay = replay_read(path, &diagnostics);
  bool is_sound = replay && replay_verify(replay, path, PROJECT_FOLDER, &diagnostics);
  assert_int_equal(is_sound, !diagnostics.errors.count);
  const char *fault = arena_format(scratch_arena(), "%s", is_sound ? "" : diagnostics.errors.items[0].message);
  diagnostics_free(&diagnostics);
  replay_free(replay);
  return fault;
}

static Tour *busy_tour(int ticks) {
  Tour *tour = tour_of(scratch_write("busy.yaml", BUSY_LEVEL), (Setup){.seed = 5, .players = 2});
  record_random_play(tour, ticks, 1);
  timeline_seal(tour->timeline);
  return tour;
}

static const char *busy_replay(int ticks) {
  Tour *tour = busy_tour(ticks);
  const char *path = save(tour->replay, "busy.squall");
  tour_free(tour);
  return path;
}

static char *unpacked(const char *path, size_t *size) {
  size_t length;
  const char *file = scratch_read(path, &length);
  uLongf room = 1 << 20;
  char *bytes = arena_allocate(scratch_arena(), room);
  assert_int_equal(
      uncompress((Bytef *)bytes, &room, (const Bytef *)file + REPLAY_HEADER_SIZE, length - REPLAY_HEADER_SIZE), Z_OK);
  *size = room;
  return bytes;
}

TEST(a_replay_reads_back_as_it_was_recorded) {
  Tour *tour = busy_tour(1000);
  Replay *read = replay_read(save(tour->replay, "a.squall"), &(Diagnostics){0});
  assert_non_null(read);
  const ReplayStage *before = replay_last_stage(tour->replay), *after = replay_last_stage(read);
  assert_string_equal(read->game_version, SQUALL_VERSION);
  assert_int_equal(after->setup.seed, 5);
  assert_int_equal(after->commands.count, 1000);
  assert_int_equal(after->hashes.count, 16);
  assert_memory_equal(after->commands.items, before->commands.items, sizeof(Commands) * 1000);
  assert_true(replay_score(read) > 0);
  assert_int_equal(replay_score(read), replay_score(tour->replay));
  replay_free(read);
  tour_free(tour);
}

TEST(it_plays_after_its_level_and_side_files_are_deleted) {
  const char *files[] = {
      scratch_write("side.yaml", "patterns: {p: {bulletml: p.xml}}\nenemies: {e: {guns: [{pattern: p, every: 1}]}}\n"),
      scratch_write("p.xml",
                    "<bulletml><action label='top'><fire><speed>1+$rand</speed><bullet/></fire></action></bulletml>"),
      scratch_write("main.yaml", "include: [side.yaml, ./side.yaml]\nwaves: [{enemy: e, count: 9, y: 50}]\n")};
  Tour *tour = tour_of(files[2], (Setup){.players = 1});
  record_random_play(tour, 600, 2);
  timeline_seal(tour->timeline);
  const char *path = save(tour->replay, "kept.squall");
  tour_free(tour);
  for (int i = 0; i < COUNT_OF(files); i++) assert_int_equal(remove(files[i]), 0);
  assert_string_equal(fault_of(path), "");
}

TEST(it_needs_neither_the_stock_files_nor_the_art) {
  Diagnostics diagnostics = {0};
  Replay *replay = replay_read(busy_replay(300), &diagnostics);
  assert_true(replay_verify(replay, "busy", scratch_path("nowhere"), &diagnostics));
  replay_free(replay);
}

TEST(it_holds_no_path_of_this_machine) {
  size_t size;
  char *bytes = unpacked(busy_replay(60), &size);
  for (size_t i = 0; i < size; i++)
    if (!bytes[i]) bytes[i] = ' ';
  assert_contains(bytes, "level/busy.yaml");
  assert_contains(bytes, "stock/rules.yaml");
  assert_null(strstr(bytes, "squall-test-"));
  assert_null(strstr(bytes, PROJECT_FOLDER));
}

TEST(verifying_names_the_first_second_that_differs) {
  Tour *tour = busy_tour(600);
  Command *changed = &tour->timeline->stage->commands.items[4 * TICKS_PER_SECOND + 58].of[0];
  changed->x = changed->x > 0 ? -STICK_RANGE : STICK_RANGE;
  assert_contains(fault_of(save(tour->replay, "changed.squall")), "out of step in second 5 of stage 1");
  tour_free(tour);
}

TEST(a_score_that_was_not_earned_does_not_verify) {
  Tour *tour = busy_tour(610);
  tour->timeline->stage->scores[0] += 100;
  assert_contains(fault_of(save(tour->replay, "boast.squall")), "out of step in second 11");
  tour_free(tour);
}

TEST(nor_does_one_that_is_claimed_for_no_ticks_at_all) {
  Tour *tour = busy_tour(0);
  assert_string_equal(fault_of(save(tour->replay, "boast.squall")), "");
  tour->timeline->stage->scores[0] = 9000000;
  assert_contains(fault_of(save(tour->replay, "boast.squall")), "out of step in second 1 ");
  tour_free(tour);
}

TEST(a_stage_must_begin_as_the_one_before_ended) {
  Tour *tour = tour_of(scratch_write("short.yaml", "waves: []\n"), (Setup){.players = 1});
  record_random_play(tour, 10, 3);
  assert_true(tour_advance(tour, tour_load_stage(tour, tour->stage + 1, &(Diagnostics){0})));
  timeline_seal(tour->timeline);
  assert_string_equal(fault_of(save(tour->replay, "two.squall")), "");
  tour->timeline->stage->setup.standings[0].lives++;
  assert_contains(fault_of(save(tour->replay, "two.squall")), "stage 2 does not begin as stage 1 ended");
  tour_free(tour);
}

TEST(only_the_first_stage_may_skip_ahead) {
  Tour *tour = busy_tour(1);
  replay_add_stage(tour->replay, tour->level, &(Setup){.first_wave = 9}, 2);
  assert_contains(fault_of(save(tour->replay, "skips.squall")), "altered or damaged");
  tour_free(tour);
}

TEST(too_many_stages_are_refused_with_the_limit) {
  Tour *tour = busy_tour(0);
  for (int i = 0; i < MAX_REPLAY_STAGES; i++) replay_add_stage(tour->replay, tour->level, &(Setup){0}, 0);
  assert_contains(fault_of(save(tour->replay, "long.squall")), "this replay holds more than 200 stages");
  tour_free(tour);
}

TEST(every_cut_is_refused) {
  size_t length;
  const char *file = scratch_read(busy_replay(60), &length);
  for (size_t kept = 0; kept < length; kept += kept < 40 ? 1 : 211)
    assert_contains(fault_of(scratch_write_bytes("cut.squall", file, kept)), "cut off");
}

TEST(every_altered_byte_is_refused) {
  size_t length;
  char *file = scratch_read(busy_replay(60), &length);
  for (size_t i = 0; i < length; i += i < 40 ? 1 : 97) {
    file[i] ^= 0x10;
    assert_string_not_equal(fault_of(scratch_write_bytes("altered.squall", file, length)), "");
    file[i] ^= 0x10;
  }
  file[8] = REPLAY_FORMAT + 1;
  assert_contains(fault_of(scratch_write_bytes("new.squall", file, length)), "newer Squall");
  assert_contains(fault_of(scratch_write("text.squall", "waves: []\n")), "not a Squall replay");
  assert_contains(fault_of(scratch_write("lines.squall", "SQUALL\n and so on")), "copied as text");
}

static const char *repacked(const char *bytes, size_t size) {
  const uint8_t *file = replay_repack(scratch_arena(), (const uint8_t *)bytes, &size);
  return scratch_write_bytes("forged.squall", file, size);
}

// The stage's setup and commands come last, so that is where the changes go.
TEST(forged_contents_with_a_good_checksum_are_refused_or_play_safely) {
  size_t size;
  char *bytes = unpacked(busy_replay(20), &size);
  assert_string_equal(fault_of(repacked(bytes, size)), "");
  Random random = random_stream(7, 0);
  int refused = 0, tries = 150;
  for (int i = 0; i < tries; i++) {
    char *byte = &bytes[size - (size_t)random_whole(&random, 1, 190)], was = *byte;
    *byte = (char)random_bits(&random);
    refused += *fault_of(repacked(bytes, size)) != '\0';
    *byte = was;
  }
  assert_true(refused > tries / 2);
}

// A hand that never rests: a new goal for the stick about three times a second, reached over a few ticks.
static Command restless_hand(Random *random, Vec2 *stick, Vec2 *goal, uint8_t *buttons) {
  if (random_fraction(random) < 0.05) {
    Vec2 direction = heading_vector(random_between(random, 0, 360));
    *goal = vec2_scale(direction, (float)random_between(random, 0, STICK_RANGE + 1));
  }
  if (random_fraction(random) < 0.02) *buttons = (uint8_t)random_whole(random, 0, 7);
  *stick = vec2_lerp(*stick, *goal, 0.25f);
  return (Command){(int8_t)stick->x, (int8_t)stick->y, *buttons};
}

TEST(sixteen_stages_of_four_minutes_on_an_analog_stick_take_under_200_kb) {
  enum { STAGES = 16, STAGE_TICKS = 4 * 60 * TICKS_PER_SECOND };
  Tour *tour = tour_of(PROJECT_FOLDER "/levels/01-coast.yaml", (Setup){.players = 1});
  Replay *replay = replay_create();
  Random random = random_stream(11, 0);
  Vec2 stick = {0}, goal = {0};
  uint8_t buttons = 0;
  for (int number = 1; number <= STAGES; number++) {
    ReplayStage *stage = replay_add_stage(replay, tour->level, &tour->world->setup, number);
    for (int tick = 0; tick < STAGE_TICKS; tick++)
      LIST_PUSH(&replay->arena, stage->commands, (Commands){{restless_hand(&random, &stick, &goal, &buttons)}});
    for (int second = 0; second < STAGE_TICKS / TICKS_PER_SECOND; second++)
      LIST_PUSH(&replay->arena, stage->hashes, (uint32_t)random_bits(&random));
  }
  struct stat status;
  assert_int_equal(stat(save(replay, "campaign.squall"), &status), 0);
  assert_in_range(status.st_size, 20000, 200000);
  replay_free(replay);
  tour_free(tour);
}

TEST(the_level_that_was_kept_from_version_1_still_loads) {
  Tour *tour = tour_of(PROJECT_FOLDER "/tests/fixtures/level.yaml", (Setup){.players = 1});
  assert_int_equal(tour->level->waves.count, 6);
  assert_int_equal(tour->level->unused.count, 0);
  tour_free(tour);
}

TEST(the_golden_replays_still_play_in_step) {
  PathList paths =
      folder_list(scratch_arena(), PROJECT_FOLDER "/tests/golden", (const char *[]){REPLAY_EXTENSION, NULL});
  assert_true(paths.count >= 3);
  for (int i = 0; i < paths.count; i++) assert_string_equal(fault_of(paths.items[i]), "");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_replay_reads_back_as_it_was_recorded),
      cmocka_unit_test(it_plays_after_its_level_and_side_files_are_deleted),
      cmocka_unit_test(it_needs_neither_the_stock_files_nor_the_art),
      cmocka_unit_test(it_holds_no_path_of_this_machine),
      cmocka_unit_test(verifying_names_the_first_second_that_differs),
      cmocka_unit_test(a_score_that_was_not_earned_does_not_verify),
      cmocka_unit_test(a_stage_must_begin_as_the_one_before_ended),
      cmocka_unit_test(every_cut_is_refused),
      cmocka_unit_test(every_altered_byte_is_refused),
      cmocka_unit_test(forged_contents_with_a_good_checksum_are_refused_or_play_safely),
      cmocka_unit_test(sixteen_stages_of_four_minutes_on_an_analog_stick_take_under_200_kb),
      cmocka_unit_test(the_level_that_was_kept_from_version_1_still_loads),
      cmocka_unit_test(the_golden_replays_still_play_in_step),
      cmocka_unit_test(nor_does_one_that_is_claimed_for_no_ticks_at_all),
      cmocka_unit_test(only_the_first_stage_may_skip_ahead),
      cmocka_unit_test(too_many_stages_are_refused_with_the_limit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
