// The title and its menu.
#include "screens/menu.h"

static void start_campaign(App *app) { start_page_open(app, NULL); }
static void show_scores(App *app) { app_push(app, &SCORES_PAGE)->column = app->settings.difficulty; }
static void quit(App *app) { app->is_quitting = true; }

static const MenuItem ITEMS[] = {
    {"START", .choose = start_campaign},
    {"PRACTICE", .choose = practice_page_open},
    {"CUSTOM LEVELS", .choose = levels_page_open},
    {"REPLAYS", .choose = replays_page_open},
    {"HIGH SCORES", .choose = show_scores},
    {"HOW TO PLAY", .page = &HELP_PAGE},
    {"OPTIONS", .page = &OPTIONS_PAGE},
    {"CREDITS", .page = &CREDITS_PAGE},
    {"QUIT", .choose = quit},
};

static void act(App *app, Page *page, MenuInput input) {
  if (input.action == MENU_BACK) page->row = COUNT_OF(ITEMS) - 1;
  menu_act(app, page, input.action, ITEMS, COUNT_OF(ITEMS));
}

static void draw(App *app, const Page *page) {
  enum { MENU_TOP = 344 };
  Canvas *canvas = &app->graphics->canvas;
  canvas_shade(canvas, (Rect){0, 0, VIEW_WIDTH, 230}, faded(NIGHT, 0.72f), CLEAR_OF(NIGHT));
  canvas_shade(canvas, (Rect){0, MENU_TOP - 70, VIEW_WIDTH, 80}, CLEAR_OF(NIGHT), faded(NIGHT, 0.55f));
  canvas_shade(canvas, (Rect){0, MENU_TOP + 10, VIEW_WIDTH, VIEW_HEIGHT - MENU_TOP - 10}, faded(NIGHT, 0.55f),
               faded(NIGHT, 0.8f));
  const Sprite *logo = graphics_logo(app->graphics);
  Pose pose = pose_at(vec2(MIDDLE, 124), 1.06f);
  sprite_draw(canvas, logo, pose);
  // Now and then it catches the light.
  float gleam = eased(0, 14, (float)(page->age % 300)) * eased(70, 14, (float)(page->age % 300));
  if (app->settings.flashes && gleam > 0)
    sprite_draw_light(canvas, logo, pose.at, pose.scale.x, faded(ICE, 0.4f * gleam));
  menu_draw(app, page, ITEMS, COUNT_OF(ITEMS), MENU_TOP);
  menu_draw_hint(app, "↑ ↓  Choose      Enter  Select      F11  Full screen", "↑ ↓  Choose      A  Select");
}

static void wait_for_demo(App *app, Page *page) {
  enum { IDLE_TICKS = 15 * TICKS_PER_SECOND };
  if (app->is_in_background) page->idle = 0;
  if (page->idle == IDLE_TICKS) demo_begin(app);
}

const PageType TITLE_PAGE = {.act = act, .draw = draw, .tick = wait_for_demo};
