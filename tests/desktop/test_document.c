// Edits to YAML text change only the bytes that they concern, in every style of writing it.
#include <stdlib.h>

#include "base/random.h"
#include "editor/document.h"
#include "support/check.h"
#include "support/scratch.h"

typedef enum { SET, REMOVE, APPEND, PREPEND, DUPLICATE, VERB_COUNT } Verb;

// From "waves/0/at".
static Route route_of(const char *steps) {
  Route route = {0};
  for (size_t length; *steps; steps += length + (steps[length] == '/')) {
    length = strcspn(steps, "/");
    route =
        *steps <= '9' ? route_index(route, *steps - '0') : route_key(route, arena_text(scratch_arena(), steps, length));
  }
  return route;
}

static bool edit(Document *document, Verb verb, const Route *route, const char *value) {
  if (verb == SET) return document_set(document, route, value);
  if (verb == REMOVE) return document_remove(document, route);
  if (verb == DUPLICATE) return document_duplicate(document, route);
  return document_insert(document, route, verb == APPEND ? AT_THE_END : 0, value);
}

static const char *with_line_ends(const char *text, const char *line_end) {
  const char *rest = strchr(text, '\n');
  return rest ? arena_format(scratch_arena(), "%.*s%s%s", (int)(rest - text), text, line_end,
                             with_line_ends(rest + 1, line_end))
              : text;
}

// The value is always 9. Text of several lines is tried with each kind of line end. A NULL `after` expects a refusal.
static void check(const char *before, Verb verb, const char *steps, const char *after) {
  static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};
  for (int i = 0; i < (strchr(before, '\n') ? 3 : 1); i++) {
    Document document;
    document_open(&document, with_line_ends(before, LINE_ENDS[i]));
    Route route = route_of(steps);
    bool is_made = edit(&document, verb, &route, "9");
    if (after) assert_string_equal(document.text, with_line_ends(after, LINE_ENDS[i]));
    assert_int_equal(is_made, after != NULL);
    document_free(&document);
  }
}

TEST(block_maps_keep_their_comments_and_indentation) {
  check("a:    1   # one\nb: 2\n", SET, "a", "a:    9   # one\nb: 2\n");
  check("A: '1'\n", SET, "a", "A: 9\n");
  check("m:\n     a: 1 # one\n# two\nb: 2\n", SET, "m/c", "m:\n     a: 1 # one\n     c: 9\n# two\nb: 2\n");
  check("a: 1\n", SET, "m/n/c", "a: 1\nm:\n  n:\n    c: 9\n");
  check("a: |\n  text\n\nb: 2\n", SET, "a", "a: 9\n\nb: 2\n");
  check("# top\na: 1 # its own\n# two\nb: 2\n", REMOVE, "a", "# top\n# two\nb: 2\n");
  check("a: 1\n", REMOVE, "b", "a: 1\n");
}

TEST(block_lists_may_be_indented_or_level_with_their_key) {
  check("l:\n- 1 # one\nb: 2\n", APPEND, "l", "l:\n- 1 # one\n- 9\nb: 2\n");
  check("l:\n    - 1\n", PREPEND, "l", "l:\n    - 9\n    - 1\n");
  check("l:\n  - 1\n  # two\n  - a: 1\n    b: 2\n  - 3\n", REMOVE, "l/1", "l:\n  - 1\n  # two\n  - 3\n");
  check("l:\n  - a: 1\n    b: 2\n", REMOVE, "l/0/a", "l:\n  - b: 2\n");
  check("l:\n  - a: 1\n  - b: 2\n", REMOVE, "l/0/a", "l:\n  - {}\n  - b: 2\n");
  check("l:\n  - a: 1\n", SET, "l/0/b", "l:\n  - a: 1\n    b: 9\n");
  check("l:\n  - a: 1\n    b: [x, 'y:']\n", DUPLICATE, "l/0",
        "l:\n  - a: 1\n    b: [x, 'y:']\n  - {a: 1, b: [x, \"y:\"]}\n");
}

TEST(flow_members_come_and_go_with_their_commas) {
  check("m: { a: 1 }", SET, "m/b", "m: { a: 1, b: 9 }");
  check("m: {}", SET, "m/n/b", "m: {n: {b: 9}}");
  check("l: [1, 2, 3]", REMOVE, "l/0", "l: [2, 3]");
  check("l: [1, 2, 3]", REMOVE, "l/1", "l: [1, 3]");
  check("l: [1, 2, 3]", REMOVE, "l/2", "l: [1, 2]");
  check("l: [1]", REMOVE, "l/0", "l: []");
  check("l: []", APPEND, "l", "l: [9]");
  check("l: [1]", PREPEND, "l", "l: [9, 1]");
  check("l: [a: 1, b: 2]", SET, "l/0/c", "l: [{a: 1, c: 9}, b: 2]");
}

