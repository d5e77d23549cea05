// Squall against libbulletml, on every BulletML file of noiz2sa and rRootage. Skipped if they are not installed.
#include "bench/libbulletml_peer.h"
#include "core/stage.h"

enum { SKIPPED = 77 }; // as ctest is told

static glob_t real_files;

static History shots_printed_by(const char *command) {
  FILE *output = popen(command, "r");
  assert_non_null(output);
  History history = {0};
  char line[200];
  assert_non_null(fgets(line, sizeof line, output)); // the header
  while (fgets(line, sizeof line, output)) {
    double cells[5];
    char *next = line;
    for (int i = 0; i < COUNT_OF(cells); i++) cells[i] = strtod(next + (i > 0), &next);
    Fired shot = {(int)cells[0], vec2((float)cells[1], (float)cells[2]), cells[3], cells[4]};
    LIST_PUSH(scratch_arena(), history.shots, shot);
  }
  assert_int_equal(pclose(output), 0);
  return history;
}

static bool is_same_shot(const Fired *ours, const Fired *theirs) {
  const double last_digit = 0.001;
  return ours->tick == theirs->tick && vec2_within(ours->position, theirs->position, 0.5f) &&
         fabs(heading_difference(ours->direction, theirs->direction)) <= 0.1 &&
         fabs(ours->speed - theirs->speed) <= fabs(theirs->speed) * 0.001 + last_digit;
}

// The order within a tick means nothing, so each of their shots takes any one of ours that is still free.
static bool fires_the_same(const char *path) {
  History theirs = shots_printed_by(TEXT("'%s' trace %d '%s'", LIBBULLETML_HOST, REAL_FILE_TICKS, path));
  History ours =
      shots_printed_by(TEXT("'%s' trace '%s' --shots --rand 0.5 --ticks %d", SQUALL_PROGRAM, path, REAL_FILE_TICKS));
  for (int i = 0; i < theirs.shots.count; i++) {
    const Fired *wanted = &theirs.shots.items[i];
    int match = i;
    while (match < ours.shots.count && !is_same_shot(&ours.shots.items[match], wanted)) match++;
    if (match == ours.shots.count) {
      print_error("%s: no shot on tick %d from (%.3f, %.3f) toward %.3f at %.3f\n", path, wanted->tick,
                  wanted->position.x, wanted->position.y, wanted->direction, wanted->speed);
      return false;
    }
    ours.shots.items[match] = ours.shots.items[i];
  }
  if (ours.shots.count == theirs.shots.count) return true;
  print_error("%s: %d shots, not %d\n", path, ours.shots.count, theirs.shots.count);
  return false;
}

TEST(every_real_file_loads_and_fires_the_librarys_shots_on_the_same_ticks) {
  int agreeing = 0;
  for (size_t i = 0; i < real_files.gl_pathc; i++) agreeing += fires_the_same(real_files.gl_pathv[i]);
  assert_int_equal(agreeing, REAL_FILE_COUNT);
}

static void assert_same_work(const char *files, int ticks) {
  Figures ours = squall_bench(files, ticks), theirs = library_bench(files, ticks);
  assert_true(theirs.bullet_ticks > 0);
  if (!is_same_work(ours, theirs))
    fail_msg("%s: %.0f bullet ticks and %.0f hits, not %.0f and %.0f", files, ours.bullet_ticks, ours.hits,
             theirs.bullet_ticks, theirs.hits);
}

TEST(bench_counts_the_bullets_and_hits_that_the_library_does) {
  assert_same_work(NOIZ2SA_FILES, REAL_FILE_TICKS);
  assert_same_work(RROOTAGE_FILES, REAL_FILE_TICKS);
  assert_same_work("'" DENSE_FOLDER "storm.xml'", 720); // its first bullets reach the player on tick 657
  assert_same_work("'" DENSE_FOLDER "curl.xml'", REAL_FILE_TICKS);
}

int main(void) {
  if (!find_peer(&real_files)) return SKIPPED;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_real_file_loads_and_fires_the_librarys_shots_on_the_same_ticks),
      cmocka_unit_test(bench_counts_the_bullets_and_hits_that_the_library_does),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  globfree(&real_files);
  return failures;
}
