// squall check: reports every error in each file.
#include <limits.h>
#include <stdlib.h>

#include "cli/complaints.h"
#include "cli/options.h"

static int check(const Options *options) {
  int status = EXIT_SUCCESS;
  for (int i = 0; i < options->file_count; i++) {
    if (loads_or_complains(options->files[i], true))
      printf("%s: ok\n", options->files[i]);
    else
      status = EXIT_BAD_FILE;
  }
  return status;
}

const CliCommand CHECK_COMMAND = {
    "check",
    "FILE...",
    "Reports every error in levels, campaigns or BulletML files, and warns of what is surely not meant.",
    1,
    INT_MAX,
    .run = check};
