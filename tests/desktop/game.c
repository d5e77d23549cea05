#include "desktop/game.h"

#include "desktop/virtual_pad.h"

App *game;

static void open_in(const char *folder) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
  SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
  virtual_pads_prepare();
  game = app_open(&(AppOptions){folder, 320, 240});
  assert_non_null(game);
  game_run(0);
}

int game_start(void **state) {
  (void)state;
  open_in(fresh_folder());
  return 0;
}

int game_stop(void **state) {
  (void)state;
  app_close(game);
  SDL_Quit();
  return 0;
}

void game_restart(void) {
  const char *folder = path_in(game->user_folder, "");
  game_stop(NULL);
  open_in(folder);
}

void game_run(int ticks) { app_frame(game, (Pace){ticks, 1}); }

void game_run_until(const PageType *page) {
  enum { TICKS_IN_A_FRAME = 10, MOST_FRAMES = 400 };
  for (int i = 0; i < MOST_FRAMES && app_page(game)->type != page; i++) game_run(TICKS_IN_A_FRAME);
  assert_on(*page);
}

void game_send(SDL_Event event) {
  assert_int_equal(SDL_PushEvent(&event), 1);
  game_run(0);
}

void game_window_event(SDL_WindowEventID change) {
  game_send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)change}});
}

static SDL_Event key_event(SDL_Scancode key, bool is_down) {
  return (SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key, SDL_GetKeyFromScancode(key)}}};
}

void game_key(SDL_Scancode key, bool is_down) { game_send(key_event(key, is_down)); }

void game_tap(SDL_Scancode key, int times) {
  for (int i = 0; i < 2 * times; i++) SDL_PushEvent((SDL_Event[]){key_event(key, i % 2 == 0)});
  game_run(0);
}

void game_play(const char *level, RunMode mode, int players) {
  assert_true(app_play(game, &(RunPlan){mode, scratch_write("played.yaml", level),
                                        .setup = {.difficulty = DIFFICULTY_NORMAL, .players = players}}));
}

void game_play_as_campaign(const char *level, int players) {
  game_play(level, RUN_PLAY, players);
  game->run->plan.file = NULL;
  game->run->tour->is_campaign = true;
}

void game_crash(bool scores) {
  if (scores) HOLD(Z);
  HOLD(W);
  game_run(2 * TICKS_PER_SECOND);
  RELEASE(W);
  RELEASE(Z);
  assert_int_equal(game_player(0)->state, PLAYER_OUT);
}

const Player *game_player(int index) { return &game->run->world->players[index]; }

SDL_Surface *game_picture(void) {
  int width, height;
  game_run(0);
  SDL_GetRendererOutputSize(game->display.renderer, &width, &height);
  SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
  assert_int_equal(
      SDL_RenderReadPixels(game->display.renderer, NULL, picture->format->format, picture->pixels, picture->pitch), 0);
  return picture;
}

const char *game_page_name(const PageType *page) {
  return page->title ? page->title : page == &PLAY_PAGE ? "Flying" : "Title";
}
