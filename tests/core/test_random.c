// Random streams and the hash that keys them.
#include "base/random.h"
#include "support/check.h"

enum { DRAWS = 60000 };

// Replays depend on these. They are SplitMix64's published first outputs for the state 0.
TEST(the_generator_is_splitmix64) {
  Random random = {0};
  assert_true(random_bits(&random) == 0xe220a8397b1dcdafu);
  assert_true(random_bits(&random) == 0x6e789e6aa1b965f4u);
  assert_true(random_bits(&random) == 0x06c45d188009454fu);
}

TEST(each_seed_and_key_has_a_stream_of_its_own) {
  enum { SIDE = 40 };
  uint64_t firsts[SIDE * SIDE];
  for (int i = 0; i < SIDE * SIDE; i++) {
    Random random = random_stream((uint64_t)(i / SIDE), (uint64_t)(i % SIDE));
    firsts[i] = random_bits(&random);
    for (int j = 0; j < i; j++) assert_true(firsts[i] != firsts[j]);
  }
}

TEST(a_fork_does_not_follow_its_maker) {
  Random maker = random_stream(1, 0), fork = random_fork(&maker);
  int agreements = 0;
  for (int i = 0; i < DRAWS; i++) {
    int side = random_whole(&maker, 0, 1);
    agreements += side == random_whole(&fork, 0, 1);
  }
  assert_in_range(agreements, 29500, 30500); // four standard deviations
}

TEST(a_range_is_covered_evenly) {
  Random random = random_stream(2, 0);
  int in_tenth[10] = {0};
  for (int i = 0; i < DRAWS; i++) {
    double value = random_in(&random, (Range){-20, 80});
    assert_true(value >= -20 && value < 80);
    in_tenth[(int)((value + 20) / 10)]++;
  }
  for (int i = 0; i < 10; i++) assert_in_range(in_tenth[i], 5700, 6300);
  assert_near(random_in(&random, (Range){0.1, 0.1}), 0.1, 0);
}

TEST(whole_numbers_include_both_ends) {
  Random random = random_stream(3, 0);
  int times[6] = {0};
  for (int i = 0; i < DRAWS; i++) {
    int value = random_whole(&random, -2, 3);
    assert_in_range(value + 2, 0, 5);
    times[value + 2]++;
  }
  for (int i = 0; i < 6; i++) assert_in_range(times[i], 9600, 10400);
}

TEST(a_hash_depends_on_order_and_boundaries_but_not_on_the_sign_of_zero) {
  assert_true(hash_integer(hash_integer(0, 1), 2) != hash_integer(hash_integer(0, 2), 1));
  assert_true(hash_text(hash_text(0, "ab"), "c") != hash_text(hash_text(0, "a"), "bc"));
  assert_true(hash_number(7, -0.0) == hash_number(7, 0.0));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_generator_is_splitmix64),
      cmocka_unit_test(each_seed_and_key_has_a_stream_of_its_own),
      cmocka_unit_test(a_fork_does_not_follow_its_maker),
      cmocka_unit_test(a_range_is_covered_evenly),
      cmocka_unit_test(whole_numbers_include_both_ends),
      cmocka_unit_test(a_hash_depends_on_order_and_boundaries_but_not_on_the_sign_of_zero),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
