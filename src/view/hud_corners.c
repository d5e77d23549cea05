// The HUD of a narrow window: in the corners of the view, or in the bands above and below it if there are any.
#include "view/hud_parts.h"

// One corner at the top and one at the bottom, mirrored for the second player.
static void draw_player_corners(const Hud *hud, int index) {
  enum { INSET = 10 };
  const Player *player = &hud->world->players[index];
  const Standing *standing = &player->standing;
  hud->canvas->shift.y = hud->has_bands ? -UPPER_BAND : 0;
  float x = index ? VIEW_WIDTH - INSET : INSET, inward = index ? -1 : 1;
  Align align = index ? ALIGN_RIGHT : ALIGN_LEFT;
  graphics_text(hud->graphics, label_style(11, standing->has_joined ? player_colour(index) : ICE, align), x, 12,
                "PLAYER %d", index + 1);
  if (standing->has_joined)
    graphics_text(hud->graphics, display_style(20, GOLD, align), x, 30, "%s", points_text(standing->score).text);
  if (player->state == PLAYER_ABSENT || player->state == PLAYER_OUT) {
    const char *hint = hud_invitation(hud, index);
    if (hint)
      graphics_text(hud->graphics, see_through(fitted(body_style(12, ICE, align), 150), hud_pulse(hud)), x,
                    standing->has_joined ? 50 : 29, "%s", hint);
    return;
  }
  hud_draw_ships(hud, index, vec2(x + inward * 9, 54), inward * 20, 0.36f);
  if (standing->chain) graphics_text(hud->graphics, label_style(11, GOLD, align), x, 75, "CHAIN %d", standing->chain);
  if (hud->info->is_covered_below) return;
  hud->canvas->shift.y = hud->has_bands ? LOWER_BAND : 0;
  hud_draw_bombs(hud, standing, vec2(x + inward * 10, VIEW_HEIGHT - 34), inward * 20, 0.68f);
  const Weapon *weapon = level_weapon(hud->world->level, standing->weapon[SLOT_MAIN]);
  hud_draw_power(hud, weapon, standing->power[SLOT_MAIN], (Rect){index ? x - 88 : x, VIEW_HEIGHT - 17, 88, 6});
  if (standing->weapon[SLOT_MISSILE])
    hud_draw_power(hud, level_weapon(hud->world->level, standing->weapon[SLOT_MISSILE]), standing->power[SLOT_MISSILE],
                   (Rect){index ? x - 138 : x + 94, VIEW_HEIGHT - 17, 44, 6});
}

void hud_draw_corners(const Hud *hud) {
  if (!hud->has_bands) canvas_shade(hud->canvas, (Rect){0, 0, VIEW_WIDTH, 50}, faded(NIGHT, 0.5f), CLEAR_OF(NIGHT));
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (hud->world->players[i].standing.has_joined || hud_invitation(hud, i)) draw_player_corners(hud, i);
  hud->canvas->shift.y = hud->has_bands ? -UPPER_BAND : 0;
  graphics_text(hud->graphics, label_style(11, ICE, ALIGN_CENTRE), VIEW_WIDTH / 2.0f, 12, "%s",
                hud->info->mode ? hud->info->mode : hud_best_score_title(hud));
  graphics_text(hud->graphics, display_style(16, ICE, ALIGN_CENTRE), VIEW_WIDTH / 2.0f, 29, "%s",
                points_text(hud_best_score(hud)).text);
  hud->canvas->shift.y = 0;
  canvas_bar(hud->canvas, (Rect){0, VIEW_HEIGHT - 2, VIEW_WIDTH * hud->view->progress, 2}, 0,
             faded(RGB(0x4fd8b0), 0.2f), RGB(0x8affd8));
}
