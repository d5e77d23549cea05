// Adding, changing and removing values in YAML text, in whichever style the text around them is written.
#include <string.h>

#include "editor/document.h"

// What one edit needs besides the document. Text that is built for it lives in `scratch`.
typedef struct {
  Document *document;
  const char *text;
  const char *newline;
  Arena scratch;
} Editing;

static Editing begin(Document *document) {
  const char *first_break = document->text + strcspn(document->text, "\r\n");
  return (Editing){document, document->text, *first_break != '\r' ? "\n" : first_break[1] == '\n' ? "\r\n" : "\r"};
}

static bool finish(Editing *editing, bool succeeded) {
  arena_free(&editing->scratch);
  return succeeded && editing->document->root;
}

// Every node is stale afterwards.
static bool splice(Editing *editing, size_t start, size_t end, const char *format, ...) PRINTF_LIKE(4);
static bool splice(Editing *editing, size_t start, size_t end, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  document_replace(editing->document, start, end, arena_vformat(&editing->scratch, format, arguments));
  va_end(arguments);
  editing->text = editing->document->text;
  return true;
}

static size_t line_start(const Editing *editing, size_t at) {
  while (at && !strchr("\r\n", editing->text[at - 1])) at--;
  return at;
}

static size_t line_end(const Editing *editing, size_t at) { return at + strcspn(editing->text + at, "\r\n"); }

static size_t next_line(const Editing *editing, size_t at) {
  at = line_end(editing, at);
  return at + (strncmp(editing->text + at, "\r\n", 2) == 0 ? 2 : editing->text[at] != '\0');
}

static int column_of(const Editing *editing, size_t at) { return (int)(at - line_start(editing, at)); }

// Past spaces, line breaks and comments.
static size_t skip_blanks(const Editing *editing, size_t at) {
  for (;; at = line_end(editing, at)) {
    at += strspn(editing->text + at, " \t\r\n");
    if (editing->text[at] != '#') return at;
  }
}

static bool begins_its_line(const Editing *editing, size_t at) {
  size_t start = line_start(editing, at);
  return start + strspn(editing->text + start, " \t") >= at;
}

static bool is_block(const Node *node) { return node->kind >= NODE_LIST && !node->is_flow && !node->anchored; }

// The stretch of one entry of a map, or of one item of a list with its dash.
typedef struct {
  size_t start, end;
} Member;

static int member_count(const Node *parent) {
  return parent->kind == NODE_MAP ? parent->written.count : parent->items.count;
}

static Member member_at(const Editing *editing, const Node *parent, int index) {
  if (parent->kind == NODE_MAP)
    return (Member){parent->written.items[index].key->outer_start, parent->written.items[index].value->end};
  const Node *item = parent->items.items[index];
  if (parent->is_flow) return (Member){item->outer_start, item->end};
  return (Member){skip_blanks(editing, index ? parent->items.items[index - 1]->end : parent->start), item->end};
}

// Members that stand one to a line are joined by another such line, so that each comment stays beside its own.
static bool append_to_flow(Editing *editing, const Node *parent, const char *text) {
  int count = member_count(parent);
  if (!count) return splice(editing, parent->start + 1, parent->start + 1, "%s", text);
  Member last = member_at(editing, parent, count - 1);
  if (!begins_its_line(editing, last.start)) return splice(editing, last.end, last.end, ", %s", text);
  size_t after = skip_blanks(editing, last.end);
  bool has_comma = editing->text[after] == ',';
  size_t at = line_end(editing, has_comma ? after : last.end);
  int indent = column_of(editing, last.start);
  if (at >= parent->end) return splice(editing, last.end, last.end, ",%s%*s%s", editing->newline, indent, "", text);
  splice(editing, at, at, "%s%*s%s%s", editing->newline, indent, "", text, has_comma ? "," : "");
  return has_comma || splice(editing, last.end, last.end, ",");
}

// `text` is a whole entry or item, without a dash. The index may be one past the last.
static bool add_member(Editing *editing, const Node *parent, int index, const char *text) {
  int count = member_count(parent);
  if (parent->is_flow && index == count) return append_to_flow(editing, parent, text);
  if (parent->is_flow) {
    size_t at = member_at(editing, parent, index).start;
    return begins_its_line(editing, at)
               ? splice(editing, at, at, "%s,%s%*s", text, editing->newline, column_of(editing, at), "")
               : splice(editing, at, at, "%s, ", text);
  }
  size_t first = skip_blanks(editing, parent->start);
  const char *dash = parent->kind == NODE_LIST ? "- " : "";
  if (index == 0 && count)
    return splice(editing, first, first, "%s%s%s%*s", dash, text, editing->newline, column_of(editing, first), "");
  size_t at = line_end(editing, index == count ? parent->end : member_at(editing, parent, index - 1).end);
  return splice(editing, at, at, "%s%*s%s%s", editing->newline, column_of(editing, first), "", dash, text);
}

