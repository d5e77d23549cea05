// Floating points stay legible when much is destroyed in one place.
#include "support/check.h"
#include "view/popups.h"

TEST(a_chain_of_kills_in_one_spot_shows_only_the_last) {
  Popups popups = {0};
  for (int tick = 0; tick < 30; tick += 3) popups_add(&popups, (Popup){{200 + (float)tick, 300}, 100, 4, tick});
  assert_int_equal(popups.count, 1);
  assert_int_equal(popups.items[0].born, 27);
}

TEST(a_small_prize_does_not_hide_a_large_one_until_that_has_faded) {
  Popups popups = {0};
  popups_add(&popups, (Popup){{200, 300}, 10000, 1, 0});
  popups_add(&popups, (Popup){{205, 300}, 100, 4, 5});
  assert_int_equal(popups.count, 1);
  assert_int_equal(popups.items[0].points, 10000);
  popups_add(&popups, (Popup){{205, 300}, 100, 4, 60});
  assert_int_equal(popups.count, 1);
  assert_int_equal(popups.items[0].points, 100);
}

TEST(prizes_in_different_places_all_show_up_to_the_limit) {
  Popups popups = {0};
  for (int i = 0; i < 2 * MAX_POPUPS; i++) {
    popups_add(&popups, (Popup){{(float)(i % 8) * 60, (float)(i - i % 8) * 5}, 1000, 1, 0});
    assert_int_equal(popups.count, least_int(i + 1, MAX_POPUPS));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_chain_of_kills_in_one_spot_shows_only_the_last),
      cmocka_unit_test(a_small_prize_does_not_hide_a_large_one_until_that_has_faded),
      cmocka_unit_test(prizes_in_different_places_all_show_up_to_the_limit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
