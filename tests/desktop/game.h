// The whole program inside the test, on SDL's dummy drivers, advanced one frame at a time.
#pragma once

#include "desktop/sample_levels.h"
#include "desktop/shell.h"
#include "screens/pages.h"
#include "support/check.h"

extern App *game;

// A test's set-up and tear-down. The game opens on the title, with a new user folder.
int game_start(void **state);
int game_stop(void **state);
#define IN_A_GAME(test) cmocka_unit_test_setup_teardown(test, game_start, game_stop)

// Quits and opens again with the same user folder.
void game_restart(void);

// One frame of that many ticks.
void game_run(int ticks);
void game_run_until(const PageType *page);

// Each is followed by a frame of no ticks, so the event has been handled and the world has not moved.
void game_send(SDL_Event event);
void game_window_event(SDL_WindowEventID change);
void game_key(SDL_Scancode key, bool is_down);
void game_tap(SDL_Scancode key, int times);

#define HOLD(key) game_key(SDL_SCANCODE_##key, true)
#define RELEASE(key) game_key(SDL_SCANCODE_##key, false)
#define TAP(key) game_tap(SDL_SCANCODE_##key, 1)
#define TAPS(key, times) game_tap(SDL_SCANCODE_##key, times)

// Starts a level from its text, on normal difficulty.
void game_play(const char *level, RunMode mode, int players);

// The same level as the only stage of the campaign, so that it counts for the high scores.
void game_play_as_campaign(const char *level, int players);

// In WALL_LEVEL: the first player shoots the target if `scores`, and flies into the wall.
void game_crash(bool scores);

const Player *game_player(int index);

// What is on the screen. The caller frees it.
SDL_Surface *game_picture(void);

#define assert_on(page) assert_string_equal(game_page_name(app_page(game)->type), game_page_name(&(page)))
const char *game_page_name(const PageType *page);
