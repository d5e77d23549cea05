// Which replays are kept in the user's folder, and in what order they are listed.
#include "desktop/recordings.h"
#include "desktop/sample_levels.h"
#include "desktop/shell.h"
#include "platform/replay_library.h"
#include "platform/user_files.h"
#include "support/check.h"

static void keep(const char *folder, int64_t time, int64_t score, Difficulty difficulty) {
  Replay *replay = recording_of(WALL_LEVEL(0), 1);
  replay->time = time;
  replay->stages.items[0]->scores[0] = score;
  replay->stages.items[0]->setup.difficulty = difficulty;
  assert_true(library_keep(folder, replay, true, &(Diagnostics){0}));
  replay_free(replay);
}

TEST(the_latest_twenty_and_the_best_three_of_each_difficulty_are_kept) {
  static const int BEST[] = {5, 2500, 2400, 2300};
  const char *folder = fresh_folder();
  keep(folder, 0, 5, DIFFICULTY_HARD);
  for (int64_t i = 1; i <= 25; i++) keep(folder, i, (26 - i) * 100, DIFFICULTY_NORMAL);
  ReplayEntries kept = library_list(scratch_arena(), folder);
  assert_int_equal(kept.count, 24);
  for (int i = 0; i < 4; i++) assert_int_equal(kept.items[i].score, BEST[i]);
  for (int i = 0; i < 20; i++) assert_int_equal(kept.items[4 + i].time, 25 - i);
}

TEST(making_room_never_touches_the_users_own_files_nor_the_run_just_played) {
  static const char *const OWN[] = {"replays/19700101-000000-001.squall", "replays/recent/1969-12-31-23-59-59.squall",
                                    "replays/recent/19690101-000000-001 copy.squall",
                                    "replays/best/normal-000000000001-19700101-000000.squall"};
  const char *folder = fresh_folder();
  for (int i = 0; i < COUNT_OF(OWN); i++) write_in(folder, OWN[i], "mine");
  for (int i = 1; i <= 22; i++) keep(folder, 1000 + i, i, DIFFICULTY_NORMAL);
  keep(folder, 5, 0, DIFFICULTY_NORMAL); // the clock has been set back
  for (int i = 0; i < COUNT_OF(OWN); i++) assert_string_equal(read_in(folder, OWN[i]), "mine");
  assert_true(file_exists(path_in(folder, "replays/recent/19700101-000005-001.squall")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_latest_twenty_and_the_best_three_of_each_difficulty_are_kept),
      cmocka_unit_test(making_room_never_touches_the_users_own_files_nor_the_run_just_played),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
