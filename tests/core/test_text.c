// Characters, case folding, numbers and suggestions.
#include <locale.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/units.h"
#include "support/check.h"
#include "support/scratch.h"

TEST(characters_of_every_length_are_read) {
  const char *text = "aé€\xf0\x9f\x98\x80";
  const uint32_t expected[] = {'a', 0xe9, 0x20ac, 0x1f600};
  for (int i = 0; i < COUNT_OF(expected); i++) assert_int_equal(text_next(&text), expected[i]);
  assert_string_equal(text, "");
}

TEST(a_malformed_character_costs_one_byte) {
  const char *const malformed[] = {"\x80",         "\xe9 ",        "\xe2\x82",        "\xc0\xaf",
                                   "\xe0\x81\x81", "\xed\xa0\x80", "\xf4\x90\x80\x80"};
  for (int i = 0; i < COUNT_OF(malformed); i++) {
    const char *text = malformed[i];
    assert_int_equal(text_next(&text), REPLACEMENT_CHARACTER);
    assert_ptr_equal(text, malformed[i] + 1);
  }
}

TEST(latin_greek_and_cyrillic_fold_to_lower_case) {
  const char *const cases[][2] = {
      {"Fast_DART 2@[", "fast_dart 2@["}, {"ÀÉÖØÞ×ß", "àéöøþ×ß"},   {"ŁÓDŹ ČŘŽŐŸȘȚ", "łódź čřžőÿșț"},
      {"ΆΈΌΏ ΑΩΣ ς", "άέόώ αωσ σ"},       {"ЁЖИК ЯЇҐ", "ёжик яїґ"}, {"敵 \xe9", "敵 \xe9"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    assert_string_equal(text_fold(scratch_arena(), cases[i][0]), cases[i][1]);
    assert_string_equal(text_fold(scratch_arena(), cases[i][1]), cases[i][1]);
  }
}

static void assert_numbers_are_read(void) {
  const struct {
    const char *text;
    double value;
    const char *rest;
  } cases[] = {
      {"12", 12, ""},           {"-.5", -0.5, ""},
      {"+0.1", 0.1, ""},        {"3.", 3, ""},
      {"010", 10, ""},          {"1e3", 1000, ""},
      {"2.5E-2", 0.025, ""},    {"1..2", 1, "..2"},
      {"0.5..1", 0.5, "..1"},   {"0,5", 0, ",5"},
      {"2e", 2, "e"},           {"0x10", 0, "x10"},
      {"747.871", 747.871, ""}, {"1e-99999999999999999999", 0, ""},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    const char *text = cases[i].text;
    double value;
    assert_true(text_number(&text, &value));
    assert_near(value, cases[i].value, 0);
    assert_string_equal(text, cases[i].rest);
  }
}

TEST(numbers_are_read_exactly_and_no_further) { assert_numbers_are_read(); }

TEST(what_is_no_number_is_left_unread) {
  const char *const others[] = {"", "-", ".", "..2", "e3", "nan", "inf", " 1"};
  for (int i = 0; i < COUNT_OF(others); i++) {
    const char *text = others[i];
    assert_false(text_number(&text, &(double){0}));
    assert_ptr_equal(text, others[i]);
  }
}

TEST(any_number_that_printf_writes_is_read_back_bit_for_bit) {
  for (int i = 1; i < 3000; i++) {
    double written = sin(i) * pow(10, i % 41 - 20), value;
    const char *text = arena_format(scratch_arena(), "%.17g", written);
    assert_true(text_number(&text, &value) && value == written);
  }
}

// Few machines have such a locale installed, so one is compiled into the scratch folder, where there is a compiler.
static bool use_comma_locale(void) {
  if (setlocale(LC_NUMERIC, "de_DE.UTF-8")) return true;
  const char *source =
      scratch_write("comma.txt", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
  const char *command =
      arena_format(scratch_arena(), "localedef -c -i '%s' '%s' >/dev/null 2>&1", source, scratch_path("comma"));
  if (system(command) < 0) return false; // otherwise it only warns of the categories left out
  setenv("LOCPATH", scratch_path(""), true);
  return setlocale(LC_NUMERIC, "comma") != NULL;
}

TEST(numbers_ignore_a_locale_with_a_decimal_comma) {
  if (!use_comma_locale()) skip();
  assert_near(strtod("0,5", NULL), 0.5, 0);
  assert_numbers_are_read();
  setlocale(LC_NUMERIC, "C");
}

static const char *suggestion_for(const char *word) {
  const char *const candidates[] = {"at",    "x",    "path",     "count",     "speed",      "enemies",
                                    "waves", "dart", "dart_red", "road_tank", "avoid_shots"};
  Suggestion suggestion = {.word = word};
  for (int i = 0; i < COUNT_OF(candidates); i++) suggestion_offer(&suggestion, candidates[i]);
  return suggestion.nearest ? suggestion.nearest : "";
}

TEST(slips_of_the_finger_get_the_nearest_word) {
  const char *const cases[][2] = {
      {"cuont", "count"},   {"sped", "speed"},       {"pathh", "path"},          {"dert", "dart"},
      {"ta", "at"},         {"dartred", "dart_red"}, {"road-tank", "road_tank"}, {"enemy", "enemies"},
      {"dart.png", "dart"}, {"max_speed", "speed"},  {"shots", "avoid_shots"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) assert_string_equal(suggestion_for(cases[i][0]), cases[i][1]);
}

TEST(other_words_get_no_suggestion) {
  const char *const others[] = {"health", "lives",    "z",
                                "",       "zeppelin", "a_word_far_longer_than_any_that_is_worth_comparing_dart"};
  for (int i = 0; i < COUNT_OF(others); i++) assert_string_equal(suggestion_for(others[i]), "");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(characters_of_every_length_are_read),
      cmocka_unit_test(a_malformed_character_costs_one_byte),
      cmocka_unit_test(latin_greek_and_cyrillic_fold_to_lower_case),
      cmocka_unit_test(numbers_are_read_exactly_and_no_further),
      cmocka_unit_test(what_is_no_number_is_left_unread),
      cmocka_unit_test(any_number_that_printf_writes_is_read_back_bit_for_bit),
      cmocka_unit_test(numbers_ignore_a_locale_with_a_decimal_comma),
      cmocka_unit_test(slips_of_the_finger_get_the_nearest_word),
      cmocka_unit_test(other_words_get_no_suggestion),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
