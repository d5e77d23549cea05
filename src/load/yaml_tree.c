#include "load/yaml_tree.h"

#include <ctype.h>
#include <string.h>
#include <yaml.h>

#include "base/names.h"
#include "base/text.h"
#include "base/vec2.h"
#include "load/source.h"
#include "load/yaml_syntax.h"

typedef struct {
  Arena *arena;
  Source *source;
  Diagnostics *diagnostics;
  yaml_parser_t parser;
  yaml_event_t event;
  Names anchor_numbers;
  Place cursor; // and its offset, which only move forwards
  size_t offset;
  LIST(Node *) anchored; // NULL while the anchor's node is still being read
} Builder;

static Place event_place(const Builder *builder) { return yaml_place(builder->source, builder->event.start_mark); }

// libyaml's marks count characters, and an editor needs bytes.
static size_t offset_of(Builder *builder, yaml_mark_t mark) {
  return builder->offset = place_advance(&builder->cursor, builder->offset, yaml_place(builder->source, mark));
}

static void note_span(Builder *builder, Node *node) {
  const char *text = builder->source->text;
  node->start = node->outer_start = offset_of(builder, builder->event.start_mark);
  node->end = offset_of(builder, builder->event.end_mark);
  while (node->start < node->end && strchr("&!", text[node->start])) {
    node->start += strcspn(text + node->start, " \t\r\n,]}");
    while (node->start < node->end && strchr(" \t\r\n", text[node->start])) node->start++;
  }
  // Text in a block, after `|` or `>`, takes in the line breaks that follow it.
  while (node->end > node->start && strchr(" \r\n", text[node->end - 1])) node->end--;
}

// For a map or a list, once its last event has come.
static void note_end(Builder *builder, Node *node) {
  const Node *last = node->items.count     ? node->items.items[node->items.count - 1]
                     : node->written.count ? node->written.items[node->written.count - 1].value
                                           : node;
  node->end = node->is_flow ? offset_of(builder, builder->event.end_mark) : last->end;
}

static bool advance(Builder *builder) {
  yaml_event_delete(&builder->event);
  if (!yaml_parser_parse(&builder->parser, &builder->event)) {
    if (builder->parser.error == YAML_MEMORY_ERROR) out_of_memory();
    yaml_explain(&builder->parser, builder->source, builder->diagnostics);
  } else if (arena_size(builder->arena) > (size_t)MAX_TREE_MIB << 20) {
    diagnostics_add(builder->diagnostics, event_place(builder), "reading this far takes more than %d MiB",
                    MAX_TREE_MIB);
  } else if (builder->event.type == YAML_SCALAR_EVENT && builder->event.data.scalar.length > MAX_SCALAR_BYTES) {
    // A name is compared and copied wherever an alias repeats it.
    diagnostics_add(builder->diagnostics, event_place(builder), "this text is longer than %d bytes", MAX_SCALAR_BYTES);
  } else {
    return true;
  }
  return false;
}

static const Node *follow_alias(Builder *builder) {
  const char *name = (const char *)builder->event.data.alias.anchor;
  int number = names_get(&builder->anchor_numbers, name);
  Node *anchored = number ? builder->anchored.items[number - 1] : NULL;
  if (anchored) {
    Node *alias = arena_copy(builder->arena, anchored, sizeof *alias);
    alias->anchored = anchored;
    anchored->is_aliased = true;
    note_span(builder, alias);
    return alias;
  }
  Suggestion suggestion = {.word = name};
  for (int i = 0; i < builder->anchor_numbers.capacity; i++)
    if (builder->anchor_numbers.slots[i].name) suggestion_offer(&suggestion, builder->anchor_numbers.slots[i].name);
  if (number)
    diagnostics_add(builder->diagnostics, event_place(builder),
                    "the alias '*%s' refers to something that it is itself part of", name);
  else
    diagnostics_add(builder->diagnostics, event_place(builder), "no anchor '&%s' stands above this alias%s", name,
                    suggestion_text(builder->arena, &suggestion));
  return NULL;
}

