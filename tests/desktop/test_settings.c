// settings.yaml: what is written is read back, and a file that does not load is never lost.
#include <sys/stat.h>
#include <unistd.h>

#include "desktop/full_disk.h"
#include "desktop/game.h"
#include "platform/user_files.h"

#define FIXTURES PROJECT_FOLDER "/tests/fixtures/"

static void turn_music_down(void) {
  app_push(game, &OPTIONS_PAGE);
  TAPS(DOWN, 2);
  TAP(LEFT);
  TAP(ESCAPE);
}

TEST(a_file_of_version_one_is_read_and_written_back_the_same) {
  Settings settings;
  assert_true(settings_load(&settings, FIXTURES, &(Diagnostics){0}));
  assert_int_equal(settings.rotation, 3);
  assert_int_equal(settings.speed, 80);
  assert_int_equal(settings.difficulty, DIFFICULTY_HARD);
  assert_int_equal(settings.bindings.of[0][CONTROL_FIRE].keys[0], SDL_SCANCODE_COMMA);
  assert_int_equal(settings.bindings.of[0][CONTROL_FIRE].button, PAD_RIGHT_TRIGGER);
  const char *folder = user_folder(scratch_arena(), path_in(fresh_folder(), "Χρήστης/παιχνίδι"));
  assert_true(settings_save(&settings, folder, &(Diagnostics){0}));
  assert_string_equal(read_in(folder, "settings.yaml"), read_in(FIXTURES, "settings.yaml"));
}

TEST(every_key_and_every_button_survives_saving) {
  const char *folder = fresh_folder();
  for (int key = 1; key < SDL_NUM_SCANCODES;) {
    Settings saved = settings_default(), loaded;
    for (int i = 0; i < MAX_PLAYERS * CONTROL_COUNT; i++, key += 2)
      saved.bindings.of[i % 2][i / 2] =
          (Binding){{key % SDL_NUM_SCANCODES, (key + 1) % SDL_NUM_SCANCODES}, key / 2 % (PAD_BUTTON_COUNT + 1) - 1};
    assert_true(settings_save(&saved, folder, &(Diagnostics){0}));
    assert_true(settings_load(&loaded, folder, &(Diagnostics){0}));
    assert_memory_equal(&loaded.bindings, &saved.bindings, sizeof saved.bindings);
  }
}

TEST(a_damaged_or_newer_file_is_reported_and_never_overwritten) {
  static const char *const FILES[][2] = {{"speed: 60\nshaek: false\n", "line 2: unknown key 'shaek'"},
                                         {"speed: [60\n", "settings.yaml, line"},
                                         {"speed: 20\n", "from 50 to 100"},
                                         {"player1: {fire: {keys: [scancode 4x]}}\n", "unknown key 'scancode 4x'"},
                                         {"version: 2\nsparkle: true\n", "newer Squall"}};
  for (int i = 0; i < COUNT_OF(FILES); i++) {
    write_in(game->user_folder, "settings.yaml", FILES[i][0]);
    game_restart();
    assert_contains(game->notice[0], FILES[i][1]);
    assert_int_equal(game->settings.speed, i ? FULL_SPEED : 60);
    turn_music_down();
    assert_string_equal(read_in(game->user_folder, "settings.yaml"), FILES[i][0]);
  }
}

TEST(a_file_that_is_mended_while_the_game_runs_keeps_its_values) {
  write_in(game->user_folder, "settings.yaml", "speed: [60\n");
  game_restart();
  write_in(game->user_folder, "settings.yaml", "speed: 60\n");
  turn_music_down();
  game_restart();
  assert_int_equal(game->settings.speed, 60);
  assert_int_equal(game->settings.music_volume, 80);
}

TEST(a_full_disk_gives_a_message_and_leaves_the_old_file_whole) {
  write_in(game->user_folder, "settings.yaml", "speed: 60\n");
  Diagnostics diagnostics = {0};
  disk_set_full(true);
  bool is_saved = settings_save(&game->settings, game->user_folder, &diagnostics);
  disk_set_full(false);
  assert_false(is_saved);
  assert_contains(diagnostics.errors.items[0].message, "cannot save");
  diagnostics_free(&diagnostics);
  assert_string_equal(shell("cd %s; cat *", game->user_folder).out, "speed: 60\n");
}

TEST(a_folder_that_cannot_be_written_gives_messages_and_the_game_goes_on) {
  game->user_folder = path_in(write_in(game->user_folder, "a file", ""), "/");
  turn_music_down();
  assert_contains(game->notice[0], "settings.yaml: cannot save");
  game_play_as_campaign(WALL_LEVEL(0), 1);
  game_crash(true);
  app_go_to_title(game);
  assert_contains(game->notice[0], ".squall: cannot save");
  assert_int_equal(game->scores.count[DIFFICULTY_NORMAL], 1);
}

TEST(saving_keeps_a_symbolic_link_and_the_files_permissions) {
  const char *real = write_in(game->user_folder, "dotfiles/squall.yaml", "");
  assert_int_equal(chmod(real, 0600), 0);
  assert_int_equal(symlink(real, path_in(game->user_folder, "settings.yaml")), 0);
  turn_music_down();
  assert_contains(scratch_read(real, NULL), "music_volume: 80");
  struct stat status;
  assert_int_equal(stat(real, &status), 0);
  assert_int_equal(status.st_mode & 0777, 0600);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(a_file_of_version_one_is_read_and_written_back_the_same),
      IN_A_GAME(every_key_and_every_button_survives_saving),
      IN_A_GAME(a_damaged_or_newer_file_is_reported_and_never_overwritten),
      IN_A_GAME(a_file_that_is_mended_while_the_game_runs_keeps_its_values),
      IN_A_GAME(a_full_disk_gives_a_message_and_leaves_the_old_file_whole),
      IN_A_GAME(a_folder_that_cannot_be_written_gives_messages_and_the_game_goes_on),
      IN_A_GAME(saving_keeps_a_symbolic_link_and_the_files_permissions),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
