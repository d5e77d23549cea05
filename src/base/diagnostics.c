#include "base/diagnostics.h"

#include <string.h>

#include "base/text.h"

enum { EXCERPT_BEFORE = 100, EXCERPT_LENGTH = 160, LONGEST_MESSAGE = 2000 };

// The breaks that YAML counts: CRLF, CR, LF, and Unicode's next-line, line and paragraph separators.
static size_t line_break_length(const char *text) {
  if (text[0] == '\r') return text[1] == '\n' ? 2 : 1;
  if (text[0] == '\n') return 1;
  if (text[0] == '\xc2' && text[1] == '\x85') return 2;
  return text[0] == '\xe2' && text[1] == '\x80' && (text[2] == '\xa8' || text[2] == '\xa9') ? 3 : 0;
}

static bool ends_line(const char *text) { return !*text || line_break_length(text); }

static void step(const char **text, Place *place) {
  size_t line_break = line_break_length(*text);
  if (line_break) {
    *text += line_break;
    place->line++;
    place->column = 1;
  } else {
    text_next(text);
    place->column++;
  }
}

Place place_at_offset(const Source *source, size_t offset) {
  Place place = {source, 1, 1};
  for (const char *text = source->text; text < source->text + offset && *text;) step(&text, &place);
  return place;
}

size_t place_advance(Place *at, size_t offset, Place to) {
  const char *text = at->source->text + offset;
  while (*text && at->line < to.line) {
    text += strcspn(text, "\r\n\xc2\xe2"); // the bytes that a break can begin with
    if (*text) step(&text, at);
  }
  while (!ends_line(text) && at->line == to.line && at->column < to.column) step(&text, at);
  return (size_t)(text - at->source->text);
}

const char *place_text(Place place) {
  return place.source->text + place_advance(&(Place){place.source, 1, 1}, 0, place);
}

// A file's own text must not be able to command the terminal that shows its errors.
static char *make_printable(char *text) {
  char *out = text;
  for (const char *next = text; *next;) {
    const char *start = next;
    uint32_t character = text_next(&next);
    if (character == '\t') {
      *out++ = '\t';
    } else if (is_control_character(character) || character == REPLACEMENT_CHARACTER) {
      *out++ = '?';
    } else {
      while (start < next) *out++ = *start++;
    }
  }
  *out = '\0';
  return text;
}

static void quote_line(Arena *arena, Place place, Diagnostic *diagnostic) {
  int first_column = place.column > EXCERPT_BEFORE ? place.column - EXCERPT_BEFORE / 2 : 1;
  const char *start = place_text((Place){place.source, place.line, first_column}), *end = start;
  char *caret = arena_allocate(arena, EXCERPT_BEFORE + 2);
  int indent = 0;
  for (int i = 0; i < EXCERPT_LENGTH && !ends_line(end); i++) {
    bool is_tab = text_next(&end) == '\t';
    if (first_column + i < place.column) caret[indent++] = is_tab ? '\t' : ' ';
  }
  caret[indent] = '^';
  diagnostic->excerpt = make_printable(arena_text(arena, start, (size_t)(end - start)));
  diagnostic->caret = caret;
}

// Where an error belongs in the list, or -1 if it is there already.
static int position_for(const Diagnostics *diagnostics, const Diagnostic *added) {
  int position = diagnostics->errors.count;
  for (int i = 0; i < diagnostics->errors.count; i++) {
    const Diagnostic *other = &diagnostics->errors.items[i];
    if (strcmp(other->path, added->path) != 0) continue;
    int order = other->line != added->line ? other->line - added->line : other->column - added->column;
    if (order == 0 && strcmp(other->message, added->message) == 0) return -1;
    if (order > 0) return i;
    position = i + 1;
  }
  return position;
}

bool diagnostics_add_unsaid(Diagnostics *diagnostics, Place place) {
  bool is_known = false;
  for (int i = 0; i < diagnostics->errors.count && !is_known; i++) {
    const Diagnostic *other = &diagnostics->errors.items[i];
    is_known =
        other->line == place.line && other->column == place.column && strcmp(other->path, place.source->path) == 0;
  }
  if (!is_known && !diagnostics_full(diagnostics)) return false;
  diagnostics->reported++;
  diagnostics->omitted += !is_known;
  return true;
}

void diagnostics_add(Diagnostics *diagnostics, Place place, const char *format, ...) {
  if (diagnostics_full(diagnostics) && diagnostics_add_unsaid(diagnostics, place)) return;
  diagnostics->reported++;
  // Nothing is allocated for a repeat, since an alias can make millions.
  char path[LONGEST_MESSAGE], message[LONGEST_MESSAGE];
  snprintf(path, sizeof path, "%s", place.source->path);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  Diagnostic added = {make_printable(path), make_printable(message), place.line, place.column};
  int position = position_for(diagnostics, &added);
  if (position < 0) return;
  Arena *arena = &diagnostics->arena;
  added.path = arena_text(arena, path, strlen(path));
  added.message = arena_text(arena, message, strlen(message));
  if (place.line) quote_line(arena, place, &added);
  LIST_PUSH(arena, diagnostics->errors, added);
  Diagnostic *slot = &diagnostics->errors.items[position];
  memmove(slot + 1, slot, sizeof *slot * (size_t)(diagnostics->errors.count - 1 - position));
  *slot = added;
}

void diagnostics_note_wanted(Diagnostics *diagnostics, const char *path) {
  if (!diagnostics_full(diagnostics))
    LIST_PUSH(&diagnostics->arena, diagnostics->wanted_files, arena_format(&diagnostics->arena, "%s", path));
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream) {
  const char *severity = diagnostics->are_warnings ? "warning" : "error";
  for (int i = 0; i < diagnostics->errors.count; i++) {
    const Diagnostic *error = &diagnostics->errors.items[i];
    if (error->line)
      fprintf(stream, "%s:%d:%d: %s: %s\n%s\n%s\n", error->path, error->line, error->column, severity, error->message,
              error->excerpt, error->caret);
    else
      fprintf(stream, "%s: %s: %s\n", error->path, severity, error->message);
  }
  if (diagnostics->omitted) fprintf(stream, "%d more %ss are not shown\n", diagnostics->omitted, severity);
}

void diagnostics_free(Diagnostics *diagnostics) {
  arena_free(&diagnostics->arena);
  *diagnostics = (Diagnostics){0};
}
