// Levels that are huge, or damaged, give an error and never a crash or a hang.
#include <unistd.h>

#include "core/example_level.h"
#include "core/mistakes.h"
#include "load/campaign.h"
#include "load/level_file.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

static void assert_refused(const char *text, const char *error) {
  assert_contains(printed_errors(errors_of(scratch_write("level.yaml", text))), error);
}

TEST(nesting_is_limited) {
  assert_level_mistakes(
      {TEXT("waves: %s^%s", repeated_text("[", 63), repeated_text("[", 100000)), {"nested more than 64 deep"}});
  assert_refused(TEXT("a: &a0 []\n%s", repeated_text("a%1$d: &a%2$d [*a%1$d]\n", 70)), "nested more than 64 deep");
  assert_refused(TEXT("patterns: {a: %s[wait: 1]%s}", repeated_text("[repeat: {do: ", 13), repeated_text("}]", 13)),
                 "repeats are nested more than 12 deep");
  assert_refused(TEXT("enemies:\n%s  e101: {}", repeated_text("  e%1$d: {like: e%2$d}\n", 101)),
                 "'like' is chained more than 100 deep");
}

TEST(aliases_cannot_multiply_past_memory) {
  assert_refused(TEXT("a: &a0 []\n%s", repeated_text("a%1$d: &a%2$d [*a%1$d, *a%1$d]\n", 40)),
                 "the file holds more than 4000000 values");
  const char *moods = repeated_text("m%1$d: {}, ", 256), *copies = repeated_text("  e%1$d: *a\n", 5000);
  const Diagnostics *found =
      errors_of(scratch_write("level.yaml", TEXT("enemies:\n  a: &a {moods: {%s}}\n%s", moods, copies)));
  assert_int_equal(found->errors.count, 1);
  assert_contains(found->errors.items[0].message, "the level takes more than 256 MiB");
}

TEST(lists_are_limited_and_may_be_full) {
  assert_level_mistakes(
      {TEXT("enemies: {a: {guns: ^[%s]}}", repeated_text("aimed, ", 9)), {"'guns' has 9 entries, and the most is 8"}},
      {TEXT("enemies: {a: {parts: ^{%s}}}", repeated_text("p%1$d: {enemy: dart}, ", 33)), {"the most is 32"}},
      {TEXT("paths: {a: ^[&p [0, 1]%s]}", repeated_text(", *p", 10000)), {"the most is 10000"}},
      {TEXT("waves: ^[&w {enemy: dart}%s]", repeated_text(", *w", 65536)), {"the most is 65536"}});
  assert_int_equal(level_from_text(TEXT("waves: [&w {enemy: dart}%s]", repeated_text(", *w", 65535)))->waves.count,
                   65536);
  assert_refused(TEXT("bombs: {%s}", repeated_text("b%1$d, ", 65536)), "a level can have at most 65535 bombs");
}

TEST(files_are_limited_in_size_and_number) {
  const char *path = scratch_write("huge.yaml", "");
  assert_int_equal(truncate(path, (16 << 20) + 1), 0);
  assert_contains(printed_errors(errors_of(path)), "it is larger than 16 MiB");
  for (int i = 0; i < 256; i++) scratch_write(TEXT("%d.yaml", i), TEXT("include: %d.yaml", i + 1));
  assert_refused("include: 0.yaml", "a level can use at most 256 files");
}

TEST(after_200_errors_the_rest_are_counted) {
  const Diagnostics *found = errors_of(scratch_write(
      "level.yaml", TEXT("waves:\n%s", repeated_text("- {enemy: drat}\n- {enemy: dart, at: -1}\n", 125))));
  assert_int_equal(found->errors.count, 200);
  assert_contains(printed_errors(found), "\n50 more errors are not shown\n");
}

TEST(merges_and_long_lists_cannot_outgrow_memory_either) {
  const char *chain = TEXT("%s*a%s, ", repeated_text("{<<: ", 58), repeated_text("}", 58));
  assert_refused(TEXT("a: &a {%s}\nb: [%s]", repeated_text("k%1$d, ", 2000), repeated_text(chain, 100)),
                 "reading this far takes more than 256 MiB");
  assert_level_mistakes({TEXT("patterns: {a: ^[%s]}", repeated_text("a,", 300000)), {"takes more than 256 MiB"}});
}

TEST(text_is_limited_in_length_and_tag_directives_are_refused) {
  level_from_text(TEXT("name: %s # %%TAG", repeated_text("a", 1024)));
  assert_level_mistakes({TEXT("name: ^%s", repeated_text("a", 1025)), {"this text is longer than 1024 bytes"}},
                        {"# mine\n^%TAG !a! b\n---\nwaves: []", {"'%TAG' means nothing here"}});
}

TEST(a_mistake_that_an_alias_repeats_takes_no_more_memory) {
  const Diagnostics *found =
      errors_of(scratch_write("level.yaml", TEXT("waves: [&w {enemy: dart, at: -1}%s]", repeated_text(", *w", 9000))));
  assert_int_equal(found->errors.count, 1);
  assert_in_range(arena_size(&found->arena), 1, 100000);
}

