// The options.
#include "screens/menu.h"

typedef enum { SWITCH, FULL_SCREEN, VOLUME, SPEED, ROTATION, CONTROLS } OptionKind;

static const struct Option {
  const char *section; // on the first of each
  const char *label, *note;
  OptionKind kind;
  size_t offset; // in Settings; for the controls, the player
} OPTIONS[] = {
    {"DISPLAY", "Full screen", "F11 switches it at any time.", FULL_SCREEN, offsetof(Settings, full_screen)},
    {NULL, "Rotation", "For a monitor turned on its side.", ROTATION, offsetof(Settings, rotation)},
    {"SOUND", "Music", "", VOLUME, offsetof(Settings, music_volume)},
    {NULL, "Effects", "", VOLUME, offsetof(Settings, effects_volume)},
    {"CONTROLS", "Player 1 keys and pad…", "", CONTROLS, 0},
    {NULL, "Player 2 keys and pad…", "", CONTROLS, 1},
    {NULL, "Autofire", "Fire all the time, without holding the button.", SWITCH, offsetof(Settings, autofire)},
    {NULL, "Rumble", "", SWITCH, offsetof(Settings, rumble)},
    {"ACCESSIBILITY", "Game speed", "Below 100%, scores are marked as assisted.", SPEED, offsetof(Settings, speed)},
    {NULL, "Screen shake", "", SWITCH, offsetof(Settings, shake)},
    {NULL, "Flashes", "Off removes whiteouts and softens flicker.", SWITCH, offsetof(Settings, flashes)},
    {NULL, "Dim the ground", "Makes enemies and bullets stand out more.", SWITCH, offsetof(Settings, dim_ground)},
    {NULL, "Always show hitbox", "Otherwise it shows while focus is held.", SWITCH, offsetof(Settings, show_hitbox)},
};

static void *value_of(App *app, const struct Option *option) { return (char *)&app->settings + option->offset; }

static void change(App *app, const struct Option *option, int step) {
  enum { PERCENT_STEP = 10 };
  int *number = value_of(app, option);
  switch (option->kind) {
  case SWITCH: *(bool *)value_of(app, option) ^= true; break;
  case FULL_SCREEN: menu_toggle_full_screen(app); break;
  case VOLUME: *number = clamp_int(*number + step * PERCENT_STEP, 0, 100); break;
  case SPEED: *number = clamp_int(*number + step * PERCENT_STEP, SLOWEST_SPEED, FULL_SPEED); break;
  case ROTATION: *number = (*number + 4 + step) % 4; break;
  case CONTROLS: return;
  }
  app_apply_settings(app);
}

static void act(App *app, Page *page, MenuInput input) {
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, COUNT_OF(OPTIONS));
  const struct Option *option = &OPTIONS[page->row];
  bool is_confirmed = input.action == MENU_CONFIRM;
  if (option->kind == CONTROLS) {
    if (is_confirmed) app_push(app, &CONTROLS_PAGE)->player = (int)option->offset;
    return;
  }
  int step = menu_sideways(app, is_confirmed ? MENU_RIGHT : input.action);
  if (step) change(app, option, step);
}

static Words value_text(App *app, const struct Option *option) {
  if (option->kind == FULL_SCREEN) return words_of(display_is_full_screen(&app->display) ? "On" : "Off");
  if (option->kind == SWITCH) return words_of(*(bool *)value_of(app, option) ? "On" : "Off");
  int number = *(int *)value_of(app, option);
  return option->kind == ROTATION ? words_of("%d°", number * 90) : words_of("%d%%", number);
}

static void draw(App *app, const Page *page) {
  menu_draw_sheet(app, "OPTIONS");
  float y = 72;
  for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
    const struct Option *option = &OPTIONS[i];
    if (option->section) menu_draw_caption(app, y += 33, option->section);
    y += 27;
    menu_draw_setting(app, y, option->label, option->kind == CONTROLS ? NULL : value_text(app, option).text,
                      i == page->row);
  }
  graphics_text(app->graphics, body_style(14, GOLD, ALIGN_CENTRE), MIDDLE, 589, "%s", OPTIONS[page->row].note);
  menu_draw_hint(app, "↑ ↓  Choose      ← →  Change      Esc  Back", "↑ ↓  Choose      ← →  Change      B  Back");
}

const PageType OPTIONS_PAGE = {"Options", .act = act, .draw = draw};
