// Keys on a real X server whose keyboard is French.
#include "desktop/x_desktop.h"
#include "platform/bindings.h"
#include "support/check.h"

TEST(keys_are_labelled_as_the_layout_prints_them) {
  assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
  assert_string_equal(key_label(DEFAULT_BINDINGS.of[0][CONTROL_UP].keys[0]), "Z");
  assert_string_equal(key_label(DEFAULT_BINDINGS.of[0][CONTROL_LEFT].keys[0]), "Q");
  assert_string_equal(key_label(DEFAULT_BINDINGS.of[0][CONTROL_FIRE].keys[0]), "W");
  SDL_Quit();
}

#define ON_AZERTY(test) cmocka_unit_test_prestate_setup_teardown(test, desktop_start, desktop_stop, "fr")

int main(void) {
  const struct CMUnitTest tests[] = {
      ON_AZERTY(keys_are_labelled_as_the_layout_prints_them),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
