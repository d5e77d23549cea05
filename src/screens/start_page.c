// The choice of difficulty and of one or two players, before a run.
#include "screens/menu.h"

typedef enum { ALONE, TWO_PEOPLE, WITH_AUTOPILOT, CREW_COUNT } Crew;

static const char *const PROMISES[DIFFICULTY_COUNT] = {
    "Slow shots and thin patterns. Learn the stage.",
    "The arcade standard.",
    "Faster shots and fuller patterns.",
    "The sky fills. Bring a friend.",
};

void start_page_open(App *app, const char *level) {
  app->chosen_level = level;
  app_push(app, &START_PAGE)->row = app->settings.difficulty;
}

// The row is the difficulty, and the column the crew.
static void act(App *app, Page *page, MenuInput input) {
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, DIFFICULTY_COUNT);
  menu_turn(app, &page->column, input.action, CREW_COUNT);
  if (input.action != MENU_CONFIRM) return;
  if (app->settings.difficulty != page->row) {
    app->settings.difficulty = page->row;
    app_apply_settings(app);
  }
  RunPlan plan = {.file = app->chosen_level,
                  .setup = {.difficulty = (Difficulty)page->row, .players = page->column == ALONE ? 1 : 2},
                  .has_autopilot[1] = page->column == WITH_AUTOPILOT};
  if (app_play(app, &plan)) audio_play(app->audio, "start", 0);
}

static void draw_crew(App *app, Crew crew, bool is_chosen) {
  static const char *const LABELS[CREW_COUNT] = {"ONE PLAYER", "TWO PLAYERS", "+ AUTOPILOT"};
  Canvas *canvas = &app->graphics->canvas;
  Rect card = {MENU_LEFT_EDGE + (float)crew * 126, 134, 116, 120};
  canvas_fill(canvas, rect_grow(card, 1.5f), is_chosen ? GOLD : faded(STEEL, 0.35f));
  canvas_shade(canvas, card, is_chosen ? RGB(0x28507f) : NAVY, RGB(0x0a1324));
  int ships = crew == ALONE ? 1 : 2;
  for (int i = 0; i < ships; i++) {
    const Sprite *jet = graphics_sprite(app->graphics, i ? "jet_blue" : "jet");
    bool is_wingman = i && crew == WITH_AUTOPILOT;
    Pose pose =
        pose_at(vec2(rect_centre(card).x + (float)(2 * i + 1 - ships) * 25, card.y + (is_wingman ? 60.0f : 48.0f)),
                is_wingman ? 0.72f : 0.95f);
    pose.frame = jet->frames / 2;
    pose.colour = is_chosen ? WHITE : RGB(0x707c90);
    sprite_draw(canvas, jet, pose);
  }
  graphics_text(app->graphics, label_style(13, is_chosen ? WHITE : STEEL, ALIGN_CENTRE), rect_centre(card).x,
                card.y + 101, "%s", LABELS[crew]);
}

static void draw(App *app, const Page *page) {
  menu_draw_sheet(app, "SCRAMBLE");
  menu_draw_caption(app, 110, "PILOTS");
  for (Crew crew = 0; crew < CREW_COUNT; crew++) draw_crew(app, crew, page->column == (int)crew);
  menu_draw_caption(app, 292, "DIFFICULTY");
  for (int i = 0; i < DIFFICULTY_COUNT; i++) {
    float y = 340 + (float)i * 62;
    bool is_chosen = i == page->row;
    if (is_chosen) menu_draw_highlight(app, y, 56);
    graphics_text(app->graphics,
                  see_through(display_style(22, is_chosen ? GOLD : STEEL, ALIGN_LEFT), is_chosen ? 1 : 0.75f),
                  MENU_LEFT_EDGE + 4, y - 9, "%s", name_text(DIFFICULTY_NAMES[i]).text);
    graphics_text(app->graphics, body_style(13, is_chosen ? WHITE : STEEL, ALIGN_LEFT), MENU_LEFT_EDGE + 2, y + 14,
                  "%s", PROMISES[i]);
    for (int pip = 0; pip < DIFFICULTY_COUNT; pip++) {
      Colour colour = pip > i ? faded(STEEL, 0.25f) : faded(mixed(GOLD, ALARM, (float)i / 3), is_chosen ? 1 : 0.55f);
      canvas_bar(&app->graphics->canvas, (Rect){MENU_RIGHT_EDGE - 66 + (float)pip * 16, y - 17, 11, 15}, 5, colour,
                 colour);
    }
  }
  menu_draw_hint(app, "← →  Pilots      ↑ ↓  Difficulty      Enter  Take off      Esc  Back",
                 "← →  Pilots      ↑ ↓  Difficulty      A  Take off      B  Back");
}

const PageType START_PAGE = {"New game", .act = act, .draw = draw};
