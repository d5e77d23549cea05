#include "view/hud.h"

#include "view/banners.h"
#include "view/panels.h"
#include "view/style.h"

enum { CARD_TOP = 22, PLAYER_CARD_HEIGHT = 372, LOWER_CARD_TOP = 412, LOWER_CARD_HEIGHT = 206, MOST_SHIP_ICONS = 5 };

enum { UPPER_BAND = 86, LOWER_BAND = 52 };

typedef struct {
  StageView *view;
  Graphics *graphics;
  Canvas *canvas;
  const World *world;
  const HudInfo *info;
  bool has_bands; // a tall window leaves room above and below the view
} Hud;

static void draw_icon(const Hud *hud, int sprite_id, Vec2 at, float scale) {
  const Sprite *sprite = hud->view->art.of_level[sprite_id];
  if (!sprite) return;
  Pose pose = pose_at(at, scale);
  pose.frame = sprite->fps > 0 ? 0 : sprite->frames / 2; // a ship's level frame
  sprite_draw(hud->canvas, sprite, pose);
}

// `step` is negative to lay them out from the right.
static void draw_ship_icons(const Hud *hud, int index, Vec2 first, float step, float scale) {
  int lives = hud->world->players[index].standing.lives, shown = lives > MOST_SHIP_ICONS ? 1 : lives;
  for (int i = 0; i < shown; i++)
    draw_icon(hud, hud->world->level->rules.ship.sprites.items[index], vec2(first.x + (float)i * step, first.y), scale);
  if (shown < lives)
    graphics_text(hud->graphics, body_style(15, WHITE, step > 0 ? ALIGN_LEFT : ALIGN_RIGHT), first.x + step * 0.7f,
                  first.y, "×%d", lives);
}

static void draw_bomb_icons(const Hud *hud, const Standing *standing, Vec2 first, float step, float scale) {
  for (int i = 0; i < standing->bomb_count; i++)
    draw_icon(hud, level_bomb(hud->world->level, standing->bombs[i])->icon, vec2(first.x + (float)i * step, first.y),
              scale);
}

static void draw_power(const Hud *hud, const Weapon *weapon, int power, Rect area) {
  float pitch = area.width / (float)weapon->levels.count;
  for (int i = 0; i < weapon->levels.count; i++) {
    Colour colour = i < power ? RGB(weapon->colour) : faded(STEEL, 0.25f);
    canvas_bar(hud->canvas, (Rect){area.x + (float)i * pitch, area.y, pitch - 2.5f, area.height}, area.height * 0.35f,
               colour, i < power ? mixed(colour, WHITE, 0.5f) : colour);
  }
}

static int next_medal(const World *world, const Standing *standing) {
  const IdList *values = &world->level->rules.scoring.medals;
  return values->count ? values->items[least_int(standing->chain, values->count - 1)] : 0;
}

static const char *invitation(const Hud *hud, int index) {
  bool can_enter = hud->world->players[index].state == PLAYER_ABSENT || world_can_continue(hud->world, index);
  return can_enter ? hud->info->join_hints[index] : NULL;
}

static float pulse(const Hud *hud) { return 0.7f + 0.3f * sinf((float)hud->world->tick * 0.07f); }

static void draw_caption(const Hud *hud, Rect card, float y, const char *caption) {
  float width = graphics_text(hud->graphics, label_style(11, STEEL, ALIGN_LEFT), card.x, y, "%s", caption);
  canvas_bar(hud->canvas, (Rect){card.x + width + 7, y, card.width - width - 7, 0.8f}, 0, faded(STEEL, 0.5f),
             faded(STEEL, 0.08f));
}

static void draw_weapon_row(const Hud *hud, const Standing *standing, int slot, Rect card, float y) {
  draw_caption(hud, card, y, slot == SLOT_MAIN ? "WEAPON" : "MISSILE");
  if (!standing->weapon[slot]) {
    graphics_text(hud->graphics, body_style(14, faded(STEEL, 0.6f), ALIGN_LEFT), card.x, y + 27, "None");
    return;
  }
  const Weapon *weapon = level_weapon(hud->world->level, standing->weapon[slot]);
  draw_icon(hud, weapon->icon, vec2(card.x + 14, y + 27), 1);
  graphics_text(hud->graphics, fitted(display_style(14, RGB(weapon->colour), ALIGN_LEFT), card.width - 36), card.x + 36,
                y + 20, "%s", name_text(weapon->name ? weapon->name : "").text);
  draw_power(hud, weapon, standing->power[slot], (Rect){card.x + 35, y + 31, card.width - 36, 8});
}

