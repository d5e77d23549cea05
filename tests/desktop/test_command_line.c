// The commands that need no window, run as a user would from a folder of their own.
#include "desktop/recordings.h"
#include "desktop/sample_levels.h"
#include "desktop/shell.h"
#include "support/check.h"

static Outcome squall(int status, const char *arguments) {
  Outcome outcome = shell("env -u DISPLAY -u WAYLAND_DISPLAY \"$SQUALL\" %s", arguments);
  if (outcome.status != status)
    fail_msg("squall %s gave status %d, not %d:\n%s", arguments, outcome.status, status, outcome.errors);
  return outcome;
}

TEST(help_and_version_go_to_standard_output) {
  static const char *const PARTS[] = {"squall check",    "squall trace",   "squall autoplay", "squall verify",
                                      "squall snapshot", "--user-dir DIR", "Exit status"};
  const char *help = squall(0, "--help").out;
  for (int i = 0; i < COUNT_OF(PARTS); i++) assert_contains(help, PARTS[i]);
  assert_contains(squall(0, "trace -h").out, "--shots");
  assert_string_equal(squall(0, "--version").out, "squall " SQUALL_VERSION "\n");
  assert_contains(squall(1, "--version >/dev/full").errors, "cannot write the output");
}

TEST(bad_usage_gives_status_two_and_says_what_is_wrong) {
  static const char *const CASES[][2] = {{"chekc a.yaml", "did you mean 'check'?"},
                                         {"help", "Try 'squall --help'"},
                                         {"--sead 1", "did you mean '--seed'?"},
                                         {"--sead=12345", "did you mean '--seed'?"},
                                         {"-x", "unknown option '-x'"},
                                         {"--seed", "needs a value"},
                                         {"--seed -1", "cannot be '-1'"},
                                         {"--at 1,5", "cannot be '1,5'"},
                                         {"--players 3", "1 or 2"},
                                         {"--window 640", "1280x960"},
                                         {"--difficulty brutal", "easy, normal"},
                                         {"--autopilot=yes", "takes no value"},
                                         {"check", "needs a file"},
                                         {"check a --shots", "does not apply to check"},
                                         {"trace a b", "unexpected argument 'b'"},
                                         {"trace a --ticks 1.5", "cannot be '1.5'"},
                                         {"snapshot a --at 1", "needs --output"},
                                         {"a.squall --difficulty hard", "replay"}};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    Outcome outcome = squall(2, CASES[i][0]);
    assert_contains(outcome.errors, CASES[i][1]);
    assert_string_equal(outcome.out, "");
  }
}

TEST(every_command_gives_status_one_for_a_bad_file) {
  static const char *const COMMANDS[] = {"--user-dir user", "check",  "trace",
                                         "autoplay",        "verify", "snapshot -o out.png"};
  for (int i = 0; i < COUNT_OF(COMMANDS); i++)
    assert_contains(squall(1, arena_format(scratch_arena(), "%s absent.yaml", COMMANDS[i])).errors,
                    "absent.yaml: error: cannot read");
}

TEST(check_goes_through_every_file) {
  scratch_write("καλό.yaml", BRIEF_LEVEL);
  scratch_write("bad.yaml", BROKEN_LEVEL);
  Outcome outcome = squall(1, "check bad.yaml καλό.yaml");
  assert_contains(outcome.errors, "bad.yaml:2:19: error:");
  assert_string_equal(outcome.out, "καλό.yaml: ok\n");
}

TEST(trace_lists_enemies_or_shots_and_keeps_names_as_text) {
  scratch_write("traced.yaml", "enemies:\n"
                               "  '=a,\"b': {speed: 60, path: [[0, 100]], guns: [{pattern: [fire: {speed: 120}]}]}\n"
                               "waves: [{enemy: '=a,\"b', x: 100, y: 50}]\n");
  assert_string_equal(squall(0, "trace traced.yaml --ticks 2").out, "tick,id,enemy,x,y,mood\n"
                                                                    "0,1,\"'=a,\"\"b\",100.000,50.000,\n"
                                                                    "1,1,\"'=a,\"\"b\",100.000,51.000,\n");
  assert_string_equal(squall(0, "trace traced.yaml --shots --ticks 9 --player 20,50").out,
                      "tick,x,y,direction,speed\n"
                      "0,100.000,50.000,270.000,120.000\n");
}

