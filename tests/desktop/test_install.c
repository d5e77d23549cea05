// The game as `cmake --install` leaves it, in a prefix with a space and an accent in its name, and then moved.
#include <stdlib.h>

#include "base/units.h"
#include "desktop/shell.h"
#include "support/check.h"

#define PREFIX "'moved café'"
#define INSTALLED PREFIX "/bin/squall"

static int install(void **state) {
  (void)state;
  return shell("cmake --install \"$(dirname \"$SQUALL\")\" --prefix \"$PWD/déjà vu\" && mv 'déjà vu' " PREFIX).status;
}

TEST(it_reads_its_own_files_and_not_the_checkouts) {
  assert_int_equal(shell("echo '  # installed' >>" PREFIX "/share/squall/levels/stock/starter.yaml").status, 0);
  assert_contains(shell(INSTALLED " new mine.yaml >/dev/null && cat mine.yaml").out, "# installed");
}

TEST(it_plays_and_draws_every_stage) {
  Outcome outcome = shell("for level in " PREFIX "/share/squall/levels/0*.yaml; do " INSTALLED
                          " snapshot \"$level\" --at 5 -o frame.png && echo drawn; done | wc -l");
  assert_string_equal(outcome.errors, "");
  assert_string_equal(outcome.out, "8\n");
  outcome = shell(INSTALLED " autoplay " PREFIX "/share/squall/levels/examples/boss.yaml");
  assert_contains(outcome.out, "cleared yes");
}

TEST(its_window_opens_on_a_level_and_keeps_running) {
  enum { TIMED_OUT = 124 };
  Outcome outcome = shell("SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 3 " INSTALLED " " PREFIX
                          "/share/squall/levels/01-coast.yaml --window 240x320 --user-dir user");
  assert_string_equal(outcome.errors, "");
  assert_int_equal(outcome.status, TIMED_OUT);
}

TEST(it_brings_what_a_desktop_needs_and_none_of_the_arts_sources) {
  static const char *const FILES[] = {"applications/squall.desktop",
                                      "icons/hicolor/256x256/apps/squall.png",
                                      "metainfo/game.squall.Squall.metainfo.xml",
                                      "man/man6/squall.6",
                                      "bash-completion/completions/squall",
                                      "squall/levels/squall.schema.json",
                                      "doc/squall/LICENSE",
                                      "doc/squall/OFL.txt",
                                      "doc/squall/SOUNDFONT.txt",
                                      "doc/squall/docs/tutorial.md"};
  for (int i = 0; i < COUNT_OF(FILES); i++)
    if (shell("test -s " PREFIX "/share/%s", FILES[i]).status) fail_msg("%s is missing", FILES[i]);
  assert_int_not_equal(shell("test -e " PREFIX "/share/squall/assets/source").status, 0);
}

TEST(the_built_assets_stay_under_64_mb) {
  assert_in_range(strtol(shell("du -sb " PREFIX "/share/squall/assets").out, NULL, 10), 1000000, 64000000);
}

TEST(the_man_page_names_every_command_and_option) {
  Outcome missing = shell(
      INSTALLED " --help | grep -oE -e '--[a-z-]+|^squall [a-z]+' | sed 's/^squall //' | sort -u >words;"
                "tr -d '\\\\' <" PREFIX "/share/man/man6/squall.6 | grep '^\\.B' >page; test $(wc -l <words) -gt 25 &&"
                "while read -r word; do grep -q -e \"$word\" page || echo \"$word\"; done <words");
  assert_int_equal(missing.status, 0);
  assert_string_equal(missing.out, "");
}

static const char *completed(const char *words, const char *previous, const char *word) {
  return shell(
             "bash -c '. \"$0/share/bash-completion/completions/squall\"; COMP_WORDS=(%s %s); "
             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _squall \"$0/bin/squall\" %s %s; echo \"${COMPREPLY[*]}\"' " PREFIX,
             words, word, word, previous)
      .out;
}

TEST(bash_completes_commands_their_own_options_and_difficulties) {
  assert_string_equal(completed("squall", "squall", "sn"), "snapshot\n");
  assert_string_equal(completed("squall", "squall", "--pl"), "--players\n");
  assert_string_equal(completed("squall trace", "trace", "--pl"), "--player\n");
  assert_string_equal(completed("squall map", "map", "--o"), "--output\n");
  assert_string_equal(completed("squall --difficulty", "--difficulty", "in"), "insane\n");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_reads_its_own_files_and_not_the_checkouts),
      cmocka_unit_test(it_plays_and_draws_every_stage),
      cmocka_unit_test(its_window_opens_on_a_level_and_keeps_running),
      cmocka_unit_test(it_brings_what_a_desktop_needs_and_none_of_the_arts_sources),
      cmocka_unit_test(the_built_assets_stay_under_64_mb),
      cmocka_unit_test(the_man_page_names_every_command_and_option),
      cmocka_unit_test(bash_completes_commands_their_own_options_and_difficulties),
  };
  return cmocka_run_group_tests(tests, install, NULL);
}
