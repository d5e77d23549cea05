// The document's text, tree and history. document_edits.c knows how YAML is laid out.
#include "editor/document.h"

#include <stdlib.h>
#include <string.h>

static char *copy_of(const char *text) { return memcpy(allocate(strlen(text) + 1), text, strlen(text) + 1); }

// Takes over `text`.
static void set_text(Document *document, char *text) {
  free(document->text);
  document->text = text;
  Arena *arena = &document->tree_arena;
  arena_free(arena);
  Source *source =
      arena_copy(arena, &(Source){"", arena_text(arena, text, strlen(text)), strlen(text)}, sizeof *source);
  Diagnostics ignored = {0}; // loading the level reports them
  document->root = yaml_parse(arena, source, &ignored);
  diagnostics_free(&ignored);
}

static void mark_committed(Document *document) {
  free(document->committed);
  document->committed = copy_of(document->text);
}

void document_open(Document *document, const char *text) {
  *document = (Document){0};
  set_text(document, copy_of(text));
  mark_committed(document);
}

void document_free(Document *document) {
  free(document->text);
  free(document->committed);
  arena_free(&document->tree_arena);
  arena_free(&document->history_arena);
}

void document_replace(Document *document, size_t start, size_t end, const char *text) {
  size_t size = strlen(document->text) - (end - start) + strlen(text) + 1;
  char *changed = allocate(size);
  snprintf(changed, size, "%.*s%s%s", (int)start, document->text, text, document->text + end);
  set_text(document, changed);
}

const Node *document_find(const Document *document, const Route *route) {
  const Node *node = document->root;
  for (int i = 0; node && i < route->length; i++) {
    const Entry *entry = route->steps[i].key ? node_entry(node, route->steps[i].key) : NULL;
    int index = route->steps[i].index;
    if (route->steps[i].key)
      node = entry ? entry->value : NULL;
    else if (node->kind == NODE_LIST)
      node = index < node->items.count ? node->items.items[index] : NULL;
    else if (index > 0 || node->kind == NODE_EMPTY) // otherwise it is a list's one item, written without the brackets
      node = NULL;
  }
  return node;
}

static const Node *search(const Node *node, Place place, Route *route) {
  if (node->anchored || node->kind < NODE_LIST) return NULL;
  if (node->place.line == place.line && node->place.column == place.column) return node;
  Route here = *route;
  for (int i = 0; i < node->items.count + node->written.count; i++) {
    bool is_item = i < node->items.count;
    *route = is_item ? route_index(here, i) : route_key(here, node->written.items[i].key->word);
    const Node *found = search(is_item ? node->items.items[i] : node->written.items[i].value, place, route);
    if (found) return found;
  }
  return NULL;
}

const Node *node_at(const Node *root, Place place, Route *route) {
  route->length = 0;
  return root ? search(root, place, route) : NULL;
}

char *document_text_of(const Document *document, const Node *node, Arena *arena) {
  return arena_text(arena, document->text + node->start, node->end - node->start);
}

Splice splice_between(Arena *arena, const char *before, const char *after) {
  size_t start = 0, before_end = strlen(before), after_end = strlen(after);
  while (start < before_end && before[start] == after[start]) start++;
  while (before_end > start && after_end > start && before[before_end - 1] == after[after_end - 1])
    before_end--, after_end--;
  return (Splice){start, arena_text(arena, before + start, before_end - start),
                  arena_text(arena, after + start, after_end - start)};
}

bool document_commit(Document *document) {
  if (strcmp(document->text, document->committed) == 0) return false;
  document->history.count -= document->undone;
  document->undone = 0;
  LIST_PUSH(&document->history_arena, document->history,
            splice_between(&document->history_arena, document->committed, document->text));
  mark_committed(document);
  return true;
}

void document_revert(Document *document) {
  if (strcmp(document->text, document->committed) != 0) set_text(document, copy_of(document->committed));
}

static void travel(Document *document, size_t start, const char *from, const char *to) {
  document_revert(document);
  document_replace(document, start, start + strlen(from), to);
  mark_committed(document);
}

bool document_undo(Document *document) {
  if (document->undone == document->history.count) return false;
  const Splice *step = &document->history.items[document->history.count - ++document->undone];
  travel(document, step->start, step->inserted, step->removed);
  return true;
}

bool document_redo(Document *document) {
  if (!document->undone) return false;
  const Splice *step = &document->history.items[document->history.count - document->undone--];
  travel(document, step->start, step->removed, step->inserted);
  return true;
}
