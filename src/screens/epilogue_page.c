// What follows a campaign's last stage: the flight home over every stage in turn, each with its boss, and thanks.
#include "screens/menu.h"
#include "view/panels.h"
#include "view/portrait.h"
#include "view/sky.h"

enum { SCENE_TICKS = 6 * TICKS_PER_SECOND, FAREWELL_TICKS = 11 * TICKS_PER_SECOND, FADE_TICKS = 30 };

static const double SCROLL_A_TICK = 1.1;

// The page's `row` counts the scenes: the stages from last to first, and then the farewell, over the first again.
static int stage_of(const App *app, const Page *page) {
  return greatest_int(0, app->run->tour->stages.count - 1 - page->row);
}
static bool is_farewell(const App *app, const Page *page) { return page->row >= app->run->tour->stages.count; }
static int scene_ticks(const App *app, const Page *page) {
  return is_farewell(app, page) ? FAREWELL_TICKS : SCENE_TICKS;
}

// The middle one of the stage's named sections, which is likely to be worth seeing again.
static double scrolled_to_a_sight(const Level *level) {
  int sections = 0, passed = 0;
  for (const Wave *wave = level->waves.items; wave < level->waves.items + level->waves.count; wave++)
    sections += wave->section && wave->timing.ground < 0;
  for (const Wave *wave = level->waves.items; wave < level->waves.items + level->waves.count; wave++)
    if (wave->section && wave->timing.ground < 0 && passed++ == sections / 2) return -wave->timing.ground;
  return 0;
}

// As far as it can be told without playing: by the cues that are tied to the ground.
static const Weather *weather_over(const Level *level, double scrolled) {
  const Weather *weather = &level->weather;
  for (const Cue *cue = level->cues.items; cue < level->cues.items + level->cues.count; cue++)
    if (cue->weather.is_named && cue->timing.ground < 0 && -cue->timing.ground <= scrolled) weather = &cue->weather;
  return weather;
}

static void begin_scene(App *app, Page *page) {
  Diagnostics ignored = {0}; // a stage that has been broken since it was played is passed over in the dark
  level_free(app->epilogue.level);
  Level *level = app->epilogue.level = tour_load_stage(app->run->tour, stage_of(app, page), &ignored);
  diagnostics_free(&ignored);
  page->age = 0;
  if (!level) return;
  graphics_begin_stage(app->graphics, level->file_name);
  // The farewell is over the place where it all began.
  app->epilogue.scrolled = is_farewell(app, page) ? 0 : scrolled_to_a_sight(level);
  app->epilogue.weather = weather_over(level, app->epilogue.scrolled);
}

void epilogue_begin(App *app) {
  // Leaving now must still count as a win, if there is no loop to come.
  app->run->is_won = !run_has_next_stage(app->run);
  begin_scene(app, app_show(app, &EPILOGUE_PAGE));
  audio_music(app->audio, "ending", true);
}

static void next_scene(App *app, Page *page) {
  if (is_farewell(app, page)) {
    play_go_on(app);
    return;
  }
  page->row++;
  begin_scene(app, page);
}

static void tick(App *app, Page *page) {
  if (page->age >= scene_ticks(app, page)) next_scene(app, page);
}

// Not on confirm, which is also the fire button and is probably still being pressed.
static void act(App *app, Page *page, MenuInput input) {
  if (input.action != MENU_BACK || page->age < DEAF_TICKS) return;
  page->row = greatest_int(page->row, app->run->tour->stages.count - 1);
  next_scene(app, page);
}

