#include "replay/replay.h"

#include <stdlib.h>
#include <time.h>

#include "load/level_file.h"

Replay *replay_create(void) {
  Replay *replay = allocate(sizeof *replay);
  replay->game_version = SQUALL_VERSION;
  replay->time = time(NULL);
  return replay;
}

void replay_free(Replay *replay) {
  if (replay) arena_free(&replay->arena);
  free(replay);
}

static int index_of_file(Replay *replay, const LevelFile *file) {
  for (int i = 0; i < replay->files.count; i++)
    if (level_file_equals(&replay->files.items[i], file)) return i;
  Arena *arena = &replay->arena;
  LIST_PUSH(
      arena, replay->files,
      (LevelFile){arena_format(arena, "%s", file->name), arena_copy(arena, file->bytes, file->length), file->length});
  return replay->files.count - 1;
}

ReplayStage *replay_add_stage(Replay *replay, const Level *level, const Setup *setup, int number) {
  Arena *arena = &replay->arena;
  ReplayStage *stage = arena_allocate(arena, sizeof *stage);
  *stage = (ReplayStage){.file_name = arena_format(arena, "%s", level->file_name), .number = number, .setup = *setup};
  for (int i = 0; i < level->files.count; i++)
    LIST_PUSH(arena, stage->files, index_of_file(replay, &level->files.items[i]));
  LIST_PUSH(arena, replay->stages, stage);
  return stage;
}

void replay_drop_last_stage(Replay *replay) {
  replay->stages.count--;
  replay->files.count = 0;
  for (int stage = 0; stage < replay->stages.count; stage++)
    for (int i = 0; i < replay->stages.items[stage]->files.count; i++)
      replay->files.count = greatest_int(replay->files.count, replay->stages.items[stage]->files.items[i] + 1);
}

Level *replay_load_level(const Replay *replay, const ReplayStage *stage, const char *data_folder,
                         Diagnostics *diagnostics) {
  Arena scratch = {0};
  LevelFiles files = {0};
  for (int i = 0; i < stage->files.count; i++) LIST_PUSH(&scratch, files, replay->files.items[stage->files.items[i]]);
  Level *level = level_load_carried(stage->file_name, &files, replay->art_folder, data_folder, diagnostics);
  arena_free(&scratch);
  return level;
}

int64_t replay_score(const Replay *replay) {
  return replay_last_stage(replay)->scores[0] + replay_last_stage(replay)->scores[1];
}

int64_t replay_ticks(const Replay *replay) {
  int64_t ticks = 0;
  for (int i = 0; i < replay->stages.count; i++) ticks += replay->stages.items[i]->commands.count;
  return ticks;
}
