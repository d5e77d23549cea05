#include "editor/merge.h"

#include <stdint.h>
#include <string.h>

#include "base/vec2.h"

typedef struct {
  LIST(const char *) lines;
  int *kept_as; // for each line of the base, its index here, or -1
} Revision;

static Revision split_lines(Arena *arena, const char *text) {
  Revision revision = {0};
  for (size_t length; *text; text += length) {
    length = strcspn(text, "\n");
    length += text[length] != '\0';
    LIST_PUSH(arena, revision.lines, arena_text(arena, text, length));
  }
  return revision;
}

// The longest common subsequence of lines. False if the texts are too long for that to be quick.
static bool align(Arena *arena, const Revision *base, Revision *changed) {
  enum { MOST_CELLS = 16 << 20 };
  size_t rows = (size_t)base->lines.count + 1, columns = (size_t)changed->lines.count + 1;
  if (rows * columns > MOST_CELLS) return false;
  uint16_t *common = arena_allocate(arena, sizeof *common * rows * columns);
  for (size_t i = rows - 1; i-- > 0;)
    for (size_t j = columns - 1; j-- > 0;)
      common[i * columns + j] =
          (uint16_t)(strcmp(base->lines.items[i], changed->lines.items[j]) == 0
                         ? common[(i + 1) * columns + j + 1] + 1
                         : greatest_int(common[(i + 1) * columns + j], common[i * columns + j + 1]));
  changed->kept_as = arena_allocate(arena, sizeof(int) * rows);
  for (size_t i = 0, j = 0; i < rows - 1;) {
    bool is_same = j < columns - 1 && strcmp(base->lines.items[i], changed->lines.items[j]) == 0;
    if (is_same || j == columns - 1 || common[(i + 1) * columns + j] >= common[i * columns + j + 1])
      changed->kept_as[i++] = is_same ? (int)j++ : -1;
    else
      j++;
  }
  changed->kept_as[rows - 1] = changed->lines.count;
  return true;
}

static bool same_lines(const Revision *a, int a_from, int a_to, const Revision *b, int b_from, int b_to) {
  if (a_to - a_from != b_to - b_from) return false;
  while (a_from < a_to)
    if (strcmp(a->lines.items[a_from++], b->lines.items[b_from++]) != 0) return false;
  return true;
}

// Between two lines that both sides kept, at most one side may have changed anything.
const char *text_merge(Arena *arena, const char *base_text, const char *our_text, const char *their_text) {
  Revision base = split_lines(arena, base_text), ours = split_lines(arena, our_text),
           theirs = split_lines(arena, their_text);
  if (!align(arena, &base, &ours) || !align(arena, &base, &theirs)) return NULL;
  LIST(char) merged = {0};
  for (int line = 0, from = 0, our_from = 0, their_from = 0; line <= base.lines.count; line++) {
    int our_to = ours.kept_as[line], their_to = theirs.kept_as[line];
    if (our_to < 0 || their_to < 0) continue;
    bool takes_theirs = same_lines(&base, from, line, &ours, our_from, our_to) ||
                        same_lines(&ours, our_from, our_to, &theirs, their_from, their_to);
    if (!takes_theirs && !same_lines(&base, from, line, &theirs, their_from, their_to)) return NULL;
    const Revision *taken = takes_theirs ? &theirs : &ours;
    for (int i = takes_theirs ? their_from : our_from;
         i <= (takes_theirs ? their_to : our_to) && i < taken->lines.count; i++)
      for (const char *c = taken->lines.items[i]; *c; c++) LIST_PUSH(arena, merged, *c);
    from = line + 1, our_from = our_to + 1, their_from = their_to + 1;
  }
  LIST_PUSH(arena, merged, '\0');
  return merged.items;
}
