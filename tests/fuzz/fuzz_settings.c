// Fuzzes the reader of settings. Whatever loads must save, and what is saved must load.
#include <stdlib.h>

#include "fuzz/target.h"
#include "platform/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  write_input("settings.yaml", bytes, length);
  Diagnostics diagnostics = {0};
  Settings settings;
  if (settings_load(&settings, "./", &diagnostics) &&
      !(settings_save(&settings, "./", &diagnostics) && settings_load(&settings, "./", &diagnostics)))
    abort();
  diagnostics_free(&diagnostics);
  return 0;
}
