// Fuzzes the reader of replays. The input is tried as a whole file, and also as the contents of one whose packing and
// checksum are good, since a fuzzer would never get past those by itself.
#include "fuzz/target.h"
#include "replay/replay_file.h"
#include "replay/tour.h"
#include "support/repack.h"

static void try_replay(const char *path) {
  Diagnostics diagnostics = {0};
  Replay *replay = replay_read(path, &diagnostics);
  for (int i = 0; replay && i < least_int(replay->stages.count, 2); i++) {
    Level *level = replay_load_level(replay, replay->stages.items[i], FUZZ_DATA, &diagnostics);
    if (!level) continue;
    Timeline *timeline = timeline_open(replay, replay->stages.items[i], level);
    timeline_seek(timeline, TICKS_PER_SECOND);
    timeline_close(timeline);
    level_free(level);
  }
  replay_free(replay);
  diagnostics_free(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  try_replay(write_input("input.squall", bytes, length));
  Arena scratch = {0};
  const uint8_t *packed = replay_repack(&scratch, bytes, &length);
  try_replay(write_input("input.squall", packed, length));
  arena_free(&scratch);
  return 0;
}
