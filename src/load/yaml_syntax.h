// Puts libyaml's syntax errors into the words of the mistake that the writer most likely made.
#pragma once

#include <yaml.h>

#include "base/diagnostics.h"

static inline Place yaml_place(const Source *source, yaml_mark_t mark) {
  return (Place){source, (int)mark.line + 1, (int)mark.column + 1};
}

void yaml_explain(const yaml_parser_t *parser, const Source *source, Diagnostics *diagnostics);

// Reports and returns true if `text`, which stands at `place`, begins like `at:1`.
bool explain_missing_space(Diagnostics *diagnostics, Place place, const char *text);

// The same for any slip of typing that turns the start of a line into other YAML: a missing space after a colon or a
// dash, a character that only looks like the right one, another language's comment.
bool explain_typing(Diagnostics *diagnostics, Place place, const char *text);