// The anchor or the tag of the node that begins with `event`.
#define PROPERTY(event, name)                                                                                          \
  ((const char *)((event)->type == YAML_SCALAR_EVENT           ? (event)->data.scalar.name                             \
                  : (event)->type == YAML_SEQUENCE_START_EVENT ? (event)->data.sequence_start.name                     \
                                                               : (event)->data.mapping_start.name))

// YAML's own tags, such as `!!str`, change nothing here. Any other asks for something that would not happen.
static bool accept_tag(Builder *builder) {
  const char *tag = PROPERTY(&builder->event, tag);
  if (!tag || strstr(tag, "tag:yaml.org,") == tag) return true;
  diagnostics_add(
      builder->diagnostics, event_place(builder),
      "'%.60s' is a YAML tag, which means nothing here; delete it, or put quotes round text that begins with '!'", tag);
  return false;
}

// Returns the number under which the finished node is to be stored, or 0.
static int open_anchor(Builder *builder) {
  const char *name = PROPERTY(&builder->event, anchor);
  if (!name) return 0;
  LIST_PUSH(builder->arena, builder->anchored, NULL);
  names_set(&builder->anchor_numbers, builder->arena, arena_text(builder->arena, name, strlen(name)),
            builder->anchored.count);
  return builder->anchored.count;
}

static void fill_scalar(Builder *builder, Node *node) {
  const char *text = (const char *)builder->event.data.scalar.value;
  size_t length = builder->event.data.scalar.length;
  bool plain = builder->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
  if (plain && (!*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0)) return;
  if (strlen(text) != length)
    diagnostics_add(builder->diagnostics, node->place, "this text holds a zero character; delete it");
  node->kind = NODE_SCALAR;
  node->text = arena_text(builder->arena, text, length);
  node->word = text_fold(builder->arena, node->text);
}

static const Node *build(Builder *builder, int depth);

// Counts the child toward the limits, which aliases could otherwise multiply past any memory.
static const Node *build_child(Builder *builder, Node *parent, int depth) {
  Place place = event_place(builder);
  const Node *child = depth < MAX_NESTING ? build(builder, depth + 1) : NULL;
  if (depth == MAX_NESTING || (child && depth + child->height > MAX_NESTING)) {
    diagnostics_add(builder->diagnostics, place, "this is nested more than %d deep", MAX_NESTING);
    return NULL;
  }
  if (!child) return NULL;
  parent->size += child->size;
  parent->height = greatest_int(parent->height, child->height + 1);
  if (parent->size <= MAX_NODES) return child;
  diagnostics_add(builder->diagnostics, place, "with its aliases written out, the file holds more than %d values",
                  MAX_NODES);
  return NULL;
}

static bool fill_list(Builder *builder, Node *list, int depth) {
  list->kind = NODE_LIST;
  list->is_flow = builder->event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  while (advance(builder)) {
    if (builder->event.type == YAML_SEQUENCE_END_EVENT) return true;
    const Node *item = build_child(builder, list, depth);
    if (!item) return false;
    LIST_PUSH(builder->arena, list->items, item);
  }
  return false;
}

// In `{every: 0,5}` or `{x: 60, 420}` YAML sees one number, then a key with no value. Joined again, they are explained
// by the reader that knows what was wanted.
static bool rejoin_numbers(Builder *builder, Node *map, Entry entry) {
  const char *rest = entry.key->text;
  if (!map->entries.count || entry.value->kind != NODE_EMPTY || !isdigit((unsigned char)rest[*rest == '-']))
    return false;
  Entry *last = &map->entries.items[map->entries.count - 1];
  enum { LONGEST_NUMBER = 60 };
  size_t length = strlen(last->value->text);
  if (!length || length > LONGEST_NUMBER || !isdigit((unsigned char)last->value->text[length - 1])) return false;
  if (last->value->place.line != entry.key->place.line) return false;
  bool has_space = last->value->place.column + (int)length + 1 != entry.key->place.column;
  Node *joined = arena_copy(builder->arena, last->value, sizeof *joined);
  joined->text = arena_format(builder->arena, "%s,%s%s", last->value->text, has_space ? " " : "", rest);
  joined->word = text_fold(builder->arena, joined->text);
  last->value = joined;
  return true;
}

