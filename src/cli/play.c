// squall: opens the window and plays.
#include "cli/complaints.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "screens/app.h"

// Any of these says what to play, so the title is skipped.
enum { STARTS_A_RUN = OPTION_SEED | OPTION_AT | OPTION_DIFFICULTY | OPTION_PLAYERS | OPTION_AUTOPILOT };

static int play(const Options *options) {
  if (options->file_count && options->given & STARTS_A_RUN & ~OPTION_AT && is_replay_file(options->files[0])) {
    usage_error("a replay has its own seed, difficulty and players; only --at can change how it starts");
    return EXIT_USAGE;
  }
  // A file's mistakes belong in the terminal that named it, before any window opens.
  if (options->file_count && !loads_or_complains(options->files[0])) return EXIT_BAD_FILE;
  App *app = app_open(&(AppOptions){options->user_dir, options->width, options->height});
  if (!app) {
    fprintf(stderr, "squall: cannot open a window: %s\n", SDL_GetError());
    SDL_Quit();
    return EXIT_FAILURE;
  }
  if (options->file_count || options->given & STARTS_A_RUN) {
    RunPlan plan = plan_from(options);
    app_play(app, &plan);
  }
  app_loop(app);
  app_close(app);
  SDL_Quit();
  return EXIT_SUCCESS;
}

const CliCommand PLAY_COMMAND = {
    NULL,       "[FILE]", "Plays the campaign, or goes straight into a level, a BulletML file or a replay.",
    0,          1,        STARTS_A_RUN | OPTION_WINDOW | OPTION_USER_DIR,
    .run = play};
