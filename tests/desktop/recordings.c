#include "desktop/recordings.h"

#include "desktop/shell.h"
#include "load/format.h"
#include "platform/user_files.h"
#include "replay/replay_file.h"
#include "replay/tour.h"
#include "replay/verify.h"
#include "support/check.h"

Replay *recording_of(const char *level, int ticks) {
  Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = 1};
  Tour *tour = tour_begin(PROJECT_FOLDER, scratch_write("recorded.yaml", level), 0, setup, &(Diagnostics){0});
  assert_non_null(tour);
  for (int tick = 0; tick < ticks; tick++)
    timeline_record(tour->timeline, (Commands){{{.x = tick / TICKS_PER_SECOND % 2 ? -STICK_RANGE : STICK_RANGE}}});
  timeline_seal(tour->timeline);
  Replay *replay = tour->replay;
  tour->replay = NULL;
  tour_free(tour);
  return replay;
}

const char *recording_save(Replay *replay, const char *folder, const char *name) {
  const char *path = write_in(folder, name, "");
  assert_null(file_replace(path, replay_write, replay));
  replay_free(replay);
  return path;
}

Replay *recording_kept_in(const char *folder) {
  PathList recent = folder_list(scratch_arena(), path_in(folder, "replays/recent"), WORDS(REPLAY_EXTENSION));
  assert_true(recent.count > 0);
  const char *path = recent.items[recent.count - 1];
  Diagnostics diagnostics = {0};
  Replay *replay = replay_read(path, &diagnostics);
  bool is_sound = replay && replay_verify(replay, path, PROJECT_FOLDER, &diagnostics);
  diagnostics_print(&diagnostics, stderr);
  assert_true(is_sound);
  return replay;
}
