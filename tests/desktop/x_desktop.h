// The real program in a real window, on an X server and window manager of the test's own.
#pragma once

#include "desktop/shell.h"

enum { DESKTOP_WIDTH = 800, DESKTOP_HEIGHT = 600 };

// A test's set-up and tear-down. The second ends whatever is still running, also after a failure.
// The test's state, if it has one, names a keyboard layout.
int desktop_start(void **state);
int desktop_stop(void **state);

// The program's --user-dir, which is new for each test.
const char *window_user_folder(void);

// Starts the program, and waits until its window has the keyboard.
void window_open(const char *arguments);
void window_open_command(const char *command, const char *arguments);

// Asks it to close as a desktop would, and checks that it exits cleanly. Returns what it wrote to standard error.
const char *window_close(void);
const char *window_await_exit(void);

// An xdotool command, such as "windowminimize", followed by the window and `arguments`. Returns what it printed.
const char *window_do(const char *command, const char *arguments);

// Keys are named as xdotool names them, with spaces between.
void window_press(const char *keys);
void window_hold(const char *keys);
void window_release(const char *keys);

// Moves the mouse to a point of the window, and works its left button.
void window_point(int x, int y);
void window_button(bool is_down);

// The program finds them all waiting in the same frame.
void window_press_at_once(const char *keys);

// `page` is what the title says after "Squall - ", or "" on the title page.
bool window_shows(const char *page);
void window_await(const char *page);
void window_go(const char *keys, const char *page);

// For a page that ignores keys when it first appears: presses until the next one shows.
void window_insist(const char *key, const char *page);

// Whether the program sleeps through a whole half second, in which it therefore draws nothing.
bool window_is_asleep(void);
