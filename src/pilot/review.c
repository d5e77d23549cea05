#include "pilot/review.h"

Trial review_trial(Arena *arena, const Level *level, Difficulty difficulty, PilotSkill skill, int seeds) {
  Trial trial = {.shortest = NEVER};
  for (int seed = 1; seed <= seeds && !trial.gave_up; seed++) {
    Setup setup = {.seed = (uint64_t)seed, .difficulty = difficulty, .players = 1};
    Replay *replay = replay_create();
    Timeline *timeline = timeline_open(replay, replay_add_stage(replay, level, &setup, 0), level);
    Sortie sortie = sortie_fly(arena, timeline, skill);
    timeline_close(timeline);
    replay_free(replay);

    LIST_PUSH(arena, trial.sorties, sortie);
    trial.gave_up = sortie.gave_up;
    trial.cleared += sortie.is_cleared;
    trial.deaths += sortie.deaths.count;
    trial.shortest = least_int(trial.shortest, sortie.ticks);
    trial.longest = greatest_int(trial.longest, sortie.ticks);
    if (sortie.scrolled > trial.furthest) trial.furthest = sortie.scrolled;
    for (int i = 0; i < sortie.lulls.count; i++)
      if (sortie.lulls.items[i].ticks > trial.worst_lull.ticks) trial.worst_lull = sortie.lulls.items[i];
  }
  return trial;
}

PointList review_safe_spots(Arena *arena, const Level *level, Difficulty difficulty) {
  PointList spots = {0};
  for (int y = 0; y <= (int)FIELD.height; y += SPOT_SPACING)
    for (int x = (int)FIELD.x; x <= (int)(FIELD.x + FIELD.width); x += SPOT_SPACING) {
      Vec2 spot = vec2((float)x, (float)y);
      if (sortie_is_safe_spot(level, (Setup){.seed = 1, .difficulty = difficulty, .players = 1}, spot))
        LIST_PUSH(arena, spots, spot);
    }
  return spots;
}
