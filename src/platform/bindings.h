// Which keys and pad buttons do what. Keys are bound by their place on the keyboard, and labelled by its layout.
#pragma once

#include <SDL.h>

#include "base/units.h"

typedef enum {
  CONTROL_UP,
  CONTROL_DOWN,
  CONTROL_LEFT,
  CONTROL_RIGHT,
  CONTROL_FIRE,
  CONTROL_BOMB,
  CONTROL_FOCUS,
  CONTROL_JOIN,
  CONTROL_REWIND,
  CONTROL_COUNT,
} Control;

extern const char *const CONTROL_NAMES[CONTROL_COUNT + 1];

// A pad's triggers count as two more buttons.
enum { PAD_NONE = -1, PAD_LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX, PAD_RIGHT_TRIGGER, PAD_BUTTON_COUNT };

enum { KEYS_FOR_A_CONTROL = 2 };

typedef struct {
  SDL_Scancode keys[KEYS_FOR_A_CONTROL]; // SDL_SCANCODE_UNKNOWN when unbound
  int button;
} Binding;

typedef struct {
  Binding of[MAX_PLAYERS][CONTROL_COUNT];
} Bindings;

extern const Bindings DEFAULT_BINDINGS;

// Whatever else had that key, or that player's button, takes the one that is given up.
void bindings_set_key(Bindings *bindings, int player, Control control, int slot, SDL_Scancode key);
void bindings_set_button(Bindings *bindings, int player, Control control, int button);

// What is printed on the key in the current layout. The text lasts until the next call.
const char *key_label(SDL_Scancode key);
const char *button_label(int button);

// As settings.yaml writes a button.
const char *button_name(int button);
