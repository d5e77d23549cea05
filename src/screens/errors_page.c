// Says why a level or a replay did not load.
#include "screens/menu.h"
#include "view/errors.h"

static void act_on_errors(App *app, Page *page, MenuInput input) {
  menu_move(app, &page->row, input.action, app->errors.errors.count);
  menu_act_as_notice(app, page, input);
}

static void draw_errors(App *app, const Page *page) {
  menu_draw_sheet(app, "THIS FILE DOES NOT LOAD");
  errors_draw(app->graphics, &app->errors, page->row, (Rect){24, 112, VIEW_WIDTH - 48, VIEW_HEIGHT - 142});
  menu_draw_hint(app, "↑ ↓  Scroll      Esc  Back", "↑ ↓  Scroll      B  Back");
}

const PageType ERRORS_PAGE = {"Mistakes", .act = act_on_errors, .draw = draw_errors};
