// How to play, and the credits.
#include "screens/menu.h"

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
  if (player == EITHER_PLAYER && app->input.last_device >= FIRST_PAD) {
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

static void draw_help(App *app, const Page *page) {
  (void)page;
  static const struct {
    Control control;
    const char *label;
  } CONTROLS[] = {
      {CONTROL_UP, "Move"}, {CONTROL_FIRE, "Fire"}, {CONTROL_BOMB, "Bomb"}, {CONTROL_FOCUS, "Focus: fly slowly"}};
  static const struct {
    const char *sprite, *meaning;
  } PICKUPS[] = {
      {"item_vulcan", "Vulcan: wide"},   {"item_laser", "Laser: strong"},    {"item_beam", "Beam: locks on"},
      {"item_full_power", "Full power"}, {"item_missile", "Heavy missiles"}, {"item_homing", "Homing missiles"},
      {"item_blast", "Blast bomb"},      {"item_cluster", "Cluster bomb"},   {"item_medal", "Medal"},
      {"item_life", "Extra ship"}};
  static const char *const ADVICE[] = {
      "Only the dot at the middle of your ship can be hit.",     "The same pickup adds power. Another one switches.",
      "A bomb just after a hit still saves the ship.",           "Medals grow in value until you miss one.",
      "Destroy enemies quickly for up to four times the score.", "Every stage hides something. Shoot the landmarks.",
  };
  menu_draw_sheet(app, "HOW TO PLAY");
  menu_draw_caption(app, 104, "CONTROLS");
  for (int i = 0; i < COUNT_OF(CONTROLS); i++)
    menu_draw_fact(app, 128 + (float)i * 23, CONTROLS[i].label,
                   control_text(app, EITHER_PLAYER, CONTROLS[i].control).text);
  menu_draw_caption(app, 230, "PICKUPS");
  for (int i = 0; i < COUNT_OF(PICKUPS); i++) {
    int row = i / 2;
    const Sprite *sprite = graphics_sprite(app->graphics, PICKUPS[i].sprite);
    Pose pose = pose_at(vec2((i % 2 ? MIDDLE + 10.0f : MENU_LEFT_EDGE) + 16, 262 + (float)row * 35), 1);
    sprite_draw(&app->graphics->canvas, sprite, pose);
    graphics_text(app->graphics, body_style(15, WHITE, ALIGN_LEFT), pose.at.x + 26, pose.at.y, "%s",
                  PICKUPS[i].meaning);
  }
  menu_draw_caption(app, 440, "STAY ALIVE, SCORE HIGH");
  for (int i = 0; i < COUNT_OF(ADVICE); i++)
    graphics_text(app->graphics, fitted(body_style(14, ICE, ALIGN_LEFT), MENU_RIGHT_EDGE - MENU_LEFT_EDGE),
                  MENU_LEFT_EDGE, 465 + (float)i * 23, "%s", ADVICE[i]);
  menu_draw_hint(app, "Esc  Back", "B  Back");
}

const PageType HELP_PAGE = {"How to play", .act = menu_act_as_notice, .draw = draw_help};

static void draw_credits(App *app, const Page *page) {
  (void)page;
  static const char *const CREDITS[][3] = {
      {"CODE, ART, MUSIC AND STAGES", "The Squall maintainers", "Model-written. Free software under the zlib licence"},
      {"TYPEFACE", "Made from Play Bold, by Jonas Hecksher", "SIL Open Font License 1.1"},
      {"INSTRUMENTS", "Fluid (R3) GM, by Frank Wen and Toby Smithe", "MIT licence"},
      {"BUILT ON", "SDL, SDL_image, SDL_mixer, libyaml, Expat, zlib",
       "Art rendered with POV-Ray, sound with FluidSynth and Csound"},
  };
  menu_draw_sheet(app, "CREDITS");
  sprite_draw(&app->graphics->canvas, graphics_sprite(app->graphics, "logo"), pose_at(vec2(MIDDLE, 148), 0.56f));
  graphics_text(app->graphics, label_style(12, STEEL, ALIGN_CENTRE), MIDDLE, 204, "VERSION %s", SQUALL_VERSION);
  for (int i = 0; i < COUNT_OF(CREDITS); i++) {
    float y = 254 + (float)i * 86;
    graphics_text(app->graphics, label_style(12, AMBER, ALIGN_CENTRE), MIDDLE, y, "%s", CREDITS[i][0]);
    graphics_text(app->graphics, body_style(17, WHITE, ALIGN_CENTRE), MIDDLE, y + 23, "%s", CREDITS[i][1]);
    graphics_text(app->graphics, body_style(13, STEEL, ALIGN_CENTRE), MIDDLE, y + 44, "%s", CREDITS[i][2]);
  }
  menu_draw_hint(app, "Esc  Back", "B  Back");
}

const PageType CREDITS_PAGE = {"Credits", .act = menu_act_as_notice, .draw = draw_credits};
