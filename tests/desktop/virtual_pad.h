// Game pads made with SDL's virtual joystick. Each call is followed by a frame of no ticks.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
  SDL_Joystick *joystick;
  int model;   // 0 or 1
  int rumbles; // how often it has been set shaking
} VirtualPad;

// Call before SDL starts, so that it hears these pads and no real ones.
void virtual_pads_prepare(void);

// Skips the test where SDL is too old. The pad must stay where it is until the game stops.
void virtual_plug(VirtualPad *pad);
void virtual_pull(VirtualPad *pad);

void virtual_button(VirtualPad *pad, SDL_GameControllerButton button, bool is_down);
void virtual_tap(VirtualPad *pad, SDL_GameControllerButton button, int times);

// Each from -1 to 1; a trigger rests at -1.
void virtual_axis(VirtualPad *pad, SDL_GameControllerAxis axis, double value);
void virtual_stick(VirtualPad *pad, double x, double y);

#define PUSH(pad, button) virtual_tap(pad, SDL_CONTROLLER_BUTTON_##button, 1)
#define PUSHES(pad, button, times) virtual_tap(pad, SDL_CONTROLLER_BUTTON_##button, times)
