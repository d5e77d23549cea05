// What the fuzzers share. Each fuzz_NAME.c is one libFuzzer target; tests/fuzz/run builds and runs them.
#pragma once

#include <stdint.h>

#include "level/level.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

// The folder that the fuzzer runs in holds a levels/stock/ and an assets/.
#define FUZZ_DATA "."

// Returns `name`.
const char *write_input(const char *name, const uint8_t *bytes, size_t length);

// Loads a level or a BulletML file and, if it loads, plays its first second.
void try_level(const char *path);
