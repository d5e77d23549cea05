#include "load/source.h"

#include <dirent.h>
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

static int compare_paths(const void *a, const void *b) {
  const char *one = *(const char *const *)a, *other = *(const char *const *)b;
  int order = strcasecmp(one, other);
  return order ? order : strcmp(one, other);
}

PathList folder_list(Arena *arena, const char *folder, const char *const *extensions) {
  PathList paths = {0};
  DIR *listing = opendir(folder);
  if (!listing) return paths;
  for (const struct dirent *file = readdir(listing); file; file = readdir(listing)) {
    bool matches = !extensions;
    for (const char *const *extension = extensions; extension && *extension; extension++)
      matches |= path_has_extension(file->d_name, *extension);
    if (matches && file->d_name[0] != '.') LIST_PUSH(arena, paths, arena_format(arena, "%s/%s", folder, file->d_name));
  }
  closedir(listing);
  if (paths.count) qsort(paths.items, (size_t)paths.count, sizeof *paths.items, compare_paths);
  return paths;
}

void suggest_from_folder(Arena *arena, Suggestion *suggestion, const char *folder, const char *extension) {
  PathList paths = folder_list(arena, folder, NULL);
  for (int i = 0; i < paths.count; i++) {
    const char *name = path_name(paths.items[i]);
    size_t length = extension ? strcspn(name, ".") : strlen(name);
    if (!extension || strcmp(name + length, extension) == 0)
      suggestion_offer(suggestion, arena_text(arena, name, length));
  }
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
  char *in = source->text;
  size_t unread = source->length, room = source->length * 2;
  char *out = source->text = arena_allocate(arena, room + 1);
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &unread, &out, &room);
  iconv_close(converter);
  source->length = (size_t)(out - source->text);
  return unread == 0;
}

bool source_decode_or_report(Arena *arena, Source *source, Diagnostics *diagnostics) {
  if (source_decode(arena, source)) return true;
  diagnostics_add(diagnostics, place_at_offset(source, source->length),
                  "the UTF-16 text is broken here; save the file as UTF-8");
  return false;
}

const char *path_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

char *path_stem(Arena *arena, const char *path) {
  const char *name = path_name(path), *dot = strrchr(name, '.');
  return arena_text(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

char *path_beside(Arena *arena, const char *file, const char *relative) {
  return arena_format(arena, "%.*s%s", (int)(path_name(file) - file), file, relative);
}

bool path_has_extension(const char *path, const char *extension) {
  const char *dot = strrchr(path, '.');
  return dot && strcasecmp(dot, extension) == 0;
}
