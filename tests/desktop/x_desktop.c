#include "desktop/x_desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/units.h"
#include "platform/user_files.h"
#include "support/check.h"

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

static pid_t server, manager, program;
static const char *folder, *window;

static pid_t spawn(const char *command) {
  pid_t child = fork();
  assert_true(child >= 0);
  if (child) return child;
  prctl(PR_SET_PDEATHSIG, SIGTERM); // so that a test which crashes leaves nothing behind
  execl("/bin/sh", "sh", "-c", arena_format(scratch_arena(), "cd '%s' && exec %s", folder, command), (char *)NULL);
  _exit(EXIT_FAILURE);
}

static void stop(pid_t *process, int signal) {
  if (!*process) return;
  kill(*process, signal);
  waitpid(*process, NULL, 0);
  *process = 0;
}

// The system's keyboard data, under rules that choose this layout whatever the server asks for.
static void prepare_keyboard(const char *layout) {
  write_in(
      folder, "xkb/rules/evdev",
      arena_format(
          scratch_arena(),
          "! model = keycodes\n * = evdev+aliases(qwerty)\n! model = types\n * = complete\n! model = compat\n * = complete\n"
          "! model = symbols\n * = pc+%s\n! model = geometry\n * = pc(pc105)\n",
          layout));
  shell("for part in keycodes types compat symbols geometry; do ln -s /usr/share/X11/xkb/$part '%sxkb'; done", folder);
}

// The first key from xdotool makes the server announce a new keyboard map. Openbox would then let go of its keys for a
// moment to bind them again, and miss an Alt+F4 that came just then.
static const char MANAGER_SETTINGS[] = "<openbox_config xmlns='http://openbox.org/3.4/rc'><keyboard>"
                                       "<rebindOnMappingNotify>no</rebindOnMappingNotify>"
                                       "<keybind key='A-F4'><action name='Close'/></keybind>"
                                       "</keyboard></openbox_config>";

int desktop_start(void **state) {
  folder = fresh_folder();
  if (*state) prepare_keyboard(*state);
  write_in(folder, "display", "");
  server = spawn(arena_format(scratch_arena(),
                              "Xvfb -displayfd 3 -screen 0 %dx%dx24 -nolisten tcp -noreset %s 3>display 2>server.log",
                              DESKTOP_WIDTH, DESKTOP_HEIGHT, *state ? "-xkbdir \"$PWD/xkb\"" : ""));
  WAIT_UNTIL(strchr(read_in(folder, "display"), '\n'));
  setenv("DISPLAY", arena_format(scratch_arena(), ":%ld", strtol(read_in(folder, "display"), NULL, 10)), true);
  setenv("SDL_VIDEODRIVER", "x11", true);
  setenv("SDL_AUDIODRIVER", "dummy", true);
  // None of the settings of whoever runs the tests, nor their session's bus.
  static const char *const HOMES[] = {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"};
  for (int i = 0; i < COUNT_OF(HOMES); i++) setenv(HOMES[i], folder, true);
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
  write_in(folder, "manager.xml", MANAGER_SETTINGS);
  manager = spawn("openbox --config-file manager.xml --sm-disable --startup 'touch ready' >manager.log 2>&1");
  WAIT_UNTIL(file_exists(path_in(folder, "ready")));
  return 0;
}

int desktop_stop(void **state) {
  (void)state;
  if (program) print_error("The program was still running, and had said:\n%s", read_in(folder, "errors"));
  stop(&program, SIGKILL);
  stop(&manager, SIGKILL);
  stop(&server, SIGTERM);
  return 0;
}

const char *window_user_folder(void) { return folder; }

static const char *first_line(Outcome outcome) {
  return arena_text(scratch_arena(), outcome.out, strcspn(outcome.out, "\n"));
}

static bool has_keyboard(void) {
  window = first_line(shell("xdotool getwindowfocus"));
  return *window && strncmp(window_do("getwindowname", ""), "Squall", strlen("Squall")) == 0;
}

void window_open(const char *arguments) { window_open_command("", arguments); }

void window_open_command(const char *command, const char *arguments) {
  write_in(folder, "errors", "");
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
  // The OpenGL driver leaks and is then unloaded, which leaves no name to suppress it by.
  setenv("SDL_RENDER_DRIVER", "software", true);
  setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
#endif
  program = spawn(arena_format(scratch_arena(), "'%s' %s --user-dir . --window 320x240 %s 2>errors", SQUALL_PROGRAM,
                               command, arguments));
  WAIT_UNTIL(has_keyboard());
}

const char *window_await_exit(void) {
  int status = 0;
  WAIT_UNTIL(waitpid(program, &status, WNOHANG) == program);
  program = 0;
  if (status) fail_msg("the program ended with status %#x, saying:\n%s", status, read_in(folder, "errors"));
  return read_in(folder, "errors");
}

const char *window_close(void) {
  window_press("alt+F4");
  return window_await_exit();
}

const char *window_do(const char *command, const char *arguments) {
  return shell("xdotool %s %s %s", command, window, arguments).out;
}

void window_press(const char *keys) { assert_int_equal(shell("xdotool key %s", keys).status, 0); }
void window_hold(const char *keys) { assert_int_equal(shell("xdotool keydown %s", keys).status, 0); }
void window_release(const char *keys) { assert_int_equal(shell("xdotool keyup %s", keys).status, 0); }

void window_point(int x, int y) { window_do("mousemove --window", arena_format(scratch_arena(), "%d %d", x, y)); }

void window_button(bool is_down) { assert_int_equal(shell("xdotool mouse%s 1", is_down ? "down" : "up").status, 0); }

void window_press_at_once(const char *keys) {
  kill(program, SIGSTOP);
  window_press(keys);
  kill(program, SIGCONT);
}

bool window_shows(const char *page) {
  return strcmp(window_do("getwindowname", ""),
                arena_format(scratch_arena(), "Squall%s%s\n", *page ? " - " : "", page)) == 0;
}

void window_await(const char *page) {
  for (time_t began = time(NULL); !window_shows(page);)
    wait_a_moment(began, arena_format(scratch_arena(), "'%s' shows", page));
}

void window_go(const char *keys, const char *page) {
  window_press(keys);
  window_await(page);
}

void window_insist(const char *key, const char *page) {
  enum { LOOKS_FOR_A_PRESS = 10 };
  time_t began = time(NULL);
  for (int looks = 0; !window_shows(page); looks++) {
    if (looks % LOOKS_FOR_A_PRESS == 0) window_press(key);
    wait_a_moment(began, arena_format(scratch_arena(), "%s leads to '%s'", key, page));
  }
}

bool window_is_asleep(void) {
  const char *command = arena_format(scratch_arena(), "grep -E '^State|ctxt_switches' /proc/%d/status", program);
  const char *before = shell("%s", command).out;
  return strstr(before, "sleeping") && strcmp(before, shell("sleep 0.5; %s", command).out) == 0;
}
