#include "screens/control_text.h"

static void append(Words *words, const char *separator, const char *text) {
  if (*words->text) SDL_strlcat(words->text, separator, sizeof words->text);
  SDL_strlcat(words->text, text, sizeof words->text);
}

static Words movement_keys(const Binding *controls) {
  static const Control IN_ORDER[] = {CONTROL_UP, CONTROL_LEFT, CONTROL_DOWN, CONTROL_RIGHT};
  Words words = {0};
  for (int i = 0; i < COUNT_OF(IN_ORDER); i++) append(&words, " ", key_label(controls[IN_ORDER[i]].keys[0]));
  return strcmp(words.text, "Up Left Down Right") == 0 ? (Words){"Arrows"} : words;
}

Words control_text(const App *app, int player, Control control) {
  Words words = {0};
  if (player == EITHER_PLAYER && !input_is_on_keys(&app->input)) {
    append(&words, "",
           control == CONTROL_UP ? "Stick or d-pad" : button_label(app->settings.bindings.of[0][control].button));
    return words;
  }
  for (int i = 0; i < MAX_PLAYERS; i++) {
    const Binding *controls = app->settings.bindings.of[i];
    if (player != i && player != EITHER_PLAYER) continue;
    if (control == CONTROL_UP) append(&words, " or ", movement_keys(controls).text);
    for (int slot = 0; control != CONTROL_UP && slot < KEYS_FOR_A_CONTROL; slot++)
      if (controls[control].keys[slot]) append(&words, ", ", key_label(controls[control].keys[slot]));
  }
  return words;
}
