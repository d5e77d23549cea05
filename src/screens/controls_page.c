// Rebinding one player's keys and pad buttons.
#include "screens/menu.h"

enum { PAD_COLUMN = KEYS_FOR_A_CONTROL, COLUMNS, RESET_ROW = CONTROL_COUNT, ROWS };

static bool is_listening(const App *app) { return app->input.mode == INPUT_LISTENING; }

// A press on the other kind of device cancels, so that someone with only a pad is never stuck waiting for a key.
static void take_binding(App *app, const Page *page, MenuInput input) {
  Bindings *bindings = &app->settings.bindings;
  bool clears = input.action == MENU_KEY && input.value == SDL_SCANCODE_DELETE;
  if (page->column == PAD_COLUMN && (clears || input.action == MENU_BUTTON))
    bindings_set_button(bindings, page->player, (Control)page->row, clears ? PAD_NONE : input.value);
  else if (page->column != PAD_COLUMN && input.action == MENU_KEY)
    bindings_set_key(bindings, page->player, (Control)page->row, page->column,
                     clears ? SDL_SCANCODE_UNKNOWN : (SDL_Scancode)input.value);
  app->input.mode = INPUT_MENU;
  app_apply_settings(app);
}

static void reset(App *app, int player) {
  for (Control control = 0; control < CONTROL_COUNT; control++) {
    const Binding *usual = &DEFAULT_BINDINGS.of[player][control];
    for (int slot = 0; slot < KEYS_FOR_A_CONTROL; slot++)
      bindings_set_key(&app->settings.bindings, player, control, slot, usual->keys[slot]);
    bindings_set_button(&app->settings.bindings, player, control, usual->button);
  }
  app_apply_settings(app);
}

static void act(App *app, Page *page, MenuInput input) {
  if (is_listening(app)) {
    take_binding(app, page, input);
    return;
  }
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, ROWS);
  menu_turn(app, &page->column, input.action, COLUMNS);
  if (input.action != MENU_CONFIRM) return;
  audio_play(app->audio, "menu_select", 0);
  if (page->row == RESET_ROW)
    reset(app, page->player);
  else
    app->input.mode = INPUT_LISTENING;
}

static Rect cell_at(int row, int column) { return (Rect){146 + (float)column * 94, 134 + (float)row * 39, 88, 31}; }

static void draw_cell(App *app, const Page *page, int row, int column) {
  const Binding *binding = &app->settings.bindings.of[page->player][row];
  bool is_selected = row == page->row && column == page->column, is_asking = is_selected && is_listening(app);
  Rect cell = cell_at(row, column);
  canvas_fill(&app->graphics->canvas, rect_grow(cell, 1), is_selected ? GOLD : faded(STEEL, 0.35f));
  canvas_shade(&app->graphics->canvas, cell, is_selected ? RGB(0xa8480e) : NAVY,
               is_selected ? RGB(0x58240a) : RGB(0x0a1324));
  const char *label = is_asking              ? "Press…"
                      : column == PAD_COLUMN ? button_label(binding->button)
                                             : key_label(binding->keys[column]);
  graphics_text(app->graphics, fitted(body_style(15, is_asking ? GOLD : WHITE, ALIGN_CENTRE), cell.width - 8),
                rect_centre(cell).x, rect_centre(cell).y, "%s", label);
}

static void draw(App *app, const Page *page) {
  static const char *const HEADINGS[COLUMNS] = {"KEY", "OR KEY", "PAD"};
  menu_draw_sheet(app, page->player ? "PLAYER 2 CONTROLS" : "PLAYER 1 CONTROLS");
  for (int column = 0; column < COLUMNS; column++) {
    graphics_text(app->graphics, label_style(12, AMBER, ALIGN_CENTRE), rect_centre(cell_at(0, column)).x, 116, "%s",
                  HEADINGS[column]);
    for (int row = 0; row < CONTROL_COUNT; row++) draw_cell(app, page, row, column);
  }
  for (int row = 0; row < CONTROL_COUNT; row++)
    graphics_text(app->graphics, label_style(15, row == page->row ? WHITE : ICE, ALIGN_LEFT), MENU_LEFT_EDGE,
                  rect_centre(cell_at(row, 0)).y, "%s", name_text(CONTROL_NAMES[row]).text);
  menu_draw_setting(app, 512, "Reset to the usual controls", NULL, page->row == RESET_ROW);
  graphics_text(app->graphics, body_style(14, STEEL, ALIGN_CENTRE), MIDDLE, 560,
                "Playing alone, both players' keys fly your ship.");
  if (is_listening(app))
    menu_draw_hint(app, "Press the new key or button      Delete  Clear      Esc  Cancel",
                   "Press the new key or button");
  else
    menu_draw_hint(app, "Arrows  Choose      Enter  Change      Esc  Back",
                   "Stick  Choose      A  Change      B  Back");
}

const PageType CONTROLS_PAGE = {"Controls", .act = act, .draw = draw};