static void draw_player_card(const Hud *hud, int index) {
  const Player *player = &hud->world->players[index];
  const Standing *standing = &player->standing;
  Colour accent = standing->has_joined ? player_colour(index) : STEEL;
  Rect card = panel_card(hud->graphics, (PanelSide)index, CARD_TOP, PLAYER_CARD_HEIGHT, index ? "PLAYER 2" : "PLAYER 1",
                         accent);
  float right = card.x + card.width, middle = card.x + card.width / 2;
  if (standing->has_joined)
    graphics_text(hud->graphics, fitted(display_style(28, GOLD, ALIGN_RIGHT), card.width), right, card.y + 28, "%s",
                  points_text(standing->score).text);
  if (player->state == PLAYER_ABSENT || player->state == PLAYER_OUT) {
    const Sprite *ship = hud->view->art.of_level[hud->world->level->rules.ship.sprites.items[index]];
    sprite_draw(
        hud->canvas, ship,
        (Pose){vec2(middle, card.y + 140), 0, {1.3f, 1.3f}, ship->frames / 2, (Colour){110, 135, 175, 110}, PAINT});
    const char *hint = invitation(hud, index), *headline = !hint ? (standing->has_joined ? "GAME OVER" : "")
                                                           : standing->has_joined ? "CONTINUE"
                                                                                  : "JOIN IN";
    graphics_text(hud->graphics, see_through(display_style(19, ICE, ALIGN_CENTRE), pulse(hud)), middle, card.y + 212,
                  "%s", headline);
    if (hint)
      graphics_text(hud->graphics, fitted(body_style(13, STEEL, ALIGN_CENTRE), card.width), middle, card.y + 236, "%s",
                    hint);
    return;
  }
  draw_caption(hud, card, card.y + 60, "SHIPS");
  draw_ship_icons(hud, index, vec2(card.x + 13, card.y + 87), least(29, (card.width - 26) / (MOST_SHIP_ICONS - 1)),
                  0.52f);
  draw_caption(hud, card, card.y + 117, "BOMBS");
  draw_bomb_icons(hud, standing, vec2(card.x + 11, card.y + 142), least(26, (card.width - 22) / (MAX_BOMBS - 1)),
                  0.82f);
  draw_weapon_row(hud, standing, SLOT_MAIN, card, card.y + 171);
  draw_weapon_row(hud, standing, SLOT_MISSILE, card, card.y + 230);
  draw_caption(hud, card, card.y + 289, "MEDAL CHAIN");
  graphics_text(hud->graphics, display_style(26, standing->chain ? GOLD : STEEL, ALIGN_LEFT), card.x + 2, card.y + 319,
                "%d", standing->chain);
  graphics_text(hud->graphics, label_style(10, STEEL, ALIGN_RIGHT), right, card.y + 310, "NEXT");
  graphics_text(hud->graphics, body_style(15, WHITE, ALIGN_RIGHT), right, card.y + 326, "%s",
                points_text(next_medal(hud->world, standing)).text);
}

static int64_t best_score(const Hud *hud) {
  int64_t best = hud->info->high_score;
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (hud->world->players[i].standing.best_score > best) best = hud->world->players[i].standing.best_score;
  return best;
}

static const char *best_score_title(const Hud *hud) { return hud->info->has_table ? "HIGH SCORE" : "BEST SCORE"; }

static void draw_record_card(const Hud *hud) {
  const World *world = hud->world;
  Rect card = panel_card(hud->graphics, PANEL_LEFT, LOWER_CARD_TOP, LOWER_CARD_HEIGHT, best_score_title(hud), AMBER);
  float right = card.x + card.width;
  graphics_text(hud->graphics, fitted(display_style(24, ICE, ALIGN_RIGHT), card.width), right, card.y + 28, "%s",
                points_text(best_score(hud)).text);
  draw_caption(hud, card, card.y + 62, "DIFFICULTY");
  graphics_text(hud->graphics, display_style(17, GOLD, ALIGN_LEFT), card.x, card.y + 86, "%s",
                name_text(DIFFICULTY_NAMES[world->setup.difficulty]).text);
  if (world->setup.second_loop)
    graphics_text(hud->graphics, label_style(11, ALARM, ALIGN_RIGHT), right, card.y + 87, "LOOP 2");
  draw_caption(hud, card, card.y + 120, "TIME");
  graphics_text(hud->graphics, display_style(17, ICE, ALIGN_LEFT), card.x, card.y + 144, "%s",
                clock_text(least_int(world->cleared, world->tick)).text);
  if (hud->info->mode)
    graphics_text(hud->graphics, label_style(11, AMBER, ALIGN_RIGHT), right, card.y + 145, "%s", hud->info->mode);
}

