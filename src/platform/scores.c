#include "platform/scores.h"

#include <inttypes.h>

#include "platform/saved_file.h"
#include "platform/user_files.h"

enum { VERSION = 1 };

typedef struct {
  LIST(Score) lists[DIFFICULTY_COUNT];
} ScoreFile;

static void read_initials(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_scalar(reader, node, field, "three letters")) return;
  const char *end = node->text;
  for (int i = 0; i < INITIALS && *end; i++) text_next(&end);
  if (*end) report(reader, node, "'initials' has room for %d letters", INITIALS);
  memcpy(out, node->text, (size_t)(end - node->text));
}

static void read_large(Reader *reader, const Node *node, const Field *field, void *out) {
  double value = 0;
  read_double(reader, node, field, &value);
  if (value != floor(value)) report(reader, node, "'%s' must be a whole number, not %.60s", field->key, node->text);
  *(int64_t *)out = (int64_t)value;
}

#define OWNER Score
static const Record SCORE_RECORD = {
    .noun = "a score",
    .fields = FIELDS({CUSTOM("initials", initials, read_initials, "who made it"), .required = true},
                     {CUSTOM("score", points, read_large, "the points"), .high = 9e18, .required = true},
                     {VALUE("stage", stage, 0, 9999, "the stage reached")},
                     {PLAIN("cleared", cleared, "the whole game was cleared")},
                     {PLAIN("assisted", assisted, "the game was slowed, or the autopilot flew beside")},
                     {CUSTOM("time", time, read_large, "seconds since 1970"), .high = 9e18}),
};
#undef OWNER

// A row with a mistake is left out, or its remains would be saved and come back beside it once it was mended.
static void read_score(Reader *reader, const Node *node, const Field *field, void *out) {
  int errors_before = diagnostics_count(reader->diagnostics);
  read_nested(reader, node, field, out);
  if (diagnostics_count(reader->diagnostics) != errors_before) *(Score *)out = (Score){0};
}

#define OWNER ScoreFile
#define TABLE(name, difficulty)                                                                                        \
  { LIST_OF(name, lists[difficulty], read_score, "its scores"), .record = &SCORE_RECORD }
static const Record FILE_RECORD = {
    .noun = "the scores",
    .fields =
        FIELDS({.key = "version", .read = read_version, .high = VERSION}, TABLE("easy", DIFFICULTY_EASY),
               TABLE("normal", DIFFICULTY_NORMAL), TABLE("hard", DIFFICULTY_HARD), TABLE("insane", DIFFICULTY_INSANE)),
};

int scores_rank(const Scores *scores, Difficulty difficulty, int64_t points) {
  int rank = 0;
  while (rank < scores->count[difficulty] && scores->best[difficulty][rank].points >= points) rank++;
  return points > 0 ? rank : SCORES_KEPT;
}

static bool holds(const Scores *scores, Difficulty difficulty, const Score *score) {
  for (const Score *row = scores->best[difficulty]; row < scores->best[difficulty] + scores->count[difficulty]; row++)
    if (row->points == score->points && row->time == score->time && strcmp(row->initials, score->initials) == 0)
      return true;
  return false;
}

static void insert(Scores *scores, Difficulty difficulty, Score score) {
  Score *table = scores->best[difficulty];
  int *count = &scores->count[difficulty], rank = scores_rank(scores, difficulty, score.points);
  if (rank == SCORES_KEPT || holds(scores, difficulty, &score)) return;
  *count = least_int(*count + 1, SCORES_KEPT);
  memmove(table + rank + 1, table + rank, sizeof *table * (size_t)(*count - 1 - rank));
  table[rank] = score;
}

static bool merge_file(Scores *scores, Arena *scratch, const char *path, Diagnostics *diagnostics) {
  ScoreFile file = {0};
  bool is_sound = saved_file_read(scratch, path, &FILE_RECORD, &file, diagnostics);
  for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
    for (int i = 0; i < file.lists[difficulty].count; i++) insert(scores, difficulty, file.lists[difficulty].items[i]);
  return is_sound;
}

static void write_scores(FILE *file, const void *content) {
  const Scores *scores = content;
  fprintf(file, "# Squall's high scores. Times are seconds since 1970.\nversion: %d\n", VERSION);
  for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
    fprintf(file, "%s:\n", DIFFICULTY_NAMES[difficulty]);
    for (const Score *score = scores->best[difficulty]; score < scores->best[difficulty] + scores->count[difficulty];
         score++) {
      fputs("  - {initials: ", file);
      write_quoted(file, score->initials);
      fprintf(file, ", score: %" PRId64 ", stage: %d%s%s, time: %" PRId64 "}\n", score->points, score->stage,
              score->cleared ? ", cleared: true" : "", score->assisted ? ", assisted: true" : "", score->time);
    }
  }
}

// Rereads both files and, given a score, adds it and saves to the first of them that is sound.
static bool synchronise(Scores *scores, Difficulty difficulty, Score *added, const char *folder,
                        Diagnostics *diagnostics) {
  Arena scratch = {0};
  const char *path = arena_format(&scratch, "%sscores.yaml", folder),
             *rescue = arena_format(&scratch, "%sscores-rescued.yaml", folder);
  int lock = folder_lock(folder);
  bool is_sound = merge_file(scores, &scratch, path, diagnostics);
  bool rescue_is_sound = merge_file(scores, &scratch, rescue, diagnostics);
  bool succeeded = is_sound && rescue_is_sound;
  if (added) {
    while (holds(scores, difficulty, added)) added->time++; // two players can tie, and must not be merged into one
    insert(scores, difficulty, *added);
    succeeded = is_sound && saved_file_write(path, write_scores, scores, diagnostics);
    if (succeeded && rescue_is_sound) remove(rescue);
    if (!is_sound && rescue_is_sound) saved_file_write(rescue, write_scores, scores, diagnostics);
  }
  folder_unlock(lock);
  arena_free(&scratch);
  return succeeded;
}

bool scores_load(Scores *scores, const char *folder, Diagnostics *diagnostics) {
  return synchronise(scores, 0, NULL, folder, diagnostics);
}

bool scores_add(Scores *scores, Difficulty difficulty, Score score, const char *folder, Diagnostics *diagnostics) {
  return synchronise(scores, difficulty, &score, folder, diagnostics);
}

const char *scores_last_initials(const Scores *scores) {
  const Score *latest = NULL;
  for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
    for (int i = 0; i < scores->count[difficulty]; i++)
      if (!latest || scores->best[difficulty][i].time > latest->time) latest = &scores->best[difficulty][i];
  return latest ? latest->initials : "AAA";
}
