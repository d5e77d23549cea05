// How to play.
#include "screens/control_text.h"
#include "screens/menu.h"

static void draw(App *app, const Page *page) {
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

const PageType HELP_PAGE = {"How to play", .act = menu_act_as_notice, .draw = draw};
