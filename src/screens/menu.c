#include "screens/menu.h"

enum { ITEM_HEIGHT = 30 };

void menu_move(App *app, int *selected, MenuAction action, int count) {
  if ((action != MENU_UP && action != MENU_DOWN) || !count) return;
  *selected = (*selected + count + (action == MENU_UP ? -1 : 1)) % count;
  audio_play(app->audio, "menu_move", 0);
}

int menu_sideways(App *app, MenuAction action) {
  int step = (action == MENU_RIGHT) - (action == MENU_LEFT);
  if (step) audio_play(app->audio, "menu_move", 0);
  return step;
}

bool menu_turn(App *app, int *selected, MenuAction action, int count) {
  int step = menu_sideways(app, action);
  if (step) *selected = (*selected + count + step) % count;
  return step;
}

bool menu_back(App *app, MenuAction action) {
  if (action != MENU_BACK) return false;
  app_pop(app);
  audio_play(app->audio, "menu_back", 0);
  return true;
}

void menu_act_as_notice(App *app, Page *page, MenuInput input) {
  (void)page;
  menu_back(app, input.action == MENU_CONFIRM ? MENU_BACK : input.action);
}

void menu_act(App *app, Page *page, MenuAction action, const MenuItem *items, int count) {
  menu_move(app, &page->row, action, count);
  if (action != MENU_CONFIRM) return;
  const MenuItem *item = &items[page->row];
  if (item->choose)
    item->choose(app);
  else
    app_push(app, item->page);
  audio_play(app->audio, "menu_select", 0);
}

void menu_draw_highlight(App *app, float y, float height) {
  Canvas *canvas = &app->graphics->canvas;
  draw_band(canvas, y - height / 2, height, faded(RGB(0xc85410), 0.62f));
  draw_band(canvas, y - height / 2, 1, GOLD);
  draw_band(canvas, y + height / 2 - 1, 1, faded(GOLD, 0.7f));
}

void menu_draw(App *app, const Page *page, const MenuItem *items, int count, float top) {
  for (int i = 0; i < count; i++) {
    float y = top + (float)(i * ITEM_HEIGHT);
    if (i == page->row) menu_draw_highlight(app, y, ITEM_HEIGHT - 3);
    TextStyle style =
        i == page->row ? display_style(21, GOLD, ALIGN_CENTRE) : label_style(16, RGB(0xd2e2f5), ALIGN_CENTRE);
    graphics_text(app->graphics, style, MIDDLE, y, "%s", items[i].label);
  }
}

void menu_draw_sheet(App *app, const char *heading) {
  Canvas *canvas = &app->graphics->canvas;
  canvas_shade(canvas, VIEW_AREA, faded(RGB(0x081226), 0.86f), faded(NIGHT, 0.9f));
  graphics_text(app->graphics, fitted(display_style(32, ICE, ALIGN_CENTRE), 420), MIDDLE, 52, "%s", heading);
  draw_band(canvas, 80, 1.5f, GOLD);
}

void menu_draw_headline(App *app, const char *headline, Colour colour) {
  Canvas *canvas = &app->graphics->canvas;
  canvas_fill(canvas, VIEW_AREA, faded(NIGHT, 0.68f));
  draw_band(canvas, 168, 80, faded(NIGHT, 0.6f));
  draw_band(canvas, 168, 1.5f, colour);
  draw_band(canvas, 247, 1.5f, colour);
  graphics_text(app->graphics, display_style(46, colour, ALIGN_CENTRE), MIDDLE, 208, "%s", headline);
}

void menu_draw_caption(App *app, float y, const char *caption) {
  float width = graphics_text(app->graphics, label_style(12, AMBER, ALIGN_LEFT), MENU_LEFT_EDGE, y, "%s", caption);
  Rect rule = {MENU_LEFT_EDGE + width + 8, y, MENU_RIGHT_EDGE - MENU_LEFT_EDGE - width - 8, 1};
  canvas_bar(&app->graphics->canvas, rule, 0, faded(AMBER, 0.5f), faded(AMBER, 0.05f));
}

void menu_draw_setting(App *app, float y, const char *label, const char *value, bool is_selected) {
  enum { VALUE_MIDDLE = MENU_RIGHT_EDGE - 88, ARROW_GAP = 82 };
  if (is_selected) menu_draw_highlight(app, y, 25);
  graphics_text(app->graphics, body_style(16, is_selected ? WHITE : RGB(0xc0d2e8), ALIGN_LEFT), MENU_LEFT_EDGE, y, "%s",
                label);
  if (!value) return;
  graphics_text(app->graphics, fitted(body_style(16, is_selected ? GOLD : ICE, ALIGN_CENTRE), 2 * ARROW_GAP - 22),
                VALUE_MIDDLE, y, "%s", value);
  if (!is_selected) return;
  graphics_text(app->graphics, body_style(14, WHITE, ALIGN_CENTRE), VALUE_MIDDLE - ARROW_GAP, y, "←");
  graphics_text(app->graphics, body_style(14, WHITE, ALIGN_CENTRE), VALUE_MIDDLE + ARROW_GAP, y, "→");
}

void menu_draw_fact(App *app, float y, const char *label, const char *value) {
  graphics_text(app->graphics, body_style(15, ICE, ALIGN_LEFT), MENU_LEFT_EDGE, y, "%s", label);
  graphics_text(app->graphics, fitted(body_style(15, WHITE, ALIGN_RIGHT), 210), MENU_RIGHT_EDGE, y, "%s", value);
}

void menu_draw_hint(App *app, const char *for_keys, const char *for_pad) {
  const char *hint = input_is_on_keys(&app->input) ? for_keys : for_pad, *retry = strstr(hint, RETRY_KEY);
  TextStyle style = fitted(body_style(13, STEEL, ALIGN_CENTRE), 450);
  if (retry)
    graphics_text(app->graphics, style, MIDDLE, VIEW_HEIGHT - 22, "%.*s%s%s", (int)(retry - hint), hint,
                  key_label(RETRY_SCANCODE), retry + strlen(RETRY_KEY));
  else
    graphics_text(app->graphics, style, MIDDLE, VIEW_HEIGHT - 22, "%s", hint);
}

void menu_toggle_full_screen(App *app) {
  app->settings.full_screen = !display_is_full_screen(&app->display);
  display_set_full_screen(&app->display, app->settings.full_screen);
  app_apply_settings(app);
}

const char *marks_text(unsigned marks) {
  return marks & REPLAY_PRACTICE    ? "PRACTICE"
         : marks & REPLAY_AUTOPILOT ? "AUTOPILOT"
         : marks & REPLAY_ASSISTED  ? "ASSISTED"
                                    : NULL;
}

Words pace_text(int pace) { return pace < 0 ? words_of("SPEED 1/%d", 1 << -pace) : words_of("SPEED ×%d", 1 << pace); }
