#include "load/source.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <sys/stat.h>

// Returns why it failed, or NULL.
static const char *read_whole(Arena *arena, Source *source) {
  struct stat status;
  if (stat(source->path, &status) != 0) return strerror(errno);
  if (S_ISDIR(status.st_mode)) return "it is a folder";
  if (!S_ISREG(status.st_mode)) return "it is not an ordinary file";
  if (status.st_size > MAX_FILE_BYTES) return arena_format(arena, "it is larger than %d MiB", MAX_FILE_BYTES >> 20);
  FILE *file = fopen(source->path, "rb");
  if (!file) return strerror(errno);
  source->text = arena_allocate(arena, (size_t)status.st_size + 1);
  source->length = fread(source->text, 1, (size_t)status.st_size, file);
  const char *failure = ferror(file) ? strerror(errno) : NULL;
  fclose(file);
  return failure;
}

static void report_named_file(Arena *arena, const char *path, const char *failure, Place named_at,
                              Diagnostics *diagnostics) {
  if (diagnostics_add_unsaid(diagnostics, named_at)) return;
  Suggestion suggestion = {.word = path_name(path)};
  suggest_from_folder(arena, &suggestion, path_beside(arena, path, "."), NULL);
  // Names that end alike seem nearer than they are.
  enum { MOST_EDITS = 2 };
  bool is_other_file = suggestion.distance > MOST_EDITS && strchr(suggestion.word, '.');
  if (suggestion.distance == 0 || is_other_file) suggestion.nearest = NULL;
  diagnostics_add(diagnostics, named_at, "cannot read '%s': %s%s", path, failure, suggestion_text(arena, &suggestion));
}

Source *source_read(Arena *arena, const char *path, Place named_at, Diagnostics *diagnostics) {
  Source *source = arena_allocate(arena, sizeof *source);
  source->path = arena_text(arena, path, strlen(path));
  const char *failure = read_whole(arena, source);
  if (!failure) return source;
  diagnostics_note_wanted(diagnostics, path);
  if (named_at.source)
    report_named_file(arena, path, failure, named_at, diagnostics);
  else
    diagnostics_add(diagnostics, (Place){.source = source}, "cannot read this file: %s", failure);
  return NULL;
}

static bool starts_with(const Source *source, const char *mark) {
  return strncmp(source->text, mark, strlen(mark)) == 0;
}

bool source_decode(Arena *arena, Source *source) {
  if (starts_with(source, "\xef\xbb\xbf")) {
    source->text += 3;
    source->length -= 3;
  }
  if (!starts_with(source, "\xff\xfe") && !starts_with(source, "\xfe\xff")) return true;
  // What plain "UTF-16" makes of the mark differs between C libraries, and a small system may have no converter at all.
  iconv_t converter = iconv_open("UTF-8", starts_with(source, "\xff") ? "UTF-16LE" : "UTF-16BE");
  char *in = source->text + 2;
  size_t unread = source->length - 2, room = source->length * 2;
  char *out = source->text = arena_allocate(arena, room + 1);
  if ((intptr_t)converter != -1) {
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
  }
  source->length = (size_t)(out - source->text);
  return unread == 0;
}

bool source_decode_or_report(Arena *arena, Source *source, Diagnostics *diagnostics) {
  if (source_decode(arena, source)) return true;
  diagnostics_add(diagnostics, place_at_offset(source, source->length),
                  "the UTF-16 text is broken here; save the file as UTF-8");
  return false;
}
