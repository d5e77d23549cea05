#include "platform/input.h"

#include "platform/pads.h"

static const float USE_KEPT = 0.995f; // of each tick, so that use is remembered for a few seconds
static const float AT_THE_RIM = 0.99f;

void input_open(Input *input, const Bindings *bindings) {
  *input = (Input){.bindings = bindings, .second_device = NO_DEVICE};
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); // without it there are simply no pads
}

void input_close(Input *input) {
  for (int i = 0; i < MAX_PADS; i++) pad_close(&input->pads[i]);
}

static int owner_of(const Input *input, int device) { return device == input->second_device; }

static const Binding *bindings_of(const Input *input, int device) {
  return input->bindings->of[device < FIRST_PAD ? device : owner_of(input, device)];
}

static MenuAction menu_action_of(Control control) {
  static const MenuAction ACTIONS[CONTROL_COUNT] = {
      MENU_UP, MENU_DOWN, MENU_LEFT, MENU_RIGHT, MENU_CONFIRM, MENU_BACK, [CONTROL_JOIN] = MENU_CONFIRM};
  return ACTIONS[control];
}

static bool is_most_used(const Input *input, int device) {
  for (int other = 0; other < DEVICE_COUNT; other++)
    if (input->use[other] > input->use[device]) return false;
  return true;
}

// It is free until somebody has flown it, and again if their pad is pulled.
static bool second_ship_is_free(const Input *input) {
  int device = input->second_device;
  return device == NO_DEVICE || (device >= FIRST_PAD && !input->pads[device - FIRST_PAD].controller) ||
         input->use[device] == 0;
}

// Returns true if this press gave the device to the second player.
static bool press(Input *input, int device, Control control) {
  input->latched[device] |= 1u << control;
  input->last_device = device;
  if (control == CONTROL_BOMB) input->bomb_is_stale[device] = false;
  bool is_spare = device != input->second_device && (device < FIRST_PAD ? device == 1 : !is_most_used(input, device));
  if (control != CONTROL_JOIN || input->mode != INPUT_FLYING || !is_spare || !second_ship_is_free(input)) return false;
  input->second_device = device;
  return true;
}

// The keys that always work in menus, whatever has been bound.
static MenuAction fixed_key_action(const Input *input, const SDL_Keysym *key) {
  switch (key->scancode) {
  case SDL_SCANCODE_UP: return MENU_UP;
  case SDL_SCANCODE_DOWN: return MENU_DOWN;
  case SDL_SCANCODE_LEFT: return MENU_LEFT;
  case SDL_SCANCODE_RIGHT: return MENU_RIGHT;
  case SDL_SCANCODE_RETURN:
  case SDL_SCANCODE_KP_ENTER: return key->mod & KMOD_ALT ? MENU_FULL_SCREEN : MENU_CONFIRM;
  case SDL_SCANCODE_F11: return MENU_FULL_SCREEN;
  case SDL_SCANCODE_BACKSPACE: return input->mode == INPUT_TYPING ? MENU_LEFT : MENU_BACK;
  case SDL_SCANCODE_ESCAPE: return input->mode == INPUT_FLYING ? MENU_PAUSE : MENU_BACK;
  default: return MENU_NOTHING;
  }
}

// These give way to a binding.
static MenuAction shortcut_action(SDL_Scancode key) {
  switch (key) {
  case SDL_SCANCODE_P:
  case SDL_SCANCODE_PAUSE: return MENU_PAUSE;
  case RETRY_SCANCODE: return MENU_RETRY;
  case SDL_SCANCODE_PAGEUP: return MENU_PREVIOUS;
  case SDL_SCANCODE_PAGEDOWN: return MENU_NEXT;
  case SDL_SCANCODE_E: return MENU_EDIT;
  case SDL_SCANCODE_N: return MENU_NEW;
  case SDL_SCANCODE_F3: return MENU_METER;
  case SDL_SCANCODE_F5: return MENU_SAVE_STATE;
  case SDL_SCANCODE_F9: return MENU_LOAD_STATE;
  case SDL_SCANCODE_TAB: return MENU_SLOW_MOTION;
  default: return MENU_NOTHING;
  }
}

