// UTF-8 characters, names that ignore letter case, numbers that ignore the locale, and "did you mean".
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

enum { REPLACEMENT_CHARACTER = 0xfffd };

// Reads one character and steps past it. A malformed byte reads as REPLACEMENT_CHARACTER.
uint32_t text_next(const char **text);

// Whether a terminal would obey the character instead of showing it.
static inline bool is_control_character(uint32_t c) { return c < ' ' || (c >= 0x7f && c < 0xa0); }

// A lower-case copy, for the alphabets that the game can show: Latin, Greek and Cyrillic.
char *text_fold(Arena *arena, const char *text);

// Reads a decimal number such as 12, -.5 or 1e3 and steps past it. A `..` after it is left unread.
bool text_number(const char **text, double *value);

// Finds the candidate nearest to a misspelt word. Start with `{.word = word}` and offer each candidate.
typedef struct {
  const char *word;
  const char *nearest; // NULL while nothing is near enough to be what was meant
  int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

// "; did you mean 'x'?", or "" if nothing came near.
const char *suggestion_text(Arena *arena, const Suggestion *suggestion);
