// squall new: writes a starter level.
#include <stdlib.h>

#include "cli/complaints.h"
#include "cli/options.h"
#include "editor/starter.h"

static int create(const Options *options) {
  Diagnostics diagnostics = {0};
  starter_write(options->files[0], &diagnostics);
  if (complain(&diagnostics)) return EXIT_BAD_FILE;
  printf("Wrote %s. Give its name to 'squall' to play it, or to 'squall edit'.\n", options->files[0]);
  return EXIT_SUCCESS;
}

const CliCommand NEW_COMMAND = {"new", "LEVEL", "Writes a commented starter level, never over an existing file.",
                                1,     1,       .run = create};
