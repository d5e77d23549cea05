// Checks replays with nothing but the part of the game that needs no SDL, and prints each stage's last full hash.
// Built by several compilers and for several processors, it must print the same every time.
#include <inttypes.h>
#include <stdlib.h>

#include "load/source.h"
#include "replay/replay_file.h"
#include "replay/tour.h"

static bool print_hashes(const char *data_folder, const char *path, Diagnostics *diagnostics) {
  Replay *replay = replay_read(path, diagnostics);
  Tour *tour = replay ? tour_follow(data_folder, replay, diagnostics) : NULL;
  bool is_sound = tour;
  while (is_sound) {
    timeline_seek(tour->timeline, MAX_STAGE_TICKS);
    is_sound = tour->timeline->out_of_step == NEVER;
    printf("%s stage %d tick %d %016" PRIx64 "%s\n", path_name(path), tour->stage + 1, tour->world->tick,
           world_hash(tour->world), is_sound ? "" : " OUT OF STEP");
    if (!is_sound || !tour_goes_on(tour)) break;
    is_sound = tour_visit(tour, tour->stage + 1, diagnostics);
  }
  tour_free(tour);
  return is_sound;
}

int main(int count, char **arguments) {
  if (count < 3) {
    fputs("usage: replay_hashes DATA_FOLDER REPLAY...\n", stderr);
    return EXIT_FAILURE;
  }
  Diagnostics diagnostics = {0};
  bool all_sound = true;
  for (int i = 2; i < count; i++) all_sound &= print_hashes(arguments[1], arguments[i], &diagnostics);
  diagnostics_print(&diagnostics, stderr);
  diagnostics_free(&diagnostics);
  return all_sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
