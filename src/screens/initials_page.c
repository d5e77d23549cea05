// Signing a high score.
#include "screens/menu.h"

static void turn_letter(char *letter, int step) {
  static const char WHEEL[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";
  enum { COUNT = sizeof WHEEL - 1 };
  const char *at = strchr(WHEEL, *letter);
  *letter = WHEEL[((at ? (int)(at - WHEEL) : 0) + COUNT + step) % COUNT];
}

// The column is the letter being chosen, or INITIALS for the button that finishes.
static void act(App *app, Page *page, MenuInput input) {
  MenuAction action = input.action;
  bool is_on_letter = page->column < INITIALS, is_on_keyboard = input_is_on_keys(&app->input);
  if (page->age < DEAF_TICKS) return;
  if (action == MENU_RETRY || (action == MENU_CONFIRM && (is_on_keyboard || !is_on_letter))) {
    app_record_score(app, page->player, page->letters);
    audio_play(app->audio, "menu_select", 0);
    (action == MENU_RETRY ? app_retry : ending_begin)(app);
    return;
  }
  if (action == MENU_LETTER && is_on_letter) page->letters[page->column] = (char)input.value;
  if ((action == MENU_UP || action == MENU_DOWN) && is_on_letter)
    turn_letter(&page->letters[page->column], action == MENU_UP ? 1 : -1);
  int step = (action == MENU_LETTER || action == MENU_CONFIRM || action == MENU_RIGHT) -
             (action == MENU_LEFT || action == MENU_BACK);
  page->column = clamp_int(page->column + step, 0, INITIALS);
  audio_play(app->audio, "menu_move", 0);
}

static void draw(App *app, const Page *page) {
  Graphics *graphics = app->graphics;
  int64_t points = app->run->world->players[page->player].standing.best_score;
  menu_draw_sheet(app, "A NEW HIGH SCORE");
  graphics_text(graphics, label_style(15, player_colour(page->player), ALIGN_CENTRE), MIDDLE, 150, "PLAYER %d",
                page->player + 1);
  graphics_text(graphics, display_style(48, GOLD, ALIGN_CENTRE), MIDDLE, 198, "%s", points_text(points).text);
  graphics_text(graphics, label_style(15, ICE, ALIGN_CENTRE), MIDDLE, 246, "NUMBER %d ON %s",
                scores_rank(&app->scores, app->run->plan.setup.difficulty, points) + 1,
                name_text(DIFFICULTY_NAMES[app->run->plan.setup.difficulty]).text);
  for (int i = 0; i <= INITIALS; i++) {
    Rect box = {90 + (float)i * 78, 330, 66, 80};
    Vec2 centre = rect_centre(box);
    bool is_selected = i == page->column;
    canvas_fill(&graphics->canvas, rect_grow(box, 1.5f), is_selected ? GOLD : faded(STEEL, 0.4f));
    canvas_shade(&graphics->canvas, box, is_selected ? RGB(0xa8480e) : NAVY, RGB(0x0a1324));
    if (i == INITIALS) {
      graphics_text(graphics, label_style(20, WHITE, ALIGN_CENTRE), centre.x, centre.y, "OK");
      continue;
    }
    graphics_text(graphics, display_style(48, is_selected ? GOLD : ICE, ALIGN_CENTRE), centre.x, centre.y, "%c",
                  page->letters[i]);
    if (!is_selected) continue;
    graphics_text(graphics, body_style(18, GOLD, ALIGN_CENTRE), centre.x, box.y - 18, "↑");
    graphics_text(graphics, body_style(18, GOLD, ALIGN_CENTRE), centre.x, box.y + box.height + 18, "↓");
  }
  menu_draw_hint(app, "Type your initials      Enter  Done", "↑ ↓  Letter      A  Next      B  Previous      Y  Retry");
}

const PageType INITIALS_PAGE = {"High score", INPUT_TYPING, act, draw, ending_tick};