static bool remove_from_flow(Editing *editing, const Node *parent, Member member) {
  size_t after = skip_blanks(editing, member.end), before = member.start;
  while (before > parent->start && strchr(" \t", editing->text[before - 1])) before--;
  // The comma goes with it, but a comment between the two stays.
  if (editing->text[after] == ',') {
    splice(editing, after, after + 1 + (editing->text[after + 1] == ' ' && editing->text[after + 2] != '#'), "%s", "");
  } else if (editing->text[before - 1] == ',') {
    member.start = before - 1;
  }
  splice(editing, member.start, member.end, "%s", "");
  if (!begins_its_line(editing, line_end(editing, member.start))) return true;
  return splice(editing, line_start(editing, member.start), next_line(editing, member.start), "%s", "");
}

static bool remove_member(Editing *editing, const Node *parent, int index) {
  Member member = member_at(editing, parent, index);
  if (parent->is_flow) return remove_from_flow(editing, parent, member);
  size_t start = line_start(editing, member.start), end = next_line(editing, member.end);
  bool shares_its_line = !begins_its_line(editing, member.start); // with the dash of the list that holds it
  if (shares_its_line && member_count(parent) == 1)
    return splice(editing, member.start, member.end, parent->kind == NODE_MAP ? "{}" : "[]");
  if (shares_its_line) return splice(editing, member.start, end + strspn(editing->text + end, " "), "%s", "");
  // A last line that had no line break leaves the new last line without one.
  if (end == line_end(editing, member.end) && start) start -= strlen(editing->newline);
  return splice(editing, start, end, "%s", "");
}

static bool replace_value(Editing *editing, const Node *node, const char *value) {
  // A block list may stand level with its key, where a value on one line may not.
  bool needs_space =
      node->start == node->end ? editing->text[node->start - 1] != ' ' : is_block(node) && node->kind == NODE_LIST;
  return splice(editing, node->start, node->end, "%s%s", needs_space ? " " : "", value);
}

static Route parent_of(const Route *route) {
  Route parent = *route;
  parent.length--;
  return parent;
}

static int own_entry_index(const Node *map, const char *key) {
  for (int i = 0; i < map->written.count; i++)
    if (strcmp(map->written.items[i].key->word, key) == 0) return i;
  return -1;
}

// Gives an empty value in a block map its first member, on a line of its own. False if the value is not like that.
static bool start_block(Editing *editing, const Route *route, const char *member) {
  Route above = parent_of(route);
  const Node *parent = route->length ? document_find(editing->document, &above) : NULL,
             *node = document_find(editing->document, route);
  if (!parent || !is_block(parent) || parent->kind != NODE_MAP) return false;
  size_t at = line_end(editing, node->end);
  int indent = column_of(editing, skip_blanks(editing, parent->start)) + 2;
  // It may have been written as `~`.
  size_t end = node->end, start = node->start - (node->start < end && editing->text[node->start - 1] == ' ');
  splice(editing, at, at, "%s%*s%s", editing->newline, indent, "", member);
  return splice(editing, start, end, "%s", "");
}

// The copy has every alias and merge written out and no anchors, so that changing it changes nothing else.
static const char *flow_text(Editing *editing, const Node *node) {
  if (node->kind < NODE_LIST) return node->kind == NODE_EMPTY ? "~" : yaml_text(&editing->scratch, node->text);
  const char *inside = "";
  for (int i = 0; i < node->items.count; i++)
    inside = arena_format(&editing->scratch, "%s%s%s", inside, i ? ", " : "", flow_text(editing, node->items.items[i]));
  for (int i = 0; i < node->entries.count; i++) {
    const char *key = flow_text(editing, node->entries.items[i].key);
    inside = arena_format(&editing->scratch, "%s%s%s: %s", inside, i ? ", " : "", key,
                          flow_text(editing, node->entries.items[i].value));
  }
  return arena_format(&editing->scratch, node->kind == NODE_LIST ? "[%s]" : "{%s}", inside);
}

