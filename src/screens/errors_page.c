// Says why a level or a replay did not load.
#include "base/text.h"
#include "load/source.h"
#include "screens/menu.h"

static float draw_error(App *app, const Diagnostic *error, float y) {
  enum { LEFT = 24, WIDTH = VIEW_WIDTH - 2 * LEFT };
  TextStyle heading = fitted(body_style(14, GOLD, ALIGN_LEFT), WIDTH), code = body_style(13, ICE, ALIGN_LEFT);
  if (error->line)
    graphics_text(app->graphics, heading, LEFT, y, "%s, line %d, column %d", path_name(error->path), error->line,
                  error->column);
  else
    graphics_text(app->graphics, heading, LEFT, y, "%s", path_name(error->path));
  y = font_draw_wrapped(&app->graphics->canvas, &app->graphics->font, body_style(14, WHITE, ALIGN_LEFT),
                        vec2(LEFT, y + 20), WIDTH, error->message);
  if (!error->excerpt) return y + 14;
  code.size *= least(1, (WIDTH - 12) / greatest(1, font_width(&app->graphics->font, code, error->excerpt)));
  char before[256];
  const char *end = error->excerpt;
  for (const char *caret = error->caret; *caret != '^' && *end; caret++) text_next(&end);
  snprintf(before, sizeof before, "%.*s", (int)(end - error->excerpt), error->excerpt);
  canvas_fill(&app->graphics->canvas, (Rect){LEFT, y - 6, WIDTH, 28}, faded(NAVY, 0.9f));
  graphics_text(app->graphics, code, LEFT + 6, y + 6, "%s", error->excerpt);
  canvas_fill(&app->graphics->canvas, (Rect){LEFT + 6 + font_width(&app->graphics->font, code, before), y + 14, 9, 3},
              ALARM);
  return y + 46;
}

static void act_on_errors(App *app, Page *page, MenuInput input) {
  menu_move(app, &page->row, input.action, app->errors.errors.count);
  menu_act_as_notice(app, page, input);
}

static void draw_errors(App *app, const Page *page) {
  menu_draw_sheet(app, "THIS FILE DOES NOT LOAD");
  float y = 112;
  for (int i = page->row; i < app->errors.errors.count && y < VIEW_HEIGHT - 140; i++)
    y = draw_error(app, &app->errors.errors.items[i], y);
  menu_draw_hint(app, "↑ ↓  Scroll      Esc  Back", "↑ ↓  Scroll      B  Back");
}

const PageType ERRORS_PAGE = {"Mistakes", .act = act_on_errors, .draw = draw_errors};
