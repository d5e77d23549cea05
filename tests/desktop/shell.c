#include "desktop/shell.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "load/source.h"
#include "platform/user_files.h"
#include "support/check.h"

Outcome shell(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = arena_vformat(scratch_arena(), format, arguments);
  va_end(arguments);
  setenv("SQUALL", SQUALL_PROGRAM, true);
  int status = system(arena_format(scratch_arena(), "cd '%s' && (%s) >.out 2>.errors", scratch_path(""), command));
  return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, scratch_read(scratch_path(".out"), NULL),
                   scratch_read(scratch_path(".errors"), NULL)};
}

const char *fresh_folder(void) {
  static int count;
  return user_folder(scratch_arena(), scratch_path(arena_format(scratch_arena(), "user-%d", ++count)));
}

const char *path_in(const char *folder, const char *name) {
  return arena_format(scratch_arena(), "%s%s", folder, name);
}

const char *write_in(const char *folder, const char *name, const char *text) {
  const char *path = path_in(folder, name);
  folder_make(path_beside(scratch_arena(), path, ""));
  return scratch_write(path + strlen(scratch_path("")), text);
}

const char *read_in(const char *folder, const char *name) { return scratch_read(path_in(folder, name), NULL); }

void wait_a_moment(time_t began, const char *condition) {
  enum { MOMENT_MILLISECONDS = 20, PATIENCE_SECONDS = 60 };
  if (time(NULL) - began > PATIENCE_SECONDS) fail_msg("gave up waiting until %s", condition);
  usleep(MOMENT_MILLISECONDS * 1000);
}
