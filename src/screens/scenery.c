// What is behind the title and its menus: a flight over the coast, and on a wide window the keys and the best scores.
#include "base/trig.h"
#include "screens/control_text.h"
#include "screens/menu.h"
#include "view/craft.h"
#include "view/panels.h"
#include "view/sky.h"

static const double FIRST_SCROLLED = 760, SCROLL_A_TICK = 0.5;
static const double TOUR_LENGTH = 5500; // then it begins again, under cover of a fade
static const float FADE_LENGTH = 24;

static void draw_landscape(App *app, float ticks) {
  Canvas *canvas = &app->graphics->canvas;
  double toured = fmod(ticks * SCROLL_A_TICK, TOUR_LENGTH), scrolled = FIRST_SCROLLED + toured;
  // The title's first frame does not wait for the landscape, which then fades in.
  if (app->has_drawn) {
    ground_draw(graphics_ground(app->graphics, "coast"), canvas, scrolled, ticks, WHITE);
    clouds_draw(canvas, graphics_sprite(app->graphics, "cloud"), &(Weather)FAIR_WEATHER, scrolled, 0);
  }
  app->has_drawn = true;
  float from_join = (float)fmin(toured, TOUR_LENGTH - toured);
  if (from_join < FADE_LENGTH) canvas_fill(canvas, VIEW_AREA, faded(NIGHT, 1 - from_join / FADE_LENGTH));
}

void scenery_draw_flight(App *app, Vec2 at, int jets, float ticks, bool casts_shadows) {
  Graphics *graphics = app->graphics;
  Burn burn = {graphics_sprite(graphics, "exhaust"), graphics_sprite(graphics, "glow"), ticks, 1.3f};
  for (int i = jets - 1; i >= 0; i--) {
    const Sprite *jet = graphics_sprite(graphics, i ? "jet_blue" : "jet");
    float phase = ticks * 0.9f - (float)i * 40;
    Pose pose = pose_at(
        vec2(at.x + (float)(2 * i + 1 - jets) * 36 + 46 * sine(phase), at.y + (float)i * 22 + 6 * sine(phase * 1.7)),
        1);
    pose.frame = (int)((float)(jet->frames - 1) * (0.5f + 0.3f * sine(phase + 90)) + 0.5f);
    if (casts_shadows) sprite_draw_shadow(&graphics->canvas, jet, pose, jet->altitude);
    craft_draw(&graphics->canvas, jet, pose, ticks);
    craft_draw_flames(&graphics->canvas, jet, pose, burn);
  }
}

static void draw_controls_card(App *app) {
  static const Control SHOWN[] = {CONTROL_UP, CONTROL_FIRE, CONTROL_BOMB, CONTROL_FOCUS};
  Rect card = panel_card(app->graphics, PANEL_LEFT, 180, 280, "CONTROLS", ICE);
  for (int i = 0; i <= COUNT_OF(SHOWN); i++) {
    float y = card.y + 22 + (float)i * 49;
    bool is_pause = i == COUNT_OF(SHOWN);
    const char *pause = input_is_on_keys(&app->input) ? "Esc" : "Start";
    graphics_text(app->graphics, label_style(11, STEEL, ALIGN_LEFT), card.x, y, "%s",
                  is_pause ? "PAUSE"
                  : i      ? name_text(CONTROL_NAMES[SHOWN[i]]).text
                           : "MOVE");
    graphics_text(app->graphics, fitted(body_style(15, WHITE, ALIGN_LEFT), card.width), card.x, y + 19, "%s",
                  is_pause ? pause : control_text(app, EITHER_PLAYER, SHOWN[i]).text);
  }
}

static void draw_scores_card(App *app) {
  enum { SHOWN = 7 };
  int difficulty = app->settings.difficulty;
  Rect card = panel_card(app->graphics, PANEL_RIGHT, 180, 280, "BEST PILOTS", AMBER);
  graphics_text(app->graphics, label_style(11, STEEL, ALIGN_LEFT), card.x, card.y + 22, "%s",
                name_text(DIFFICULTY_NAMES[difficulty]).text);
  for (int i = 0; i < SHOWN; i++) {
    const Score *score = &app->scores.best[difficulty][i];
    bool is_set = i < app->scores.count[difficulty];
    float y = card.y + 52 + (float)i * 30;
    Colour colour = !is_set ? faded(STEEL, 0.5f) : i ? WHITE : GOLD;
    graphics_text(app->graphics, body_style(14, colour, ALIGN_LEFT), card.x, y, "%d  %s", i + 1,
                  is_set ? score->initials : "– – –");
    graphics_text(app->graphics, fitted(body_style(14, colour, ALIGN_RIGHT), card.width - 56), card.x + card.width, y,
                  "%s", points_text(is_set ? score->points : 0).text);
  }
}

void scenery_draw(App *app, float blend) {
  Canvas *canvas = &app->graphics->canvas;
  float ticks = (float)app->scenery_ticks + blend;
  canvas_clip(canvas, &VIEW_AREA);
  draw_landscape(app, ticks);
  if (app_page(app)->type == &TITLE_PAGE) scenery_draw_flight(app, vec2(MIDDLE, 246), MAX_PLAYERS, ticks, true);
  canvas_clip(canvas, NULL);
  if (!panels_draw_backdrop(app->graphics)) return;
  draw_controls_card(app);
  draw_scores_card(app);
}
