// squall verify: reruns a replay and checks its hashes.
#include "replay/verify.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/complaints.h"
#include "cli/options.h"
#include "platform/data_folder.h"
#include "replay/replay_file.h"

static int verify(const Options *options) {
  Diagnostics diagnostics = {0};
  Replay *replay = replay_read(options->files[0], &diagnostics);
  bool is_sound = replay && replay_verify(replay, options->files[0], data_folder(), &diagnostics);
  if (is_sound) printf("score %" PRId64 "\nticks %" PRId64 "\n", replay_score(replay), replay_ticks(replay));
  complain(&diagnostics);
  replay_free(replay);
  return is_sound ? EXIT_SUCCESS : EXIT_BAD_FILE;
}

const CliCommand VERIFY_COMMAND = {
    "verify", "REPLAY", "Reruns a replay, checks its hashes, and prints its score and ticks.", 1, 1, .run = verify};
