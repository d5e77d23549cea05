// The pause menu, and the tools of practice, which it offers to those without the keys for them.
#include "screens/menu.h"

enum { SLOWEST_PRACTICE = -2 };

void practice_act(App *app, MenuAction action) {
  Run *run = app->run;
  if (run->plan.mode != RUN_PRACTICE) return;
  if (action == MENU_SAVE_STATE) {
    run_save_state(run);
    app_announce(app, "STATE SAVED");
  } else if (action == MENU_LOAD_STATE) {
    if (run->saved_state) run_load_state(run);
    if (run->saved_state) app_show(app, &PLAY_PAGE);
    app_announce(app, run->saved_state ? "STATE LOADED" : "NO STATE IS SAVED");
  } else if (action == MENU_SLOW_MOTION) {
    run->pace = run->pace == SLOWEST_PRACTICE ? 0 : run->pace - 1;
    app_announce(app, pace_text(run->pace).text);
  }
}

static void save_state(App *app) { practice_act(app, MENU_SAVE_STATE); }
static void load_state(App *app) { practice_act(app, MENU_LOAD_STATE); }
static void change_pace(App *app) { practice_act(app, MENU_SLOW_MOTION); }

static int list_items(const App *app, MenuItem *items) {
  int count = 0;
  items[count++] = (MenuItem){"RESUME", .choose = app_pop};
  items[count++] = (MenuItem){"RETRY", .choose = app_retry};
  if (app->run->plan.mode == RUN_PRACTICE) {
    items[count++] = (MenuItem){"SAVE STATE", .choose = save_state};
    items[count++] = (MenuItem){"LOAD STATE", .choose = load_state};
    items[count++] = (MenuItem){"SLOW MOTION", .choose = change_pace};
  }
  items[count++] = (MenuItem){"HOW TO PLAY", .page = &HELP_PAGE};
  items[count++] = (MenuItem){"OPTIONS", .page = &OPTIONS_PAGE};
  const char *leaving = app->workshop.state          ? "BACK TO THE WORKSHOP"
                        : app->practice.is_under_way ? "BACK TO PRACTICE"
                                                     : "QUIT TO TITLE";
  items[count++] = (MenuItem){leaving, .choose = ending_abandon};
  return count;
}

enum { MOST_ITEMS = 8 };

static void act(App *app, Page *page, MenuInput input) {
  MenuItem items[MOST_ITEMS];
  practice_act(app, input.action);
  if (input.action == MENU_RETRY)
    app_retry(app);
  else if (!menu_back(app, input.action == MENU_PAUSE ? MENU_BACK : input.action))
    menu_act(app, page, input.action, items, list_items(app, items));
}

static void draw(App *app, const Page *page) {
  MenuItem items[MOST_ITEMS];
  menu_draw_headline(app, "PAUSED", ICE);
  menu_draw(app, page, items, list_items(app, items), 296);
  menu_draw_hint(app, "Esc  Resume      " RETRY_KEY "  Retry", "B  Resume      Y  Retry");
}

const PageType PAUSE_PAGE = {"Paused", .act = act, .draw = draw};