static MenuInput key_down(Input *input, const SDL_KeyboardEvent *event) {
  SDL_Scancode key = event->keysym.scancode;
  SDL_Keycode symbol = event->keysym.sym;
  input->keys[key] = true;
  MenuAction action = fixed_key_action(input, &event->keysym);
  if (!input_is_on_keys(input)) input->last_device = 0;
  if (input->mode == INPUT_LISTENING && !event->repeat && action != MENU_FULL_SCREEN)
    return (MenuInput){key == SDL_SCANCODE_ESCAPE ? MENU_BACK : MENU_KEY, key};
  if (input->mode == INPUT_TYPING && symbol < 128 && (SDL_isalnum(symbol) || symbol == ' '))
    return (MenuInput){event->repeat ? MENU_NOTHING : MENU_LETTER, SDL_toupper(symbol)};

  bool is_bound = false;
  for (int device = 0; device < FIRST_PAD && key != SDL_SCANCODE_UNKNOWN; device++)
    for (Control control = 0; control < CONTROL_COUNT; control++) {
      const SDL_Scancode *keys = bindings_of(input, device)[control].keys;
      if (keys[0] != key && keys[1] != key) continue;
      is_bound = true;
      if (!event->repeat) press(input, device, control);
      if (!action) action = menu_action_of(control);
    }
  if (!is_bound && !action) action = shortcut_action(key);
  bool is_direction = action >= MENU_UP && action <= MENU_RIGHT;
  input->may_repeat |= is_direction && !event->repeat;
  return (MenuInput){.action = event->repeat && !(is_direction && input->may_repeat) ? MENU_NOTHING : action};
}

static MenuInput button_down(Input *input, int device, int button) {
  input->last_device = device;
  if (input->mode == INPUT_LISTENING) {
    input->may_repeat = false; // or a direction that has just been bound would go on to move the selection
    return (MenuInput){MENU_BUTTON, button};
  }
  bool joined = false, is_bound = false;
  for (Control control = 0; control < CONTROL_COUNT; control++)
    if (bindings_of(input, device)[control].button == button) {
      joined |= press(input, device, control);
      is_bound = control != CONTROL_JOIN;
    }
  bool is_flying = input->mode == INPUT_FLYING;
  if (joined || (is_flying && is_bound)) return (MenuInput){0};
  switch (button) {
  case SDL_CONTROLLER_BUTTON_A: return (MenuInput){.action = MENU_CONFIRM};
  case SDL_CONTROLLER_BUTTON_B: return (MenuInput){.action = MENU_BACK};
  case SDL_CONTROLLER_BUTTON_Y: return (MenuInput){.action = MENU_RETRY};
  case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return (MenuInput){.action = MENU_PREVIOUS};
  case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return (MenuInput){.action = MENU_NEXT};
  case SDL_CONTROLLER_BUTTON_START: return (MenuInput){is_flying ? MENU_PAUSE : MENU_CONFIRM, button};
  case SDL_CONTROLLER_BUTTON_BACK: return (MenuInput){is_flying ? MENU_PAUSE : MENU_BACK, button};
  default: return (MenuInput){0};
  }
}

static MenuInput pad_event(Input *input, const SDL_Event *event) {
  PadChange change = pads_handle(input->pads, event);
  if (change.pad < 0) return (MenuInput){0};
  int device = FIRST_PAD + change.pad;
  if (change.was_lost) {
    // A pad that nobody was flying with can go without stopping the game.
    bool mattered = device == input->second_device || device == input->last_device || is_most_used(input, device);
    return (MenuInput){.action = mattered ? MENU_PAD_LOST : MENU_NOTHING};
  }
  MenuInput result = change.pressed == PAD_NONE ? (MenuInput){0} : button_down(input, device, change.pressed);
  if (change.leaned && !result.action && input->mode != INPUT_LISTENING) {
    input->last_device = device;
    input->may_repeat = true;
    result.action = change.leaned;
  }
  return result;
}

MenuInput input_handle(Input *input, const SDL_Event *event) {
  if (event->type == SDL_KEYDOWN) return key_down(input, &event->key);
  if (event->type != SDL_KEYUP) return pad_event(input, event);
  input->keys[event->key.keysym.scancode] = false;
  return (MenuInput){0};
}

MenuAction input_repeat(Input *input) {
  for (int i = 0; i < MAX_PADS && input->may_repeat && input->mode != INPUT_LISTENING; i++)
    if (pad_repeats(&input->pads[i])) return input->pads[i].leaning;
  return MENU_NOTHING;
}

bool input_is_repeating(const Input *input) {
  for (int i = 0; i < MAX_PADS && input->may_repeat; i++)
    if (input->pads[i].leaning) return true;
  return false;
}

// While a joystick is plugged in SDL cannot block, and its own wait would look a thousand times a second.
bool input_await_event(int milliseconds) {
  enum { LOOK_MILLISECONDS = 25 };
  if (SDL_NumJoysticks() <= 0) return SDL_WaitEventTimeout(NULL, milliseconds);
  for (Uint64 began = SDL_GetTicks64();; SDL_Delay(LOOK_MILLISECONDS)) {
    if (SDL_PollEvent(NULL)) return true;
    if (milliseconds != FOR_EVER && SDL_GetTicks64() - began >= (Uint64)milliseconds) return false;
  }
}

