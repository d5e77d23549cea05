// Reads maps and lists by their tables.
#include "load/format.h"

#include "load/format_keys.h"
#include "load/yaml_syntax.h"

typedef LIST(char) AnyList;

// Returns false if a key was unknown.
static bool read_entries(Reader *reader, const Node *map, const Record *record, char *out) {
  bool all_known = true;
  for (int i = 0; i < map->entries.count; i++) {
    const Entry *entry = &map->entries.items[i];
    size_t offset = 0;
    const Field *field = record_field(record, entry->key->word, &offset);
    if (field)
      field->read(reader, entry->value, field, out + offset);
    else
      report_unknown_key(reader, entry->key, record);
    all_known &= field != NULL;
  }
  return all_known;
}

static void finish(Reader *reader, const Node *map, const Record *record, char *out) {
  for (const Field *field = record->fields; is_row(field); field++)
    if (!field->key) finish(reader, map, field->record, out + field->offset);
  if (record->finish) record->finish(reader, map, out);
}

bool expect_map(Reader *reader, const Node *node, const char *noun) {
  if (node->kind == NODE_MAP || node->kind == NODE_EMPTY) return true;
  if (!explain_typing(reader->diagnostics, node->place, node->text))
    report(reader, node, "%s is written as 'key: value' pairs, but this is %s", noun,
           node->kind == NODE_LIST ? "a list; leave out its dashes or square brackets"
                                   : arena_format(reader->arena, "just '%.60s'", node->text));
  return false;
}

// `wanted` is what is about to be allocated.
static bool must_stop(Reader *reader, const Node *node, size_t wanted) {
  if (!reader->has_stopped && reader->memory_limit && arena_size(reader->arena) + wanted > reader->memory_limit) {
    report(reader, node, "with its aliases and curves written out, the level takes more than %d MiB", MAX_READ_MIB);
    reader->has_stopped = true;
  }
  return reader->has_stopped;
}

static void find_missing(Reader *reader, const Node *map, const Record *record, void *out) {
  for (const Field *field = record->fields; is_row(field); field++)
    if (field->required && !node_entry(map, field->key))
      report(reader, map, "%s needs '%s': %s", record->noun, field->key, field->help);
  if (record->find_missing) record->find_missing(reader, map, out);
}

void read_record(Reader *reader, const Node *node, const Record *record, void *out) {
  if (must_stop(reader, node, 0)) return;
  Node key = {.kind = NODE_SCALAR, .place = node->place, .text = record->shorthand, .word = record->shorthand};
  Entry only = {&key, node};
  Node longhand = {.kind = NODE_MAP, .place = node->place, .text = "", .word = "", .entries = {&only, 1, 1}};
  if (record->shorthand && (node->kind == NODE_SCALAR || node->kind == NODE_LIST)) node = &longhand;
  if (node->kind == NODE_SCALAR && explain_missing_colon(reader, node, record)) return;
  if (!expect_map(reader, node, record->noun)) return;

  // A misspelt key explains a missing one, so only the misspelling is reported.
  bool all_known = read_entries(reader, node, record, out);
  if (reader->has_stopped) return;
  if (all_known && !node->has_lost_keys) find_missing(reader, node, record, out);
  finish(reader, node, record, out);
}

bool read_file(Reader *reader, const char *path, const Record *record, void *out) {
  int errors_before = diagnostics_count(reader->diagnostics);
  const Node *root = yaml_read(reader->arena, path, (Place){0}, reader->diagnostics);
  if (root) read_record(reader, root, record, out);
  return diagnostics_count(reader->diagnostics) == errors_before;
}

void read_nested(Reader *reader, const Node *node, const Field *field, void *out) {
  if (field->record->defaults) memcpy(out, field->record->defaults, field->record->size);
  read_record(reader, node, field->record, out);
}

// Stores a list of `count` zeroed items, or an empty one if that is too many.
static AnyList begin_list(Reader *reader, const Node *node, const Field *field, int count, size_t item_size,
                          void *out) {
  if (field->most_items && count > field->most_items) {
    report(reader, node, "'%s' has %d entries, and the most is %d", field->key, count, field->most_items);
    count = 0;
  }
  if (must_stop(reader, node, item_size * (size_t)count)) count = 0;
  AnyList list = {arena_allocate(reader->arena, item_size * (size_t)count), count, count};
  memcpy(out, &list, sizeof list);
  return list;
}

// `[0, 200]` for `[[0, 200]]` would otherwise be reported once for each number.
static bool explain_flat_list(Reader *reader, const Node *node, const Field *field) {
  const char *example = field->read_item == read_point  ? "[[0, 200], [100, 300]]"
                        : field->read_item == read_rect ? "[[0, -900, 480, 20]]"
                                                        : NULL;
  if (!example || (node->items.count ? node->items.items[0] : node)->kind != NODE_SCALAR) return false;
  report(reader, node, "'%s' needs a list with each item in brackets of its own, as in %s", field->key, example);
  return true;
}

void read_list(Reader *reader, const Node *node, const Field *field, void *out) {
  if (explain_flat_list(reader, node, field)) return;
  bool is_lone = node->kind == NODE_SCALAR || node->kind == NODE_MAP;
  AnyList list = begin_list(reader, node, field, is_lone ? 1 : node->items.count, field->item_size, out);
  for (int i = 0; i < list.count; i++)
    field->read_item(reader, is_lone ? node : node->items.items[i], field, list.items + field->item_size * (size_t)i);
}

void read_named_list(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_map(reader, node, arena_format(reader->arena, "'%s'", field->key))) return;
  AnyList list = begin_list(reader, node, field, node->entries.count, field->record->size, out);
  for (int i = 0; i < list.count; i++) {
    const Entry *entry = &node->entries.items[i];
    char *item = list.items + field->record->size * (size_t)i;
    read_nested(reader, entry->value, field, item);
    explain_missing_space(reader->diagnostics, entry->key->place, entry->key->text);
    const struct {
      const char *name;
      Place place;
    } label = {entry->key->text, entry->key->place};
    memcpy(item, &label, sizeof label);
  }
}

const char *did_you_mean(Reader *reader, const Suggestion *suggestion) {
  return suggestion_text(reader->arena, suggestion);
}

void forbid_both(Reader *reader, const Node *node, const char *one, const char *other, const char *why) {
  const Entry *second = node_entry(node, other);
  if (second && node_entry(node, one))
    report(reader, second->key, "'%s' and '%s' %s; keep one of them", one, other, why);
}
