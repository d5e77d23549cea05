#include "core/recordings.h"

#include "support/check.h"

const char BUSY_LEVEL[] = "rules: {ship: {continues: 99}}\n"
                          "walls: [[100, -200, 200, 20]]\n"
                          "cues: [{at: 5, scroll: 90, pan: 20}, {after: 3, pan: player}]\n"
                          "waves:\n"
                          "  - {until: 600, enemy: dart, every: 0.3..1}\n"
                          "  - {until: 600, enemy: hunter, every: 2..3}\n"
                          "  - {until: 600, enemy: tank, every: 3..5}\n"
                          "  - {until: 600, enemy: heavy_flak, every: 4..6}\n"
                          "  - {until: 600, enemy: wizard, every: 6..9}\n"
                          "  - {until: 600, enemy: bat, every: 6..9}\n"
                          "  - {until: 600, enemy: carrier, every: 3}\n"
                          "  - {until: 600, enemy: missile_carrier, every: 7}\n"
                          "  - {at: 20, enemy: condor, x: 240}\n";

Tour *tour_of(const char *path, Setup setup) {
  Diagnostics diagnostics = {0};
  Tour *tour = tour_begin(PROJECT_FOLDER, path, 0, setup, &diagnostics);
  diagnostics_print(&diagnostics, stderr);
  assert_non_null(tour);
  return tour;
}

void record_random_play(Tour *tour, int ticks, uint64_t seed) {
  Random random = random_stream(seed, 0);
  Commands commands = {0};
  for (int tick = 0; tick < ticks; tick++) {
    for (Command *command = commands.of; command < commands.of + MAX_PLAYERS && tick % 20 == 0; command++) {
      command->x = (int8_t)random_whole(&random, -STICK_RANGE, STICK_RANGE);
      command->y = (int8_t)random_whole(&random, -STICK_RANGE, STICK_RANGE);
      command->buttons = BUTTON_FIRE | (random_fraction(&random) < 0.05 ? BUTTON_BOMB | BUTTON_JOIN : 0);
    }
    timeline_record(tour->timeline, commands);
  }
}
