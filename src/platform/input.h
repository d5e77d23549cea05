// Keyboard and pads: turns SDL's events into each player's command, and into actions for menus.
//
// The keyboard counts as two devices, one for each player's keys. Every device flies the first ship until one is
// given to the second player. Presses are latched, so a tap between two ticks is never lost.
#pragma once

#include "platform/bindings.h"
#include "sim/command.h"

enum { MAX_PADS = 8, FIRST_PAD = MAX_PLAYERS, DEVICE_COUNT = FIRST_PAD + MAX_PADS, NO_DEVICE = -1 };

#define RETRY_SCANCODE SDL_SCANCODE_R

typedef enum {
  MENU_NOTHING,
  MENU_UP,
  MENU_DOWN,
  MENU_LEFT,
  MENU_RIGHT,
  MENU_CONFIRM,
  MENU_BACK,
  MENU_PAUSE, // Esc or P; also Start and Back on a pad, which are then in `value`
  MENU_RETRY,
  MENU_PREVIOUS, // Page Up, or the left shoulder button
  MENU_NEXT,
  MENU_EDIT,
  MENU_NEW,
  MENU_SAVE_STATE,
  MENU_LOAD_STATE,
  MENU_SLOW_MOTION,
  MENU_METER,
  MENU_FULL_SCREEN,
  MENU_PAD_LOST,
  MENU_LETTER, // while typing: `value` is a capital, a digit or a space
  MENU_KEY,    // while listening: `value` is a scancode
  MENU_BUTTON, // while listening: `value` is a pad button
} MenuAction;

typedef struct {
  MenuAction action;
  int value;
} MenuInput;

typedef enum { INPUT_MENU, INPUT_FLYING, INPUT_TYPING, INPUT_LISTENING } InputMode;

typedef struct {
  SDL_GameController *controller;
  uint32_t held;      // a bit for each button
  Vec2 stick;         // each axis from -1 to 1
  MenuAction leaning; // the way that the stick or the d-pad is held, for menus
  Uint64 next_repeat;
  SDL_JoystickGUID model; // of the pad that is here, or was
  int left;               // higher for a slot that was left later; 0 if it never was
} Pad;

typedef struct {
  const Bindings *bindings;
  InputMode mode;
  bool keys[SDL_NUM_SCANCODES];
  Pad pads[MAX_PADS];
  uint16_t latched[DEVICE_COUNT]; // a bit for each Control pressed since the last command
  float use[DEVICE_COUNT];        // how much each has lately been flown with
  int second_device, last_device;
  bool bomb_is_stale[DEVICE_COUNT]; // not pressed since the last menu, where it means back
  bool may_repeat;                  // a direction has been pressed on this page
} Input;

void input_open(Input *input, const Bindings *bindings);
void input_close(Input *input);

MenuInput input_handle(Input *input, const SDL_Event *event);

// A held direction repeats in menus. Call once a frame; `input_is_repeating` says whether it is worth waking for.
MenuAction input_repeat(Input *input);
bool input_is_repeating(const Input *input);

// Sleeps until an event is waiting, which it leaves in the queue, or for so long. False if none came.
enum { FOR_EVER = -1 };
bool input_await_event(int milliseconds);

// Takes the commands for the tick that is about to run.
void input_commands(Input *input, Command commands[MAX_PLAYERS]);

// On any device. Ask before taking the commands, which forgets taps.
bool input_is_held(const Input *input, Control control);

// Forgets presses that were meant for the page before, even those that are still held.
void input_forget(Input *input);

// Gives the first ship to the device that was last used, and with two players, the second to another.
void input_assign(Input *input, int players);

// Of the device that was last used.
static inline bool input_is_on_keys(const Input *input) { return input->last_device < FIRST_PAD; }
static inline int input_last_player(const Input *input) { return input->last_device == input->second_device; }

bool input_has_pad(const Input *input);
void input_rumble(Input *input, int player, float strength, int milliseconds);
