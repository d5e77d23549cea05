// Every level that the README and the guides show passes `squall check` without a warning.
#include "desktop/shell.h"
#include "support/check.h"

// Returns how many there were.
static int check_examples(const char *page) {
  const char *opening = "```yaml\n", *text = scratch_read(page, NULL);
  int count = 0;
  for (; (text = strstr(text, opening)); count++) {
    text += strlen(opening);
    scratch_write("example.yaml", arena_text(scratch_arena(), text, (size_t)(strstr(text, "```") - text)));
    Outcome outcome = shell("$SQUALL check example.yaml");
    assert_string_equal(outcome.errors, "");
    assert_int_equal(outcome.status, 0);
  }
  return count;
}

TEST(every_level_in_the_tutorial_loads_without_a_warning) {
  assert_true(check_examples(PROJECT_FOLDER "/docs/tutorial.md") >= 3);
}

TEST(every_level_in_the_manual_loads_given_the_files_that_it_names) {
  Outcome outcome = shell(
      "from='%s'; $SQUALL new reef.yaml && $SQUALL new harbour.yaml && mkdir art && "
      "cp \"$from/docs/pictures/workshop.jpg\" art/desert.jpg && cp \"$from/assets/music/clear.ogg\" desert.ogg && "
      "cp \"$from/assets/sounds/hit.wav\" zap.wav && $SQUALL snapshot reef.yaml --at 0 -o art/moth.png",
      PROJECT_FOLDER);
  assert_string_equal(outcome.errors, "");
  assert_true(check_examples(PROJECT_FOLDER "/docs/workshop.md") >= 3);
}

TEST(the_levels_in_the_readme_and_the_bulletml_page_load) {
  scratch_write("spiral.xml", "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>");
  assert_int_equal(check_examples(PROJECT_FOLDER "/README.md") + check_examples(PROJECT_FOLDER "/docs/bulletml.md"), 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_levels_in_the_readme_and_the_bulletml_page_load),
      cmocka_unit_test(every_level_in_the_tutorial_loads_without_a_warning),
      cmocka_unit_test(every_level_in_the_manual_loads_given_the_files_that_it_names),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
