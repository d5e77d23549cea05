#include "platform/file_alarm.h"

#ifdef __linux__
#include <SDL.h>
#include <sys/inotify.h>
#include <unistd.h>

static int changes = -1;

static int ring_on_changes(void *unused) {
  (void)unused;
  for (char news[1024]; read(changes, news, sizeof news) > 0;) SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
  return 0;
}

static bool try_to_set(const char *path) {
  if (changes < 0) {
    changes = inotify_init1(IN_CLOEXEC);
    if (changes >= 0) SDL_DetachThread(SDL_CreateThread(ring_on_changes, "file alarm", NULL));
  }
  return inotify_add_watch(changes, path, IN_MODIFY | IN_ATTRIB | IN_MOVE_SELF | IN_DELETE_SELF) >= 0;
}
#else
static bool try_to_set(const char *path) {
  (void)path;
  return false;
}
#endif

static bool has_missed;

void file_alarm_set(const char *path) { has_missed |= !try_to_set(path); }

bool file_alarms_all_took(void) {
  bool all_took = !has_missed;
  has_missed = false;
  return all_took;
}