TEST(autoplay_records_a_replay_that_verifies_without_its_level) {
  scratch_write("brief.yaml", BRIEF_LEVEL);
  const char *played = squall(0, "autoplay brief.yaml --record brief.squall").out;
  assert_contains(played, "cleared yes\ndeaths 0\n");
  assert_contains(squall(1, "autoplay brief.yaml --record absent/brief.squall").errors, "cannot write");
  shell("rm brief.yaml; head -c 100 brief.squall >cut.squall");
  assert_string_equal(squall(0, "verify brief.squall").out, strstr(played, "score "));
  assert_contains(squall(1, "verify cut.squall").errors, "cut.squall: error:");
}

TEST(autoplay_fails_on_a_level_that_cannot_be_survived) {
  scratch_write("doom.yaml", "rules: {linger: 600, ship: {lives: 1, bombs: 0}}\n"
                             "enemies: {doom: {hold: screen, radius: 1000, health: 1000000}}\n"
                             "waves: [{enemy: doom, x: 240, y: 320}]\n");
  assert_contains(squall(1, "autoplay doom.yaml").out, "cleared no\ndeaths 4\nbombs 0\ncontinues 3\n");
}

TEST(snapshot_writes_a_png_of_960_by_1280_for_a_level_or_a_replay) {
  scratch_write("wall.yaml", WALL_LEVEL(0));
  recording_save(recording_of(WALL_LEVEL(0), 200), scratch_path(""), "wall.squall");
  squall(0, "snapshot wall.yaml --at 1 -o level.png");
  squall(0, "snapshot wall.squall --at 1 -o replay.png");
  assert_memory_equal(read_in(scratch_path(""), "level.png") + 12, "IHDR\0\0\x03\xc0\0\0\x05\0", 12);
  assert_int_equal(shell("cmp level.png replay.png").status, 1);
}

TEST(autoplay_and_review_say_when_they_give_up_on_a_level_that_never_ends) {
  scratch_write("endless.yaml", "cues: [{at: 1, scroll: 0}]\nwaves: [{enemy: tank, place: [100, -900]}]\n");
  assert_contains(squall(1, "autoplay endless.yaml").out, "gave_up stage 1 at 1800.00\ncleared no");
  assert_contains(squall(1, "review endless.yaml").errors, "endless.yaml: error: the autopilot gave up after 1800 s");
}

TEST(a_contact_sheet_of_four_frames_is_two_by_two) {
  scratch_write("wall.yaml", WALL_LEVEL(0));
  squall(0, "snapshot wall.yaml --frames 4 --every 0.1 -o sheet.png");
  assert_memory_equal(read_in(scratch_path(""), "sheet.png") + 12, "IHDR\0\0\x03\xc0\0\0\x05\0", 12);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(help_and_version_go_to_standard_output),
      cmocka_unit_test(bad_usage_gives_status_two_and_says_what_is_wrong),
      cmocka_unit_test(every_command_gives_status_one_for_a_bad_file),
      cmocka_unit_test(check_goes_through_every_file),
      cmocka_unit_test(trace_lists_enemies_or_shots_and_keeps_names_as_text),
      cmocka_unit_test(autoplay_records_a_replay_that_verifies_without_its_level),
      cmocka_unit_test(autoplay_fails_on_a_level_that_cannot_be_survived),
      cmocka_unit_test(snapshot_writes_a_png_of_960_by_1280_for_a_level_or_a_replay),
      cmocka_unit_test(autoplay_and_review_say_when_they_give_up_on_a_level_that_never_ends),
      cmocka_unit_test(a_contact_sheet_of_four_frames_is_two_by_two),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
