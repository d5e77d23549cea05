#include "load/file_names.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
