#include "desktop/workshop_desk.h"

void desk_open(const char *level) {
  SDL_SetWindowSize(game->display.window, 1180, 780); // a pixel to each unit of the desk
  workshop_install(game);
  game->workshop.open(game, write_in(game->user_folder, "level.yaml", level));
  game_run(0);
  // Filling every pixel in software would be most of a test's time.
  SDL_RenderSetViewport(game->display.renderer, &(SDL_Rect){0, 0, 1, 1});
  assert_non_null(desk);
}

Vec2 desk_find(const char *hint, int index) {
  for (int i = desk->hotspot_count - 1; i >= 0; i--) {
    const Hotspot *spot = &desk->hotspots[i];
    if (spot->index == index && spot->gesture->hint && strstr(spot->gesture->hint, hint))
      return rect_centre(spot->area);
  }
  fail_msg("no hotspot %d says '%s'", index, hint);
  return vec2(0, 0);
}

void desk_queue_mouse(Uint32 type, Uint8 button, Vec2 at) {
  int x = (int)rintf(at.x * desk->desk_scale), y = (int)rintf(at.y * desk->desk_scale);
  SDL_PushEvent(type == SDL_MOUSEMOTION ? &(SDL_Event){.motion = {.type = type, .x = x, .y = y}}
                                        : &(SDL_Event){.button = {.type = type, .button = button, .x = x, .y = y}});
}

void desk_queue_key(SDL_Keycode key, Uint16 modifiers) {
  SDL_Keysym keysym = {SDL_GetScancodeFromKey(key), key, modifiers};
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
}

void desk_click(Vec2 at, Uint8 button) {
  desk_queue_mouse(SDL_MOUSEBUTTONDOWN, button, at);
  desk_queue_mouse(SDL_MOUSEBUTTONUP, button, at);
  game_run(0);
}

void desk_drag(Vec2 from, Vec2 to) {
  desk_queue_mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, from);
  desk_queue_mouse(SDL_MOUSEMOTION, 0, vec2_lerp(from, to, 0.5f));
  game_run(0);
  desk_queue_mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, to);
  game_run(0);
}

void desk_drag_in_field(Vec2 from, float across, float down) {
  from = vec2(rintf(from.x), rintf(from.y));
  desk_drag(from, vec2_add_scaled(from, vec2(across, down), desk->field_scale));
}

void desk_press(SDL_Keycode key, Uint16 modifiers) {
  desk_queue_key(key, modifiers);
  game_run(0);
}

void desk_type(const char *text) {
  SDL_Event event = {.type = SDL_TEXTINPUT};
  SDL_strlcpy(event.text.text, text, sizeof event.text.text);
  controls_handle(desk, &event); // SDL 2 on top of SDL 3 cannot queue these
}

void desk_select(int wave) {
  desk_click(desk_find("select this wave", wave), SDL_BUTTON_LEFT);
  assert_int_equal(desk->wave, wave);
}

void desk_change_outside(const char *level) {
  write_in(game->user_folder, "level.yaml", level);
  desk->watch.next_look = 0;
  game_run(0);
}
