#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/vec2.h"

enum { LONGEST_WORD = 48, MOST_DIGITS = 40 };

uint32_t text_next(const char **text) {
  const unsigned char *bytes = (const unsigned char *)(*text)++;
  if (bytes[0] < 0x80) return bytes[0];
  if (bytes[0] < 0xc2 || bytes[0] > 0xf4) return REPLACEMENT_CHARACTER;
  int following = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
  uint32_t character = bytes[0] & (0x3fu >> following);
  for (int i = 1; i <= following; i++) {
    if ((bytes[i] & 0xc0) != 0x80) return REPLACEMENT_CHARACTER;
    character = character << 6 | (bytes[i] & 0x3fu);
  }
  static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
  bool is_surrogate = character >= 0xd800 && character < 0xe000;
  if (character < SMALLEST[following] || character > 0x10ffff || is_surrogate) return REPLACEMENT_CHARACTER;
  *text += following;
  return character;
}

// towlower would answer by the locale, and a level must mean the same on every machine.
static uint32_t lower_case(uint32_t c) {
  static const struct {
    uint32_t first, last, step;
    int shift;
  } CAPITALS[] = {
      {'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},
      {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
      {0x179, 0x17d, 2, 1},  {0x218, 0x21a, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},
      {0x38c, 0x38c, 1, 64}, {0x38e, 0x38f, 1, 63}, {0x391, 0x3ab, 1, 32}, {0x3c2, 0x3c2, 1, 1},
      {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32}, {0x490, 0x490, 1, 1},
  };
  for (size_t i = 0; i < sizeof CAPITALS / sizeof *CAPITALS && c >= CAPITALS[i].first; i++)
    if (c <= CAPITALS[i].last && (c - CAPITALS[i].first) % CAPITALS[i].step == 0) return c + CAPITALS[i].shift;
  return c;
}

char *text_fold(Arena *arena, const char *text) {
  char *folded = arena_text(arena, text, strlen(text));
  for (const char *next = text; *next;) {
    char *out = folded + (next - text);
    uint32_t character = text_next(&next);
    uint32_t lower = lower_case(character);
    if (lower == character) continue;
    // Both cases of every letter above take the same number of bytes.
    if (lower < 0x80) {
      out[0] = (char)lower;
    } else {
      out[0] = (char)(0xc0 | lower >> 6);
      out[1] = (char)(0x80 | (lower & 0x3f));
    }
  }
  return folded;
}

static bool is_digit(char c) { return isdigit((unsigned char)c); }

bool text_number(const char **text, double *value) {
  // The only part of a number that strtod reads by the locale is the point, so 12.5 is handed over as 125e-1.
  char pointless[MOST_DIGITS + 32];
  const char *next = *text;
  bool negative = *next == '-';
  if (*next == '-' || *next == '+') next++;
  int digits = 0;
  long exponent = 0;
  for (; is_digit(*next) && digits < MOST_DIGITS; next++) pointless[digits++] = *next;
  if (next[0] == '.' && next[1] != '.')
    for (next++; is_digit(*next) && digits < MOST_DIGITS; next++, exponent--) pointless[digits++] = *next;
  if (digits == 0) return false;
  if ((*next == 'e' || *next == 'E') && is_digit(next[1 + (next[1] == '-' || next[1] == '+')])) {
    char *end;
    exponent += (long)clamp((float)strtol(next + 1, &end, 10), -9999, 9999);
    next = end;
  }
  snprintf(pointless + digits, sizeof pointless - (size_t)digits, "e%ld", exponent);
  *value = strtod(pointless, NULL) * (negative ? -1 : 1);
  *text = next;
  return true;
}

// Counts insertions, deletions, changes and swaps of neighbours.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] =
          least_int(least_int(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        cost[i][j] = least_int(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  return cost[a_length][b_length];
}

static bool is_in_word(char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// As `dart` is in `dart.png` and `speed` in `max_speed`, but `at` is not in `path`.
static bool holds_word(const char *text, const char *word) {
  size_t length = strlen(word);
  for (const char *found = strstr(text, word); length && found; found = strstr(found + 1, word))
    if ((found == text || !is_in_word(found[-1])) && !is_in_word(found[length])) return true;
  return false;
}

// As `enemy` and `enemies` do: the shorter, but for its last letter, begins the longer.
static bool share_stem(const char *a, const char *b, int shorter) {
  return shorter >= 3 && strncmp(a, b, (size_t)greatest_int(3, shorter - 1)) == 0;
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
  const char *word = suggestion->word;
  if (strlen(word) > LONGEST_WORD || strlen(candidate) > LONGEST_WORD) return;
  int word_length = (int)strlen(word), candidate_length = (int)strlen(candidate);
  int distance = edit_distance(word, word_length, candidate, candidate_length);
  if (suggestion->nearest && distance >= suggestion->distance) return;
  // A wrong guess misleads more than none, so at most a third of the word may differ.
  int longer = greatest_int(word_length, candidate_length);
  if (distance * 3 <= longer || (distance == 1 && longer == 2) || holds_word(word, candidate) ||
      (word_length >= 3 && holds_word(candidate, word)) ||
      share_stem(word, candidate, least_int(word_length, candidate_length))) {
    suggestion->nearest = candidate;
    suggestion->distance = distance;
  }
}

const char *suggestion_text(Arena *arena, const Suggestion *suggestion) {
  return suggestion->nearest ? arena_format(arena, "; did you mean '%s'?", suggestion->nearest) : "";
}