// Returns the entry that already has the key, or NULL after adding this one.
static const Entry *add_entry(Builder *builder, Node *map, Names *keys, Entry entry) {
  int earlier = names_get(keys, entry.key->word);
  if (earlier) return &map->entries.items[earlier - 1];
  LIST_PUSH(builder->arena, map->entries, entry);
  names_set(keys, builder->arena, entry.key->word, map->entries.count);
  return NULL;
}

static void merge(Builder *builder, Node *map, Names *keys, const Node *merged) {
  if (merged->kind == NODE_SCALAR || merged->kind == NODE_EMPTY) {
    diagnostics_add(builder->diagnostics, merged->place,
                    "'<<' merges keys, so it needs an alias of a map, as in '<<: *name'");
    map->has_lost_keys = true;
  }
  for (int i = 0; i < merged->items.count; i++) merge(builder, map, keys, merged->items.items[i]);
  for (int i = 0; i < merged->entries.count; i++) add_entry(builder, map, keys, merged->entries.items[i]);
}

static bool is_merge(Entry entry) { return strcmp(entry.key->text, "<<") == 0; }

// Merged keys take the place of the `<<`, since the order of moods matters. A map's own values win over merged ones,
// and an earlier merge's over a later's.
static void expand_merges(Builder *builder, Node *map) {
  const Entry *written = map->entries.items;
  int count = map->entries.count;
  memset(&map->entries, 0, sizeof map->entries);
  Names keys = {0};
  for (const Entry *entry = written; entry < written + count; entry++) {
    if (is_merge(*entry))
      merge(builder, map, &keys, entry->value);
    else if (add_entry(builder, map, &keys, *entry))
      map->entries.items[names_get(&keys, entry->key->word) - 1] = *entry;
  }
}

static bool fill_map(Builder *builder, Node *map, int depth) {
  map->kind = NODE_MAP;
  map->is_flow = builder->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
  Names keys = {0};
  bool has_merges = false;
  while (advance(builder)) {
    if (builder->event.type == YAML_MAPPING_END_EVENT) {
      memcpy(&map->written, &map->entries, sizeof map->written);
      if (has_merges) expand_merges(builder, map);
      return true;
    }
    Entry entry = {.key = build_child(builder, map, depth)};
    if (!entry.key || !advance(builder)) return false;
    entry.value = build_child(builder, map, depth);
    if (!entry.value) return false;
    if (entry.key->kind != NODE_SCALAR) {
      diagnostics_add(builder->diagnostics, entry.key->place, "a key must be a word, as in 'speed: 120'");
      map->has_lost_keys = true;
    } else if (is_merge(entry)) {
      LIST_PUSH(builder->arena, map->entries, entry);
      has_merges = true;
    } else if (!rejoin_numbers(builder, map, entry)) {
      const Entry *earlier = add_entry(builder, map, &keys, entry);
      if (earlier)
        diagnostics_add(builder->diagnostics, entry.key->place, "repeated key '%s'; it is already given on line %d",
                        entry.key->text, earlier->key->place.line);
    }
  }
  return false;
}

static Node *empty_node(Arena *arena, Place place) {
  return arena_copy(arena, &(Node){.place = place, .text = "", .word = "", .size = 1, .height = 1}, sizeof(Node));
}

// Builds the node that begins with the current event, and stops on its last event.
static const Node *build(Builder *builder, int depth) {
  if (builder->event.type == YAML_ALIAS_EVENT) return follow_alias(builder);
  if (!accept_tag(builder)) return NULL;
  Node *node = empty_node(builder->arena, event_place(builder));
  int anchor = open_anchor(builder);
  note_span(builder, node);
  if (builder->event.type == YAML_SCALAR_EVENT)
    fill_scalar(builder, node);
  else if (!(builder->event.type == YAML_SEQUENCE_START_EVENT ? fill_list : fill_map)(builder, node, depth))
    return NULL;
  if (node->kind >= NODE_LIST) note_end(builder, node);
  if (anchor) builder->anchored.items[anchor - 1] = node;
  return node;
}

