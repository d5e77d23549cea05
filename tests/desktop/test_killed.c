// The game is killed at random moments while it saves. Each file must then be its old version or its new one.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "desktop/shell.h"
#include "editor/level_store.h"
#include "load/source.h"
#include "platform/scores.h"
#include "platform/settings.h"
#include "support/check.h"
#include "support/levels.h"

enum { KILLS = 200, WAVES = 300, SAVED_FILES = 3 };

// Long enough to take several writes.
static const char *level_text(int version) {
  const char *text = "waves:\n";
  for (int i = 0; i < WAVES; i++)
    text = arena_format(scratch_arena(), "%s  - {at: %d, enemy: dart, count: %d}\n", text, i, version + 1);
  return text;
}

static _Noreturn void save_for_ever(const char *folder, const char *const texts[2], const Level *level, int rounds) {
  Diagnostics diagnostics = {0};
  Settings settings = settings_default();
  Scores scores = {0};
  LevelStore store;
  Document document;
  if (!scores_load(&scores, folder, &diagnostics) ||
      !store_open(&store, &document, path_in(folder, "level.yaml"), folder, &diagnostics))
    _exit(EXIT_FAILURE);
  for (int turn = 0;; turn++) {
    settings.music_volume = settings.effects_volume = turn % 2 ? 10 : 90;
    document_replace(&document, 0, strlen(texts[0]), texts[turn % 2]);
    document_commit(&document);
    Score best = {"NEW", scores.best[DIFFICULTY_NORMAL][0].points + 1, 1};
    if (!settings_save(&settings, folder, &diagnostics) ||
        !scores_add(&scores, DIFFICULTY_NORMAL, best, folder, &diagnostics) ||
        !store_save(&store, &document, level).succeeded || write(rounds, "", 1) != 1)
      _exit(EXIT_FAILURE);
  }
}

// `share` is of the time that a round of saving has just taken, so that kills fall all through one on any machine.
static void kill_a_saver(const char *folder, const char *const texts[2], const Level *level, double share) {
  int rounds[2], status;
  assert_int_equal(pipe(rounds), 0);
  pid_t saver = fork();
  if (saver == 0) save_for_ever(folder, texts, level, rounds[1]);
  close(rounds[1]);
  Uint64 ends[2];
  for (int i = 0; i < 2; i++) {
    assert_int_equal(read(rounds[0], &status, 1), 1);
    ends[i] = SDL_GetPerformanceCounter();
  }
  usleep((useconds_t)(share * 1e6 * (double)(ends[1] - ends[0]) / (double)SDL_GetPerformanceFrequency()));
  kill(saver, SIGKILL);
  waitpid(saver, &status, 0);
  close(rounds[0]);
  assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

TEST(scores_settings_and_an_edited_level_are_always_whole) {
  const char *folder = fresh_folder(), *const texts[2] = {level_text(0), level_text(1)};
  const Level *level = level_from_path(write_in(folder, "level.yaml", texts[0]));
  Random random = {1};
  int64_t best = 0;
  int versions_seen[2] = {0}, cut_short = 0;
  for (int i = 0; i < KILLS; i++) {
    kill_a_saver(folder, texts, level, random_between(&random, 0, 2));
    Diagnostics diagnostics = {0};
    Settings settings;
    Scores scores = {0};
    assert_true(settings_load(&settings, folder, &diagnostics) && scores_load(&scores, folder, &diagnostics));
    assert_int_equal(settings.music_volume, settings.effects_volume);
    // The table holds the latest scores with none missing, and never goes back.
    const Score *table = scores.best[DIFFICULTY_NORMAL];
    assert_true(table[0].points >= best);
    best = table[0].points;
    assert_int_equal(scores.count[DIFFICULTY_NORMAL], best < SCORES_KEPT ? best : SCORES_KEPT);
    const char *text = read_in(folder, "level.yaml");
    int version = strcmp(text, texts[0]) != 0;
    assert_string_equal(text, texts[version]);
    versions_seen[version]++;
    // A file that was being written aside shows that the kill fell in the middle of a save. They must not pile up.
    int strays = folder_list(scratch_arena(), folder, NULL).count - SAVED_FILES;
    assert_in_range(strays, 0, 1);
    cut_short += strays;
  }
  assert_true(versions_seen[0] && versions_seen[1]);
  assert_true(cut_short > 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(scores_settings_and_an_edited_level_are_always_whole)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
