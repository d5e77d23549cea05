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
  LIST(const Node *) anchored; // NULL while the anchor's node is still being read
} Builder;

static Place event_place(const Builder *builder) { return yaml_place(builder->source, builder->event.start_mark); }

static bool advance(Builder *builder) {
  yaml_event_delete(&builder->event);
  if (yaml_parser_parse(&builder->parser, &builder->event)) return true;
  yaml_explain(&builder->parser, builder->source, builder->diagnostics);
  return false;
}

static const Node *follow_alias(Builder *builder) {
  const char *name = (const char *)builder->event.data.alias.anchor;
  int number = names_get(&builder->anchor_numbers, name);
  if (number && builder->anchored.items[number - 1]) return builder->anchored.items[number - 1];
  diagnostics_add(builder->diagnostics, event_place(builder),
                  number ? "the alias '*%s' refers to something that it is itself part of"
                         : "no anchor '&%s' stands above this alias",
                  name);
  return NULL;
}

// Returns the number under which the finished node is to be stored, or 0.
static int open_anchor(Builder *builder) {
  const yaml_event_t *event = &builder->event;
  const char *name = (const char *)(event->type == YAML_SCALAR_EVENT           ? event->data.scalar.anchor
                                    : event->type == YAML_SEQUENCE_START_EVENT ? event->data.sequence_start.anchor
                                                                               : event->data.mapping_start.anchor);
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
  if (plain && (!*text || strcmp(text, "~") == 0)) return;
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
  while (advance(builder)) {
    if (builder->event.type == YAML_SEQUENCE_END_EVENT) return true;
    const Node *item = build_child(builder, list, depth);
    if (!item) return false;
    LIST_PUSH(builder->arena, list->items, item);
  }
  return false;
}

// In `{every: 0,5}` YAML sees the value 0, then a key 5 with no value. Joined again, the number's reader explains.
static bool rejoin_decimal_comma(Builder *builder, Node *map, Entry entry) {
  if (!map->entries.count || entry.value->kind != NODE_EMPTY || !isdigit((unsigned char)*entry.key->text)) return false;
  Entry *last = &map->entries.items[map->entries.count - 1];
  size_t length = strlen(last->value->text);
  if (!length || !isdigit((unsigned char)last->value->text[length - 1])) return false;
  if (last->value->place.column + (int)length + 1 != entry.key->place.column) return false;
  Node *joined = arena_copy(builder->arena, last->value, sizeof *joined);
  joined->text = joined->word = arena_format(builder->arena, "%s,%s", last->value->text, entry.key->text);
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

// A map's own keys win over merged ones, and an earlier merge over a later.
static void merge(Builder *builder, Node *map, Names *keys, const Node *merged) {
  if (merged->kind == NODE_SCALAR || merged->kind == NODE_EMPTY)
    diagnostics_add(builder->diagnostics, merged->place,
                    "'<<' merges keys, so it needs an alias of a map, as in '<<: *name'");
  for (int i = 0; i < merged->items.count; i++) merge(builder, map, keys, merged->items.items[i]);
  for (int i = 0; i < merged->entries.count; i++) add_entry(builder, map, keys, merged->entries.items[i]);
}

static bool fill_map(Builder *builder, Node *map, int depth) {
  map->kind = NODE_MAP;
  Names keys = {0};
  LIST(const Node *) merges = {0};
  while (advance(builder)) {
    if (builder->event.type == YAML_MAPPING_END_EVENT) {
      for (int i = 0; i < merges.count; i++) merge(builder, map, &keys, merges.items[i]);
      return true;
    }
    Entry entry = {.key = build_child(builder, map, depth)};
    if (!entry.key || !advance(builder)) return false;
    entry.value = build_child(builder, map, depth);
    if (!entry.value) return false;
    if (entry.key->kind != NODE_SCALAR) {
      diagnostics_add(builder->diagnostics, entry.key->place, "a key must be a word, as in 'speed: 120'");
    } else if (strcmp(entry.key->text, "<<") == 0) {
      LIST_PUSH(builder->arena, merges, entry.value);
    } else if (!rejoin_decimal_comma(builder, map, entry)) {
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
  Node *node = empty_node(builder->arena, event_place(builder));
  int anchor = open_anchor(builder);
  if (builder->event.type == YAML_SCALAR_EVENT)
    fill_scalar(builder, node);
  else if (!(builder->event.type == YAML_SEQUENCE_START_EVENT ? fill_list : fill_map)(builder, node, depth))
    return NULL;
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

const Node *yaml_parse(Arena *arena, Source *source, Diagnostics *diagnostics) {
  if (!source_decode(arena, source)) {
    diagnostics_add(diagnostics, place_at_offset(source, source->length),
                    "the UTF-16 text is broken here; save the file as UTF-8");
    return NULL;
  }
  blank_idle_tabs(source->text);
  Builder builder = {.arena = arena, .source = source, .diagnostics = diagnostics};
  yaml_parser_initialize(&builder.parser);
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
