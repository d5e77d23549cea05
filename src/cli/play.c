// squall: opens the window and plays.
#include "cli/options.h"
#include "screens/app.h"

// Any of these says what to play, so the title is skipped.
enum { STARTS_A_RUN = OPTION_SEED | OPTION_AT | OPTION_DIFFICULTY | OPTION_PLAYERS };

static int play(const Options *options) {
  // A level's mistakes belong in the terminal that named it, before any window opens.
  const char *file = options->file_count ? options->files[0] : NULL;
  Level *level = file ? load_or_complain(file) : NULL;
  if (file && !level) return EXIT_BAD_FILE;
  level_free(level);

  App *app = app_open(&(AppOptions){options->user_dir, options->width, options->height});
  if (!app) {
    fprintf(stderr, "squall: cannot open a window: %s\n", SDL_GetError());
    SDL_Quit();
    return EXIT_FAILURE;
  }
  if (file || options->given & STARTS_A_RUN)
    app_play(app, &(RunPlan){file, options->difficulty, options->players, options->given & OPTION_SEED, options->seed,
                             ticks_from_seconds(options->at)});
  app_loop(app);
  app_close(app);
  SDL_Quit();
  return EXIT_SUCCESS;
}

const CliCommand PLAY_COMMAND = {
    NULL,       "[FILE]", "Plays the campaign, or goes straight into a level or a BulletML file.",
    0,          1,        STARTS_A_RUN | OPTION_WINDOW | OPTION_USER_DIR,
    .run = play};
