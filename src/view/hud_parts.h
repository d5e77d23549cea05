// What the HUD's two layouts share: cards beside the view on a wide window, and corners within it on any other.
#pragma once

#include "view/stage_view.h"
#include "view/style.h"

enum { MOST_SHIP_ICONS = 5, UPPER_BAND = 86, LOWER_BAND = 52 };

typedef struct {
  StageView *view;
  Graphics *graphics;
  Canvas *canvas;
  const World *world;
  const HudInfo *info;
  bool has_bands; // a tall window leaves room above and below the view
} Hud;

// hud.c
void hud_draw_icon(const Hud *hud, int sprite_id, Vec2 at, float scale);
// `step` is negative to lay them out from the right.
void hud_draw_ships(const Hud *hud, int index, Vec2 first, float step, float scale);
void hud_draw_bombs(const Hud *hud, const Standing *standing, Vec2 first, float step, float scale);
void hud_draw_power(const Hud *hud, const Weapon *weapon, int power, Rect area);
const char *hud_invitation(const Hud *hud, int index);
float hud_pulse(const Hud *hud);
int64_t hud_best_score(const Hud *hud);
const char *hud_best_score_title(const Hud *hud);

// hud_cards.c: draws what surrounds the view, and says whether there was room for the cards
bool hud_draw_cards(const Hud *hud);

// hud_corners.c
void hud_draw_corners(const Hud *hud);
