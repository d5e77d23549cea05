// The desktop program: its devices, the user's files, and a stack of pages over either the title's scenery or a run.
#pragma once

#include "platform/audio.h"
#include "platform/display.h"
#include "platform/input.h"
#include "platform/pacer.h"
#include "platform/replay_library.h"
#include "platform/scores.h"
#include "platform/settings.h"
#include "screens/epilogue.h"
#include "screens/meter.h"
#include "screens/practice.h"
#include "screens/run.h"
#include "view/style.h"

typedef struct App App;
typedef struct Page Page;

// Only the top page acts, ticks and is drawn. Over a run, a page that does not tick holds the game still.
typedef struct {
  const char *title; // for the window
  InputMode mode;
  void (*act)(App *app, Page *page, MenuInput input);
  void (*draw)(App *app, const Page *page);
  void (*tick)(App *app, Page *page);
  // A page with `handle` has the window to itself: it takes every event as it comes, and nothing is drawn under it.
  void (*handle)(App *app, const SDL_Event *event);
  bool (*watch)(App *app); // looks at files, and says whether any had changed
  bool (*is_still)(const App *app);
  void (*draw_behind)(App *app, float blend); // in place of the run or the title's scenery
} PageType;

// The workshop lies in a later folder, so it plugs itself in here. All of it is NULL until it does.
typedef struct {
  const PageType *page;
  void (*open)(App *app, const char *path); // NULL makes a new level
  void (*note_run)(App *app);               // as a test flight ends
  void (*close)(App *app);
  struct Workshop *state; // NULL unless it is open
} WorkshopLink;

struct Page {
  const PageType *type;
  int row, column; // what is selected
  int player;      // whom it concerns
  int age, idle;   // ticks since it opened, and since the last input
  char letters[INITIALS + 1];
};

enum { MAX_PAGES = 8 };

struct App {
  Arena arena;
  const char *user_folder, *levels_folder; // each ending in a slash
  Display display;
  Graphics *graphics;
  Audio *audio;
  Input input;
  Pacer pacer;
  Meter meter;
  Settings settings;
  Settings saved_settings; // as they were when last loaded or saved
  bool settings_changed;
  Scores scores;
  Run *run; // NULL while the title's scenery shows
  int scenery_ticks, demos_shown;
  bool has_drawn;
  Page pages[MAX_PAGES];
  int page_count;
  Arena listing_arena;
  PathList listing; // of the user's levels
  ReplayEntries replays;
  Practice practice;
  EpilogueScene epilogue;
  WorkshopLink workshop;
  const char *chosen_level; // for the page that starts a run; NULL for the campaign
  Diagnostics errors;       // for the page that shows them
  Words announcement;
  Uint64 announcement_ends;
  char notice[2][200];
  Uint64 notice_ends;
  bool is_in_background, is_quitting;
};

typedef struct {
  const char *user_folder; // NULL for the usual one
  int width, height;       // 0 to suit the desktop
} AppOptions;

// NULL, with SDL_GetError set, if there is no window to be had. It opens on the title.
App *app_open(const AppOptions *options);

// Saves whatever has not been saved.
void app_close(App *app);

// Handles the events that are waiting, runs `pace.ticks` ticks and draws.
void app_frame(App *app, Pace pace);

// How fast the clock runs for the game: below 1 while it is slowed.
double app_speed_of_time(App *app);

// Runs frames until the user quits.
void app_loop(App *app);

static inline Page *app_page(App *app) { return &app->pages[app->page_count - 1]; }
Page *app_push(App *app, const PageType *type);
void app_pop(App *app);
// Makes it the only page.
Page *app_show(App *app, const PageType *type);

// Starts a run in place of any that is going. If its level does not load, shows why and returns false.
bool app_play(App *app, const RunPlan *plan);
void app_retry(App *app);
// Or back to the workshop, if that is open.
void app_go_to_title(App *app);

// Takes over the diagnostics, prints them, and shows them on a page.
void app_show_errors(App *app, Diagnostics *diagnostics);

// Shows a few words over the game for a moment.
void app_announce(App *app, const char *words);

// Applies a change to the settings. They are saved when the page is left.
void app_apply_settings(App *app);

// Whether a player of the run has a score that belongs in the table and is not there yet.
bool app_has_high_score(const App *app, int player);

// Enters it, if they have.
void app_record_score(App *app, int player, const char *initials);
