#include "platform/replay_library.h"

#include <SDL.h>
#include <inttypes.h>
#include <time.h>

#include "load/format.h"
#include "load/source.h"
#include "platform/saved_file.h"
#include "platform/user_files.h"
#include "replay/replay_file.h"

static const char *const SHELVES[SHELF_COUNT] = {"replays", "replays/best", "replays/recent"};

static PathList list_shelf(Arena *arena, const char *folder, ReplayShelf shelf) {
  return folder_list(arena, arena_format(arena, "%s%s", folder, SHELVES[shelf]), WORDS(REPLAY_EXTENSION));
}

// Names sort by what decides which to keep: the time for a recent one, and the score within a difficulty for a best.
// One that does not have the very same shape, digit for digit, was named by the user and is not the game's to remove.
static bool is_named_like(const char *path, const char *model) {
  while (*path && (*path == *model || (SDL_isdigit(*path) && SDL_isdigit(*model)))) path++, model++;
  return !*path && !*model;
}

static bool shelve(const char *folder, ReplayShelf shelf, const char *stem, int kept, const Replay *replay,
                   Diagnostics *diagnostics) {
  Arena scratch = {0};
  folder_make(arena_format(&scratch, "%s%s", folder, SHELVES[shelf]));
  const char *path;
  int number = 0;
  do path = arena_format(&scratch, "%s%s/%s-%03d" REPLAY_EXTENSION, folder, SHELVES[shelf], stem, ++number);
  while (file_exists(path));
  bool is_saved = saved_file_write(path, replay_write, replay, diagnostics);
  PathList paths = list_shelf(&scratch, folder, shelf);
  for (int i = paths.count - 1; is_saved && i >= 0; i--) {
    // With the clock set back, the run just played would sort as the oldest.
    bool is_spared = shelf == SHELF_RECENT && strcmp(paths.items[i], path) == 0;
    if (is_named_like(paths.items[i], path) && kept-- <= 0 && !is_spared) remove(paths.items[i]);
  }
  arena_free(&scratch);
  return is_saved;
}

bool library_keep(const char *folder, const Replay *replay, bool is_ranked, Diagnostics *diagnostics) {
  char date[32], scored[80];
  strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime(&(time_t){(time_t)replay->time}));
  snprintf(scored, sizeof scored, "%s-%012" PRId64 "-%s", DIFFICULTY_NAMES[replay_last_stage(replay)->setup.difficulty],
           replay_score(replay), date);
  int lock = folder_lock(folder);
  bool is_saved = shelve(folder, SHELF_RECENT, date, RECENT_REPLAYS_KEPT, replay, diagnostics) &&
                  (!is_ranked || !replay_score(replay) ||
                   shelve(folder, SHELF_BEST, scored, BEST_REPLAYS_KEPT, replay, diagnostics));
  folder_unlock(lock);
  return is_saved;
}

static ReplayEntry describe(Arena *arena, const char *path, ReplayShelf shelf) {
  ReplayEntry entry = {path, shelf};
  Diagnostics ignored = {0}; // the cause is shown if it is chosen
  Replay *replay = replay_read(path, &ignored);
  diagnostics_free(&ignored);
  if (!replay) return entry;
  const ReplayStage *last = replay_last_stage(replay);
  entry = (ReplayEntry){path,
                        shelf,
                        true,
                        last->number ? NULL : arena_format(arena, "%s", last->file_name),
                        last->setup.difficulty,
                        replay->marks,
                        replay->time,
                        replay_score(replay),
                        replay_ticks(replay),
                        replay->stages.items[0]->number,
                        replay->stages.items[0]->number + replay->stages.count - 1};
  replay_free(replay);
  return entry;
}

static int compare_best(const void *one, const void *other) {
  const ReplayEntry *a = one, *b = other;
  if (a->difficulty != b->difficulty) return (int)b->difficulty - (int)a->difficulty;
  return a->score != b->score ? (a->score < b->score) - (a->score > b->score) : strcmp(b->path, a->path);
}

ReplayEntries library_list(Arena *arena, const char *folder) {
  ReplayEntries entries = {0};
  for (ReplayShelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
    PathList paths = list_shelf(arena, folder, shelf);
    for (int i = 0; i < paths.count; i++)
      LIST_PUSH(arena, entries, describe(arena, paths.items[shelf == SHELF_OWN ? i : paths.count - 1 - i], shelf));
    if (shelf == SHELF_BEST && entries.items)
      qsort(entries.items + entries.count - paths.count, (size_t)paths.count, sizeof *entries.items, compare_best);
  }
  return entries;
}
