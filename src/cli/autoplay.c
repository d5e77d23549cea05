// squall autoplay: the autopilot plays a level or the campaign at full speed, and says how it went.
#include <inttypes.h>
#include <stdlib.h>

#include "cli/complaints.h"
#include "cli/options.h"
#include "pilot/sortie.h"
#include "platform/data_folder.h"
#include "replay/replay_file.h"
#include "replay/tour.h"

typedef struct {
  int deaths, bombs, continues;
} Losses;

static void play_stage(Tour *tour, PilotSkill skill, Losses *losses) {
  Arena scratch = {0};
  Sortie sortie = sortie_fly(&scratch, tour->timeline, skill);
  for (const Death *death = sortie.deaths.items; death < sortie.deaths.items + sortie.deaths.count; death++)
    printf("death stage %d at %.2f x %.0f y %.0f\n", tour->stage + 1, (double)death->tick / TICKS_PER_SECOND,
           death->position.x, death->position.y);
  if (sortie.gave_up) printf("gave_up stage %d at %.2f\n", tour->stage + 1, (double)sortie.ticks / TICKS_PER_SECOND);
  losses->deaths += sortie.deaths.count;
  losses->bombs += sortie.bombs;
  losses->continues += sortie.continues;
  arena_free(&scratch);
}

static int autoplay(const Options *options) {
  Diagnostics diagnostics = {0};
  Setup setup = {.seed = options->seed, .difficulty = options->difficulty, .players = 1};
  Tour *tour = tour_begin(data_folder(), options->file_count ? options->files[0] : NULL, 0, setup, &diagnostics);
  Losses losses = {0};
  bool cleared = false;
  for (bool goes_on = tour; goes_on;) {
    play_stage(tour, options->given & OPTION_NOVICE ? PILOT_NOVICE : PILOT_ACE, &losses);
    cleared = world_is_cleared(tour->world);
    // The campaign counts as cleared at the end of its first loop.
    goes_on = cleared && tour->stage + 1 < tour->stages.count &&
              (cleared = tour_advance(tour, tour_load_stage(tour, tour->stage + 1, &diagnostics)));
  }
  complain(&diagnostics);
  if (!tour) return EXIT_BAD_FILE;

  cleared &= !losses.continues;
  timeline_seal(tour->timeline);
  tour->replay->marks = REPLAY_AUTOPILOT;
  printf("cleared %s\ndeaths %d\nbombs %d\ncontinues %d\nscore %" PRId64 "\nticks %" PRId64 "\n",
         cleared ? "yes" : "no", losses.deaths, losses.bombs, losses.continues, replay_score(tour->replay),
         replay_ticks(tour->replay));
  bool is_saved = !options->record || write_or_complain(options->record, replay_write, tour->replay);
  tour_free(tour);
  return cleared && is_saved ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

const CliCommand AUTOPLAY_COMMAND = {
    "autoplay",
    "[LEVEL]",
    "The autopilot plays a level, or the campaign, at full speed. Fails unless it clears it on one credit.",
    0,
    1,
    OPTION_SEED | OPTION_DIFFICULTY | OPTION_NOVICE | OPTION_RECORD,
    .run = autoplay};
