// squall snapshot: one frame of a level, or a contact sheet of them, as a PNG file, made without a display.
#include "cli/complaints.h"
#include "cli/picture.h"
#include "cli/plan.h"
#include "view/style.h"

enum { WIDTH = 960, HEIGHT = 1280, SUPERSAMPLING = 2 };

static void advance(Run *run, int ticks) {
  for (int i = 0; i < ticks; i++)
    if (run->plan.mode == RUN_REPLAY)
      run_play_back(run);
    else
      run_step(run, (Commands){0});
}

static bool take_snapshot(Picture *picture, const Options *options) {
  Settings settings = settings_default();
  Diagnostics diagnostics = {0};
  RunPlan plan = plan_from(options);
  plan.has_seed = true;
  plan.has_autopilot[0] = plan.mode != RUN_REPLAY;
  plan.first_tick++; // the tick at that time has been run
  Run *run = run_open(&plan, picture->graphics, &settings, &diagnostics);
  if (complain(&diagnostics)) return false;
  for (int frame = 0; frame < options->frames; frame++) {
    if (frame) advance(run, interval_from_seconds(options->every));
    canvas_begin_frame(&picture->graphics->canvas, 0);
    stage_view_draw(run->view, run->world, 1, &(HudInfo){0});
    if (options->frames > 1)
      graphics_text(picture->graphics, label_style(14, WHITE, ALIGN_RIGHT), VIEW_WIDTH - 8, VIEW_HEIGHT - 14, "%.2f s",
                    (double)(run->world->tick - 1) / TICKS_PER_SECOND);
    canvas_end_layer(&picture->graphics->canvas);
    picture_keep(picture, frame);
  }
  run_close(run);
  return picture_save(picture, options->output);
}

static int snapshot(const Options *options) {
  Picture picture;
  int shrink = options->frames > 1 ? 2 : 1;
  bool is_saved = picture_open(&picture, WIDTH / shrink, HEIGHT / shrink, SUPERSAMPLING, options->frames) &&
                  take_snapshot(&picture, options);
  picture_close(&picture);
  return is_saved ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

const CliCommand SNAPSHOT_COMMAND = {
    "snapshot",
    "FILE --at SECONDS -o OUT.png",
    "Writes the frame that a player would see then, at 960x1280, with the autopilot flying.",
    1,
    1,
    OPTION_SEED | OPTION_AT | OPTION_FRAMES | OPTION_EVERY | OPTION_DIFFICULTY | OPTION_OUTPUT,
    OPTION_OUTPUT,
    snapshot};
