#include "desktop/monkey.h"

#include "desktop/recordings.h"
#include "desktop/virtual_pad.h"
#include "replay/replay_file.h"
#include "replay/verify.h"

static VirtualPad pad;
static int64_t ticks_run;

static void do_something(Random *random) {
#define KEY(name) SDL_SCANCODE_##name
  static const SDL_Scancode KEYS[] = {KEY(UP),     KEY(DOWN),   KEY(DOWN),    KEY(LEFT),   KEY(RIGHT),   KEY(RETURN),
                                      KEY(RETURN), KEY(ESCAPE), KEY(W),       KEY(Z),      KEY(X),       KEY(Q),
                                      KEY(R),      KEY(P),      KEY(1),       KEY(2),      KEY(F5),      KEY(F9),
                                      KEY(TAB),    KEY(DELETE), KEY(UNKNOWN), KEY(PAGEUP), KEY(PAGEDOWN)};
  SDL_Scancode key = KEYS[random_whole(random, 0, COUNT_OF(KEYS) - 1)];
  int number = random_whole(random, 0, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  switch (random_whole(random, 0, 11)) {
  case 0: game_key(key, number % 2); break;
  case 1: virtual_tap(&pad, (SDL_GameControllerButton)number, 1); break;
  case 2:
    virtual_axis(&pad, (SDL_GameControllerAxis)(number % SDL_CONTROLLER_AXIS_MAX), random_between(random, -1, 1));
    break;
  case 3:
  case 4:
    game_run(number * number);
    ticks_run += (int64_t)number * number;
    break;
  case 5:
    if (number > 2) break;
    virtual_pull(&pad);
    virtual_plug(&pad);
    break;
  default: game_tap(key, 1);
  }
}

static void reach(const PageType *page) {
  app_go_to_title(game);
  game->settings = settings_default();
  if (page == &PRACTICE_PAGE) {
    practice_page_open(game);
  } else if (page == &LEVELS_PAGE) {
    levels_page_open(game);
  } else if (page == &REPLAYS_PAGE) {
    replays_page_open(game);
  } else if (page == &VIEWER_PAGE) {
    app_play(game, &(RunPlan){RUN_REPLAY, path_in(game->user_folder, "replays/own.squall")});
  } else if (page == &PLAY_PAGE) {
    game_play(WALL_LEVEL(1), RUN_PRACTICE, 2);
  } else if (page == &INITIALS_PAGE) {
    memset(&game->scores, 0, sizeof game->scores); // so that there is room in the table
    game_play_as_campaign(WALL_LEVEL(0), 1);
    game_crash(true);
  } else if (page == &EPILOGUE_PAGE) {
    scratch_write("brief.yaml", BRIEF_LEVEL);
    game_play("stages: [brief.yaml, brief.yaml]", RUN_PLAY, 1);
  } else if (page == &VICTORY_PAGE) {
    game_play(BRIEF_LEVEL, RUN_PRACTICE, 1);
  } else if (page == &CONTINUE_PAGE || page == &GAME_OVER_PAGE) {
    game_play(page == &CONTINUE_PAGE ? WALL_LEVEL(1) : WALL_LEVEL(0), RUN_PLAY, 1);
    game_crash(false);
  } else if (page != &DEMO_PAGE && page != &TITLE_PAGE) {
    app_push(game, page);
  }
  game_run_until(page);
}

static void let_go(void) {
  memset(game->input.keys, 0, sizeof game->input.keys);
  virtual_pull(&pad);
  virtual_plug(&pad);
}

void assert_saved_files_load(void) {
  Diagnostics diagnostics = {0};
  settings_load(&(Settings){0}, game->user_folder, &diagnostics);
  scores_load(&(Scores){0}, game->user_folder, &diagnostics);
  ReplayEntries kept = library_list(scratch_arena(), game->user_folder);
  assert_true(kept.count > 1);
  for (int i = 0; i < kept.count; i++) {
    Replay *replay = replay_read(kept.items[i].path, &diagnostics);
    if (replay) replay_verify(replay, kept.items[i].path, PROJECT_FOLDER, &diagnostics);
    replay_free(replay);
  }
  diagnostics_print(&diagnostics, stderr);
  assert_int_equal(diagnostics_count(&diagnostics), 0);
}

void monkey_prepare(void) {
  write_in(game->user_folder, "levels/a-broken.yaml", BROKEN_LEVEL);
  write_in(game->user_folder, "levels/wall.yaml", WALL_LEVEL(1));
  recording_save(recording_of(WALL_LEVEL(1), 600), game->user_folder, "replays/own.squall");
  virtual_plug(&pad);
}

static void play_about(Random *random, int actions) {
  enum { DRAWN_ONE_IN = 10 };
  for (int action = 0; action < actions; action++) {
    (action % DRAWN_ONE_IN ? SDL_HideWindow : SDL_ShowWindow)(game->display.window);
    do_something(random);
    assert_in_range(game->page_count, 1, MAX_PAGES - 1);
    assert_true(game->run || game->pages[0].type == &TITLE_PAGE);
  }
  let_go();
}

int64_t monkey_visit_every_page(Random *random, int actions) {
  const PageType *const pages[] = {&INITIALS_PAGE,  &TITLE_PAGE,    &START_PAGE,  &PRACTICE_PAGE, &LEVELS_PAGE,
                                   &REPLAYS_PAGE,   &SCORES_PAGE,   &HELP_PAGE,   &OPTIONS_PAGE,  &CONTROLS_PAGE,
                                   &CREDITS_PAGE,   &VIEWER_PAGE,   &DEMO_PAGE,   &PLAY_PAGE,     &CONTINUE_PAGE,
                                   &GAME_OVER_PAGE, &EPILOGUE_PAGE, &VICTORY_PAGE};
  for (int i = 0; i < COUNT_OF(pages); i++) {
    reach(pages[i]);
    play_about(random, actions);
  }
  app_play(game, &(RunPlan){RUN_PLAY, .stage = random_whole(random, 0, 7), .setup = {random_bits(random), .players = 2},
                            .has_seed = true, .first_tick = random_whole(random, 0, 150 * TICKS_PER_SECOND)});
  play_about(random, actions);
  return ticks_run;
}
