// Reads numbers, ranges, points and words, and says what is wrong with those that people mistype.
#include "load/format.h"

static const char *skip_spaces(const char *text) { return text + strspn(text, " \t"); }

bool expect_scalar(Reader *reader, const Node *node, const Field *field, const char *wanted) {
  if (node->kind == NODE_SCALAR) return true;
  if (node->kind == NODE_EMPTY)
    report(reader, node, "'%s' has no value; it needs %s", field->key, wanted);
  else
    report(reader, node, "'%s' needs %s, not a %s", field->key, wanted, node->kind == NODE_LIST ? "list" : "map");
  return false;
}

// Reads `a` or `a..b`.
static bool parse_range(const char *text, Range *range) {
  text = skip_spaces(text);
  if (!text_number(&text, &range->low)) return false;
  range->high = range->low;
  text = skip_spaces(text);
  if (strncmp(text, "..", 2) == 0 && text[2] != '.') {
    text = skip_spaces(text + 2);
    if (!text_number(&text, &range->high)) return false;
  }
  return !*skip_spaces(text);
}

static char *replace_all(Arena *arena, const char *text, const char *old, const char *replacement) {
  size_t old_length = strlen(old);
  char *result = arena_allocate(arena, strlen(text) * (strlen(replacement) + 1) + 1), *out = result;
  // A dash that stands first is a sign, whatever else dashes are being taken for.
  for (const char *next = text; *next;) {
    if (strncmp(next, old, old_length) != 0 || (next == text && *old == '-')) {
      *out++ = *next++;
      continue;
    }
    for (const char *letter = replacement; *letter; letter++) *out++ = *letter;
    next += old_length;
  }
  return result;
}

// Tries each common slip in turn, and reports the first whose repair makes a number.
static bool explain_slip(Reader *reader, const Node *node) {
  static const struct {
    const char *typed, *meant, *cause;
  } SLIPS[] = {
      {",", ".", "has a decimal comma"},
      {"−", "-", "has a typographic minus"},
      {"–", "-", "has a dash for its minus"},
      {"...", "..", "has three dots, and a range has two"},
      {"…", "..", "has an ellipsis, and a range has two dots"},
      {"-", "..", "has a dash, and a range has two dots"},
      {"–", "..", "has a dash, and a range has two dots"},
      {" to ", "..", "is not how a range is written"},
      {"\xc2\xa0", "", "has a no-break space"},
      {"_", "", "has a separator between its digits"},
      {"s", "", "needs no unit"},
      {"°", "", "needs no unit"},
  };
  const char *comma = strchr(node->text, ',');
  if (comma && strspn(comma + 1, "0123456789") == 3) {
    report(reader, node, "'%.60s' has a comma; write a decimal with a point, and thousands with no separator",
           node->text);
    return true;
  }
  for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS && !diagnostics_full(reader->diagnostics); i++) {
    const char *repaired = replace_all(reader->arena, node->text, SLIPS[i].typed, SLIPS[i].meant);
    if (!parse_range(repaired, &(Range){0})) continue;
    report(reader, node, "'%.60s' %s; write '%.60s'", node->text, SLIPS[i].cause, repaired);
    return true;
  }
  return false;
}

typedef enum { ONE_NUMBER = 0, MAY_RANGE = 1, WHOLE = 2 } NumberForm;

static bool read_number(Reader *reader, const Node *node, const Field *field, int form, Range *out) {
  const char *wanted = form & MAY_RANGE ? "a number or a range such as 1..2" : "a number";
  if (!expect_scalar(reader, node, field, wanted)) return false;
  Range range;
  if (!parse_range(node->text, &range)) {
    if (!explain_slip(reader, node)) report(reader, node, "'%s' needs %s, not '%.60s'", field->key, wanted, node->text);
  } else if (!(form & MAY_RANGE) && range.low != range.high) {
    report(reader, node, "'%s' takes one number, not a range", field->key);
  } else if (range.low > range.high) {
    report(reader, node, "this range runs backwards; write '%.10g..%.10g'", range.high, range.low);
  } else if (range.low < field->low || range.high > field->high) {
    report(reader, node, "'%s' must be from %.10g to %.10g, not %.60s", field->key, field->low, field->high,
           node->text);
  } else if ((form & WHOLE) && (range.low != floor(range.low) || range.high != floor(range.high))) {
    report(reader, node, "'%s' must be a whole number, not %.60s", field->key, node->text);
  } else {
    *out = range;
    return true;
  }
  return false;
}

