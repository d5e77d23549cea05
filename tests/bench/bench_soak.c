// Ten hours of random input through every page, as fast as it will go, with the heap in use after each hour.
// Built with SQUALL_SANITIZE it also finds leaks, though it cannot then see the heap.
#include <malloc.h>

#include "desktop/monkey.h"

TEST(ten_hours_of_random_input) {
  enum { HOUR = 3600 * TICKS_PER_SECOND, ACTIONS = 400 };
  monkey_prepare();
  Random random = {2};
  for (int64_t hour = 1; hour <= 10; hour++) {
    while (monkey_visit_every_page(&random, ACTIONS) < hour * HOUR) continue;
    app_go_to_title(game);
    struct mallinfo2 heap = mallinfo2();
    print_message("hour %2d: %.1f MiB\n", (int)hour,
                  (double)(heap.uordblks + heap.hblkhd - arena_size(scratch_arena())) / (1 << 20));
  }
  game_restart();
  assert_saved_files_load();
}

int main(void) {
  const struct CMUnitTest tests[] = {IN_A_GAME(ten_hours_of_random_input)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
