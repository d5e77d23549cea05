// Every page of the program, and what they draw under themselves.
#pragma once

#include "screens/app.h"

extern const PageType TITLE_PAGE, START_PAGE, LEVELS_PAGE, ERRORS_PAGE, HELP_PAGE, CREDITS_PAGE;
extern const PageType OPTIONS_PAGE, CONTROLS_PAGE, SCORES_PAGE, INITIALS_PAGE;
extern const PageType PRACTICE_PAGE, REPLAYS_PAGE, VIEWER_PAGE, VIEWER_PAUSED_PAGE, DEMO_PAGE;
extern const PageType PLAY_PAGE, PAUSE_PAGE, CONTINUE_PAGE, EPILOGUE_PAGE, GAME_OVER_PAGE, VICTORY_PAGE;

// scenery.c: the landscape and panels behind the title and its menus
void scenery_draw(App *app, float blend);
// One or both jets, weaving about `at`.
void scenery_draw_flight(App *app, Vec2 at, int jets, float ticks, bool casts_shadows);

// play_page.c
void play_draw(App *app, float blend);
// One tick of the run, with its sound and rumble.
void play_step(App *app, Commands commands);
// The same, for pages that the world goes on behind.
void play_step_idly(App *app, Page *page);

// From a cleared stage to the next, or to the end of the run.
void play_go_on(App *app);

// epilogue_page.c
void epilogue_begin(App *app);

// A page that comes up by itself takes no input for this long, since fire is probably still being pressed.
enum { DEAF_TICKS = 30 };

// ending_pages.c: asks for the initials of each high score, and then shows how the run ended
void ending_begin(App *app);
void ending_abandon(App *app);
void ending_tick(App *app, Page *page);
// The autopilot never does.
bool ending_can_continue(const Run *run, int player);

// pause_page.c: saving, loading and slow motion. It ignores any other action, and any run but practice.
void practice_act(App *app, MenuAction action);

// practice_page.c
void practice_page_open(App *app);

// demo_page.c
void demo_begin(App *app);

// replays_page.c
void replays_page_open(App *app);
// Leaves the viewer for the list, at the replay that was being watched.
void replays_page_return(App *app);

// levels_page.c
void levels_page_open(App *app);
PathList own_levels(const App *app, Arena *arena);

// start_page.c: `level` is NULL for the campaign
void start_page_open(App *app, const char *level);
