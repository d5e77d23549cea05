// A three-way merge of text, by lines.
#pragma once

#include "base/arena.h"

// `base` with both sides' changes, in `arena`; NULL if they changed the same or neighbouring lines differently.
const char *text_merge(Arena *arena, const char *base_text, const char *our_text, const char *their_text);
