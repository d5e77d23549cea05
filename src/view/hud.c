#include "view/hud.h"

#include "view/banners.h"
#include "view/hud_parts.h"

void hud_draw_icon(const Hud *hud, int sprite_id, Vec2 at, float scale) {
  const Sprite *sprite = hud->view->art.of_level[sprite_id];
  if (!sprite) return;
  Pose pose = pose_at(at, scale);
  pose.frame = sprite->fps > 0 ? 0 : sprite->frames / 2; // a ship's level frame
  sprite_draw(hud->canvas, sprite, pose);
}

void hud_draw_ships(const Hud *hud, int index, Vec2 first, float step, float scale) {
  int lives = hud->world->players[index].standing.lives, shown = lives > MOST_SHIP_ICONS ? 1 : lives;
  for (int i = 0; i < shown; i++)
    hud_draw_icon(hud, hud->world->level->rules.ship.sprites.items[index], vec2(first.x + (float)i * step, first.y),
                  scale);
  if (shown < lives)
    graphics_text(hud->graphics, body_style(15, WHITE, step > 0 ? ALIGN_LEFT : ALIGN_RIGHT), first.x + step * 0.7f,
                  first.y, "×%d", lives);
}

void hud_draw_bombs(const Hud *hud, const Standing *standing, Vec2 first, float step, float scale) {
  for (int i = 0; i < standing->bomb_count; i++)
    hud_draw_icon(hud, level_bomb(hud->world->level, standing->bombs[i])->icon,
                  vec2(first.x + (float)i * step, first.y), scale);
}

void hud_draw_power(const Hud *hud, const Weapon *weapon, int power, Rect area) {
  float pitch = area.width / (float)weapon->levels.count;
  for (int i = 0; i < weapon->levels.count; i++) {
    Colour colour = i < power ? RGB(weapon->colour) : faded(STEEL, 0.25f);
    canvas_bar(hud->canvas, (Rect){area.x + (float)i * pitch, area.y, pitch - 2.5f, area.height}, area.height * 0.35f,
               colour, i < power ? mixed(colour, WHITE, 0.5f) : colour);
  }
}

const char *hud_invitation(const Hud *hud, int index) {
  bool can_enter = hud->world->players[index].state == PLAYER_ABSENT || world_can_continue(hud->world, index);
  return can_enter ? hud->info->join_hints[index] : NULL;
}

float hud_pulse(const Hud *hud) { return 0.7f + 0.3f * sinf((float)hud->world->tick * 0.07f); }

int64_t hud_best_score(const Hud *hud) {
  int64_t best = hud->info->high_score;
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (hud->world->players[i].standing.best_score > best) best = hud->world->players[i].standing.best_score;
  return best;
}

const char *hud_best_score_title(const Hud *hud) { return hud->info->has_table ? "HIGH SCORE" : "BEST SCORE"; }

void hud_draw(StageView *view, const World *world, const HudInfo *info) {
  Hud hud = {view,  view->graphics, &view->graphics->canvas,
             world, info,           view->graphics->canvas.window.y <= -UPPER_BAND};
  canvas_clip(hud.canvas, NULL);
  bool has_cards = hud_draw_cards(&hud);
  if (!has_cards) hud_draw_corners(&hud);
  canvas_clip(hud.canvas, &VIEW_AREA);
  banners_draw(view, world, info->stage, has_cards || hud.has_bands ? 14 : 48);
  canvas_clip(hud.canvas, NULL);
}