static unsigned held_controls(const Input *input, int device) {
  unsigned held = 0;
  for (int control = 0; control < CONTROL_COUNT; control++) {
    const Binding *binding = &bindings_of(input, device)[control];
    bool is_held =
        device < FIRST_PAD
            ? (binding->keys[0] && input->keys[binding->keys[0]]) || (binding->keys[1] && input->keys[binding->keys[1]])
            : binding->button != PAD_NONE && input->pads[device - FIRST_PAD].held >> binding->button & 1;
    held |= (unsigned)is_held << control;
  }
  return held & ~((unsigned)input->bomb_is_stale[device] << CONTROL_BOMB);
}

bool input_is_held(const Input *input, Control control) {
  for (int device = 0; device < DEVICE_COUNT; device++)
    if ((held_controls(input, device) | input->latched[device]) >> control & 1) return true;
  return false;
}

static float push_of(unsigned controls, Control negative, Control positive, float analog) {
  return clamp((float)(controls >> positive & 1) - (float)(controls >> negative & 1) + analog, -1, 1);
}

static Command command_of(unsigned controls, Vec2 stick) {
  Vec2 push = vec2(push_of(controls, CONTROL_LEFT, CONTROL_RIGHT, stick.x),
                   push_of(controls, CONTROL_UP, CONTROL_DOWN, stick.y));
  // A stick at its rim is taken out to the square's edge, so that rounding never leaves it short of full speed.
  if (vec2_length(push) >= AT_THE_RIM) push = vec2_scale(push, 1 / greatest(fabsf(push.x), fabsf(push.y)));
  return (Command){(int8_t)roundf(push.x * STICK_RANGE), (int8_t)roundf(push.y * STICK_RANGE),
                   (uint8_t)((controls & ~(1u << CONTROL_REWIND)) >> CONTROL_FIRE)};
}

void input_commands(Input *input, Command commands[MAX_PLAYERS]) {
  unsigned controls[MAX_PLAYERS] = {0};
  Vec2 sticks[MAX_PLAYERS] = {0};
  for (int device = 0; device < DEVICE_COUNT; device++) {
    // Joining is a press and never a hold, or a held key would spend a continue the moment the last ship fell.
    unsigned active = (held_controls(input, device) & ~(1u << CONTROL_JOIN)) | input->latched[device];
    Vec2 stick = device < FIRST_PAD ? vec2(0, 0) : pad_stick(&input->pads[device - FIRST_PAD]);
    controls[owner_of(input, device)] |= active;
    sticks[owner_of(input, device)] = vec2_add(sticks[owner_of(input, device)], stick);
    input->use[device] =
        input->use[device] * USE_KEPT + (float)((active & ~(1u << CONTROL_JOIN)) || !vec2_is_zero(stick));
    input->latched[device] = 0;
  }
  for (int i = 0; i < MAX_PLAYERS; i++) commands[i] = command_of(controls[i], sticks[i]);
}

_Static_assert(BUTTON_BOMB == 1 << (CONTROL_BOMB - CONTROL_FIRE) &&
                   BUTTON_FOCUS == 1 << (CONTROL_FOCUS - CONTROL_FIRE) &&
                   BUTTON_JOIN == 1 << (CONTROL_JOIN - CONTROL_FIRE),
               "a command's buttons are the controls from fire onwards");

void input_forget(Input *input) {
  input->may_repeat = false;
  for (int device = 0; device < DEVICE_COUNT; device++) {
    input->latched[device] = 0;
    input->bomb_is_stale[device] = true;
  }
}

// A pad other than the first player's, who is taken to have the first of several; or else the second set of keys.
static int device_for_second_player(const Input *input) {
  int spare[MAX_PADS], count = 0;
  for (int i = 0; i < MAX_PADS; i++)
    if (input->pads[i].controller && FIRST_PAD + i != input->last_device) spare[count++] = FIRST_PAD + i;
  return count ? spare[count > 1 && input_is_on_keys(input)] : 1;
}

void input_assign(Input *input, int players) {
  enum { HEAD_START = 100 };
  input->second_device = players > 1 ? device_for_second_player(input) : NO_DEVICE;
  memset(input->use, 0, sizeof input->use);
  input->use[input->last_device == input->second_device ? 0 : input->last_device] = HEAD_START;
  input_forget(input);
}

bool input_has_pad(const Input *input) {
  for (int i = 0; i < MAX_PADS; i++)
    if (input->pads[i].controller) return true;
  return false;
}

void input_rumble(Input *input, int player, float strength, int milliseconds) {
  Uint16 level = (Uint16)(clamp(strength, 0, 1) * UINT16_MAX);
  for (int i = 0; i < MAX_PADS; i++)
    if (input->pads[i].controller && owner_of(input, FIRST_PAD + i) == player && input->use[FIRST_PAD + i] > 1)
      SDL_GameControllerRumble(input->pads[i].controller, level, level / 2, (Uint32)milliseconds);
}
