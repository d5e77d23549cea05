// Preloaded into another SDL program, to time it from the inside. It prints its figures and ends the program.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>
#include <unistd.h>

static double cpu_milliseconds(void) { return (double)clock() * 1000 / CLOCKS_PER_SEC; }

static void call_original(const char *name, void *argument) {
  void (*original)(void *);
  *(void **)&original = dlsym(RTLD_NEXT, name);
  original(argument);
}

static void finish(double figure, double other) {
  dprintf(STDOUT_FILENO, "\nmeasured %f %f\n", figure, other);
  _exit(0);
}

// For a program that uses SDL's renderer: the CPU that it took to show its first frame.
void SDL_RenderPresent(SDL_Renderer *renderer) {
  call_original("SDL_RenderPresent", renderer);
  finish(cpu_milliseconds(), 0);
}

// For chromium-bsu: starts a game, holds fire, and gives the CPU for a frame and the frames a second.
void SDL_GL_SwapWindow(SDL_Window *window) {
  enum { NEW_GAME = 20, FIRE = 60, FIRST = 200, FRAMES = 400 };
  static int frame;
  static double cpu, wall;
  call_original("SDL_GL_SwapWindow", window);
  frame++;
  if (frame == NEW_GAME) SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_RETURN}});
  if (frame == FIRE) SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
  if (frame == FIRST) cpu = cpu_milliseconds(), wall = (double)SDL_GetTicks64();
  if (frame == FIRST + FRAMES)
    finish((cpu_milliseconds() - cpu) / FRAMES, FRAMES * 1000 / ((double)SDL_GetTicks64() - wall));
}
