#include "platform/bindings.h"

const char *const CONTROL_NAMES[] = {"up", "down", "left", "right", "fire", "bomb", "focus", "join", "rewind", NULL};

#define BOUND(first, second, pad)                                                                                      \
  { {SDL_SCANCODE_##first, SDL_SCANCODE_##second}, SDL_CONTROLLER_BUTTON_##pad }

// Two people sit side by side at these. One alone can use both sets.
const Bindings DEFAULT_BINDINGS = {{
    {BOUND(W, UNKNOWN, DPAD_UP), BOUND(S, UNKNOWN, DPAD_DOWN), BOUND(A, UNKNOWN, DPAD_LEFT),
     BOUND(D, UNKNOWN, DPAD_RIGHT), BOUND(Z, SPACE, A), BOUND(X, UNKNOWN, B), BOUND(LSHIFT, UNKNOWN, RIGHTSHOULDER),
     BOUND(1, UNKNOWN, START), BOUND(Q, UNKNOWN, LEFTSHOULDER)},
    {BOUND(UP, UNKNOWN, DPAD_UP), BOUND(DOWN, UNKNOWN, DPAD_DOWN), BOUND(LEFT, UNKNOWN, DPAD_LEFT),
     BOUND(RIGHT, UNKNOWN, DPAD_RIGHT), BOUND(K, UNKNOWN, A), BOUND(L, UNKNOWN, B), BOUND(J, RSHIFT, RIGHTSHOULDER),
     BOUND(2, UNKNOWN, START), BOUND(U, UNKNOWN, LEFTSHOULDER)},
}};

void bindings_set_key(Bindings *bindings, int player, Control control, int slot, SDL_Scancode key) {
  SDL_Scancode *changed = &bindings->of[player][control].keys[slot];
  for (int p = 0; p < MAX_PLAYERS && key != SDL_SCANCODE_UNKNOWN; p++)
    for (int c = 0; c < CONTROL_COUNT; c++)
      for (int s = 0; s < KEYS_FOR_A_CONTROL; s++)
        if (bindings->of[p][c].keys[s] == key) bindings->of[p][c].keys[s] = *changed;
  *changed = key;
}

void bindings_set_button(Bindings *bindings, int player, Control control, int button) {
  int *changed = &bindings->of[player][control].button;
  for (int c = 0; c < CONTROL_COUNT && button != PAD_NONE; c++)
    if (bindings->of[player][c].button == button) bindings->of[player][c].button = *changed;
  *changed = button;
}

const char *key_label(SDL_Scancode key) {
  if (key == SDL_SCANCODE_UNKNOWN) return "–";
  const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return *label ? label : SDL_GetScancodeName(key);
}

const char *button_label(int button) {
  static const char *const LABELS[PAD_BUTTON_COUNT] = {"A",
                                                       "B",
                                                       "X",
                                                       "Y",
                                                       "Back",
                                                       "Guide",
                                                       "Start",
                                                       "L stick",
                                                       "R stick",
                                                       "LB",
                                                       "RB",
                                                       "Pad ↑",
                                                       "Pad ↓",
                                                       "Pad ←",
                                                       "Pad →",
                                                       [PAD_LEFT_TRIGGER] = "LT",
                                                       [PAD_RIGHT_TRIGGER] = "RT"};
  return button == PAD_NONE ? "–" : LABELS[button] ? LABELS[button] : button_name(button);
}

const char *button_name(int button) {
  if (button == PAD_NONE) return "none";
  if (button >= PAD_LEFT_TRIGGER) return button == PAD_LEFT_TRIGGER ? "lefttrigger" : "righttrigger";
  return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)button);
}
