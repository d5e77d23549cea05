// The text of a level while it is edited. The text is the only source: every change is a change to its bytes, and
// touches only those that it concerns, so comments, order, spacing and line ends stay as they were.
//
// A change is one or more edits, then `document_commit` to make it one step of undo, or `document_revert`.
#pragma once

#include "load/yaml_tree.h"

// The way from the top of the file to a value: a key for each map and an index for each list.
typedef struct {
  struct {
    const char *key; // in lower case; NULL for an index
    int index;
  } steps[MAX_NESTING];
  int length;
} Route;

static inline Route route_key(Route route, const char *key) {
  route.steps[route.length++].key = key;
  return route;
}

static inline Route route_index(Route route, int index) {
  route.steps[route.length].key = NULL;
  route.steps[route.length++].index = index;
  return route;
}

static inline Route route_top(const char *key) { return route_key((Route){0}, key); }

// One run of bytes replaced by another.
typedef struct {
  size_t start;
  const char *removed, *inserted;
} Splice;

// A zeroed Document is empty. Its text is UTF-8.
typedef struct {
  char *text, *committed;
  Arena tree_arena;
  const Node *root; // of `text`; NULL while that has a syntax error
  Arena history_arena;
  LIST(Splice) history;
  int undone; // how many steps at the end of the history are there to be redone
} Document;

void document_open(Document *document, const char *text);
void document_free(Document *document);

// NULL if it is not there. Nodes last until the next edit.
const Node *document_find(const Document *document, const Route *route);

// The map or list under `root` that begins at a place's line and column, and the route to it; or NULL.
const Node *node_at(const Node *root, Place place, Route *route);

// A value as the file writes it, in `arena`.
char *document_text_of(const Document *document, const Node *node, Arena *arena);

// Each takes YAML that fits on one line, and returns false if the edit could not be made. Setting a key adds it
// and any maps above it that are missing. Appending starts the list if need be. What an alias or a merge brings is
// written out before it is changed. A member of a block is removed by whole lines, with the comments on them.
bool document_set(Document *document, const Route *route, const char *value);
bool document_remove(Document *document, const Route *route);
bool document_insert(Document *document, const Route *list, int index, const char *value);
enum { AT_THE_END = -1 };

// Appends a copy of a list's item to that list.
bool document_duplicate(Document *document, const Route *item);

void document_replace(Document *document, size_t start, size_t end, const char *text);

// Returns whether anything had changed.
bool document_commit(Document *document);
void document_revert(Document *document);
bool document_undo(Document *document);
bool document_redo(Document *document);

// The least change that turns one text into another. Its parts live in `arena`.
Splice splice_between(Arena *arena, const char *before, const char *after);
