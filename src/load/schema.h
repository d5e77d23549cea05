// The level format as a JSON Schema, made from the loader's own tables, so that text editors can complete its keys
// and show their help. The loader is more lenient in one way: it ignores letter case.
#pragma once

#include <stdio.h>

#define SCHEMA_FILE "squall.schema.json"

// The second argument is unused; it is there so that this can be given to file_replace.
void schema_write(FILE *file, const void *unused);
