// How a run ends: the offer to continue, then initials for any high score, then game over or victory.
#include "screens/menu.h"
#include "view/banners.h"

enum { CONTINUE_SECONDS = 10 };

static void offer_last_initials(const App *app, Page *page) {
  const char *last = scores_last_initials(&app->scores);
  bool can_be_typed = strlen(last) == INITIALS && SDL_utf8strlen(last) == INITIALS;
  SDL_strlcpy(page->letters, can_be_typed ? last : "AAA", sizeof page->letters);
}

static void leave(App *app) {
  bool was_practice = app->practice.is_under_way;
  app_go_to_title(app);
  if (was_practice) practice_page_open(app);
}

void ending_begin(App *app) {
  const Run *run = app->run;
  for (int i = 0; i < MAX_PLAYERS; i++) {
    if (!app_has_high_score(app, i)) continue;
    Page *page = app_show(app, &INITIALS_PAGE);
    page->player = i;
    offer_last_initials(app, page);
    return;
  }
  if (run->is_abandoned)
    leave(app);
  else
    app_show(app, run->is_won ? &VICTORY_PAGE : &GAME_OVER_PAGE);
}

void ending_abandon(App *app) {
  app->run->is_abandoned = true;
  ending_begin(app);
}

void ending_tick(App *app, Page *page) {
  enum { AFTERMATH_TICKS = 8 * TICKS_PER_SECOND };
  // The world goes on behind for a while, but not for ever: every tick of it goes into the replay.
  const Run *run = app->run;
  bool is_aftermath = run->is_won ? run->world->tick - run->world->cleared < TALLY_ENDS + AFTERMATH_TICKS
                                  : run->lost_ticks && run->lost_ticks < AFTERMATH_TICKS;
  if (is_aftermath && !run->is_abandoned) play_step_idly(app, page);
}

bool ending_can_continue(const Run *run, int player) {
  return !run->pilots[player] && world_can_continue(run->world, player);
}

// Going back chooses the last item.
static void act_on_ending(App *app, Page *page, MenuAction action, const MenuItem *items, int count) {
  if (action == MENU_RETRY)
    app_retry(app);
  else if (page->age >= DEAF_TICKS && action == MENU_BACK)
    items[count - 1].choose(app);
  else if (page->age >= DEAF_TICKS)
    menu_act(app, page, action, items, count);
}

// Whoever pressed continues, or else the other player if only they can.
static int continuing_player(const App *app) {
  int presser = input_last_player(&app->input);
  return ending_can_continue(app->run, presser) ? presser : !presser;
}

static void take_continue(App *app) {
  Commands commands = {0};
  commands.of[continuing_player(app)].buttons = BUTTON_JOIN;
  play_step(app, commands);
  app_pop(app);
}

static const MenuItem CONTINUE_ITEMS[] = {
    {"CONTINUE", .choose = take_continue}, {"RETRY", .choose = app_retry}, {"GIVE UP", .choose = ending_begin}};

static void act_on_continue(App *app, Page *page, MenuInput input) {
  act_on_ending(app, page, input.action, CONTINUE_ITEMS, COUNT_OF(CONTINUE_ITEMS));
}

static void count_down(App *app, Page *page) {
  play_step_idly(app, page);
  if (page->age % TICKS_PER_SECOND == 0) audio_play(app->audio, "tally", 0);
  if (page->age >= CONTINUE_SECONDS * TICKS_PER_SECOND) ending_begin(app);
}

static void draw_continue(App *app, const Page *page) {
  const World *world = app->run->world;
  int left = world->level->rules.ship.continues - world->players[continuing_player(app)].standing.continues_used;
  menu_draw_headline(app, "CONTINUE?", GOLD);
  graphics_text(app->graphics, display_style(72, ALARM, ALIGN_CENTRE), MIDDLE, 316, "%d",
                CONTINUE_SECONDS - 1 - page->age / TICKS_PER_SECOND);
  graphics_text(app->graphics, body_style(14, ICE, ALIGN_CENTRE), MIDDLE, 372,
                "%d left. Your score starts again from zero.", left);
  menu_draw(app, page, CONTINUE_ITEMS, COUNT_OF(CONTINUE_ITEMS), 420);
  menu_draw_hint(app, "Enter  Select      " RETRY_KEY "  Retry", "A  Select      Y  Retry");
}

const PageType CONTINUE_PAGE = {"Continue?", INPUT_MENU, act_on_continue, draw_continue, count_down};

static void show_scores(App *app) { app_push(app, &SCORES_PAGE)->column = (int)app->run->plan.setup.difficulty; }

enum { MOST_END_ITEMS = 3 };

static int list_end_items(const App *app, MenuItem *items) {
  int count = 0;
  items[count++] = (MenuItem){"RETRY", .choose = app_retry};
  if (run_is_ranked(app->run)) items[count++] = (MenuItem){"HIGH SCORES", .choose = show_scores};
  items[count++] = (MenuItem){app->practice.is_under_way ? "BACK TO PRACTICE" : "TITLE", .choose = leave};
  return count;
}

static void act_at_end(App *app, Page *page, MenuInput input) {
  MenuItem items[MOST_END_ITEMS];
  if (input.action == MENU_LOAD_STATE)
    practice_act(app, input.action);
  else
    act_on_ending(app, page, input.action, items, list_end_items(app, items));
}

static void draw_end(App *app, const Page *page) {
  const Run *run = app->run;
  menu_draw_headline(app,
                     !run->is_won          ? "GAME OVER"
                     : !run_is_ranked(run) ? "LEVEL CLEAR"
                                           : "ALL CLEAR",
                     run->is_won ? GOLD : ALARM);
  bool are_two = run->world->players[1].standing.has_joined;
  for (int i = 0; i <= are_two; i++) {
    float x = are_two ? MIDDLE - 100 + (float)i * 200 : MIDDLE;
    graphics_text(app->graphics, label_style(13, player_colour(i), ALIGN_CENTRE), x, 296, "PLAYER %d", i + 1);
    graphics_text(app->graphics, fitted(display_style(32, GOLD, ALIGN_CENTRE), 190), x, 328, "%s",
                  points_text(run->world->players[i].standing.best_score).text);
  }
  MenuItem items[MOST_END_ITEMS];
  menu_draw(app, page, items, list_end_items(app, items), 400);
  menu_draw_hint(app, "Enter  Select      " RETRY_KEY "  Retry      Esc  Leave",
                 "A  Select      Y  Retry      B  Leave");
}

const PageType GAME_OVER_PAGE = {"Game over", INPUT_MENU, act_at_end, draw_end, ending_tick};
const PageType VICTORY_PAGE = {"Clear", INPUT_MENU, act_at_end, draw_end, ending_tick};
