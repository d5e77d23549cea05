// Prints the unpacked contents of a short replay of a level, for fuzz_replay to start from.
#include <stdlib.h>

#include "fuzz/target.h"
#include "load/source.h"
#include "replay/tour.h"
#include "support/repack.h"

int main(int count, char **arguments) {
  Diagnostics diagnostics = {0};
  Tour *tour = count == 2 ? tour_begin(FUZZ_DATA, arguments[1], 0, (Setup){.players = 1}, &diagnostics) : NULL;
  diagnostics_print(&diagnostics, stderr);
  if (!tour) return EXIT_FAILURE;
  for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
    timeline_record(tour->timeline, (Commands){{{9, -9, BUTTON_FIRE}}});
  timeline_seal(tour->timeline);
  char *packed;
  size_t size;
  FILE *memory = open_memstream(&packed, &size);
  replay_write(memory, tour->replay);
  fclose(memory);
  static Bytef contents[1 << 16];
  uLongf length = sizeof contents;
  int status = uncompress(contents, &length, (Bytef *)packed + REPLAY_HEADER_SIZE, size - REPLAY_HEADER_SIZE);
  fwrite(contents, 1, length, stdout);
  free(packed);
  tour_free(tour);
  return status == Z_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
