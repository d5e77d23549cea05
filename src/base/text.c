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
      {0x179, 0x17d, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37}, {0x38c, 0x38c, 1, 64},
      {0x38e, 0x38f, 1, 63}, {0x391, 0x3ab, 1, 32}, {0x3c2, 0x3c2, 1, 1},  {0x400, 0x40f, 1, 80},
      {0x410, 0x42f, 1, 32}, {0x490, 0x490, 1, 1},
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

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
  size_t word_length = strlen(suggestion->word), candidate_length = strlen(candidate);
  if (word_length > LONGEST_WORD || candidate_length > LONGEST_WORD) return;
  int distance = edit_distance(suggestion->word, (int)word_length, candidate, (int)candidate_length);
  int longer = greatest_int((int)word_length, (int)candidate_length);
  bool plausible = distance * 2 <= longer || (word_length >= 3 && strstr(candidate, suggestion->word));
  if (plausible && (!suggestion->nearest || distance < suggestion->distance)) {
    suggestion->nearest = candidate;
    suggestion->distance = distance;
  }
}
