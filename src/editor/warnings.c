#include "editor/warnings.h"

#include <stdlib.h>

#include "sim/rehearsal.h"

// Where enemies appear is random, so one unlucky seed must not be taken for a mistake.
enum { SEEDS_TRIED = 5 };

static bool all_went_well(const Level *level, const WaveFate *fates) {
  for (int i = 0; i < level->waves.count; i++)
    if (fates[i] != FATE_SEEN) return false;
  return true;
}

static const char *why_unstarted(const Level *level, const WaveFate *fates, int index) {
  const Wave *wave = &level->waves.items[index];
  if (index && range_is_set(wave->timing.after) && fates[index - 1] == FATE_UNSTARTED)
    return "it comes 'after' a wave that never does";
  if (wave->is_placed || wave->timing.ground != INFINITY)
    return "the ground never scrolls that far, so the level cannot end";
  return "stage time never gets that far";
}

void warnings_find(const Level *level, Diagnostics *warnings) {
  warnings->are_warnings = true;
  if (!level->waves.count) return; // a file of definitions, for others to include
  for (const UnusedDefinition *unused = level->unused.items; unused < level->unused.items + level->unused.count;
       unused++)
    diagnostics_add(warnings, unused->place, "nothing uses the %s '%s'", unused->noun, unused->name);

  WaveFate *fates = allocate(sizeof *fates * (size_t)level->waves.count);
  for (uint64_t seed = 1; seed <= SEEDS_TRIED && !all_went_well(level, fates); seed++) rehearse(level, seed, fates);
  for (int i = 0; i < level->waves.count; i++) {
    const Wave *wave = &level->waves.items[i];
    if (fates[i] == FATE_UNSTARTED)
      diagnostics_add(warnings, wave->written_at, "this wave can never start: %s", why_unstarted(level, fates, i));
    if (fates[i] == FATE_EMPTY)
      diagnostics_add(warnings, wave->written_at, "this wave spawns nothing; check its 'count' and its 'until'");
    if (fates[i] == FATE_UNSEEN)
      diagnostics_add(warnings, wave->written_at,
                      "no '%s' of this wave ever comes into view; check where it appears and which way it moves",
                      level_enemy(level, wave->enemy)->name);
  }
  free(fates);
}
