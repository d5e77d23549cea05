// The credits.
#include "screens/menu.h"

static void draw(App *app, const Page *page) {
  (void)page;
  static const char *const CREDITS[][3] = {
      {"CODE, ART, MUSIC AND STAGES", "The Squall maintainers", "Model-written. Free software under the zlib licence"},
      {"TYPEFACE", "Made from Play Bold, by Jonas Hecksher", "SIL Open Font License 1.1"},
      {"INSTRUMENTS", "Fluid (R3) GM, by Frank Wen and Toby Smithe", "MIT licence"},
      {"BUILT ON", "SDL, SDL_image, SDL_mixer, libyaml, Expat, zlib",
       "Art rendered with POV-Ray, sound with FluidSynth and Csound"},
  };
  menu_draw_sheet(app, "CREDITS");
  sprite_draw(&app->graphics->canvas, graphics_logo(app->graphics), pose_at(vec2(MIDDLE, 148), 0.56f));
  graphics_text(app->graphics, label_style(12, STEEL, ALIGN_CENTRE), MIDDLE, 204, "VERSION %s", SQUALL_VERSION);
  for (int i = 0; i < COUNT_OF(CREDITS); i++) {
    float y = 254 + (float)i * 86;
    graphics_text(app->graphics, label_style(12, AMBER, ALIGN_CENTRE), MIDDLE, y, "%s", CREDITS[i][0]);
    graphics_text(app->graphics, body_style(17, WHITE, ALIGN_CENTRE), MIDDLE, y + 23, "%s", CREDITS[i][1]);
    graphics_text(app->graphics, body_style(13, STEEL, ALIGN_CENTRE), MIDDLE, y + 44, "%s", CREDITS[i][2]);
  }
  menu_draw_hint(app, "Esc  Back", "B  Back");
}

const PageType CREDITS_PAGE = {"Credits", .act = menu_act_as_notice, .draw = draw};