static void draw_stage_card(const Hud *hud) {
  Words title = hud->info->stage ? words_of("STAGE %d", hud->info->stage) : words_of("LEVEL");
  Rect card = panel_card(hud->graphics, PANEL_RIGHT, LOWER_CARD_TOP, LOWER_CARD_HEIGHT, title.text, RGB(0x4fd8b0));
  graphics_text(hud->graphics, fitted(display_style(18, ICE, ALIGN_LEFT), card.width), card.x, card.y + 24, "%s",
                name_text(hud->world->level->name).text);
  Rect track = {card.x + 16, card.y + 54, 4, card.height - 74};
  float ship = track.y + track.height * (1 - hud->view->progress);
  canvas_fill(hud->canvas, track, faded(STEEL, 0.3f));
  for (int i = 0; i <= 8; i++)
    canvas_fill(
        hud->canvas,
        (Rect){track.x - (i % 4 ? 3.0f : 6.0f), track.y + track.height * (float)i / 8, i % 4 ? 10.0f : 16.0f, 1},
        faded(STEEL, 0.6f));
  canvas_shade(hud->canvas, (Rect){track.x, ship, track.width, track.y + track.height - ship}, RGB(0x8affd8),
               RGB(0x1c7a70));
  draw_icon(hud, hud->world->level->rules.ship.sprites.items[0], vec2(track.x + track.width / 2, ship), 0.42f);
  float right = card.x + card.width;
  graphics_text(hud->graphics, label_style(11, STEEL, ALIGN_RIGHT), right, card.y + 94, "PROGRESS");
  graphics_text(hud->graphics, display_style(30, RGB(0x4fd8b0), ALIGN_RIGHT), right, card.y + 120, "%d%%",
                (int)(hud->view->progress * 100 + 0.5f));
}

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
    const char *hint = invitation(hud, index);
    if (hint)
      graphics_text(hud->graphics, see_through(fitted(body_style(12, ICE, align), 150), pulse(hud)), x,
                    standing->has_joined ? 50 : 29, "%s", hint);
    return;
  }
  draw_ship_icons(hud, index, vec2(x + inward * 9, 54), inward * 20, 0.36f);
  if (standing->chain) graphics_text(hud->graphics, label_style(11, GOLD, align), x, 75, "CHAIN %d", standing->chain);
  if (hud->info->is_covered_below) return;
  hud->canvas->shift.y = hud->has_bands ? LOWER_BAND : 0;
  draw_bomb_icons(hud, standing, vec2(x + inward * 10, VIEW_HEIGHT - 34), inward * 20, 0.68f);
  const Weapon *weapon = level_weapon(hud->world->level, standing->weapon[SLOT_MAIN]);
  draw_power(hud, weapon, standing->power[SLOT_MAIN], (Rect){index ? x - 88 : x, VIEW_HEIGHT - 17, 88, 6});
  if (standing->weapon[SLOT_MISSILE])
    draw_power(hud, level_weapon(hud->world->level, standing->weapon[SLOT_MISSILE]), standing->power[SLOT_MISSILE],
               (Rect){index ? x - 138 : x + 94, VIEW_HEIGHT - 17, 44, 6});
}

static void draw_inside(const Hud *hud) {
  if (!hud->has_bands) canvas_shade(hud->canvas, (Rect){0, 0, VIEW_WIDTH, 50}, faded(NIGHT, 0.5f), CLEAR_OF(NIGHT));
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (hud->world->players[i].standing.has_joined || invitation(hud, i)) draw_player_corners(hud, i);
  hud->canvas->shift.y = hud->has_bands ? -UPPER_BAND : 0;
  graphics_text(hud->graphics, label_style(11, ICE, ALIGN_CENTRE), VIEW_WIDTH / 2.0f, 12, "%s",
                hud->info->mode ? hud->info->mode : best_score_title(hud));
  graphics_text(hud->graphics, display_style(16, ICE, ALIGN_CENTRE), VIEW_WIDTH / 2.0f, 29, "%s",
                points_text(best_score(hud)).text);
  hud->canvas->shift.y = 0;
  canvas_bar(hud->canvas, (Rect){0, VIEW_HEIGHT - 2, VIEW_WIDTH * hud->view->progress, 2}, 0,
             faded(RGB(0x4fd8b0), 0.2f), RGB(0x8affd8));
}

void hud_draw(StageView *view, const World *world, const HudInfo *info) {
  Hud hud = {view,  view->graphics, &view->graphics->canvas,
             world, info,           view->graphics->canvas.window.y <= -UPPER_BAND};
  canvas_clip(hud.canvas, NULL);
  static const CardRow ROWS[] = {{CARD_TOP, PLAYER_CARD_HEIGHT}, {LOWER_CARD_TOP, LOWER_CARD_HEIGHT}};
  bool has_panels = panels_draw_backdrop_around(view->graphics, ROWS, COUNT_OF(ROWS));
  if (has_panels) {
    hud.graphics->font.is_on_dark = true;
    for (int i = 0; i < MAX_PLAYERS; i++) draw_player_card(&hud, i);
    draw_record_card(&hud);
    draw_stage_card(&hud);
    hud.graphics->font.is_on_dark = false;
  } else {
    draw_inside(&hud);
  }
  canvas_clip(hud.canvas, &VIEW_AREA);
  banners_draw(view, world, info->stage, has_panels || hud.has_bands ? 14 : 48);
  canvas_clip(hud.canvas, NULL);
}
