#include "desktop/virtual_pad.h"

#include "desktop/game.h"

void virtual_pads_prepare(void) {
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1209/0x0001,0x1209/0x0002");
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int count_rumble(void *pad, Uint16 low, Uint16 high) {
  if (low || high) ((VirtualPad *)pad)->rumbles++;
  return 0;
}

void virtual_plug(VirtualPad *pad) {
  int index = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                                     .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                                     .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                                     .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                                     .vendor_id = 0x1209,
                                                                     .product_id = (Uint16)(1 + pad->model),
                                                                     .userdata = pad,
                                                                     .Rumble = count_rumble});
  pad->joystick = SDL_JoystickOpen(index);
  assert_non_null(pad->joystick);
  game_run(0);
}
#else
void virtual_plug(VirtualPad *pad) {
  (void)pad;
  skip();
}
#endif

void virtual_pull(VirtualPad *pad) {
  SDL_JoystickID id = SDL_JoystickInstanceID(pad->joystick);
  SDL_JoystickClose(pad->joystick);
  for (int i = 0; i < SDL_NumJoysticks(); i++)
    if (SDL_JoystickGetDeviceInstanceID(i) == id) assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
  game_run(0);
}

void virtual_button(VirtualPad *pad, SDL_GameControllerButton button, bool is_down) {
  assert_int_equal(SDL_JoystickSetVirtualButton(pad->joystick, button, is_down), 0);
  game_run(0);
}

void virtual_tap(VirtualPad *pad, SDL_GameControllerButton button, int times) {
  for (int i = 0; i < 2 * times; i++) {
    SDL_JoystickSetVirtualButton(pad->joystick, button, i % 2 == 0);
    SDL_PumpEvents();
  }
  game_run(0);
}

void virtual_axis(VirtualPad *pad, SDL_GameControllerAxis axis, double value) {
  assert_int_equal(SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)(value * SDL_JOYSTICK_AXIS_MAX)), 0);
  game_run(0);
}

void virtual_stick(VirtualPad *pad, double x, double y) {
  SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX));
  virtual_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
}
