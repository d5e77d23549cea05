// The window and its renderer, or a picture in memory that stands in for them.
#pragma once

#include <SDL.h>
#include <stdbool.h>

#include "platform/throttle.h"

typedef struct {
  SDL_Window *window;   // NULL without a display
  SDL_Surface *picture; // what is drawn on instead
  SDL_Renderer *renderer;
  Uint64 last_frame; // on the performance counter
  Throttle throttle;
  bool wants_pointer;
} Display;

// A size of 0 suits the window to the desktop. False, with SDL_GetError set, if it cannot.
bool display_open(Display *display, int width, int height, bool full_screen);
bool display_open_picture(Display *display, int width, int height);
void display_close(Display *display);

void display_set_full_screen(Display *display, bool full_screen);
void display_set_title(Display *display, const char *title);
bool display_is_full_screen(const Display *display);
bool display_is_hidden(const Display *display);

// Unless it is wanted, the pointer is hidden on the full screen, and its moves do not wake a still page.
void display_want_pointer(Display *display, bool is_wanted);

// Shows the frame, and sleeps if the renderer did not wait for the display itself.
void display_present(Display *display);

// Call when the window has been moved, shown or resized, since vsync may work where it did not.
void display_trust_vsync(Display *display);

// The seconds since this was last called.
double display_lap(Display *display);
