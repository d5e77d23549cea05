// Fuzzes the reader of high scores. A file that loads must take a new score, and load again.
#include <stdlib.h>

#include "fuzz/target.h"
#include "platform/scores.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  write_input("scores.yaml", bytes, length);
  Diagnostics diagnostics = {0};
  Scores scores = {0};
  if (scores_load(&scores, "./", &diagnostics) &&
      !(scores_add(&scores, DIFFICULTY_NORMAL, (Score){"NEW", 5000, 1}, "./", &diagnostics) &&
        scores_load(&scores, "./", &diagnostics)))
    abort();
  diagnostics_free(&diagnostics);
  return 0;
}
