// Files that are not the YAML that their writers meant. Each ^ marks where an error must point.
#include "core/mistakes.h"
#include "support/check.h"
#include "support/scratch.h"

TEST(a_missing_space_is_pointed_out_with_the_right_spelling) {
  assert_level_mistakes(
      {"waves: [{at^:1, enemy: dart}]", {"missing space after the colon; write 'at: 1'"}},
      {"waves: [{at^:1,enemy^:dart}]", {"write 'at: 1'", "write 'enemy: dart'"}},
      {"waves: [{enemy: dart, place^:[1, 2]}]", {"missing space after the colon; write 'place: [...'"}},
      {"waves: [{enemy: dart, é^:[1, 2]}]", {"missing space after the colon"}},
      {"waves:\n  - enemy^:dart\n    at: 1\n", {"write 'enemy: dart'"}},
      {"waves:\n  - enemy: dart\n    at^:1\n    x: 3\n", {"write 'at: 1'"}},
      {"name^:Test\n\n# the waves\nwaves: []\n", {"write 'name: Test'"}}, {"scroll^:45", {"write 'scroll: 45'"}},
      {"enemies: {a^:b}", {"write 'a: b'"}}, {"enemies: {a: {moods: {b^:c}}}", {"write 'b: c'"}},
      {"waves:\n  -^{enemy: dart}\n", {"missing space after the dash"}},
      {"waves:\n  - {enemy: dart}\n  -^enemy: dart\n", {"missing space after the dash"}});
}

TEST(a_missing_colon_dash_or_comma_is_named) {
  assert_level_mistakes({"^waves\n  - {enemy: dart}\n", {"this line has no colon"}},
                        {"name: x\n^waves\n  - {enemy: dart}\n", {"this line has no colon"}},
                        {"waves: [{^at 1, ^enemy=dart}]", {"a colon is missing; write 'at: 1'", "write 'enemy: dart'"}},
                        {"patterns: {a: [^wait 1, ^vanish]}", {"write 'wait: 1'", "write 'vanish:'"}},
                        {"waves:\n  - {enemy: dart}\n  ^{enemy: dart}\n", {"a dash is missing"}},
                        {"waves:\n  ^* {enemy: dart}\n", {"begin each item of a list with '- '"}},
                        {"waves: ^- {enemy: dart}\n", {"a list's items each begin a line of their own"}},
                        {"waves: [{at: 1 ^enemy: dart}]", {"a comma is missing before 'enemy'"}},
                        {"paths: {a: [[0, 200] ^[100, 300]]}",
                         {"a ',' or the closing ']' is missing from the '[' that opens at line 1, column 12"}},
                        {"waves:\n  - at: 1, enemy^: dart\n", {"several keys on one line need braces"}});
}

TEST(brackets_and_quotes_must_pair_up) {
  assert_level_mistakes({"waves:\n  - ^{enemy: dart\n  - {enemy: dart}\n",
                         {"the closing '}' is missing from the '{' that opens at line 2, column 5"}},
                        {"paths:\n  a: ^[[0, 200]\nwaves: []\n", {"the closing ']' is missing"}},
                        {"waves:\n  - {enemy: dart}^}\n", {"stray '}'"}},
                        {"waves:\n  - {enemy: dart}^,\n  - {enemy: dart}\n", {"stray ','"}},
                        {"waves: [{at: 1,^, enemy: dart}]", {"a value or a closing bracket is missing here"}},
                        {"name: ^\"Coast\nwaves: []\n", {"this quote is never closed"}});
}

TEST(wrong_indentation_is_pointed_out_on_its_own_line) {
  assert_level_mistakes(
      {"waves:\n^\t- {enemy: dart}\n", {"a tab is used for indentation; indent with spaces"}},
      {"waves:\n  - enemy: dart\n  ^\tat: 1\n", {"a tab is used for indentation"}},
      {"waves:\n  - {enemy: dart}\n   ^- {enemy: dart}\n", {"not indented like the lines that it belongs with"}},
      {"waves:\n  - enemy: dart\n  ^at: 1\n", {"not indented like"}},
      {"  scroll: 1\n^name: x\n", {"not indented like"}},
      {"waves:\n  - enemy: dart\n      ^at: 1\n", {"indented further than the key on line 2"}},
      {"enemies:\n  a:\n  ^speed: 3\n", {"'speed' is a key of an enemy; indent it further"}},
      {"enemies:\n  a: {}\n  ^waves:\n    - {enemy: a}\n", {"'waves' is a key of the level itself"}});
}

TEST(text_that_yaml_reads_as_something_else_needs_quotes) {
  assert_level_mistakes({"name: Stage 1^: the coast\n", {"put quotes round text that holds ': '"}},
                        {"name: [WIP] ^coast\n", {"put double quotes round the whole value"}},
                        {"name: ^*Best*\n", {"text that begins with '*' needs quotes"}},
                        {"name: ^@home\n", {"text that begins with '@' needs quotes"}},
                        {"name: ^!Boom\n", {"'!Boom' is a YAML tag"}},
                        {"enemies: ^!include more.yaml\n", {"'!include' is a YAML tag"}},
                        {"include: \"sub^\\my.yaml\"\n", {"a backslash is an escape; write '/'"}},
                        {"name: ^\"a\\0b\"\n", {"this text holds a zero character"}});
}

