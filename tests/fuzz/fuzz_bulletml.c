// Fuzzes the reader of BulletML.
#include "fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  try_level(write_input("input.xml", bytes, length));
  return 0;
}
