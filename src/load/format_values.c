// Reads numbers, ranges, points and words, and says what is wrong with those that people mistype.
#include <stdlib.h>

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

typedef enum { ONE_NUMBER = 0, MAY_RANGE = 1, WHOLE = 2 } NumberForm;

static const char *range_text(Arena *arena, Range range) {
  return range.low == range.high ? arena_format(arena, "%.10g", range.low)
                                 : arena_format(arena, "%.10g..%.10g", range.low, range.high);
}

// Tries each common slip in turn, and reports the first whose repair makes a value that the key would take.
static bool explain_slip(Reader *reader, const Node *node, const Field *field, int form) {
  static const struct {
    const char *typed, *meant, *cause;
    double divisor; // 0 if the number itself is right
  } SLIPS[] = {
      {",", ".", "has a decimal comma"},
      {", ", "..", "has a comma, and a range has two dots"},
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
      {"sec", "", "needs no unit"},
      {"seconds", "", "needs no unit"},
      {"px", "", "needs no unit"},
      {"°", "", "needs no unit"},
      {"ms", "", "has a unit, and times are plain seconds", 1000},
      {"%", "", "is a percentage, and this is a fraction", 100},
  };
  enum { LONGEST_SLIP = 60 };
  if (strlen(node->text) > LONGEST_SLIP) return false;
  const char *comma = strchr(node->text, ',');
  if (comma && strspn(comma + 1, "0123456789") == 3) {
    report(reader, node, "'%s' has a comma; write a decimal with a point, and thousands with no separator", node->text);
    return true;
  }
  for (size_t i = 0; i < sizeof SLIPS / sizeof *SLIPS; i++) {
    const char *repaired = replace_all(reader->arena, node->word, SLIPS[i].typed, SLIPS[i].meant);
    Range range;
    if (!parse_range(repaired, &range) || (!(form & MAY_RANGE) && range.low != range.high)) continue;
    if (*SLIPS[i].typed == '%' && field->high > 1) continue;
    double divisor = SLIPS[i].divisor > 0 ? SLIPS[i].divisor : 1;
    report(reader, node, "'%s' %s; write '%s'", node->text, SLIPS[i].cause,
           range_text(reader->arena, (Range){range.low / divisor, range.high / divisor}));
    return true;
  }
  return false;
}

// Offers each word to the suggestion, and returns "first, a, b or c". `first` may be empty.
static const char *offer_words(Arena *arena, const char *first, const char *const *words, Suggestion *suggestion) {
  const char *choices = first;
  for (; words && *words; words++) {
    suggestion_offer(suggestion, *words);
    choices = arena_format(arena, "%s%s%s", choices, !*choices ? "" : words[1] ? ", " : " or ", *words);
  }
  return choices;
}

static void report_no_number(Reader *reader, const Node *node, const Field *field, int form) {
  if (diagnostics_add_unsaid(reader->diagnostics, node->place)) return;
  Range low, high;
  if ((form & MAY_RANGE) && node->items.count == 2 && parse_range(node->items.items[0]->text, &low) &&
      parse_range(node->items.items[1]->text, &high)) {
    report(reader, node, "'%s' takes a range, not a list; write '%s'", field->key,
           range_text(reader->arena, (Range){low.low, high.high}));
    return;
  }
  Suggestion suggestion = {.word = node->word};
  const char *wanted = (form & MAY_RANGE) && !field->words ? "a number or a range such as 1..2" : "a number";
  wanted = offer_words(reader->arena, wanted, field->words, &suggestion);
  if (expect_scalar(reader, node, field, wanted) && !explain_slip(reader, node, field, form))
    report(reader, node, "'%s' needs %s, not '%.60s'%s", field->key, wanted, node->text,
           did_you_mean(reader, &suggestion));
}

static bool read_number(Reader *reader, const Node *node, const Field *field, int form, Range *out) {
  Range range;
  if (!parse_range(node->text, &range)) {
    report_no_number(reader, node, field, form);
  } else if (!(form & MAY_RANGE) && range.low != range.high) {
    report(reader, node, "'%s' takes one number, not a range", field->key);
  } else if (range.low > range.high) {
    report(reader, node, "this range runs backwards; write '%s'",
           range_text(reader->arena, (Range){range.high, range.low}));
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
           : node->items.count == 1  ? "; is a comma missing?"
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
  const char *choices = offer_words(reader->arena, "", field->words, &suggestion);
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

void read_colour(Reader *reader, const Node *node, const Field *field, void *out) {
  enum { DIGITS = 6 };
  if (strlen(node->word) == DIGITS && strspn(node->word, "0123456789abcdef") == DIGITS)
    *(int *)out = (int)strtol(node->word, NULL, 16);
  else
    report(reader, node, "'%s' needs six hex digits with no '#', such as ff8830", field->key);
}
