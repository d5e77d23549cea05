// squall review: how long a level is, how hard, where it sags, and whether it can be sat through.
#include "pilot/review.h"

#include <stdlib.h>

#include "cli/complaints.h"
#include "cli/options.h"

enum { DULL_TICKS = 3 * TICKS_PER_SECOND, BAND_SECONDS = 10 };

static double seconds(int ticks) { return (double)ticks / TICKS_PER_SECOND; }

static void print_deaths(const char *pilot, const Trial *trial) {
  const Sortie *sorties = trial->sorties.items;
  int count = trial->sorties.count;
  printf("%s_cleared %d of %d\n%s_deaths %.2f\n", pilot, trial->cleared, count, pilot, (double)trial->deaths / count);
  for (int band = 0; band * BAND_SECONDS <= seconds(trial->longest); band++) {
    int deaths = 0;
    for (const Sortie *sortie = sorties; sortie < sorties + count; sortie++)
      for (int i = 0; i < sortie->deaths.count; i++)
        deaths += sortie->deaths.items[i].tick / (BAND_SECONDS * TICKS_PER_SECOND) == band;
    if (deaths) printf("  from %3d s: %d\n", band * BAND_SECONDS, deaths);
  }
}

static void print_pacing(const Trial *trial) {
  const Sortie *first = &trial->sorties.items[0];
  printf("length %.0f to %.0f s\nopening %.1f s\n", seconds(trial->shortest), seconds(trial->longest),
         seconds(first->opening));
  if (first->boss_arrived != NEVER) printf("boss_at %.0f s\n", seconds(first->boss_arrived));
  printf("ground %.0f\n", -trial->furthest);
  printf("longest_lull %.1f s, at %.1f s\n", seconds(trial->worst_lull.ticks), seconds(trial->worst_lull.began));
  for (int seed = 1; seed <= trial->sorties.count; seed++) {
    const Sortie *sortie = &trial->sorties.items[seed - 1];
    for (const Lull *lull = sortie->lulls.items; lull < sortie->lulls.items + sortie->lulls.count; lull++)
      if (lull->ticks >= DULL_TICKS)
        printf("  seed %d: %.1f s, at %.1f s\n", seed, seconds(lull->ticks), seconds(lull->began));
  }
}

// False if the autopilot gave up, since the rest could then take many minutes and would mean nothing.
static bool print_review(Arena *arena, const Level *level, const Options *options) {
  Trial ace = review_trial(arena, level, options->difficulty, PILOT_ACE, options->seeds);
  if (ace.gave_up) {
    fprintf(stderr,
            "%s: error: the autopilot gave up after %.0f s: the level does not end, or is too much work to fly\n",
            options->files[0], seconds(ace.sorties.items[ace.sorties.count - 1].ticks));
    return false;
  }
  print_pacing(&ace);
  print_deaths("autopilot", &ace);
  Trial novice = review_trial(arena, level, options->difficulty, PILOT_NOVICE, options->seeds);
  print_deaths("novice", &novice);
  PointList spots = review_safe_spots(arena, level, options->difficulty);
  printf("safe_spots %d\n", spots.count);
  for (int i = 0; i < spots.count; i++) printf("  %.0f,%.0f\n", spots.items[i].x, spots.items[i].y);
  return true;
}

static int review(const Options *options) {
  Level *level = load_or_complain(options->files[0]);
  Arena arena = {0};
  bool is_reviewed = level && print_review(&arena, level, options);
  arena_free(&arena);
  level_free(level);
  return is_reviewed ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

const CliCommand REVIEW_COMMAND = {
    "review",
    "LEVEL",
    "Flies a level many times, and reports its length, its lulls, where pilots die and any safe spots.",
    1,
    1,
    OPTION_DIFFICULTY | OPTION_SEEDS,
    .run = review};
