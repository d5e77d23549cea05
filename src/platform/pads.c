#include "platform/pads.h"

static const float DEAD_ZONE = 0.2f, FULL_ZONE = 0.8f;
static const float PUSHED = 0.6f, RELEASED = 0.4f; // apart, so that a trembling stick or trigger does not chatter

enum { FIRST_REPEAT_MILLISECONDS = 400, REPEAT_MILLISECONDS = 110 };

void pad_close(Pad *pad) {
  if (pad->controller) SDL_GameControllerClose(pad->controller);
  *pad = (Pad){0};
}

static int slot_of(const Pad pads[MAX_PADS], SDL_JoystickID id) {
  const SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
  for (int i = 0; i < MAX_PADS && controller; i++)
    if (pads[i].controller == controller) return i;
  return -1;
}

static bool suits_better(const Pad *slot, const Pad *other, SDL_JoystickGUID model) {
  bool held_it = memcmp(&slot->model, &model, sizeof model) == 0,
       other_held_it = memcmp(&other->model, &model, sizeof model) == 0;
  return held_it != other_held_it ? held_it : slot->left > other->left;
}

static void plug(Pad pads[MAX_PADS], int device_index) {
  SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device_index);
  Pad *best = NULL;
  for (Pad *slot = pads; slot < pads + MAX_PADS; slot++)
    if (!slot->controller && (!best || suits_better(slot, best, model))) best = slot;
  if (best && slot_of(pads, SDL_JoystickGetDeviceInstanceID(device_index)) < 0)
    *best = (Pad){.controller = SDL_GameControllerOpen(device_index), .model = model};
}

static void pull(Pad pads[MAX_PADS], Pad *pad) {
  Pad vacant = {.model = pad->model};
  for (int i = 0; i < MAX_PADS; i++) vacant.left = greatest_int(vacant.left, pads[i].left + 1);
  pad_close(pad);
  *pad = vacant;
}

static bool is_held(const Pad *pad, int button) { return pad->held >> button & 1; }

// Returns the button if it has just gone down.
static int set_button(Pad *pad, int button, bool down) {
  bool was_down = is_held(pad, button);
  pad->held = (pad->held & ~(1u << button)) | (uint32_t)down << button;
  return down && !was_down ? button : PAD_NONE;
}

static int move_axis(Pad *pad, const SDL_ControllerAxisEvent *event) {
  float value = (float)event->value / SDL_JOYSTICK_AXIS_MAX;
  if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) pad->stick.x = value;
  if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) pad->stick.y = value;
  if (event->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) return PAD_NONE;
  int trigger = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER;
  return set_button(pad, trigger, value > (is_held(pad, trigger) ? RELEASED : PUSHED));
}

static MenuAction leaning_of(const Pad *pad) {
  // SDL's d-pad buttons are in the same order as the menu's directions.
  const float pushes[] = {-pad->stick.y, pad->stick.y, -pad->stick.x, pad->stick.x};
  if (pad->leaning && pushes[pad->leaning - MENU_UP] > RELEASED) return pad->leaning;
  for (int i = 0; i < COUNT_OF(pushes); i++)
    if (is_held(pad, SDL_CONTROLLER_BUTTON_DPAD_UP + i) || pushes[i] > PUSHED) return (MenuAction)(MENU_UP + i);
  return MENU_NOTHING;
}

PadChange pads_handle(Pad pads[MAX_PADS], const SDL_Event *event) {
  PadChange change = {.pad = -1, .pressed = PAD_NONE};
  switch (event->type) {
  case SDL_CONTROLLERDEVICEADDED: plug(pads, event->cdevice.which); return change;
  case SDL_CONTROLLERDEVICEREMOVED:
    change.pad = slot_of(pads, event->cdevice.which);
    change.was_lost = true;
    if (change.pad >= 0) pull(pads, &pads[change.pad]);
    return change;
  case SDL_CONTROLLERAXISMOTION: change.pad = slot_of(pads, event->caxis.which); break;
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP: change.pad = slot_of(pads, event->cbutton.which); break;
  default: break;
  }
  if (change.pad < 0) return change;
  Pad *pad = &pads[change.pad];
  change.pressed = event->type == SDL_CONTROLLERAXISMOTION
                       ? move_axis(pad, &event->caxis)
                       : set_button(pad, event->cbutton.button, event->cbutton.state == SDL_PRESSED);
  if (leaning_of(pad) != pad->leaning) {
    change.leaned = pad->leaning = leaning_of(pad);
    pad->next_repeat = SDL_GetTicks64() + FIRST_REPEAT_MILLISECONDS;
  }
  return change;
}

Vec2 pad_stick(const Pad *pad) {
  return vec2_scale(vec2_unit(pad->stick),
                    clamp((vec2_length(pad->stick) - DEAD_ZONE) / (FULL_ZONE - DEAD_ZONE), 0, 1));
}

bool pad_repeats(Pad *pad) {
  if (!pad->leaning || SDL_GetTicks64() < pad->next_repeat) return false;
  pad->next_repeat = SDL_GetTicks64() + REPEAT_MILLISECONDS;
  return true;
}
