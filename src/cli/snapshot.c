// squall snapshot: one frame of a level as a PNG file, made without a display.
#include <SDL_image.h>

#include "cli/complaints.h"
#include "cli/options.h"
#include "cli/plan.h"
#include "platform/display.h"

// SDL's software renderer does not filter what it turns, so the frame is drawn at twice the size and scaled down.
enum { WIDTH = 960, HEIGHT = 1280, SUPERSAMPLING = 2 };

static void write_png(FILE *file, const void *picture) {
  IMG_SavePNG_RW((SDL_Surface *)picture, SDL_RWFromFP(file, SDL_FALSE), 1);
}

static int save(SDL_Surface *large, const char *path) {
  SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, large->format->format);
  SDL_SoftStretchLinear(large, NULL, picture, NULL);
  SDL_Surface *opaque = SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGB24, 0);
  bool is_saved = write_or_complain(path, write_png, opaque);
  SDL_FreeSurface(opaque);
  SDL_FreeSurface(picture);
  return is_saved ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

static int snapshot(const Options *options) {
  Display display;
  if (!display_open_picture(&display, WIDTH * SUPERSAMPLING, HEIGHT * SUPERSAMPLING)) {
    fprintf(stderr, "squall: cannot draw: %s\n", SDL_GetError());
    return EXIT_FAILURE;
  }
  Graphics *graphics = graphics_open(display.renderer);
  Settings settings = settings_default();
  Diagnostics diagnostics = {0};
  RunPlan plan = plan_from(options);
  plan.has_seed = true;
  plan.has_autopilot[0] = plan.mode != RUN_REPLAY;
  plan.first_tick++; // the tick at that time has been run
  Run *run = run_open(&plan, graphics, &settings, &diagnostics);
  complain(&diagnostics);
  int status = EXIT_BAD_FILE;
  if (run) {
    canvas_begin_frame(&graphics->canvas, 0);
    stage_view_draw(run->view, run->world, 1, &(HudInfo){0});
    SDL_RenderFlush(display.renderer);
    status = save(display.picture, options->output);
  }
  run_close(run);

  graphics_close(graphics);
  display_close(&display);
  SDL_Quit();
  return status;
}

const CliCommand SNAPSHOT_COMMAND = {
    "snapshot",
    "FILE --at SECONDS -o OUT.png",
    "Writes the frame that a player would see then, at 960x1280, with the autopilot flying.",
    1,
    1,
    OPTION_SEED | OPTION_AT | OPTION_DIFFICULTY | OPTION_OUTPUT,
    OPTION_OUTPUT,
    snapshot};
