// squall schema: prints the JSON Schema of level files.
#include "load/schema.h"

#include <stdlib.h>

#include "cli/options.h"

static int print_schema(const Options *options) {
  schema_write(stdout, options);
  return EXIT_SUCCESS;
}

const CliCommand SCHEMA_COMMAND = {"schema", "", "Prints the JSON Schema of level files, for text editors.",
                                   .run = print_schema};