// A stray `---` before or after the level makes an empty document, which is harmless.
static const Node *build_document(Builder *builder) {
  const Node *root = empty_node(builder->arena, (Place){builder->source, 1, 1});
  while (advance(builder)) {
    if (builder->event.type == YAML_STREAM_END_EVENT) return root;
    if (builder->event.type != YAML_DOCUMENT_START_EVENT) continue;
    Place start = event_place(builder);
    const Node *document = advance(builder) ? build(builder, 1) : NULL;
    if (!document) return NULL;
    if (document->kind == NODE_EMPTY) continue;
    if (root->kind != NODE_EMPTY) {
      diagnostics_add(builder->diagnostics, start,
                      "a second document begins here, and a file holds only one; remove the '---'");
      return NULL;
    }
    root = document;
  }
  return NULL;
}

// libyaml takes a tab on a blank or comment line for indentation.
static void blank_idle_tabs(char *text) {
  for (char *line = text; *line; line += strspn(line, "\r\n")) {
    size_t indent = strspn(line, " \t");
    if (strchr("#\r\n", line[indent])) memset(line, ' ', indent);
    line += strcspn(line, "\r\n");
  }
}

// libyaml takes quadratic time over these, before it gives any event. They only serve tags, which mean nothing here.
static bool refuse_tag_directive(const Source *source, Diagnostics *diagnostics) {
  for (const char *found = source->text; (found = strstr(found, "%TAG")); found++) {
    bool may_begin_line = found == source->text || strchr("\r\n", found[-1]) || (unsigned char)found[-1] >= 0x80;
    if (!may_begin_line) continue;
    diagnostics_add(diagnostics, place_at_offset(source, (size_t)(found - source->text)),
                    "'%%TAG' means nothing here; delete this line");
    return true;
  }
  return false;
}

const Node *yaml_parse(Arena *arena, Source *source, Diagnostics *diagnostics) {
  if (!source_decode_or_report(arena, source, diagnostics) || refuse_tag_directive(source, diagnostics)) return NULL;
  blank_idle_tabs(source->text);
  Builder builder = {.arena = arena, .source = source, .diagnostics = diagnostics, .cursor = {source, 1, 1}};
  if (!yaml_parser_initialize(&builder.parser)) out_of_memory();
  yaml_parser_set_encoding(&builder.parser, YAML_UTF8_ENCODING);
  yaml_parser_set_input_string(&builder.parser, (const unsigned char *)source->text, source->length);
  const Node *root = build_document(&builder);
  yaml_event_delete(&builder.event);
  yaml_parser_delete(&builder.parser);
  return root;
}

const Node *yaml_read(Arena *arena, const char *path, Place named_at, Diagnostics *diagnostics) {
  Source *source = source_read(arena, path, named_at, diagnostics);
  return source ? yaml_parse(arena, source, diagnostics) : NULL;
}

const Entry *node_entry(const Node *map, const char *key) {
  for (int i = 0; i < map->entries.count; i++)
    if (strcmp(map->entries.items[i].key->word, key) == 0) return &map->entries.items[i];
  return NULL;
}

char *yaml_text(Arena *arena, const char *text) {
  size_t length = strlen(text);
  bool is_plain = length && !strchr("!&*?|>%@`~ ", *text) && text[length - 1] != ' ' &&
                  !strpbrk(text, ":#,[]{}\"'\\") && strcmp(text, "null") != 0 &&
                  (*text != '-' || isdigit((unsigned char)text[1]) || text[1] == '.') && strcmp(text, "<<") != 0;
  char *quoted = arena_allocate(arena, sizeof "\\U00000000" * length + 3), *out = quoted;
  *out++ = '"';
  for (const char *next = text; *next;) {
    const char *start = next;
    uint32_t character = text_next(&next);
    bool is_unsafe = is_control_character(character) || character == 0x2028 || character == 0x2029 ||
                     character == 0xfeff || (character >= 0xfffd && character <= 0xffff);
    is_plain &= !is_unsafe;
    if (character == '"' || character == '\\') *out++ = '\\';
    out += is_unsafe ? sprintf(out, "\\U%08X", (unsigned)character) : sprintf(out, "%.*s", (int)(next - start), start);
  }
  *out = '"';
  return is_plain ? arena_text(arena, text, length) : quoted;
}
