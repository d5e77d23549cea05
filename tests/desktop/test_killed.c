// The game is killed at random moments while it saves. Each file must then be its old version or its new one.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "desktop/shell.h"
#include "editor/level_store.h"
#include "platform/scores.h"
#include "platform/settings.h"
#include "support/check.h"
#include "support/levels.h"

enum { KILLS = 200, LONGEST_LIFE_MICROSECONDS = 12000, WAVES = 300 };

// Long enough to take several writes.
static const char *level_text(int version) {
  const char *text = "waves:\n";
  for (int i = 0; i < WAVES; i++)
    text = arena_format(scratch_arena(), "%s  - {at: %d, enemy: dart, count: %d}\n", text, i, version + 1);
  return text;
}

static _Noreturn void save_for_ever(const char *folder, const char *const texts[2], const Level *level, int ready) {
  Diagnostics diagnostics = {0};
  Settings settings = settings_default();
  Scores scores = {0};
  LevelStore store;
  Document document;
  if (!scores_load(&scores, folder, &diagnostics) ||
      !store_open(&store, &document, path_in(folder, "level.yaml"), folder, &diagnostics))
    _exit(EXIT_FAILURE);
  close(ready);
  for (int turn = 0;; turn++) {
    settings.music_volume = settings.effects_volume = turn % 2 ? 10 : 90;
    document_replace(&document, 0, strlen(texts[0]), texts[turn % 2]);
    document_commit(&document);
    Score best = {"NEW", scores.best[DIFFICULTY_NORMAL][0].points + 1, 1};
    if (!settings_save(&settings, folder, &diagnostics) ||
        !scores_add(&scores, DIFFICULTY_NORMAL, best, folder, &diagnostics) ||
        !store_save(&store, &document, level).succeeded)
      _exit(EXIT_FAILURE);
  }
}

static void kill_a_saver(const char *folder, const char *const texts[2], const Level *level, int microseconds) {
  int ready[2], status;
  assert_int_equal(pipe(ready), 0);
  pid_t saver = fork();
  if (saver == 0) save_for_ever(folder, texts, level, ready[1]);
  close(ready[1]);
  assert_int_equal(read(ready[0], &status, 1), 0);
  close(ready[0]);
  usleep((useconds_t)microseconds);
  kill(saver, SIGKILL);
  waitpid(saver, &status, 0);
  assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

TEST(scores_settings_and_an_edited_level_are_always_whole) {
  const char *folder = fresh_folder(), *const texts[2] = {level_text(0), level_text(1)};
  const Level *level = level_from_path(write_in(folder, "level.yaml", texts[0]));
  Random random = {1};
  int64_t best = 0;
  int versions_seen[2] = {0};
  for (int i = 0; i < KILLS; i++) {
    kill_a_saver(folder, texts, level, random_whole(&random, 0, LONGEST_LIFE_MICROSECONDS));
    Diagnostics diagnostics = {0};
    Settings settings;
    Scores scores = {0};
    assert_true(settings_load(&settings, folder, &diagnostics) && scores_load(&scores, folder, &diagnostics));
    if (best) assert_int_equal(settings.music_volume, settings.effects_volume);
    // The table holds the latest scores with none missing, and never goes back.
    const Score *table = scores.best[DIFFICULTY_NORMAL];
    assert_true(table[0].points >= best);
    best = table[0].points;
    assert_int_equal(scores.count[DIFFICULTY_NORMAL], best < SCORES_KEPT ? best : SCORES_KEPT);
    const char *text = read_in(folder, "level.yaml");
    int version = strcmp(text, texts[0]) != 0;
    assert_string_equal(text, texts[version]);
    versions_seen[version]++;
  }
  assert_true(best > 0 && versions_seen[0] && versions_seen[1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(scores_settings_and_an_edited_level_are_always_whole)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
