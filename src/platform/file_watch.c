#include "platform/file_watch.h"

#include <SDL.h>
#include <sys/stat.h>

#include "platform/file_alarm.h"

uint64_t file_stamp(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) return 0;
  uint64_t stamp =
      hash_integer(hash_integer((uint64_t)status.st_ino, (uint64_t)status.st_size), (uint64_t)status.st_mtime);
#ifdef __APPLE__
  return hash_integer(stamp, (uint64_t)status.st_ctimespec.tv_nsec);
#else
  return hash_integer(stamp, (uint64_t)status.st_ctim.tv_nsec);
#endif
}

// A file that is already watched keeps its stamp, so a save that lands while the level is loading is not missed.
static void watch_path(FileWatch *watch, const char *path) {
  if (names_get(&watch->known, path)) return;
  path = arena_format(&watch->arena, "%s", path);
  names_set(&watch->known, &watch->arena, path, 1);
  LIST_PUSH(&watch->arena, watch->files, (WatchedFile){path, file_stamp(path)});
}

void watch_level(FileWatch *watch, const char *path, const Level *level) {
  watch_path(watch, path);
  for (int i = 0; i < level->stock_paths.count; i++) watch_path(watch, level->stock_paths.items[i]);
  for (int i = 0; i < level->side_paths.count; i++) watch_path(watch, level->side_paths.items[i]);
}

void watch_errors(FileWatch *watch, const char *path, const Diagnostics *errors) {
  watch_path(watch, path);
  for (int i = 0; i < errors->errors.count; i++) watch_path(watch, errors->errors.items[i].path);
  for (int i = 0; i < errors->wanted_files.count; i++) watch_path(watch, errors->wanted_files.items[i]);
}

bool watch_has_changed(FileWatch *watch) {
  if (SDL_GetTicks64() < watch->next_look) return false;
  watch->next_look = SDL_GetTicks64() + WATCH_MILLISECONDS;
  bool has_changed = false;
  for (WatchedFile *file = watch->files.items; file < watch->files.items + watch->files.count; file++) {
    file_alarm_set(file->path);
    uint64_t stamp = file_stamp(file->path);
    has_changed |= stamp != file->stamp;
    file->stamp = stamp;
  }
  return has_changed;
}

void watch_free(FileWatch *watch) {
  arena_free(&watch->arena);
  *watch = (FileWatch){0};
}