TEST(a_flow_list_of_several_lines_keeps_one_member_to_a_line) {
  const char *list = "l: [\n  1, # one\n  2,\n]\n";
  check(list, APPEND, "l", "l: [\n  1, # one\n  2,\n  9,\n]\n");
  check(list, PREPEND, "l", "l: [\n  9,\n  1, # one\n  2,\n]\n");
  check(list, REMOVE, "l/1", "l: [\n  1, # one\n]\n");
  check(list, REMOVE, "l/0", "l: [\n   # one\n  2,\n]\n");
  check("l: [\n  1 # one\n]\n", APPEND, "l", "l: [\n  1, # one\n  9\n]\n");
  check("l: [1,\n    2] # end\n", APPEND, "l", "l: [1,\n    2,\n    9] # end\n");
}

TEST(a_lone_item_becomes_a_list_when_it_gains_another) {
  check("l: {a: 1} # one\n", SET, "l/0/a", "l: {a: 9} # one\n");
  check("l: {a: 1} # one\n", APPEND, "l", "l: [{a: 1}, 9] # one\n");
  check("l: &x {a: 1}\nm: *x\n", APPEND, "l", "l: [&x {a: 1}, 9]\nm: *x\n");
  check("l:\n  a: 1\n  b: 2\n", APPEND, "l", "l:\n  - a: 1\n    b: 2\n  - 9\n");
  check("l: {a: 1}\nb: 2\n", REMOVE, "l/0", "b: 2\n");
}

TEST(empty_values_and_empty_files_are_filled_in) {
  check("", APPEND, "l", "l:\n  - 9\n");
  check("# top", SET, "a", "# top\na: 9\n");
  check("a: # one\n", SET, "a", "a: 9 # one\n");
  check("l: # one\nb: 2\n", APPEND, "l", "l: # one\n  - 9\nb: 2\n");
  check("l: ~\n", APPEND, "l", "l:\n  - 9\n");
  check("m: {a: , b: 2}", SET, "m/a", "m: {a: 9, b: 2}");
  check("m: {a, b: 2}", SET, "m/a", "m: {a: 9, b: 2}");
  check("m: {b: 2}", APPEND, "m/l", "m: {b: 2, l: [9]}");
}

TEST(an_edit_through_an_alias_or_a_merge_leaves_the_anchor_alone) {
  check("a: &x 1\nb: *x\n", SET, "a", "a: &x 9\nb: *x\n");
  check("a: &x 1\nb: *x\n", SET, "b", "a: &x 1\nb: 9\n");
  check("a: &x {c: 1}\nb: *x\n", SET, "b/c", "a: &x {c: 1}\nb: {<<: *x, c: 9}\n");
  check("a: &x [1, 2]\nb: *x\n", REMOVE, "b/0", "a: &x [1, 2]\nb: [2]\n");
  check("a: &x {c: [1, 2]}\nb: {<<: *x}\n", SET, "b/c/1", "a: &x {c: [1, 2]}\nb: {<<: *x, c: [1, 9]}\n");
  check("l: [&x {c: 1}, {<<: *x, d: 2}]", DUPLICATE, "l/1", "l: [&x {c: 1}, {<<: *x, d: 2}, {c: 1, d: 2}]");
  check("a: &x {c: 1}\nb: {<<: *x}\n", REMOVE, "b/c", NULL);
  check("a: &x 1\nb: *x\n", REMOVE, "a", NULL);
}

TEST(a_file_without_a_final_line_break_stays_without) {
  check("l:\n  - 1", APPEND, "l", "l:\n  - 1\n  - 9");
  check("a: 1\nb: 2", REMOVE, "b", "a: 1");
}

TEST(accented_text_before_an_edit_does_not_shift_it) {
  check("# 雷電\nm: {name: Éclair 🚀, a: 1} # ñ\n", SET, "m/a", "# 雷電\nm: {name: Éclair 🚀, a: 9} # ñ\n");
  check("l: [é, ü, ß]", REMOVE, "l/1", "l: [é, ß]");
}

static const char MEDLEY[] = "# première\n"
                             "name: Éclair # a\n"
                             "paths:\n"
                             "    hook: [[0, 1], [2, 3]] # b\n"
                             "    # c\n"
                             "    long: [ # d\n"
                             "      [4, 5], # e,\n"
                             "      [6, 7] # f\n"
                             "      , {é: 8, g: [9,]},\n"
                             "    ]\n"
                             "\n"
                             "waves:\n"
                             "- {at: 1, x: '2'}   # g\n"
                             "- at: 3 # h\n"
                             "  # i\n"
                             "  path:\n"
                             "    - - 1\n"
                             "      - 2\n"
                             "    -   [3, 4]\n"
                             "# j\n"
                             "last: {a: 1,\n"
                             "       b: 2}";

typedef struct {
  Verb verb;
  const Node *target;
  const char *value;
} Intent;

static const char *joined(const char *one, const char *other) {
  return arena_format(scratch_arena(), "%s%s", one, other);
}

