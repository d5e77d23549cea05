// One line of UTF-8 that is being typed, with its caret. It knows nothing of what the text is for.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { TEXT_BOX_BYTES = 400 };

typedef struct {
  char text[TEXT_BOX_BYTES];
  size_t caret;     // in bytes
  bool is_selected; // all of it, so that typing replaces it
} TextBox;

// It begins selected. False if the text is too long, or has several lines.
bool text_box_fill(TextBox *box, const char *text);

// Takes typed text, pasting, and the keys that erase or move the caret.
void text_box_handle(TextBox *box, const SDL_Event *event);