TEST(what_comes_along_with_pasted_text_is_named) {
  assert_level_mistakes({"waves:\n^\u00a0\u00a0- {enemy: dart}\n", {"this is a no-break space"}},
                        {"waves: [{enemy:^\u00a0dart}]", {"this is a no-break space"}},
                        {"^\u200bwaves: []", {"an invisible character (U+200B)"}},
                        {"waves:\n  ^– {enemy: dart}\n", {"this is a long dash; write '-'"}},
                        {"waves^：\n  - {enemy: dart}\n", {"this is a wide colon"}},
                        {"^```yaml\nwaves: []\n```\n", {"this line is Markdown"}},
                        {"^<<<<<<< HEAD\nwaves: []\n", {"this marks a merge conflict"}},
                        {"^// Mine\nwaves: []\n", {"a comment begins with '#'"}},
                        {"waves:\n  - {enemy: dart} ^// first\n", {"a comment begins with '#'"}});
}

TEST(a_file_is_one_document_of_unique_keys) {
  assert_level_mistakes({"^", {"the file is empty; a level begins with 'waves:'"}},
                        {"^# Nothing yet\n", {"the file is empty"}},
                        {"waves: []\n^---\nwaves: []\n", {"a second document begins here"}},
                        {"waves: []\nname: x\n^Waves: []\n", {"repeated key 'Waves'; it is already given on line 1"}},
                        {"waves: [{enemy: dart, at: 1, ^at: 2}]", {"repeated key 'at'"}},
                        {"waves: [{^[enemy]: dart}]", {"a key must be a word"}},
                        {"^%YAML 3.0\n---\nwaves: []", {"found incompatible YAML document"}});
}

TEST(aliases_and_merges_must_lead_somewhere) {
  assert_level_mistakes(
      {"waves: [&first {enemy: dart}, ^*frist]", {"no anchor '&frist' stands above this alias; did you mean 'first'?"}},
      {"waves: &all [^*all]", {"the alias '*all' refers to something that it is itself part of"}},
      {"waves: [&a {enemy: dart}, {<<: ^a}]", {"'<<' merges keys, so it needs an alias of a map"}});
}

TEST(only_the_first_syntax_error_is_reported) {
  assert_level_mistakes({"wavs: []\nname: ^@\nscroll: [\n", {"needs quotes"}});
}

TEST(columns_count_characters) {
  assert_level_mistakes({"{name: Ωμέγα敵, ^scrol: 1}", {"did you mean 'scroll'?"}},
                        {"name: x\r\n\r\n^scrol: 1\r\n", {"did you mean 'scroll'?"}});
}

TEST(another_encoding_is_pointed_out_at_its_first_odd_byte) {
  assert_level_mistakes({"scroll: 1\nname: é^\xff\n", {"this text is in another encoding; save the file as UTF-8"}},
                        {"name: é\n^\x1a", {"a control character (U+001A) stands here"}});
}

static void assert_bytes_give(const char *bytes, size_t length, const char *error) {
  assert_contains(printed_errors(errors_of(scratch_write_bytes("level.yaml", bytes, length))), error);
}

TEST(latin_1_and_wide_text_that_cannot_be_read_say_so) {
  assert_bytes_give("name: caf\xe9 noir\n", 16, ":1:11: error: this text is in another encoding");
  assert_bytes_give("a\0:\0", 4, ":1:2: error: this text is in another encoding");
  assert_bytes_give("\xff\xfex\0\n\0y\0\x00\xd8z\0", 12, ":2:2: error: the UTF-16 text is broken here");
}

TEST(an_error_is_printed_with_its_line_and_a_caret) {
  const char *path = scratch_write("level.yaml", "waves:\r\n  - {section: é,\tenemy: drat}\r\n");
  assert_string_equal(printed_errors(errors_of(path)),
                      arena_format(scratch_arena(),
                                   "%s:2:25: error: unknown enemy 'drat'; did you mean 'dart'?\n"
                                   "  - {section: é,\tenemy: drat}\n"
                                   "                \t       ^\n",
                                   path));
}

TEST(a_long_line_is_cut_down_to_the_part_round_the_caret) {
  const char *text = arena_format(scratch_arena(), "waves: [%s{enemy: drat}]", repeated_text("{enemy: dart}, ", 100));
  const Diagnostic *error = errors_of(scratch_write("level.yaml", text))->errors.items;
  assert_int_equal(error->column, 8 + 1500 + 9);
  assert_string_equal(error->excerpt + strlen(error->caret) - 1, "drat}]");
  assert_true(strlen(error->excerpt) < 120);
}

TEST(a_file_cannot_command_the_terminal_through_its_errors) {
  const char *printed = printed_errors(errors_of(scratch_write("level.yaml", "ground: \"\\e[2J\"\n")));
  assert_contains(printed, "unknown ground '?[2J'");
  assert_null(strchr(printed_errors(errors_of(scratch_write("level.yaml", "name: \x1b[2J\n"))), '\x1b'));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_missing_space_is_pointed_out_with_the_right_spelling),
      cmocka_unit_test(a_missing_colon_dash_or_comma_is_named),
      cmocka_unit_test(brackets_and_quotes_must_pair_up),
      cmocka_unit_test(wrong_indentation_is_pointed_out_on_its_own_line),
      cmocka_unit_test(text_that_yaml_reads_as_something_else_needs_quotes),
      cmocka_unit_test(what_comes_along_with_pasted_text_is_named),
      cmocka_unit_test(a_file_is_one_document_of_unique_keys),
      cmocka_unit_test(aliases_and_merges_must_lead_somewhere),
      cmocka_unit_test(only_the_first_syntax_error_is_reported),
      cmocka_unit_test(columns_count_characters),
      cmocka_unit_test(another_encoding_is_pointed_out_at_its_first_odd_byte),
      cmocka_unit_test(latin_1_and_wide_text_that_cannot_be_read_say_so),
      cmocka_unit_test(an_error_is_printed_with_its_line_and_a_caret),
      cmocka_unit_test(a_long_line_is_cut_down_to_the_part_round_the_caret),
      cmocka_unit_test(a_file_cannot_command_the_terminal_through_its_errors),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
