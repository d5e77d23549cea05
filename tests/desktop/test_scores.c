// scores.yaml and its rescue file.
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "desktop/full_disk.h"
#include "desktop/shell.h"
#include "platform/scores.h"
#include "platform/user_files.h"
#include "support/check.h"

static bool add_to(Scores *scores, const char *folder, Difficulty difficulty, int64_t points) {
  Diagnostics diagnostics = {0};
  bool is_saved = scores_add(scores, difficulty, (Score){"A\"\\", points}, folder, &diagnostics);
  bool is_reported = diagnostics_count(&diagnostics);
  diagnostics_free(&diagnostics);
  assert_true(is_saved != is_reported);
  return is_saved;
}

static bool add(const char *folder, int64_t points) { return add_to(&(Scores){0}, folder, DIFFICULTY_NORMAL, points); }

static Scores loaded_from(const char *folder) {
  Scores scores = {0};
  assert_true(scores_load(&scores, folder, &(Diagnostics){0}));
  return scores;
}

TEST(a_file_of_version_one_is_read_and_written_back_the_same) {
  const char *fixture = read_in(PROJECT_FOLDER, "/tests/fixtures/scores.yaml"),
             *folder = path_in(fresh_folder(), "Χρήστης/");
  write_in(folder, "scores.yaml", fixture);
  Scores scores = loaded_from(folder);
  assert_int_equal(scores.best[DIFFICULTY_NORMAL][0].points, 5123456789);
  assert_true(scores.best[DIFFICULTY_NORMAL][1].assisted);
  assert_string_equal(scores_last_initials(&scores), "ΑΒΓ");
  assert_true(add(folder, 0));
  assert_string_equal(read_in(folder, "scores.yaml"), fixture);
}

TEST(the_best_ten_are_kept_in_order_and_a_tie_is_two_scores) {
  static const int ADDED[] = {5, 12, 1, 9, 9, 3, 7, 11, 2, 8, 4, 10}, KEPT[] = {12, 11, 10, 9, 9, 8, 7, 5, 4, 3};
  const char *folder = fresh_folder();
  for (int i = 0; i < COUNT_OF(ADDED); i++) assert_true(add(folder, ADDED[i]));
  Scores scores = loaded_from(folder);
  for (int i = 0; i < SCORES_KEPT; i++) assert_int_equal(scores.best[DIFFICULTY_NORMAL][i].points, KEPT[i]);
  assert_string_equal(scores_last_initials(&scores), "A\"\\");
  assert_int_equal(scores_rank(&scores, DIFFICULTY_NORMAL, 3), SCORES_KEPT);
}

TEST(scores_wait_in_the_rescue_file_until_a_damaged_or_newer_one_is_mended) {
  static const char *const DAMAGED[] = {"normal: [{initials: ABCD, score: 50}]\n",
                                        "normal: [{initials: ABD, score: 1.234}]\n", "normal: [{initials: ABD, sc",
                                        "version: 2\n"};
  for (int i = 0; i < COUNT_OF(DAMAGED); i++) {
    const char *folder = fresh_folder();
    write_in(folder, "scores.yaml", DAMAGED[i]);
    assert_false(add(folder, 70));
    assert_string_equal(read_in(folder, "scores.yaml"), DAMAGED[i]);
    write_in(folder, "scores.yaml", "normal: [{initials: ABD, score: 50}]\n");
    assert_true(add(folder, 60));
    assert_false(file_exists(path_in(folder, "scores-rescued.yaml")));
    Scores scores = loaded_from(folder);
    assert_int_equal(scores.count[DIFFICULTY_NORMAL], 3);
    assert_int_equal(scores.best[DIFFICULTY_NORMAL][0].points, 70);
  }
}

TEST(a_score_that_met_a_full_disk_is_saved_with_the_next) {
  const char *folder = fresh_folder();
  Scores scores = {0};
  add_to(&scores, folder, DIFFICULTY_EASY, 1);
  disk_set_full(true);
  bool is_saved = add_to(&scores, folder, DIFFICULTY_EASY, 2);
  disk_set_full(false);
  assert_false(is_saved);
  assert_int_equal(loaded_from(folder).count[DIFFICULTY_EASY], 1);
  add_to(&scores, folder, DIFFICULTY_EASY, 3);
  assert_int_equal(loaded_from(folder).count[DIFFICULTY_EASY], 3);
}

TEST(copies_that_save_at_once_lose_none_of_each_others_scores) {
  const char *folder = fresh_folder();
  for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
    if (fork() != 0) continue;
    for (int points = 1; points <= SCORES_KEPT; points++) add_to(&(Scores){0}, folder, difficulty, points);
    _exit(EXIT_SUCCESS);
  }
  while (wait(NULL) > 0) continue;
  Scores scores = loaded_from(folder);
  for (int i = 0; i < DIFFICULTY_COUNT; i++) assert_int_equal(scores.count[i], SCORES_KEPT);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_file_of_version_one_is_read_and_written_back_the_same),
      cmocka_unit_test(the_best_ten_are_kept_in_order_and_a_tie_is_two_scores),
      cmocka_unit_test(scores_wait_in_the_rescue_file_until_a_damaged_or_newer_one_is_mended),
      cmocka_unit_test(a_score_that_met_a_full_disk_is_saved_with_the_next),
      cmocka_unit_test(copies_that_save_at_once_lose_none_of_each_others_scores),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