void read_float(Reader *reader, const Node *node, const Field *field, void *out) {
  Range range;
  if (read_number(reader, node, field, ONE_NUMBER, &range)) *(float *)out = (float)range.low;
}

void read_double(Reader *reader, const Node *node, const Field *field, void *out) {
  Range range;
  if (read_number(reader, node, field, ONE_NUMBER, &range)) *(double *)out = range.low;
}

void read_int(Reader *reader, const Node *node, const Field *field, void *out) {
  Range range;
  if (read_number(reader, node, field, WHOLE, &range)) *(int *)out = (int)range.low;
}

void read_range(Reader *reader, const Node *node, const Field *field, void *out) {
  read_number(reader, node, field, MAY_RANGE, out);
}

void read_whole_range(Reader *reader, const Node *node, const Field *field, void *out) {
  read_number(reader, node, field, MAY_RANGE | WHOLE, out);
}

bool expect_tuple(Reader *reader, const Node *node, const Field *field, int count, const char *shape) {
  if (node->kind == NODE_LIST && node->items.count == count) return true;
  if (node->kind != NODE_LIST)
    report(reader, node, "'%s' needs %s here, in square brackets", field->key, shape);
  else
    report(reader, node, "'%s' needs %s here, but this has %d value%s", field->key, shape, node->items.count,
           node->items.count > count ? "s; decimals take a point, not a comma"
           : node->items.count == 1  ? ""
                                     : "s");
  return false;
}

void read_point(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_tuple(reader, node, field, 2, "[x, y]")) return;
  Vec2 *point = out;
  read_float(reader, node->items.items[0], field, &point->x);
  read_float(reader, node->items.items[1], field, &point->y);
}

void read_rect(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_tuple(reader, node, field, 4, "[x, y, width, height]")) return;
  Rect *rect = out;
  read_float(reader, node->items.items[0], field, &rect->x);
  read_float(reader, node->items.items[1], field, &rect->y);
  read_float(reader, node->items.items[2], &(Field){.key = "width", .low = 1, .high = field->high}, &rect->width);
  read_float(reader, node->items.items[3], &(Field){.key = "height", .low = 1, .high = field->high}, &rect->height);
}

void read_text(Reader *reader, const Node *node, const Field *field, void *out) {
  if (expect_scalar(reader, node, field, "text")) *(const char **)out = node->text;
}

int word_index(const char *const *words, const char *word) {
  for (int i = 0; words[i]; i++)
    if (strcmp(words[i], word) == 0) return i;
  return -1;
}

void read_choice(Reader *reader, const Node *node, const Field *field, void *out) {
  int index = word_index(field->words, node->word);
  if (index >= 0) {
    *(int *)out = index;
    return;
  }
  Suggestion suggestion = {.word = node->word};
  const char *choices = "";
  for (const char *const *word = field->words; *word; word++) {
    suggestion_offer(&suggestion, *word);
    choices = arena_format(reader->arena, "%s%s%s", choices,
                           word == field->words ? ""
                           : word[1]            ? ", "
                                                : " or ",
                           *word);
  }
  if (expect_scalar(reader, node, field, choices))
    report(reader, node, "'%s' must be %s, not '%.60s'%s", field->key, choices, node->text,
           did_you_mean(reader, &suggestion));
}

void read_bool(Reader *reader, const Node *node, const Field *field, void *out) {
  int index = word_index(WORDS("false", "true", "no", "yes", "off", "on"), node->word);
  if (index >= 0)
    *(bool *)out = index % 2;
  else
    read_choice(reader, node, &(Field){.key = field->key, .words = WORDS("true", "false")}, &index);
}