static void draw_flight(App *app, float blend) {
  const Page *page = app_page(app);
  const Level *level = app->epilogue.level;
  Canvas *canvas = &app->graphics->canvas;
  panels_draw_backdrop(app->graphics);
  canvas_clip(canvas, &VIEW_AREA);
  canvas_fill(canvas, VIEW_AREA, BLACK);
  if (!level) return;
  float ticks = (float)page->age + blend;
  double scrolled = app->epilogue.scrolled + ticks * SCROLL_A_TICK / (is_farewell(app, page) ? 4 : 1);
  ground_draw(graphics_ground(app->graphics, level_asset(level, ASSET_GROUND, level->ground)), canvas,
              scrolled - level->start, ticks, WHITE);
  const Weather *weather = app->epilogue.weather;
  clouds_draw(canvas, graphics_sprite(app->graphics, "cloud"), weather, scrolled, ticks);
  canvas_fill(canvas, VIEW_AREA, faded(NIGHT, 0.3f)); // so that the boss stands out from it
  scenery_draw_flight(app, vec2(MIDDLE, 540), 1 + app->run->world->players[1].standing.has_joined,
                      ticks + (float)(page->row * SCENE_TICKS), weather->falls != FALLS_STARS);
  canvas_end_layer(canvas);
}

static void draw_bosses(App *app, const Level *level, float opacity) {
  enum { MOST_SHOWN = 2 };
  const EnemyType *bosses[MOST_SHOWN];
  int count = 0;
  for (int i = 0; i < level->waves.count && count < MOST_SHOWN; i++)
    if (level_enemy(level, level->waves.items[i].enemy)->boss)
      bosses[count++] = level_enemy(level, level->waves.items[i].enemy);
  for (int i = 0; i < count; i++) {
    float width = (float)(VIEW_WIDTH - 60) / (float)count, x = 30 + width * ((float)i + 0.5f);
    portrait_draw(app->graphics, level, bosses[i], vec2(x, 226 - 520 * (1 - opacity) * (1 - opacity)),
                  least(width / 2, 160), HEADING_DOWN);
    canvas_end_layer(&app->graphics->canvas);
    graphics_text(app->graphics, see_through(fitted(display_style(30, GOLD, ALIGN_CENTRE), width), opacity), x, 430,
                  "%s", name_text(enemy_title(bosses[i])).text);
  }
}

static void draw_farewell(App *app, float age) {
  Graphics *graphics = app->graphics;
  float first = eased(40, 90, age), second = eased(160, 210, age), third = eased(300, 350, age);
  draw_band(&graphics->canvas, 70, 330, faded(NIGHT, 0.72f * first));
  Pose logo = pose_at(vec2(MIDDLE, 150), 0.9f);
  logo.colour = faded(WHITE, first);
  sprite_draw(&graphics->canvas, graphics_logo(graphics), logo);
  graphics_text(graphics, see_through(display_style(28, GOLD, ALIGN_CENTRE), second), MIDDLE, 270, "THE SKY IS CLEAR");
  graphics_text(graphics, see_through(body_style(16, ICE, ALIGN_CENTRE), second), MIDDLE, 304,
                "Thank you for flying with us.");
  if (run_has_next_stage(app->run))
    graphics_text(graphics, see_through(label_style(14, ALARM, ALIGN_CENTRE), third), MIDDLE, 360,
                  "BUT A SECOND STORM IS COMING");
}

static void draw(App *app, const Page *page) {
  Canvas *canvas = &app->graphics->canvas;
  float age = (float)page->age, lasts = (float)scene_ticks(app, page);
  if (is_farewell(app, page)) {
    draw_farewell(app, age);
  } else if (app->epilogue.level) {
    float shown = eased(10, 80, age);
    draw_band(canvas, 386, 72, faded(NIGHT, 0.72f * shown));
    graphics_text(app->graphics, see_through(fitted(label_style(12, ICE, ALIGN_CENTRE), 420), shown), MIDDLE, 402,
                  "STAGE %d  •  %s", stage_of(app, page) + 1, name_text(app->epilogue.level->name).text);
    draw_bosses(app, app->epilogue.level, shown);
  }
  canvas_shade(canvas, (Rect){0, VIEW_HEIGHT - 64, VIEW_WIDTH, 64}, CLEAR_OF(NIGHT), faded(NIGHT, 0.9f));
  menu_draw_hint(app, "Esc  Skip", "B  Skip");
  canvas_end_layer(canvas);
  canvas_fill(canvas, VIEW_AREA, faded(BLACK, eased(FADE_TICKS, 0, age) + eased(lasts - FADE_TICKS, lasts, age)));
}

const PageType EPILOGUE_PAGE = {"Epilogue", INPUT_MENU, act, draw, tick, .draw_behind = draw_flight};
