#include "view/banners.h"

#include "base/trig.h"
#include "view/style.h"

enum { TITLE_BEGINS = 20, TITLE_ENDS = 200, WARNING_TICKS = 200, FADE_TICKS = 16, MIDDLE = VIEW_WIDTH / 2 };

static float presence(float age, float lasts) {
  return eased(0, FADE_TICKS, age) * eased(lasts, lasts - FADE_TICKS, age);
}

static void draw_plate(Canvas *canvas, float y, float height, Colour edge, float opacity) {
  draw_band(canvas, y, height, faded(NIGHT, 0.72f * opacity));
  draw_band(canvas, y, 1.5f, faded(edge, opacity));
  draw_band(canvas, y + height - 1.5f, 1.5f, faded(edge, opacity));
}

static void draw_stage_title(Graphics *graphics, const World *world, int stage) {
  float age = (float)(world->tick - TITLE_BEGINS), opacity = presence(age, TITLE_ENDS - TITLE_BEGINS);
  if (opacity <= 0) return;
  float slide = 70 * (1 - eased(0, 2 * FADE_TICKS, age));
  draw_plate(&graphics->canvas, 120, 84, GOLD, opacity);
  TextStyle above = see_through(label_style(14, GOLD, ALIGN_CENTRE), opacity);
  if (stage)
    graphics_text(graphics, above, MIDDLE - slide, 141,
                  world->setup.second_loop ? "SECOND LOOP  •  STAGE %d" : "STAGE %d", stage);
  graphics_text(graphics, see_through(fitted(display_style(36, ICE, ALIGN_CENTRE), 400), opacity), MIDDLE + slide,
                stage ? 174 : 162, "%s", name_text(world->level->name).text);
}

enum { MOST_BOSSES_SHOWN = 3 };

typedef struct {
  const Enemy *of[MOST_BOSSES_SHOWN];
  int count;
} Bosses;

static Bosses find_bosses(const World *world) {
  Bosses bosses = {0};
  for (int i = 0; i < world->enemy_count && bosses.count < MOST_BOSSES_SHOWN; i++)
    if (level_enemy(world->level, world->enemies[i].type)->boss) bosses.of[bosses.count++] = &world->enemies[i];
  return bosses;
}

// With any that arrived together with it.
static Words names_arriving(const World *world, Bosses bosses, const Enemy *boss) {
  Words names = name_text(enemy_title(level_enemy(world->level, boss->type)));
  for (int i = bosses.count - 1; i >= 0; i--)
    if (bosses.of[i]->born == boss->born && bosses.of[i]->type != boss->type)
      names =
          words_of("%s AND %s", name_text(enemy_title(level_enemy(world->level, bosses.of[i]->type))).text, names.text);
  return names;
}

static void draw_warning(StageView *view, const World *world, Bosses bosses, const Enemy *boss) {
  enum { TOP = 226, HEIGHT = 112, STRIPE = 30 };
  Canvas *canvas = &view->graphics->canvas;
  float age = (float)(world->tick - boss->born), opacity = presence(age, WARNING_TICKS);
  if (opacity <= 0) return;
  float throb = view->settings->flashes ? 0.5f + 0.5f * sine(age * 6) : 0.7f;
  canvas_fill(canvas, (Rect){0, TOP, VIEW_WIDTH, HEIGHT}, faded(RGB(0x300404), opacity * 0.6f));
  for (int i = -2; i <= VIEW_WIDTH / STRIPE + 1; i++) {
    float crawl = fmodf(age * 1.2f, STRIPE);
    Colour stripe = faded(ALARM, opacity * 0.9f);
    canvas_bar(canvas, (Rect){(float)(i * STRIPE) + crawl, TOP, STRIPE / 2.0f, 12}, 10, stripe, stripe);
    canvas_bar(canvas, (Rect){(float)(i * STRIPE) - crawl, TOP + HEIGHT - 12, STRIPE / 2.0f, 12}, 10, stripe, stripe);
  }
  TextStyle headline = display_style(50, ALARM, ALIGN_CENTRE);
  headline.tracking = 0.14f;
  graphics_text(view->graphics, see_through(headline, opacity * lerp(0.55f, 1, throb)), MIDDLE, TOP + 46, "WARNING");
  graphics_text(view->graphics, see_through(fitted(label_style(14, RGB(0xffd0c0), ALIGN_CENTRE), 440), opacity), MIDDLE,
                TOP + 83, "%s APPROACHING", names_arriving(world, bosses, boss).text);
}

