// squall and squall edit: the two commands that open a window.
#include "cli/complaints.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "editor/workshop.h"
#include "load/source.h"

// Any of these says what to play, so the title is skipped.
enum { STARTS_A_RUN = OPTION_SEED | OPTION_AT | OPTION_DIFFICULTY | OPTION_PLAYERS | OPTION_AUTOPILOT };

static int run_window(const Options *options, void (*start)(App *app, const Options *options)) {
  App *app = app_open(&(AppOptions){options->user_dir, options->width, options->height});
  if (app) {
    workshop_install(app);
    start(app, options);
    app_loop(app);
    app_close(app);
  } else {
    fprintf(stderr, "squall: cannot open a window: %s\n", SDL_GetError());
  }
  SDL_Quit();
  return app ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void start_playing(App *app, const Options *options) {
  RunPlan plan = plan_from(options);
  if (options->file_count || options->given & STARTS_A_RUN) app_play(app, &plan);
}

static int play(const Options *options) {
  if (options->file_count && options->given & STARTS_A_RUN & ~OPTION_AT && is_replay_file(options->files[0])) {
    usage_error("a replay has its own seed, difficulty and players; only --at can change how it starts");
    return EXIT_USAGE;
  }
  // A file's mistakes belong in the terminal that named it, before any window opens.
  if (options->file_count && !loads_or_complains(options->files[0], false)) return EXIT_BAD_FILE;
  return run_window(options, start_playing);
}

const CliCommand PLAY_COMMAND = {
    NULL,       "[FILE]", "Plays the campaign, or goes straight into a level, a BulletML file or a replay.",
    0,          1,        STARTS_A_RUN | OPTION_WINDOW | OPTION_USER_DIR,
    .run = play};

static void start_editing(App *app, const Options *options) { workshop_open(app, options->files[0]); }

// Mistakes in the level are for the workshop to show, but a file that is not there is told of at once.
static int edit(const Options *options) {
  Arena scratch = {0};
  Diagnostics diagnostics = {0};
  source_read(&scratch, options->files[0], (Place){0}, &diagnostics);
  arena_free(&scratch);
  if (!complain(&diagnostics)) return run_window(options, start_editing);
  fputs("To begin a level, use 'squall new'.\n", stderr);
  return EXIT_BAD_FILE;
}

const CliCommand EDIT_COMMAND = {
    "edit", "LEVEL", "Opens a level in the workshop.", 1, 1, OPTION_WINDOW | OPTION_USER_DIR, .run = edit};