// What the tree means, or would mean after `intent`. Nothing, an empty list and an empty map all read "()".
static const char *meaning(const Node *node, Intent intent) {
  bool is_target = node == intent.target;
  if (is_target && intent.verb == SET) return joined(intent.value, ";");
  if (node->kind == NODE_SCALAR) return joined(node->text, ";");
  const char *text = is_target && intent.verb == PREPEND ? joined(intent.value, ";") : "", *copy = "";
  for (int i = 0; i < node->items.count + node->entries.count; i++) {
    const Node *child = node->kind == NODE_LIST ? node->items.items[i] : node->entries.items[i].value;
    if (child == intent.target && intent.verb == REMOVE) continue;
    if (child == intent.target && intent.verb == DUPLICATE) copy = meaning(child, intent);
    if (node->kind == NODE_MAP) text = joined(text, joined(node->entries.items[i].key->text, "="));
    text = joined(text, meaning(child, intent));
  }
  return arena_format(scratch_arena(), "(%s%s)", text,
                      is_target && intent.verb == APPEND ? joined(intent.value, ";") : copy);
}

static const Node *pick(const Node *node, Random *random, Route *route) {
  int count = node->items.count + node->entries.count;
  if (!count || (route->length && random_whole(random, 0, 3) == 0)) return node;
  int index = random_whole(random, 0, count - 1);
  bool is_list = node->kind == NODE_LIST;
  *route = is_list ? route_index(*route, index) : route_key(*route, joined(node->entries.items[index].key->word, ""));
  return pick(is_list ? node->items.items[index] : node->entries.items[index].value, random, route);
}

static const char *comments_in(const char *text) {
  const char *comment = strchr(text, '#');
  return comment ? joined(arena_text(scratch_arena(), comment, strcspn(comment, "\r\n")), comments_in(comment + 1))
                 : "";
}

// Returns whether it found an edit to make. Those that would rightly take a comment with them are passed over.
static bool edit_at_random(Document *document, Random *random) {
  Route route = {0};
  Intent intent = {(Verb)random_whole(random, 0, VERB_COUNT - 1)};
  intent.target = pick(document->root, random, &route);
  intent.value = arena_format(scratch_arena(), "ü%d", random_whole(random, 0, 99));
  const char *before = joined(document->text, "");
  const Node *target = intent.target;
  if (!route.length || ((intent.verb == APPEND || intent.verb == PREPEND) && target->kind != NODE_LIST)) return false;
  if (intent.verb == DUPLICATE && route.steps[route.length - 1].key) return false;
  size_t end = target->end + (intent.verb == REMOVE ? strcspn(before + target->end, "\r\n") : 0);
  if (intent.verb <= REMOVE && memchr(before + target->start, '#', end - target->start)) return false;

  const char *expected = meaning(document->root, intent);
  if (!edit(document, intent.verb, &route, intent.value) || strcmp(meaning(document->root, (Intent){0}), expected) != 0)
    fail_msg("edit %d of\n%s\ngave\n%s\nwhich is not %s", intent.verb, before, document->text, expected);
  assert_string_equal(comments_in(document->text), comments_in(before));
  return document_commit(document);
}

TEST(random_edits_mean_what_was_intended_and_undo_to_the_same_bytes) {
  enum { SEEDS = 100, TRIES = 40 };
  int total = 0;
  for (uint64_t seed = 0; seed < SEEDS; seed++) {
    Random random = random_stream(seed, 0);
    const char *versions[TRIES + 1] = {with_line_ends(MEDLEY, seed % 2 ? "\r\n" : "\n")};
    Document document;
    document_open(&document, versions[0]);
    int made = 0;
    for (int i = 0; i < TRIES; i++)
      if (edit_at_random(&document, &random)) versions[++made] = joined(document.text, "");
    for (int step = 1; step <= 2 * made; step++) {
      assert_true(step <= made ? document_undo(&document) : document_redo(&document));
      assert_string_equal(document.text, versions[abs(made - step)]);
      if (step == made) assert_false(document_undo(&document));
    }
    assert_false(document_redo(&document));
    document_free(&document);
    total += made;
  }
  assert_true(total > SEEDS * TRIES / 4);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(block_maps_keep_their_comments_and_indentation),
      cmocka_unit_test(block_lists_may_be_indented_or_level_with_their_key),
      cmocka_unit_test(flow_members_come_and_go_with_their_commas),
      cmocka_unit_test(a_flow_list_of_several_lines_keeps_one_member_to_a_line),
      cmocka_unit_test(a_lone_item_becomes_a_list_when_it_gains_another),
      cmocka_unit_test(empty_values_and_empty_files_are_filled_in),
      cmocka_unit_test(an_edit_through_an_alias_or_a_merge_leaves_the_anchor_alone),
      cmocka_unit_test(a_file_without_a_final_line_break_stays_without),
      cmocka_unit_test(accented_text_before_an_edit_does_not_shift_it),
      cmocka_unit_test(random_edits_mean_what_was_intended_and_undo_to_the_same_bytes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
