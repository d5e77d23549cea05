// The table of high scores.
#include "screens/menu.h"

// The column is the difficulty.
static void act(App *app, Page *page, MenuInput input) {
  menu_turn(app, &page->column, input.action, DIFFICULTY_COUNT);
  menu_act_as_notice(app, page, input);
}

static void draw_row(App *app, int rank, const Score *score) {
  Graphics *graphics = app->graphics;
  float y = 186 + (float)rank * 38;
  Colour colour = !score ? faded(STEEL, 0.45f) : rank == 0 ? GOLD : rank < 3 ? WHITE : ICE;
  if (rank % 2 == 0) draw_band(&graphics->canvas, y - 18, 36, faded(ICE, 0.06f));
  graphics_text(graphics, body_style(16, colour, ALIGN_RIGHT), MENU_LEFT_EDGE + 20, y, "%d", rank + 1);
  graphics_text(graphics, label_style(19, colour, ALIGN_LEFT), MENU_LEFT_EDGE + 42, y, "%s",
                score ? score->initials : "–––");
  if (!score) return;
  graphics_text(graphics, fitted(display_style(20, colour, ALIGN_RIGHT), 150), 330, y, "%s",
                points_text(score->points).text);
  if (score->assisted) graphics_text(graphics, body_style(18, AMBER, ALIGN_LEFT), 336, y, "*");
  if (score->cleared)
    graphics_text(graphics, body_style(16, GOLD, ALIGN_RIGHT), MENU_RIGHT_EDGE, y, "ALL");
  else
    graphics_text(graphics, body_style(16, colour, ALIGN_RIGHT), MENU_RIGHT_EDGE, y, "%d", score->stage);
}

static void draw(App *app, const Page *page) {
  menu_draw_sheet(app, "HIGH SCORES");
  for (int i = 0; i < DIFFICULTY_COUNT; i++) {
    Rect tab = {MENU_LEFT_EDGE + (float)i * 93, 98, 84, 26};
    Colour colour = i == page->column ? RGB(0xc85410) : NAVY;
    canvas_bar(&app->graphics->canvas, tab, 6, colour, colour);
    graphics_text(app->graphics, label_style(13, i == page->column ? WHITE : STEEL, ALIGN_CENTRE),
                  rect_centre(tab).x + 3, rect_centre(tab).y, "%s", name_text(DIFFICULTY_NAMES[i]).text);
  }
  graphics_text(app->graphics, label_style(11, AMBER, ALIGN_LEFT), MENU_LEFT_EDGE + 42, 152, "PILOT");
  graphics_text(app->graphics, label_style(11, AMBER, ALIGN_RIGHT), 330, 152, "SCORE");
  graphics_text(app->graphics, label_style(11, AMBER, ALIGN_RIGHT), MENU_RIGHT_EDGE, 152, "STAGE");
  for (int rank = 0; rank < SCORES_KEPT; rank++)
    draw_row(app, rank, rank < app->scores.count[page->column] ? &app->scores.best[page->column][rank] : NULL);
  graphics_text(app->graphics, body_style(13, AMBER, ALIGN_CENTRE), MIDDLE, 574,
                "* Assisted: slowed down, or flown with the autopilot");
  menu_draw_hint(app, "← →  Difficulty      Esc  Back", "← →  Difficulty      B  Back");
}

const PageType SCORES_PAGE = {"High scores", .act = act, .draw = draw};
