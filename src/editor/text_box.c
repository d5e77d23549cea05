#include "editor/text_box.h"

bool text_box_fill(TextBox *box, const char *text) {
  if (strpbrk(text, "\r\n") || strlen(text) >= sizeof box->text) return false;
  box->caret = SDL_strlcpy(box->text, text, sizeof box->text);
  box->is_selected = true;
  return true;
}

static void insert(TextBox *box, const char *text) {
  if (box->is_selected) *box->text = box->caret = 0;
  box->is_selected = false;
  size_t length = strcspn(text, "\r\n"), rest = strlen(box->text + box->caret) + 1;
  if (box->caret + length + rest > sizeof box->text) return;
  memmove(box->text + box->caret + length, box->text + box->caret, rest);
  memcpy(box->text + box->caret, text, length);
  box->caret += length;
}

// One character on from the caret, either way.
static size_t neighbour(const TextBox *box, int direction) {
  size_t at = box->caret;
  if (direction < 0 ? at == 0 : !box->text[at]) return at;
  do at += (size_t)direction;
  while (at && (box->text[at] & 0xc0) == 0x80);
  return at;
}

static void erase(TextBox *box, int direction) {
  size_t other = neighbour(box, direction), from = direction < 0 ? other : box->caret,
         to = direction < 0 ? box->caret : other;
  memmove(box->text + from, box->text + to, strlen(box->text + to) + 1);
  box->caret = from;
  insert(box, "");
}

static void move_caret(TextBox *box, size_t to) {
  box->caret = to;
  box->is_selected = false;
}

static void paste(TextBox *box) {
  char *pasted = SDL_GetClipboardText();
  if (pasted) insert(box, pasted);
  SDL_free(pasted);
}

void text_box_handle(TextBox *box, const SDL_Event *event) {
  if (event->type == SDL_TEXTINPUT) insert(box, event->text.text);
  if (event->type != SDL_KEYDOWN) return;
  if (event->key.keysym.sym == SDLK_v && event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) paste(box);
  switch (event->key.keysym.sym) {
  case SDLK_BACKSPACE: erase(box, -1); break;
  case SDLK_DELETE: erase(box, 1); break;
  case SDLK_LEFT: move_caret(box, neighbour(box, -1)); break;
  case SDLK_RIGHT: move_caret(box, neighbour(box, 1)); break;
  case SDLK_HOME: move_caret(box, 0); break;
  case SDLK_END: move_caret(box, strlen(box->text)); break;
  default: break;
  }
}
