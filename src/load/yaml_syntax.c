#include "load/yaml_syntax.h"

#include <string.h>

#include "base/text.h"
#include "base/units.h"

static const char KEY_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
static const char NEEDS_DASH[] = "begin each item of a list with '- '";

// What web pages, word processors and other keyboards put in place of the characters that YAML needs.
static const struct {
  uint32_t character;
  const char *advice;
} LOOKALIKES[] = {
    {0x00a0, "this is a no-break space; use ordinary spaces"},
    {0x3000, "this is a wide space; use ordinary spaces"},
    {0x200b, "an invisible character (U+200B) stands here; delete it"},
    {0xfeff, "an invisible character (U+FEFF) stands here; delete it"},
    {0x2013, "this is a long dash; write '-'"},
    {0x2022, "this is a bullet point; write '-'"},
    {0xff0c, "this is a wide comma; write ', '"},
    {0xff1a, "this is a wide colon; write ': '"},
};

static bool begins(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

bool explain_missing_space(Diagnostics *diagnostics, Place place, const char *text) {
  int key = (int)strspn(text, KEY_LETTERS);
  if (!key || text[key] != ':' || strchr(" \t\r\n", text[key + 1])) return false;
  const char *value = text + key + 1;
  place.column += key;
  bool is_nested = *value == '[' || *value == '{';
  diagnostics_add(diagnostics, place, "missing space after the colon; write '%.*s: %.*s%s'", key, text,
                  is_nested ? 1 : (int)strcspn(value, " ,]}\r\n"), value, is_nested ? "..." : "");
  return true;
}

// Looks no further than the line's first value, where such a character may be meant.
static bool explain_lookalike(Diagnostics *diagnostics, Place place, const char *text) {
  for (; !strchr("#\r\n", *text) && !begins(text, ": "); place.column++) {
    uint32_t character = text_next(&text);
    for (int i = 0; i < COUNT_OF(LOOKALIKES); i++) {
      if (LOOKALIKES[i].character != character) continue;
      diagnostics_add(diagnostics, place, "%s", LOOKALIKES[i].advice);
      return true;
    }
  }
  return false;
}

bool explain_typing(Diagnostics *diagnostics, Place place, const char *text) {
  if (begins(text, "//") || begins(text, "/*") || begins(text, ";")) {
    diagnostics_add(diagnostics, place, "a comment begins with '#'");
  } else if (begins(text, "<<<<<<<") || begins(text, "=======") || begins(text, ">>>>>>>")) {
    diagnostics_add(diagnostics, place, "this marks a merge conflict; resolve it");
  } else if (text[0] == '-' && !strchr(" \t\r\n-.0123456789", text[1])) {
    place.column++;
    diagnostics_add(diagnostics, place, "missing space after the dash; %s", NEEDS_DASH);
  } else {
    return explain_lookalike(diagnostics, place, text) || explain_missing_space(diagnostics, place, text);
  }
  return true;
}

// Where a line's own text begins: after its indentation, and after its list's dashes if `skips_dashes`.
static Place line_start(const Source *source, int line, bool skips_dashes) {
  const char *text = place_text((Place){source, line, 1});
  size_t indent = strspn(text, " ");
  while (skips_dashes && text[indent] == '-' && strspn(text + indent + 1, " \t"))
    indent += 1 + strspn(text + indent + 1, " ");
  return (Place){source, line, (int)indent + 1};
}

// Looks at how a line begins, where the mistakes are that cannot be seen.
static bool explain_line(Diagnostics *diagnostics, const Source *source, int line) {
  Place place = line_start(source, line, true);
  const char *text = place_text(place);
  if (*text != '\t') return explain_typing(diagnostics, place, text);
  diagnostics_add(diagnostics, place, "a tab is used for indentation; indent with spaces");
  return true;
}

// The nearest line above `line` that is neither blank nor a comment.
static int line_above(const Source *source, int line) {
  enum { MOST_SKIPPED = 20 };
  for (int above = line - 1; above >= 1 && above > line - MOST_SKIPPED; above--) {
    const char *text = place_text((Place){source, above, 1});
    if (!strchr("#\r\n", text[strspn(text, " ")])) return above;
  }
  return 0;
}

static void explain_encoding(const yaml_parser_t *parser, const Source *source, Diagnostics *diagnostics) {
  Place place = place_at_offset(source, parser->problem_offset);
  if (strstr(parser->problem, "control") && parser->problem_value != 0)
    diagnostics_add(diagnostics, place, "a control character (U+%04X) stands here; delete it", parser->problem_value);
  else
    diagnostics_add(diagnostics, place, "this text is in another encoding; save the file as UTF-8");
}

static void report_no_colon(Diagnostics *diagnostics, Place place) {
  if (*place_text(place) == '{')
    diagnostics_add(diagnostics, place, "a dash is missing; %s", NEEDS_DASH);
  else
    diagnostics_add(diagnostics, place, "this line has no colon; write 'key: value'");
}

// Where the word that ends at `place` begins.
static Place word_before(Place place, int *length) {
  const char *end = place_text(place), *start = end;
  while (start > place.source->text && strchr(KEY_LETTERS, start[-1])) start--;
  *length = (int)(end - start);
  place.column -= *length;
  return place;
}

// A colon where YAML is in the middle of a value, which may have begun on the line above.
static void explain_stray_colon(Diagnostics *diagnostics, Place colon) {
  const Source *source = colon.source;
  int above = line_above(source, colon.line);
  if ((above && explain_line(diagnostics, source, above)) || explain_line(diagnostics, source, colon.line)) return;
  Place start = line_start(source, colon.line, true);
  const char *line = place_text(start), *end = place_text(colon), *first_colon = strstr(line, ": ");
  if (first_colon && first_colon < end) {
    diagnostics_add(diagnostics, colon,
                    line + strcspn(line, ",") < end
                        ? "several keys on one line need braces, as in {at: 1, enemy: dart}"
                        : "unexpected colon; put quotes round text that holds ': ', or give each key its own line");
  } else if (above) {
    Place previous = line_start(source, above, true);
    const char *text = place_text(previous);
    if (text[strcspn(text, ":#\r\n")] == ':')
      diagnostics_add(diagnostics, start, "this is indented further than the key on line %d, which already has a value",
                      above);
    else
      report_no_colon(diagnostics, previous);
  } else {
    diagnostics_add(diagnostics, colon, "unexpected colon; write 'key: value'");
  }
}

static void explain_unclosed(Diagnostics *diagnostics, Place place, Place opened, const char *pair) {
  int length;
  Place key = word_before(place, &length);
  if (opened.line == place.line && *place_text(place) == ':' && length)
    diagnostics_add(diagnostics, key, "a comma is missing before '%.*s'", length, place_text(key));
  else
    diagnostics_add(diagnostics, opened.line == place.line ? place : opened,
                    "a ',' or the closing '%c' is missing from the '%c' that opens at line %d, column %d", pair[1],
                    pair[0], opened.line, opened.column);
}

// Something that can neither go on the list or map above nor begin another.
static void explain_misfit(Diagnostics *diagnostics, Place place) {
  const char *text = place_text(place);
  bool begins_line = place.column == line_start(place.source, place.line, false).column;
  int above = begins_line ? line_above(place.source, place.line) : 0;
  if (above && explain_line(diagnostics, place.source, above)) return;
  if (*text && strchr(",]}", *text))
    diagnostics_add(diagnostics, place, "stray '%c'; delete it, or look for a missing bracket before it", *text);
  else if (begins_line && *text == '{')
    report_no_colon(diagnostics, place);
  else if (begins_line)
    diagnostics_add(diagnostics, place,
                    "this is not indented like the lines that it belongs with; line it up with them");
  else if (*text == '-')
    diagnostics_add(diagnostics, place, "a list's items each begin a line of their own");
  else if (!explain_typing(diagnostics, place, text))
    diagnostics_add(diagnostics, place,
                    "unexpected text after a value; delete it, or put double quotes round the whole value");
}

// One of the characters that YAML keeps for itself begins a value.
static void explain_reserved(Diagnostics *diagnostics, Place place) {
  const char *text = place_text(place);
  if (begins(text, "* "))
    diagnostics_add(diagnostics, place, "%s", NEEDS_DASH);
  else if (begins(text, "```"))
    diagnostics_add(diagnostics, place, "this line is Markdown, not part of the file; delete it");
  else
    diagnostics_add(diagnostics, place, "text that begins with '%.1s' needs quotes round it", text);
}

// libyaml has no error codes, so its messages are told apart by their wording. One that is not known is passed on.
void yaml_explain(const yaml_parser_t *parser, const Source *source, Diagnostics *diagnostics) {
  if (parser->error == YAML_READER_ERROR) {
    explain_encoding(parser, source, diagnostics);
    return;
  }
  const char *problem = parser->problem;
  const char *context = parser->context ? parser->context : "";
  Place place = yaml_place(source, parser->problem_mark), opened = yaml_place(source, parser->context_mark);

  // libyaml notices some mistakes only on a later line than the one that holds them.
  if (strstr(problem, "find expected ':'")) {
    if (!explain_line(diagnostics, source, opened.line)) report_no_colon(diagnostics, opened);
  } else if (strstr(problem, "mapping values")) {
    explain_stray_colon(diagnostics, place);
  } else if (strstr(problem, "unexpected ':'")) {
    if (!explain_missing_space(diagnostics, opened, place_text(opened)))
      diagnostics_add(diagnostics, place, "missing space after the colon");
  } else if (strstr(context, "flow mapping") || strstr(context, "flow sequence")) {
    explain_unclosed(diagnostics, place, opened, strstr(context, "mapping") ? "{}" : "[]");
  } else if (strstr(context, "flow node")) {
    diagnostics_add(diagnostics, place, "a value or a closing bracket is missing here");
  } else if (strstr(context, "quoted scalar") && strstr(problem, "unexpected")) {
    diagnostics_add(diagnostics, opened, "this quote is never closed");
  } else if (strstr(context, "quoted scalar")) {
    diagnostics_add(diagnostics, place,
                    "inside double quotes a backslash is an escape; write '/', or use single quotes");
  } else if (explain_line(diagnostics, source, place.line)) {
    return;
  } else if (strstr(context, "parsing a block") || strstr(problem, "<document start>") ||
             strstr(problem, "block sequence")) {
    explain_misfit(diagnostics, place);
  } else if (strstr(problem, "cannot start") || strstr(problem, "alphabetic or numeric")) {
    explain_reserved(diagnostics, opened);
  } else {
    diagnostics_add(diagnostics, place, "%s%s%s", problem, *context ? " " : "", context);
  }
}
