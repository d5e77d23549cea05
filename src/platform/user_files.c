#include "platform/user_files.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "load/format.h"

void folder_make(const char *path) {
  char *partial = SDL_strdup(path);
  for (char *slash = strchr(partial + (*partial != '\0'), '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(partial, 0777);
    *slash = '/';
  }
  mkdir(partial, 0777);
  SDL_free(partial);
}

const char *user_folder(Arena *arena, const char *chosen) {
  char *preferred = chosen ? NULL : SDL_GetPrefPath("", "squall");
  const char *path = chosen ? chosen : preferred ? preferred : ".";
  const char *folder = arena_format(arena, "%s%s", path, *path && path[strlen(path) - 1] == '/' ? "" : "/");
  SDL_free(preferred);
  folder_make(folder);
  return folder;
}

bool file_exists(const char *path) { return access(path, F_OK) == 0; }

bool file_is_read_only(const char *path) {
  Arena scratch = {0};
  struct stat status;
  bool is_marked =
      stat(path, &status) == 0 && (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(path, W_OK) != 0);
  bool is_read_only = is_marked || access(path_beside(&scratch, path, "."), W_OK) != 0;
  arena_free(&scratch);
  return is_read_only;
}

const char *unused_path(Arena *arena, const char *stem, const char *extension) {
  const char *path = arena_format(arena, "%s%s", stem, extension);
  for (int number = 2; file_exists(path); number++) path = arena_format(arena, "%s-%d%s", stem, number, extension);
  return path;
}

// Returns errno, or 0. It takes the permissions of `replaced`, unless that is NULL.
static int write_whole(const char *path, const struct stat *replaced, void (*write)(FILE *, const void *),
                       const void *content) {
  FILE *file = fopen(path, "wb");
  if (!file) return errno;
  if (replaced) fchmod(fileno(file), replaced->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  write(file, content);
  int error = 0;
  if (fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0) error = errno ? errno : EIO;
  return fclose(file) != 0 && !error ? errno : error;
}

// What is being written is called NAME.PID and this, which no file of the user's would be.
#define ASIDE_EXTENSION ".squall-partial"

static void remove_what_dead_savers_left(Arena *scratch, const char *path) {
  PathList left = folder_list(scratch, path_beside(scratch, path, "."), WORDS(ASIDE_EXTENSION));
  for (int i = 0; i < left.count; i++) {
    const char *dot = strrchr(path_stem(scratch, left.items[i]), '.');
    pid_t saver = dot ? (pid_t)strtol(dot + 1, NULL, 10) : 0;
    if (saver > 0 && kill(saver, 0) != 0 && errno == ESRCH) remove(left.items[i]);
  }
}

const char *file_replace(const char *path, void (*write)(FILE *, const void *), const void *content) {
  // Renaming onto a device or a pipe would replace it, not write to it.
  struct stat status;
  bool exists = stat(path, &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) return "it is not an ordinary file";
  if (exists && access(path, W_OK) != 0) return strerror(errno);
  // People keep settings behind symbolic links, and renaming onto the link would cut it.
  Arena scratch = {0};
  const char *real = path_real(&scratch, path);
  remove_what_dead_savers_left(&scratch, real);
  const char *aside = arena_format(&scratch, "%s.%ld" ASIDE_EXTENSION, real, (long)getpid());
  int error = write_whole(aside, exists ? &status : NULL, write, content);
  if (!error && rename(aside, real) != 0) error = errno;
  if (error) remove(aside);
  arena_free(&scratch);
  return error ? strerror(error) : NULL;
}

int folder_lock(const char *path) {
  int lock = open(path, O_RDONLY);
  if (lock >= 0) flock(lock, LOCK_EX);
  return lock;
}

void folder_unlock(int lock) {
  if (lock >= 0) close(lock);
}
