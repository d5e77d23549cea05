#include "replay/timeline.h"

#include <stdlib.h>

static void keep_keyframes(Timeline *timeline, int count) {
  while (timeline->keyframe_count > count) {
    Keepsake *last = timeline->keyframes[--timeline->keyframe_count];
    timeline->keyframe_bytes -= keepsake_size(last);
    free(last);
  }
}

static void thin_keyframes(Timeline *timeline) {
  int kept = (timeline->keyframe_count + 1) / 2;
  for (int i = 1, even = 2; i < kept; i++, even += 2) {
    Keepsake *dropped = timeline->keyframes[i];
    timeline->keyframes[i] = timeline->keyframes[even];
    timeline->keyframes[even] = dropped;
  }
  keep_keyframes(timeline, kept);
  timeline->keyframe_gap *= 2;
}

// Memory comes first while keyframes are so close that a seek is quick anyway.
static bool is_over_budget(const Timeline *timeline) {
  enum { CLOSE_GAP = 4 * TICKS_PER_SECOND, BUDGET_WHILE_CLOSE = 4 << 20 };
  return timeline->keyframe_bytes > (timeline->keyframe_gap < CLOSE_GAP ? BUDGET_WHILE_CLOSE : KEYFRAME_BUDGET);
}

static void add_keyframe_if_due(Timeline *timeline) {
  if (timeline->position != timeline->keyframe_count * timeline->keyframe_gap) return;
  Keepsake *keyframe = timeline->keyframes[timeline->keyframe_count++] = world_pack(timeline->world);
  timeline->keyframe_bytes += keepsake_size(keyframe);
  while (timeline->keyframe_count == MAX_KEYFRAMES || (is_over_budget(timeline) && timeline->keyframe_count > 2))
    thin_keyframes(timeline);
}

Timeline *timeline_open(Replay *replay, ReplayStage *stage, const Level *level) {
  Timeline *timeline = allocate(sizeof *timeline);
  timeline->replay = replay;
  timeline->stage = stage;
  timeline->world = world_create(level, &stage->setup);
  timeline->out_of_step = NEVER;
  timeline->is_sealed = true;
  timeline->keyframe_gap = TICKS_PER_SECOND;
  add_keyframe_if_due(timeline);
  return timeline;
}

void timeline_close(Timeline *timeline) {
  if (!timeline) return;
  keep_keyframes(timeline, 0);
  world_free(timeline->world);
  free(timeline);
}

static void step(Timeline *timeline) {
  world_step(timeline->world, timeline->stage->commands.items[timeline->position++].of);
  add_keyframe_if_due(timeline);
}

static uint32_t current_hash(const Timeline *timeline) { return (uint32_t)world_hash(timeline->world); }

static void drop_future(Timeline *timeline) {
  timeline->stage->commands.count = timeline->position;
  timeline->stage->hashes.count = timeline->position / TICKS_PER_SECOND;
  timeline->out_of_step = NEVER;
  keep_keyframes(timeline, timeline->position / timeline->keyframe_gap + 1);
}

void timeline_record(Timeline *timeline, Commands commands) {
  drop_future(timeline);
  timeline->is_sealed = false;
  LIST_PUSH(&timeline->replay->arena, timeline->stage->commands, commands);
  step(timeline);
  if (timeline->position % TICKS_PER_SECOND == 0)
    LIST_PUSH(&timeline->replay->arena, timeline->stage->hashes, current_hash(timeline));
}

bool timeline_is_in_step(const Timeline *timeline) {
  const ReplayStage *stage = timeline->stage;
  if (timeline->position && timeline->position % TICKS_PER_SECOND == 0 &&
      current_hash(timeline) != stage->hashes.items[timeline->position / TICKS_PER_SECOND - 1])
    return false;
  if (timeline->position < stage->commands.count || !timeline->is_sealed) return true;
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (timeline->world->players[i].standing.best_score != stage->scores[i]) return false;
  return current_hash(timeline) == stage->last_hash;
}

int timeline_length(const Timeline *timeline) {
  return timeline->out_of_step == NEVER ? timeline->stage->commands.count
                                        : (timeline->out_of_step - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
}

bool timeline_play(Timeline *timeline) {
  if (timeline->position >= timeline_length(timeline)) return false;
  step(timeline);
  if (timeline_is_in_step(timeline)) return true;
  timeline->out_of_step = timeline->position;
  timeline_seek(timeline, timeline->position);
  return false;
}

void timeline_seek(Timeline *timeline, int position) {
  position = clamp_int(position, 0, timeline_length(timeline));
  int keyframe = least_int(position / timeline->keyframe_gap, timeline->keyframe_count - 1);
  if (timeline->position > position || timeline->position < keyframe * timeline->keyframe_gap) {
    world_unpack(timeline->world, timeline->keyframes[keyframe]);
    timeline->position = keyframe * timeline->keyframe_gap;
  }
  while (timeline->position < position && timeline_play(timeline)) continue;
}

void timeline_seal(Timeline *timeline) {
  drop_future(timeline);
  timeline->is_sealed = true;
  timeline->stage->last_hash = current_hash(timeline);
  for (int i = 0; i < MAX_PLAYERS; i++) timeline->stage->scores[i] = timeline->world->players[i].standing.best_score;
}

void timeline_replace(Timeline *timeline, const Commands *commands, int count) {
  int shared = 0, most = least_int(count, timeline->stage->commands.count);
  while (shared < most && memcmp(&commands[shared], &timeline->stage->commands.items[shared], sizeof *commands) == 0)
    shared++;
  timeline_seek(timeline, shared);
  while (timeline->position < count) timeline_record(timeline, commands[timeline->position]);
}
