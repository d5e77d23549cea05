// Fuzzes the reader of levels.
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  try_level(write_input("input.yaml", bytes, length));
  return 0;
}
