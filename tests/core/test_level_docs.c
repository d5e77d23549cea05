// Keeps the manual and the reference of the level format true.
#include "load/format_keys.h"
#include "load/loader.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

typedef LIST(const Record *) Records;

// The text between the next `opening` and the `closing` after it, or NULL. Steps on to that `closing`.
static const char *next_between(const char **text, const char *opening, const char *closing) {
  const char *start = strstr(*text, opening);
  if (!start) return NULL;
  start += strlen(opening);
  const char *end = strstr(start, closing);
  *text = end ? end : start + strlen(start);
  return arena_text(scratch_arena(), start, (size_t)(*text - start));
}

static void gather_records(const Record *record, Records *records) {
  for (int i = 0; i < records->count; i++)
    if (records->items[i] == record) return;
  LIST_PUSH(scratch_arena(), *records, record);
  for (const Field *field = record->fields; is_row(field); field++)
    if (field->record) gather_records(field->record, records);
}

// Whether the table's rows are the record's own keys, in order, each with its choices.
static bool is_table_of(const char *table, const Record *record) {
  for (const Field *field = record->fields; is_row(field); field++) {
    if (!field->key) continue;
    const char *row = next_between(&table, "\n| `", "\n");
    if (!row || strstr(row, arena_format(scratch_arena(), "%s` |", field->key)) != row) return false;
    for (const char *const *word = field->words; word && *word; word++)
      if (!strstr(row, arena_format(scratch_arena(), "`%s`", *word))) return false;
  }
  return !strstr(table, "\n| `");
}

TEST(the_reference_has_a_table_of_exactly_the_keys_of_each_record) {
  Records records = {0};
  gather_records(&LEVEL_RECORD, &records);
  assert_true(records.count > 30);
  const char *reference = scratch_read(PROJECT_FOLDER "/docs/reference.md", NULL);
  for (int i = 0; i < records.count; i++) {
    const Record *record = records.items[i];
    const char *rest = reference, *table = NULL;
    do table = next_between(&rest, "\n| Key |", "\n\n");
    while (table && !is_table_of(table, record));
    if (!table)
      fail_msg("no table has just the keys of %s, in order", record->noun ? record->noun : record->fields->key);
  }
}

TEST(every_example_in_the_manual_loads) {
  const char *manual = scratch_read(PROJECT_FOLDER "/docs/levels.md", NULL);
  int count = 0;
  for (const char *example; (example = next_between(&manual, "```yaml\n", "```")); count++)
    assert_true(level_from_text(example)->waves.count > 0);
  assert_true(count >= 10);
}

TEST(every_stock_name_in_the_manual_is_defined) {
  const char *manual = scratch_read(PROJECT_FOLDER "/docs/levels.md", NULL);
  const char *table = next_between(&manual, "| Kind | Names |", "\n\n");
  assert_non_null(table);
  for (const char *row; (row = next_between(&table, "\n| ", "\n"));) {
    const char *use = strstr(row, "Paths |")      ? "{path: %s}"
                      : strstr(row, "Patterns |") ? "{guns: %s}"
                      : strstr(row, "Bullets |")  ? "{guns: {pattern: [fire: {bullet: %s}]}}"
                      : strstr(row, "Items |")    ? "{drops: %s}"
                                                  : "%s";
    for (const char *name; (name = next_between(&row, " `", "`"));)
      level_from_text(arena_format(scratch_arena(), "waves: {enemy: %s}", arena_format(scratch_arena(), use, name)));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_reference_has_a_table_of_exactly_the_keys_of_each_record),
      cmocka_unit_test(every_example_in_the_manual_loads),
      cmocka_unit_test(every_stock_name_in_the_manual_is_defined),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