// Makes each map and list along the route, its end included, one that is written there and can take members. What an
// alias or a merge brings is shared with other places, which an edit here must leave as they are.
static void make_own(Editing *editing, const Route *route) {
  Route here = *route;
  for (here.length = 1; here.length <= route->length; here.length++) {
    Route above = parent_of(&here);
    const Node *parent = document_find(editing->document, &above), *node = document_find(editing->document, &here);
    const char *key = here.steps[above.length].key;
    if (!node) return;
    if (key && own_entry_index(parent, key) < 0) {
      const char *name = yaml_text(&editing->scratch, key);
      add_member(editing, parent, member_count(parent),
                 arena_format(&editing->scratch, "%s: %s", name, flow_text(editing, node)));
    } else if (node->anchored && node->kind == NODE_MAP) {
      splice(editing, node->start, node->end, "{<<: %s}", document_text_of(editing->document, node, &editing->scratch));
    } else if (node->anchored) {
      replace_value(editing, node, flow_text(editing, node));
    } else if (node->kind == NODE_MAP && node->is_flow && editing->text[node->start] != '{') { // as in `[wait: 1]`
      Member only = member_at(editing, node, 0);
      splice(editing, only.start, only.end, "{%.*s}", (int)(only.end - only.start), editing->text + only.start);
    }
  }
}

static bool set(Editing *editing, const Route *route, const char *value) {
  Route above = parent_of(route);
  const char *key = route->steps[above.length].key;
  make_own(editing, &above);
  if (key && !document_find(editing->document, &above) && !(above.length && set(editing, &above, ""))) return false;
  const Node *parent = document_find(editing->document, &above), *node = document_find(editing->document, route);
  if (!parent) return false;
  int index = key ? own_entry_index(parent, key) : -1;
  size_t key_end = index < 0 ? 0 : parent->written.items[index].key->end;
  if (index >= 0 && editing->text[skip_blanks(editing, key_end)] != ':') // as in `{mirror}`
    return splice(editing, key_end, key_end, ": %s", value);
  if (!key || index >= 0) return node && replace_value(editing, node, value);

  const char *entry = arena_format(&editing->scratch, "%s:%s%s", yaml_text(&editing->scratch, key),
                                   *value || parent->is_flow ? " " : "", value);
  if (parent->kind == NODE_MAP) return add_member(editing, parent, member_count(parent), entry);
  if (parent->kind != NODE_EMPTY) return false;
  if (!above.length) {
    size_t end = strlen(editing->text);
    return splice(editing, end, end, "%s%s%s", column_of(editing, end) ? editing->newline : "", entry,
                  editing->newline);
  }
  return start_block(editing, &above, entry) ||
         replace_value(editing, parent, arena_format(&editing->scratch, "{%s%s}", entry, *value ? "" : " "));
}

bool document_set(Document *document, const Route *route, const char *value) {
  Editing editing = begin(document);
  return finish(&editing, set(&editing, route, value));
}

bool document_remove(Document *document, const Route *route) {
  Editing editing = begin(document);
  Route above = parent_of(route);
  const char *key = route->steps[above.length].key;
  if (!document_find(document, route)) return true;
  if (document_find(document, route) == document_find(document, &above)) return document_remove(document, &above);
  make_own(&editing, &above);
  const Node *parent = document_find(document, &above);
  int index = key ? own_entry_index(parent, key) : route->steps[above.length].index;
  return finish(&editing, index >= 0 && remove_member(&editing, parent, index));
}

// A list's one item that stands without brackets is given them.
static bool make_list(Editing *editing, const Node *lone) {
  size_t outer_start = lone->outer_start, start = lone->start, end = lone->end;
  if (!is_block(lone)) return splice(editing, end, end, "]") && splice(editing, outer_start, outer_start, "[");
  for (size_t line = line_start(editing, end); line > start;
       line = line_start(editing, line - strlen(editing->newline)))
    splice(editing, line, line, "  ");
  return splice(editing, start, start, "- ");
}

// The list at the route, made if it is missing or lacks its brackets; it may still be an empty value.
static const Node *list_at(Editing *editing, const Route *route) {
  make_own(editing, route);
  const Node *list = document_find(editing->document, route);
  if (!list) set(editing, route, "");
  if (list && list->kind != NODE_LIST && list->kind != NODE_EMPTY) make_list(editing, list);
  return document_find(editing->document, route);
}

bool document_insert(Document *document, const Route *route, int index, const char *value) {
  Editing editing = begin(document);
  const Node *list = list_at(&editing, route);
  if (!list) return finish(&editing, false);
  if (list->kind == NODE_LIST)
    return finish(&editing, add_member(&editing, list, index == AT_THE_END ? list->items.count : index, value));
  return finish(&editing, start_block(&editing, route, arena_format(&editing.scratch, "- %s", value)) ||
                              replace_value(&editing, list, arena_format(&editing.scratch, "[%s]", value)));
}

bool document_duplicate(Document *document, const Route *item) {
  Editing editing = begin(document);
  const Node *node = document_find(document, item);
  Route list = parent_of(item);
  return finish(&editing, node && document_insert(document, &list, AT_THE_END, flow_text(&editing, node)));
}