TEST(mentions_of_files_and_the_stages_of_a_campaign_are_limited) {
  scratch_write("empty.yaml", "");
  assert_refused(TEXT("include: [%s]", repeated_text("empty.yaml, ", 4000)), "can name files at most 4000 times");
  Diagnostics diagnostics = {0};
  const char *path = scratch_write("campaign.yaml", TEXT("stages: [%s]", repeated_text("a.yaml, ", 101)));
  assert_false(campaign_load(scratch_arena(), path, &(PathList){0}, &diagnostics));
  assert_int_equal(diagnostics.errors.count, 1);
  assert_contains(printed_errors(&diagnostics), "'stages' has 101 entries, and the most is 100");
  diagnostics_free(&diagnostics);
}

TEST(a_jpeg_cannot_hide_its_size) {
#define HUGE_FRAME "\xff\xc0\0\x0b\x08\x70\0\x70\0\1\1\x11\0"
#define SMALL_FRAME "\xff\xc0\0\x0b\x08\0\x10\0\x10\1\1\x11\0"
  // Taken for a segment, the restart marker would have a length that skips the frame that a decoder finds.
  static const char HIDDEN[] = "\xff\xd8\xff\xd0\0\x0f" HUGE_FRAME SMALL_FRAME, PADDED[] = "\xff\xd8\xff" HUGE_FRAME;
  scratch_write_bytes("land.jpg", HIDDEN, sizeof HIDDEN);
  assert_refused("ground: land.jpg", "is cut off or damaged");
  scratch_write_bytes("land.jpg", PADDED, sizeof PADDED);
  assert_refused("ground: land.jpg", "has more than 16 million pixels");
}

// Replaces a short stretch with nothing, with another stretch, with any byte or with something that has a meaning.
static const char *mutated(const char *text, Random *random) {
  static const char *const PIECES[] = {"",         " ",           "\n",      "\t",  ": ",  ",",  "-",    "- ",
                                       "[",        "]",           "{",       "}",   "[]",  "{}", "\"",   "#",
                                       "..",       "0",           "-1",      "1e9", "&a ", "*a", "<<: ", "~",
                                       "\xc2\xa0", "like: bat, ", "parts: ", "<",   "/>",  "$9", "/0",   "Ref"};
  int length = (int)strlen(text), at = random_whole(random, 0, length);
  int removed = random_whole(random, 0, 1) ? 0 : (int)strcspn(text + at, ",:]}<\n");
  int choice = random_whole(random, -8, COUNT_OF(PIECES) - 1);
  const char *piece = choice >= 0   ? PIECES[choice]
                      : choice < -2 ? TEXT("%.*s", -choice * 3, text + random_whole(random, 0, length))
                                    : TEXT("%c", random_whole(random, 1, 255));
  return TEXT("%.*s%s%s", at, text, piece, text + at + removed);
}

static void assert_survives_mutation(const char *name, const char *original, uint64_t seed) {
  enum { TRIALS = 200 };
  Random random = random_stream(seed, 0);
  int loaded = 0;
  for (int trial = 0; trial < TRIALS; trial++) {
    const char *text = mutated(original, &random);
    Diagnostics diagnostics = {0};
    Level *level =
        level_load(scratch_write(name, trial % 3 ? text : mutated(text, &random)), PROJECT_FOLDER, &diagnostics);
    assert_true((level == NULL) == (diagnostics.errors.count > 0));
    for (int i = 0; i < diagnostics.errors.count; i++)
      assert_true(diagnostics.errors.items[i].line > 0 && diagnostics.errors.items[i].column > 0);
    if (level) level_fingerprint(level, 3);
    loaded += level != NULL;
    level_free(level);
    diagnostics_free(&diagnostics);
  }
  assert_in_range(loaded, 1, TRIALS - 1);
}

TEST(a_damaged_level_either_runs_or_says_where_it_is_wrong) {
  example_level_write();
  assert_survives_mutation("level.yaml", EXAMPLE_LEVEL, 1);
  assert_survives_mutation("level.yaml", scratch_read(PROJECT_FOLDER "/levels/stock/bosses.yaml", NULL), 2);
  assert_survives_mutation("pattern.xml", EXAMPLE_BULLETML, 3);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nesting_is_limited),
      cmocka_unit_test(aliases_cannot_multiply_past_memory),
      cmocka_unit_test(lists_are_limited_and_may_be_full),
      cmocka_unit_test(files_are_limited_in_size_and_number),
      cmocka_unit_test(after_200_errors_the_rest_are_counted),
      cmocka_unit_test(a_damaged_level_either_runs_or_says_where_it_is_wrong),
      cmocka_unit_test(merges_and_long_lists_cannot_outgrow_memory_either),
      cmocka_unit_test(text_is_limited_in_length_and_tag_directives_are_refused),
      cmocka_unit_test(a_mistake_that_an_alias_repeats_takes_no_more_memory),
      cmocka_unit_test(mentions_of_files_and_the_stages_of_a_campaign_are_limited),
      cmocka_unit_test(a_jpeg_cannot_hide_its_size),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
