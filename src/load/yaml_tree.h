// YAML text as a tree of nodes that know their place in the file.
//
// Aliases and `<<` merges are resolved here, and repeated keys reported, so readers see only plain maps, lists and
// scalars. Nodes live in the arena that is passed in.
#pragma once

#include "base/diagnostics.h"

// The last is for the whole of the arena, so it counts all of a level's files together.
enum { MAX_NESTING = 64, MAX_NODES = 4000000, MAX_SCALAR_BYTES = 1024, MAX_TREE_MIB = 256 };

typedef enum { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node Node;

typedef struct {
  const Node *key, *value;
} Entry;

struct Node {
  NodeKind kind;
  Place place;
  const char *text; // a scalar as written; "" for other kinds
  const char *word; // the same in lower case
  LIST(const Node *) items;
  LIST(Entry) entries;
  // How it is written, for an editor. Offsets are bytes into the source's text.
  LIST(Entry) written;            // the entries in the map's own text, with any `<<` among them
  size_t outer_start, start, end; // with and without its anchor; a block ends where its last value does
  const Node *anchored;           // for an alias, which is otherwise a copy of this node with its own offsets
  bool is_flow, is_aliased;

  int size, height;   // with every alias written out
  bool has_lost_keys; // a map, some of whose keys were reported and left out
};

// Returns NULL after a syntax error. A file that holds nothing gives an empty node.
const Node *yaml_parse(Arena *arena, Source *source, Diagnostics *diagnostics);

// Reads and parses; `named_at` is as for source_read.
const Node *yaml_read(Arena *arena, const char *path, Place named_at, Diagnostics *diagnostics);

// Whether the value is left out, or is a list with no items.
static inline bool node_is_blank(const Node *node) {
  return node->kind == NODE_EMPTY || (node->kind == NODE_LIST && !node->items.count);
}

// NULL if `map` is no map or lacks the key, which must be in lower case.
const Entry *node_entry(const Node *map, const char *key);

// Text as a YAML value, in quotes if it could be read as anything else.
char *yaml_text(Arena *arena, const char *text);
