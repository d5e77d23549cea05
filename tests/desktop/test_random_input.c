// Nothing may crash under random input, and whatever is saved must load.
#include "desktop/monkey.h"

TEST(random_input_from_any_page_breaks_nothing) {
  monkey_prepare();
  assert_true(monkey_visit_every_page(&(Random){1}, 80) > 0);
  game_restart();
  assert_saved_files_load();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(random_input_from_any_page_breaks_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
