#include "view/style.h"

#include <inttypes.h>
#include <stdio.h>

Words words_of(const char *format, ...) {
  Words words;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(words.text, sizeof words.text, format, arguments);
  va_end(arguments);
  return words;
}

Words clock_text(int64_t ticks) {
  int seconds = (int)(ticks / TICKS_PER_SECOND);
  return words_of("%d:%02d", seconds / 60, seconds % 60);
}

Words points_text(int64_t points) {
  char digits[24];
  int count = snprintf(digits, sizeof digits, "%" PRId64, points), length = 0;
  Words words = {0};
  for (int i = 0; i < count; i++) {
    if (i && (count - i) % 3 == 0) words.text[length++] = ',';
    words.text[length++] = digits[i];
  }
  return words;
}

Words name_text(const char *name) {
  Words words;
  SDL_utf8strlcpy(words.text, name, sizeof words.text);
  // Only names in plain ASCII are capitalised, since half a word in capitals would look worse than none.
  bool is_ascii = SDL_utf8strlen(words.text) == strlen(words.text);
  for (char *c = words.text; *c; c++) *c = (char)(*c == '_' ? ' ' : is_ascii ? SDL_toupper(*c) : *c);
  return words;
}

void draw_band(Canvas *canvas, float y, float height, Colour colour) {
  enum { FADE = 130 };
  canvas_bar(canvas, (Rect){0, y, FADE, height}, 0, CLEAR_OF(colour), colour);
  canvas_fill(canvas, (Rect){FADE, y, VIEW_WIDTH - 2 * FADE, height}, colour);
  canvas_bar(canvas, (Rect){VIEW_WIDTH - FADE, y, FADE, height}, 0, colour, CLEAR_OF(colour));
}
