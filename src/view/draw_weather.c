// Rain, snow, sand, leaves, embers and stars. Each speck's place is a function of its number and the time.
#include "view/scene.h"

typedef struct {
  Vec2 at, velocity; // units a second
  float nearness;    // from 0 to 1: a nearer one is larger and passes faster
  float phase;       // degrees, for flutter and twinkle
  int number;
} Speck;

typedef void SpeckPainter(const Scene *scene, Speck speck, float opacity);

static void paint_streak(const Scene *scene, Speck speck, float seconds, float width, Colour colour) {
  Vec2 tail = vec2_add_scaled(speck.at, speck.velocity, -seconds);
  Vec2 side = vec2_scale(vec2_turn(vec2(1, 0), vec2_unit(speck.velocity)), width);
  Colour clear = faded(colour, 0);
  canvas_quad(scene->canvas, &scene->canvas->stroke,
              (Vec2[]){vec2_sub(speck.at, side), vec2_add(speck.at, side), vec2_add(tail, side), vec2_sub(tail, side)},
              (Colour[]){colour, colour, clear, clear}, PAINT);
}

static void paint_rain(const Scene *scene, Speck speck, float opacity) {
  paint_streak(scene, speck, 0.05f, 0.7f + 0.6f * speck.nearness,
               faded(RGB(0xc4d8ec), opacity * (0.26f + 0.3f * speck.nearness)));
}

// Too small and faint to be taken for a bullet.
static void paint_snow(const Scene *scene, Speck speck, float opacity) {
  Pose pose =
      pose_at(vec2(speck.at.x + 9 * sine(speck.phase), speck.at.y), 0.42f + 0.6f * speck.nearness * speck.nearness);
  pose.colour = faded(RGB(0xeef6ff), opacity * (0.9f - 0.35f * speck.nearness));
  sprite_draw(scene->canvas, scene->art->flake, pose);
}

static void paint_sand(const Scene *scene, Speck speck, float opacity) {
  enum { GRAINS_TO_A_GUST = 16 };
  speck.at.y += 5 * sine(speck.phase);
  if (speck.number % GRAINS_TO_A_GUST) {
    paint_streak(scene, speck, 0.09f, 1.1f, faded(RGB(0xf8e0b0), opacity * 0.5f));
    return;
  }
  Pose gust = {speck.at,     (float)heading_of(speck.velocity),    {1.1f, 3.4f},
               speck.number, faded(RGB(0xffdca0), opacity * 0.2f), PAINT};
  sprite_draw(scene->canvas, scene->art->smoke, gust);
}

static void paint_leaf(const Scene *scene, Speck speck, float opacity) {
  float size = 0.6f + 0.55f * speck.nearness;
  Pose pose = {vec2(speck.at.x + 22 * sine(speck.phase), speck.at.y),
               speck.phase * 0.7f,
               {size * (0.25f + 0.75f * fabsf(sine(speck.phase * 1.9))), size},
               speck.number,
               faded(WHITE, opacity * 0.9f),
               PAINT};
  sprite_draw(scene->canvas, scene->art->leaf, pose);
}

static void paint_ember(const Scene *scene, Speck speck, float opacity) {
  sprite_draw_light(scene->canvas, scene->art->flake, vec2(speck.at.x + 14 * sine(speck.phase), speck.at.y),
                    0.5f + 0.55f * speck.nearness,
                    faded(RGB(0xff7818), opacity * (0.6f + 0.4f * sine(speck.phase * 5))));
}

static void paint_star(const Scene *scene, Speck speck, float opacity) {
  speck.velocity.y = greatest(speck.velocity.y, 30);
  paint_streak(scene, speck, 0.07f + 0.08f * speck.nearness, 0.5f + 0.5f * speck.nearness,
               faded(RGB(0xc8e0ff), opacity * (0.25f + 0.4f * speck.nearness)));
}

static const struct {
  SpeckPainter *paint;
  int count;
  float fall; // units a second down the screen, besides the scrolling
} KINDS[] = {
    [FALLS_RAIN] = {paint_rain, 150, 620},    [FALLS_SNOW] = {paint_snow, 170, 40},
    [FALLS_SAND] = {paint_sand, 80, 130},     [FALLS_LEAVES] = {paint_leaf, 14, 24},
    [FALLS_EMBERS] = {paint_ember, 46, -120}, [FALLS_STARS] = {paint_star, 70, 12},
};

static float wrapped(double position, float low, float size) {
  return low + (float)(position - size * floor(position / size));
}

static void draw_specks(const Scene *scene, const Weather *weather, float opacity) {
  if (weather->falls == FALLS_NOTHING || opacity <= 0) return;
  Rect area = rect_grow(FIELD, FIELD_MARGIN);
  float fall = KINDS[weather->falls].fall;
  double seconds = scene->ticks * TICK_SECONDS;
  for (int i = 0; (float)i < (float)KINDS[weather->falls].count * weather->amount; i++) {
    Random random = random_stream(3, (uint64_t)i);
    float nearness = (float)random_fraction(&random), pace = 0.7f + 0.8f * nearness, parallax = 1.3f + 1.7f * nearness;
    double x = random_between(&random, 0, area.width) + weather->wind * pace * seconds;
    double y = random_between(&random, 0, area.height) + fall * pace * seconds + scene->scrolled * parallax;
    Speck speck = {vec2(wrapped(x, area.x, area.width), wrapped(y, area.y, area.height)),
                   vec2(weather->wind * pace, fall * pace + scene->world->camera.scroll_speed * parallax), nearness,
                   (float)(random_between(&random, 0, 360) + seconds * 110 * pace), i};
    KINDS[weather->falls].paint(scene, speck, opacity);
  }
}

void draw_weather(const Scene *scene) {
  clouds_draw(scene->canvas, scene->art->cloud, &scene->weather, scene->scrolled, scene->ticks);
  lightning_draw(scene->canvas, lightning_at(&scene->weather, scene->ticks), scene->view->settings->flashes);
  Sky sky = sky_at(scene->world, scene->ticks);
  draw_specks(scene, sky.former, 1 - sky.change);
  draw_specks(scene, sky.latest, sky.change);
}
