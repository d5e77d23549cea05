#include "load/yaml_syntax.h"

#include <string.h>

static const char KEY_LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
static const char NO_BREAK_SPACE[] = "\xc2\xa0";

bool explain_missing_space(Diagnostics *diagnostics, Place place, const char *text) {
  int key = (int)strspn(text, KEY_LETTERS);
  if (!key || text[key] != ':' || strchr(" \t\r\n", text[key + 1])) return false;
  const char *value = text + key + 1;
  place.column += key;
  diagnostics_add(diagnostics, place, "missing space after the colon; write '%.*s: %.*s'", key, text,
                  (int)strcspn(value, " ,}\r\n"), value);
  return true;
}

// Looks at how a line begins, where the mistakes are that cannot be seen.
static bool explain_line(Diagnostics *diagnostics, const Source *source, int line) {
  if (line < 1) return false;
  const char *text = place_text((Place){source, line, 1});
  int indent = (int)strspn(text, " -");
  Place place = {source, line, indent + 1};
  if (text[indent] == '\t') {
    diagnostics_add(diagnostics, place, "a tab is used for indentation; indent with spaces");
  } else if (strncmp(text + indent, NO_BREAK_SPACE, 2) == 0) {
    diagnostics_add(diagnostics, place, "a no-break space is used for indentation; indent with ordinary spaces");
  } else if (indent && text[indent - 1] == '-' && !strchr("\r\n", text[indent]) &&
             !strchr("0123456789.", text[indent])) {
    diagnostics_add(diagnostics, place, "missing space after the dash; write '- ' before each item of a list");
  } else {
    return explain_missing_space(diagnostics, place, text + indent);
  }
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

void yaml_explain(const yaml_parser_t *parser, const Source *source, Diagnostics *diagnostics) {
  if (parser->error == YAML_READER_ERROR) {
    explain_encoding(parser, source, diagnostics);
    return;
  }
  const char *problem = parser->problem ? parser->problem : "out of memory";
  const char *context = parser->context ? parser->context : "";
  Place place = yaml_place(source, parser->problem_mark), opened = yaml_place(source, parser->context_mark);
  bool lacks_colon = strstr(problem, "expected ':'"), stray_colon = strstr(problem, "mapping values");
  bool in_braces = strstr(context, "flow mapping"), in_brackets = strstr(context, "flow sequence");

  // libyaml notices some mistakes only on a later line than the one that holds them.
  if (lacks_colon) place = opened;
  if (stray_colon && explain_line(diagnostics, source, line_above(source, place.line))) return;
  if (!in_braces && !in_brackets && explain_line(diagnostics, source, place.line)) return;

  if (lacks_colon) {
    diagnostics_add(diagnostics, place, "this line has no colon; write 'key: value'");
  } else if (stray_colon) {
    diagnostics_add(
        diagnostics, place,
        "unexpected colon; check the indentation and the colon on the line above, or put quotes round text that holds ': '");
  } else if (in_braces || in_brackets) {
    diagnostics_add(diagnostics, opened.line == place.line ? place : opened,
                    "a ',' or the closing '%c' is missing from the '%c' that opens at line %d, column %d",
                    in_braces ? '}' : ']', in_braces ? '{' : '[', opened.line, opened.column);
  } else if (strstr(context, "quoted scalar") && strstr(problem, "unexpected")) {
    diagnostics_add(diagnostics, opened, "this quote is never closed");
  } else if (strstr(context, "parsing a block")) {
    diagnostics_add(
        diagnostics, place,
        "this does not fit what begins on line %d; check its indentation, and look for a stray bracket or comma",
        opened.line);
  } else {
    diagnostics_add(diagnostics, place, "%s%s%s", problem, *context ? " " : "", context);
  }
}
