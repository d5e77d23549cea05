// The HUD of a wide window: a card for each player, for the record and for the stage.
#include "view/hud_parts.h"
#include "view/panels.h"

enum { CARD_TOP = 22, PLAYER_CARD_HEIGHT = 372, LOWER_CARD_TOP = 412, LOWER_CARD_HEIGHT = 206 };

static int next_medal(const World *world, const Standing *standing) {
  const IdList *values = &world->level->rules.scoring.medals;
  return values->count ? values->items[least_int(standing->chain, values->count - 1)] : 0;
}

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
  hud_draw_icon(hud, weapon->icon, vec2(card.x + 14, y + 27), 1);
  graphics_text(hud->graphics, fitted(display_style(14, RGB(weapon->colour), ALIGN_LEFT), card.width - 36), card.x + 36,
                y + 20, "%s", name_text(weapon->name ? weapon->name : "").text);
  hud_draw_power(hud, weapon, standing->power[slot], (Rect){card.x + 35, y + 31, card.width - 36, 8});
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
    const char *hint = hud_invitation(hud, index), *headline = !hint ? (standing->has_joined ? "GAME OVER" : "")
                                                               : standing->has_joined ? "CONTINUE"
                                                                                      : "JOIN IN";
    graphics_text(hud->graphics, see_through(display_style(19, ICE, ALIGN_CENTRE), hud_pulse(hud)), middle,
                  card.y + 212, "%s", headline);
    if (hint)
      graphics_text(hud->graphics, fitted(body_style(13, STEEL, ALIGN_CENTRE), card.width), middle, card.y + 236, "%s",
                    hint);
    return;
  }
  draw_caption(hud, card, card.y + 60, "SHIPS");
  hud_draw_ships(hud, index, vec2(card.x + 13, card.y + 87), least(29, (card.width - 26) / (MOST_SHIP_ICONS - 1)),
                 0.52f);
  draw_caption(hud, card, card.y + 117, "BOMBS");
  hud_draw_bombs(hud, standing, vec2(card.x + 11, card.y + 142), least(26, (card.width - 22) / (MAX_BOMBS - 1)), 0.82f);
  draw_weapon_row(hud, standing, SLOT_MAIN, card, card.y + 171);
  draw_weapon_row(hud, standing, SLOT_MISSILE, card, card.y + 230);
  draw_caption(hud, card, card.y + 289, "MEDAL CHAIN");
  graphics_text(hud->graphics, display_style(26, standing->chain ? GOLD : STEEL, ALIGN_LEFT), card.x + 2, card.y + 319,
                "%d", standing->chain);
  graphics_text(hud->graphics, label_style(10, STEEL, ALIGN_RIGHT), right, card.y + 310, "NEXT");
  graphics_text(hud->graphics, body_style(15, WHITE, ALIGN_RIGHT), right, card.y + 326, "%s",
                points_text(next_medal(hud->world, standing)).text);
}

static void draw_record_card(const Hud *hud) {
  const World *world = hud->world;
  Rect card =
      panel_card(hud->graphics, PANEL_LEFT, LOWER_CARD_TOP, LOWER_CARD_HEIGHT, hud_best_score_title(hud), AMBER);
  float right = card.x + card.width;
  graphics_text(hud->graphics, fitted(display_style(24, ICE, ALIGN_RIGHT), card.width), right, card.y + 28, "%s",
                points_text(hud_best_score(hud)).text);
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
  hud_draw_icon(hud, hud->world->level->rules.ship.sprites.items[0], vec2(track.x + track.width / 2, ship), 0.42f);
  float right = card.x + card.width;
  graphics_text(hud->graphics, label_style(11, STEEL, ALIGN_RIGHT), right, card.y + 94, "PROGRESS");
  graphics_text(hud->graphics, display_style(30, RGB(0x4fd8b0), ALIGN_RIGHT), right, card.y + 120, "%d%%",
                (int)(hud->view->progress * 100 + 0.5f));
}

bool hud_draw_cards(const Hud *hud) {
  static const CardRow ROWS[] = {{CARD_TOP, PLAYER_CARD_HEIGHT}, {LOWER_CARD_TOP, LOWER_CARD_HEIGHT}};
  if (!panels_draw_backdrop_around(hud->graphics, ROWS, COUNT_OF(ROWS))) return false;
  hud->graphics->font.is_on_dark = true;
  for (int i = 0; i < MAX_PLAYERS; i++) draw_player_card(hud, i);
  draw_record_card(hud);
  draw_stage_card(hud);
  hud->graphics->font.is_on_dark = false;
  return true;
}