static void draw_gauge(Graphics *graphics, const World *world, const Enemy *boss, Rect gauge) {
  if (boss->seen == NEVER) return;
  Canvas *canvas = &graphics->canvas;
  float filled = eased(0, 60, (float)(world->tick - boss->seen));
  float label_y = gauge.y - 9;
  Rect left = gauge;
  left.width *= least(filled, world_health_left(world, boss));
  // A large boss lies behind its own name.
  canvas_bar(canvas, (Rect){gauge.x + 1, label_y - 7, gauge.width + 2, 15}, 3, faded(NIGHT, 0.6f), faded(NIGHT, 0.6f));
  graphics_text(graphics, fitted(label_style(11, WHITE, ALIGN_LEFT), gauge.width - 30), gauge.x + 2, label_y, "%s",
                name_text(enemy_title(level_enemy(world->level, boss->type))).text);
  canvas_bar(canvas, rect_grow(gauge, 1.5f), 3, faded(NIGHT, 0.8f), faded(NIGHT, 0.8f));
  canvas_bar(canvas, left, 2, ALARM, mixed(ALARM, GOLD, left.width / gauge.width));
  if (boss->leaves == NEVER || boss->state != ENEMY_ALIVE) return;
  int seconds = greatest_int(0, boss->leaves - world->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
  graphics_text(graphics, label_style(11, seconds <= 10 ? ALARM : ICE, ALIGN_RIGHT), gauge.x + gauge.width, label_y,
                "%d", seconds);
}

// Bosses that fight together have a gauge each, side by side.
static void draw_gauges(Graphics *graphics, const World *world, Bosses bosses, float top) {
  enum { LEFT = 120, WIDTH = 240, GAP = 12 };
  for (int i = 0; i < bosses.count; i++) {
    float pitch = (float)(WIDTH + GAP) / (float)bosses.count;
    draw_gauge(graphics, world, bosses.of[i], (Rect){LEFT + (float)i * pitch, top + 12, pitch - GAP, 6});
  }
}

static void draw_tally(Graphics *graphics, const World *world) {
  static const char *const LABELS[TALLY_ROWS] = {"STAGE", "MEDALS", "BOMBS LEFT", "NO SHIP LOST", "BONUS"};
  float age = (float)(world->tick - world->cleared), opacity = presence(age - TALLY_BEGINS, TALLY_ENDS - TALLY_BEGINS);
  if (opacity <= 0) return;
  draw_plate(&graphics->canvas, 140, 264, GOLD, opacity);
  graphics_text(graphics, see_through(display_style(40, GOLD, ALIGN_CENTRE), opacity), MIDDLE, 182, "STAGE CLEAR");
  bool are_two = world->players[0].standing.lives > 0 && world->players[1].standing.lives > 0;
  for (int row = 0; row < TALLY_ROWS; row++) {
    bool is_total = row == TALLY_ROWS - 1;
    float shown = opacity * eased(0, 8, age - (float)(TALLY_FIRST_ROW + row * TALLY_ROW_GAP)),
          y = 236 + (float)row * 30 + (is_total ? 14.0f : 0);
    if (is_total) draw_band(&graphics->canvas, y - 22, 1, faded(STEEL, shown));
    graphics_text(graphics, see_through(label_style(15, is_total ? GOLD : ICE, ALIGN_LEFT), shown), are_two ? 62 : 110,
                  y, "%s", LABELS[row]);
    for (int i = 0; i < MAX_PLAYERS; i++) {
      const Tally *tally = &world->players[i].tally;
      const int64_t values[TALLY_ROWS] = {tally->clear, tally->medals, tally->bombs, tally->no_miss,
                                          tally->clear + tally->medals + tally->bombs + tally->no_miss};
      TextStyle style = display_style(is_total ? 22 : 18,
                                      are_two    ? player_colour(i)
                                      : is_total ? GOLD
                                                 : WHITE,
                                      ALIGN_RIGHT);
      if (world->players[i].standing.lives > 0)
        graphics_text(graphics, see_through(style, shown), are_two ? 312 + (float)i * 106 : 370, y, "%s",
                      points_text(values[row]).text);
    }
  }
}

void banners_draw(StageView *view, const World *world, int stage, float top) {
  const Enemy *boss = world_enemy(world, world->boss);
  if (world_is_cleared(world))
    draw_tally(view->graphics, world);
  else if (!boss)
    draw_stage_title(view->graphics, world, stage);
  if (!boss) return;
  Bosses bosses = find_bosses(world);
  if (boss->arrival == CAME_IN_WAVE) draw_warning(view, world, bosses, boss);
  draw_gauges(view->graphics, world, bosses, top);
}
