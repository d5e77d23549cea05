#include "platform/display.h"

#include <SDL_image.h>

#include "base/units.h"
#include "platform/data_folder.h"

enum { SMALLEST_SIDE = 240 };

static void suit_desktop(int *width, int *height) {
  SDL_Rect desktop = {0, 0, 1280, 800};
  SDL_GetDisplayUsableBounds(0, &desktop);
  bool is_upright = desktop.h > desktop.w;
  *height = least_int(desktop.h * 9 / 10, desktop.w * 9 / 10 * (is_upright ? 16 : 9) / 12);
  *width = *height * (is_upright ? 9 : 16) / 12;
}

static void set_icon(SDL_Window *window) {
  Arena scratch = {0};
  SDL_Surface *icon = IMG_Load(asset_path(&scratch, "icon.png"));
  if (icon) SDL_SetWindowIcon(window, icon);
  SDL_FreeSurface(icon);
  arena_free(&scratch);
}

bool display_open(Display *display, int width, int height, bool full_screen) {
  *display = (Display){0};
  // Otherwise a window, even a small one, switches off the whole desktop's compositing.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
  // With no desktop SDL falls back on a window that nobody can see, and the game would seem to hang.
  if (!SDL_getenv("SDL_VIDEODRIVER") && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
    return SDL_SetError("there is no display") == 0;
  if (!width) suit_desktop(&width, &height);
  Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                 (full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); // it is never used, and slows software OpenGL by a fifth
  display->window = SDL_CreateWindow("Squall", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags);
  if (!display->window) return false;
  display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
  if (!display->renderer) return false;
  SDL_SetWindowMinimumSize(display->window, SMALLEST_SIDE, SMALLEST_SIDE);
  set_icon(display->window);
  SDL_ShowWindow(display->window); // only now, because making the renderer can replace the window
  display_want_pointer(display, false);
  SDL_StopTextInput();                      // or an input method would swallow held keys
  SDL_EventState(SDL_DROPFILE, SDL_IGNORE); // these two carry text that whoever takes them must free
  SDL_EventState(SDL_DROPTEXT, SDL_IGNORE);
  display_lap(display);
  return true;
}

bool display_open_picture(Display *display, int width, int height) {
  *display = (Display){.picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
  display->renderer = display->picture ? SDL_CreateSoftwareRenderer(display->picture) : NULL;
  return display->renderer != NULL;
}

void display_close(Display *display) {
  if (display->renderer) SDL_DestroyRenderer(display->renderer);
  if (display->window) SDL_DestroyWindow(display->window);
  SDL_FreeSurface(display->picture);
  *display = (Display){0};
}

void display_set_full_screen(Display *display, bool full_screen) {
  SDL_SetWindowFullscreen(display->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  display_want_pointer(display, display->wants_pointer);
}

void display_want_pointer(Display *display, bool is_wanted) {
  display->wants_pointer = is_wanted;
  SDL_ShowCursor(is_wanted || !display_is_full_screen(display));
  SDL_EventState(SDL_MOUSEMOTION, is_wanted ? SDL_ENABLE : SDL_IGNORE);
}

void display_set_title(Display *display, const char *title) {
  if (strcmp(SDL_GetWindowTitle(display->window), title) != 0) SDL_SetWindowTitle(display->window, title);
}

bool display_is_full_screen(const Display *display) {
  return SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN;
}

bool display_is_hidden(const Display *display) {
  return SDL_GetWindowFlags(display->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

void display_present(Display *display) {
  SDL_RenderPresent(display->renderer);
  SDL_DisplayMode mode = {0};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode);
  double now = (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
  double sleep =
      throttle_sleep(&display->throttle, now, 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : TICKS_PER_SECOND));
  if (sleep > 0) SDL_Delay((Uint32)(sleep * 1000));
}

void display_trust_vsync(Display *display) { display->throttle = (Throttle){0}; }

double display_lap(Display *display) {
  Uint64 before = display->last_frame;
  display->last_frame = SDL_GetPerformanceCounter();
  return (double)(display->last_frame - before) / (double)SDL_GetPerformanceFrequency();
}
