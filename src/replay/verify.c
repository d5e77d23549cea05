#include "replay/verify.h"

#include "replay/timeline.h"

static bool is_same_standing(const Standing *a, const Standing *b) {
  if (a->has_joined != b->has_joined || a->score != b->score || a->best_score != b->best_score ||
      a->lives != b->lives || a->chain != b->chain || a->bomb_count != b->bomb_count ||
      a->extra_lives_given != b->extra_lives_given || a->continues_used != b->continues_used)
    return false;
  return memcmp(a->weapon, b->weapon, sizeof a->weapon) == 0 && memcmp(a->power, b->power, sizeof a->power) == 0 &&
         memcmp(a->bombs, b->bombs, sizeof *a->bombs * (size_t)a->bomb_count) == 0;
}

// Each stage stores how it began so that it can be watched alone, and that must be how the one before ended.
static bool leads_to(const World *world, const ReplayStage *next) {
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (!is_same_standing(&world->players[i].standing, &next->setup.standings[i])) return false;
  return world_is_cleared(world);
}

bool replay_verify(Replay *replay, const char *path, const char *data_folder, Diagnostics *diagnostics) {
  Place place = {.source = &(Source){.path = path}};
  int errors_before = diagnostics_count(diagnostics);
  for (int i = 0; i < replay->stages.count && diagnostics_count(diagnostics) == errors_before; i++) {
    ReplayStage *stage = replay->stages.items[i];
    Level *level = replay_load_level(replay, stage, data_folder, diagnostics);
    if (!level) break;
    Timeline *timeline = timeline_open(replay, stage, level);
    timeline_seek(timeline, stage->commands.count);
    // A stage of no ticks is never played, but still claims a score.
    if (timeline->out_of_step != NEVER || !timeline_is_in_step(timeline))
      diagnostics_add(diagnostics, place,
                      "out of step in second %d of stage %d (%s); it was recorded by Squall %s, and this is %s",
                      timeline_length(timeline) / TICKS_PER_SECOND + 1, i + 1, stage->file_name, replay->game_version,
                      SQUALL_VERSION);
    else if (i + 1 < replay->stages.count && !leads_to(timeline->world, replay->stages.items[i + 1]))
      diagnostics_add(diagnostics, place, "stage %d does not begin as stage %d ended", i + 2, i + 1);
    timeline_close(timeline);
    level_free(level);
  }
  return diagnostics_count(diagnostics) == errors_before;
}
