// Squall beside libbulletml, on the two dense patterns and on the real files of two games.
//
// The two take turns, and each keeps its best round of processor time. Loading is not timed.
#include <time.h>

#include "bench/libbulletml_peer.h"
#include "sim/world.h"
#include "support/levels.h"

enum { ROUNDS = 3, DENSE_TICKS = 1200 };

static const Level *real_levels[REAL_FILE_COUNT];

// What the library's host does, with no world around it: one gun's scripts, and the pool.
static void run_module(const Level *level, BulletPool *pool, int ticks, Figures *figures) {
  enum { MOST_TOP_ACTIONS = 16 };
  static const double HALF = 0.5;
  int id = level_enemy(level, level->waves.items[0].enemy)->behaviour.guns.items[0].pattern;
  const Pattern *pattern = level_pattern(level, id);
  assert_true(pattern->entries.count <= MOST_TOP_ACTIONS);
  Script scripts[MOST_TOP_ACTIONS];
  for (int i = 0; i < pattern->entries.count; i++)
    script_start(&scripts[i], id, pattern->entries.items[i], 0, (Random){0});
  Course course = {{[COURSE_DIRECTION] = HEADING_DOWN}};
  ScriptContext context = {.level = level,
                           .targets = {PLAYER_START},
                           .target_count = 1,
                           .rank = HALF,
                           .held_rand = &HALF,
                           .target_radius = level->rules.ship.radius,
                           .pool = pool};
  pool->count = pool->scripted = 0;
  for (bool vanished = false; context.tick < ticks; context.tick++) {
    context.steps_left = STEPS_FOR_ALL_SCRIPTS;
    bullets_begin(pool);
    for (int i = 0, count = vanished ? 0 : pattern->entries.count; i < count; i++)
      vanished |= script_run(&scripts[i], &course, vec2(240, 160), false, &context).vanished;
    figures->bullet_ticks += pool->count;
    bullets_step(pool, &context);
    figures->hits += pool->hits;
  }
}

static Figures module_bench(const char *files, int ticks) {
  (void)files; // they are loaded already
  static BulletPool pool;
  Figures figures = {0};
  clock_t start = clock();
  for (int i = 0; i < REAL_FILE_COUNT; i++) run_module(real_levels[i], &pool, ticks, &figures);
  figures.nanoseconds = (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / figures.bullet_ticks;
  return figures;
}

typedef struct {
  const char *name, *files;
  int ticks;
  Figures (*bench)(const char *files, int ticks);
  const char *target;
} Work;

static const Work WORKS[] = {
    {"storm.xml", "'" DENSE_FOLDER "storm.xml'", DENSE_TICKS, squall_bench, "8"},
    {"curl.xml", "'" DENSE_FOLDER "curl.xml'", DENSE_TICKS, squall_bench, "20"},
    {"real files, bullet module", NOIZ2SA_FILES " " RROOTAGE_FILES, REAL_FILE_TICKS, module_bench, "2"},
    {"real files, whole game", NOIZ2SA_FILES " " RROOTAGE_FILES, REAL_FILE_TICKS, squall_bench, "none"},
};

// Returns whether the two did the same work.
static bool compare(const Work *work) {
  Figures theirs, ours;
  double their_best = INFINITY, our_best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    theirs = library_bench(work->files, work->ticks);
    ours = work->bench(work->files, work->ticks);
    their_best = fmin(their_best, theirs.nanoseconds);
    our_best = fmin(our_best, ours.nanoseconds);
  }
  printf("%s: libbulletml %.2f ns, Squall %.3f ns, %.1f times faster (target %s)\n", work->name, their_best, our_best,
         their_best / our_best, work->target);
  printf("  bullet_ticks %.0f and %.0f, hits %.0f and %.0f: %s\n", theirs.bullet_ticks, ours.bullet_ticks, theirs.hits,
         ours.hits, is_same_work(ours, theirs) ? "the same work" : "NOT the same work");
  return is_same_work(ours, theirs);
}

int main(void) {
  glob_t files;
  if (!find_peer(&files)) return EXIT_FAILURE;
  assert_int_equal(files.gl_pathc, REAL_FILE_COUNT);
  for (int i = 0; i < REAL_FILE_COUNT; i++) real_levels[i] = level_from_path(files.gl_pathv[i]);
  globfree(&files);
  bool is_fair = true;
  for (int i = 0; i < COUNT_OF(WORKS); i++) is_fair &= compare(&WORKS[i]);
  return is_fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
