// Saving a level keeps its encoding, and loses neither the user's edits nor a change made outside.
#include <sys/stat.h>

#include "desktop/shell.h"
#include "editor/level_store.h"
#include "platform/user_files.h"
#include "support/check.h"
#include "support/levels.h"

static LevelStore store;
static Document document;
static const char *folder, *user_levels;

static void open_and_edit(const char *path) {
  Diagnostics diagnostics = {0};
  user_levels = fresh_folder();
  assert_true(store_open(&store, &document, path, user_levels, &diagnostics));
  Route scroll = route_top("scroll");
  assert_true(document_set(&document, &scroll, "9") && document_commit(&document));
}

static void start_with(const char *text) {
  folder = fresh_folder();
  open_and_edit(write_in(folder, "level.yaml", text));
}

static int close_store(void **state) {
  (void)state;
  document_free(&document);
  store_free(&store);
  return 0;
}

static void check_saved_bytes(const char *before, const char *after, size_t length) {
  open_and_edit(scratch_write_bytes("encoded.yaml", before, length));
  assert_true(store_save(&store, &document, NULL).succeeded);
  size_t saved_length;
  const char *saved = scratch_read(store.path, &saved_length);
  assert_int_equal(saved_length, length);
  assert_memory_equal(saved, after, length);
}

TEST(a_byte_order_mark_survives_a_save) {
  check_saved_bytes("\xef\xbb\xbfscroll: 1\r\n", "\xef\xbb\xbfscroll: 9\r\n", 14);
}

TEST(little_endian_utf_16_survives_a_save) {
  check_saved_bytes("\xff\xfes\0c\0r\0o\0l\0l\0:\0 \0"
                    "1\0 \0#\0\xe9\0",
                    "\xff\xfes\0c\0r\0o\0l\0l\0:\0 \0"
                    "9\0 \0#\0\xe9\0",
                    26);
}

TEST(big_endian_utf_16_survives_a_save) {
  check_saved_bytes("\xfe\xff\0s\0c\0r\0o\0l\0l\0:\0 \0"
                    "1",
                    "\xfe\xff\0s\0c\0r\0o\0l\0l\0:\0 \0"
                    "9",
                    20);
}

TEST(a_save_takes_in_a_change_made_outside_to_other_lines) {
  start_with("scroll: 1\n\nname: A\n");
  write_in(folder, "level.yaml", "scroll: 1\n\nname: B\n# more\n");
  assert_contains(store_save(&store, &document, NULL).words, "merged");
  assert_string_equal(read_in(folder, "level.yaml"), "scroll: 9\n\nname: B\n# more\n");
  assert_false(store_has_unsaved(&store, &document));
}

TEST(edits_to_a_line_that_changed_outside_are_set_aside_and_undo_brings_them_back) {
  start_with("scroll: 1\n");
  write_in(folder, "level.yaml", "scroll: 2\n");
  assert_contains(store_save(&store, &document, NULL).words, "level-unsaved.yaml");
  assert_string_equal(read_in(folder, "level.yaml"), "scroll: 2\n");
  assert_string_equal(read_in(folder, "level-unsaved.yaml"), "scroll: 9\n");
  assert_true(document_undo(&document));
  assert_string_equal(document.text, "scroll: 9\n");
}

TEST(a_file_caught_empty_in_the_middle_of_a_save_changes_nothing) {
  start_with("scroll: 1\n");
  write_in(folder, "level.yaml", "");
  assert_null(store_refresh(&store, &document).words);
  assert_string_equal(document.text, "scroll: 9\n");
}

TEST(work_that_is_set_aside_never_replaces_earlier_work) {
  start_with("scroll: 1\n");
  write_in(folder, "level-unsaved.yaml", "earlier");
  assert_true(store_set_aside(&store, &document).succeeded);
  assert_string_equal(read_in(folder, "level-unsaved.yaml"), "earlier");
  assert_string_equal(read_in(folder, "level-unsaved-2.yaml"), "scroll: 9\n");
}

TEST(a_read_only_level_is_saved_as_a_copy_which_is_then_the_one_edited) {
  start_with("scroll: 1\n");
  chmod(store.path, 0444);
  for (int i = 0; i < 2; i++) assert_true(store_save(&store, &document, NULL).succeeded);
  assert_string_equal(read_in(folder, "level.yaml"), "scroll: 1\n");
  assert_string_equal(store.path, path_in(user_levels, "level.yaml"));
  assert_string_equal(read_in(user_levels, "level.yaml"), "scroll: 9\n");
}

TEST(the_copy_of_a_read_only_level_takes_its_side_files_along) {
  start_with("include: parts/foes.yaml\nwaves: {enemy: foe}\n");
  write_in(folder, "parts/foes.yaml", "enemies: {foe: {sprite: foe.png}}\n");
  shell("cp '%s/assets/sprites/dart.png' '%sparts/foe.png'", PROJECT_FOLDER, folder);
  chmod(store.path, 0444);
  assert_true(store_save(&store, &document, level_from_path(store.path)).succeeded);
  assert_true(file_exists(path_in(user_levels, "level/parts/foe.png")));
  assert_int_equal(level_from_path(path_in(user_levels, "level/level.yaml"))->waves.count, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_teardown(a_byte_order_mark_survives_a_save, close_store),
      cmocka_unit_test_teardown(little_endian_utf_16_survives_a_save, close_store),
      cmocka_unit_test_teardown(big_endian_utf_16_survives_a_save, close_store),
      cmocka_unit_test_teardown(a_save_takes_in_a_change_made_outside_to_other_lines, close_store),
      cmocka_unit_test_teardown(edits_to_a_line_that_changed_outside_are_set_aside_and_undo_brings_them_back,
                                close_store),
      cmocka_unit_test_teardown(a_file_caught_empty_in_the_middle_of_a_save_changes_nothing, close_store),
      cmocka_unit_test_teardown(work_that_is_set_aside_never_replaces_earlier_work, close_store),
      cmocka_unit_test_teardown(a_read_only_level_is_saved_as_a_copy_which_is_then_the_one_edited, close_store),
      cmocka_unit_test_teardown(the_copy_of_a_read_only_level_takes_its_side_files_along, close_store),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
