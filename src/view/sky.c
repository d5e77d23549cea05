#include "view/sky.h"

#include "base/trig.h"

static const Weather *weather_of(const Level *level, int cue) {
  return cue ? &level->cues.items[cue - 1].weather : &level->weather;
}

Sky sky_at(const World *world, float ticks) {
  int cue = world->weather.cue;
  float takes = cue ? (float)interval_from_seconds(world->level->cues.items[cue - 1].over) : 1;
  return (Sky){weather_of(world->level, world->weather.former_cue), weather_of(world->level, cue),
               cue ? eased(0, takes, ticks - (float)world->weather.changed) : 1};
}

static int blended(int from, int to, float change) {
  Colour colour = mixed(RGB(from), RGB(to), change);
  return colour.r << 16 | colour.g << 8 | colour.b;
}

Weather sky_blend(Sky sky) {
  Weather weather = sky.change < 0.5f ? *sky.former : *sky.latest;
  weather.clouds = lerp(sky.former->clouds, sky.latest->clouds, sky.change);
  weather.cloud_opacity = lerp(sky.former->cloud_opacity, sky.latest->cloud_opacity, sky.change);
  weather.cloud_colour = blended(sky.former->cloud_colour, sky.latest->cloud_colour, sky.change);
  weather.light = blended(sky.former->light, sky.latest->light, sky.change);
  return weather;
}

// Only the lowest layer is near enough to the ground to cast shadows.
static void draw_cloud_layer(Canvas *canvas, const Sprite *cloud, const Weather *weather, int layer, double travelled) {
  enum { SPACING = 760, REACH = 260 };
  float opacity = least(1, weather->clouds - (float)layer) * weather->cloud_opacity;
  for (int number = greatest_int(!layer, (int)((travelled - VIEW_HEIGHT - REACH) / SPACING));
       number * SPACING < travelled + REACH; number++) {
    Random random = random_stream((uint64_t)layer, (uint64_t)number);
    float side = ((number + layer) % 2 ? 1.0f : -1.0f) * (float)random_between(&random, layer < 2 ? 130 : 0, 250);
    Pose pose = pose_at(vec2(VIEW_WIDTH / 2.0f + side, (float)(travelled - number * SPACING)),
                        (float)random_between(&random, 1.1, 1.7));
    pose.frame = number + layer;
    Pose shadow = pose;
    shadow.at = vec2_add(pose.at, vec2(50, 60));
    shadow.colour = faded((Colour){0, 6, 20, 143}, opacity);
    if (layer == 0) sprite_draw(canvas, cloud, shadow);
    pose.colour = faded(RGB(weather->cloud_colour), opacity);
    sprite_draw(canvas, cloud, pose);
  }
}

void clouds_draw(Canvas *canvas, const Sprite *cloud, const Weather *weather, double scrolled, double ticks) {
  static const double PARALLAX[MAX_CLOUD_LAYERS] = {1.7, 2.3, 3, 3.9}, DRIFT[MAX_CLOUD_LAYERS] = {0.12, 0.5, 1.1, 1.9};
  for (int layer = 0; layer < MAX_CLOUD_LAYERS && (float)layer < weather->clouds; layer++)
    draw_cloud_layer(canvas, cloud, weather, layer, scrolled * PARALLAX[layer] + ticks * DRIFT[layer] + layer * 330);
}

// Time is cut into slots of the mean interval, each with one strike a random way into it.
Strike lightning_at(const Weather *weather, float ticks) {
  if (!range_is_set(weather->lightning)) return (Strike){.age = -1};
  double slot = (weather->lightning.low + weather->lightning.high) / 2 * TICKS_PER_SECOND,
         leeway = (weather->lightning.high - weather->lightning.low) / 2 * TICKS_PER_SECOND;
  int number = (int)(ticks / slot);
  Random random = random_stream(1, (uint64_t)number);
  return (Strike){number, number ? (float)(ticks - floor(number * slot + random_between(&random, 0, leeway))) : -1};
}

// It comes down from the clouds overhead, so it thins toward the ground.
static void draw_bolt(Canvas *canvas, Random *random, Vec2 from, float heading, int steps, float width, Colour colour) {
  for (int left = steps; left > 0; left--) {
    Vec2 direction = heading_vector(heading + random_between(random, -50, 50));
    Vec2 to = vec2_add_scaled(from, direction, (float)random_between(random, 7, 19));
    float thickness = width * (0.4f + 0.6f * (float)left / (float)steps);
    canvas_line(canvas, from, to, thickness * 5, faded(RGB(0x70a0ff), (float)colour.a / 255 * 0.22f));
    canvas_line(canvas, from, to, thickness, colour);
    if (width > 1 && random_fraction(random) < 0.2)
      draw_bolt(canvas, random, to, heading + (left % 2 ? 44.0f : -44.0f), left / 2, width * 0.5f, colour);
    from = to;
  }
}

void lightning_draw(Canvas *canvas, Strike strike, bool may_flash) {
  enum { LASTS = 22, RETURN_STROKE = 7 };
  if (strike.age < 0 || strike.age > LASTS) return;
  float brightness = greatest(eased(RETURN_STROKE, 0, strike.age),
                              strike.age < RETURN_STROKE ? 0 : eased(LASTS, RETURN_STROKE, strike.age) * 0.75f);
  if (may_flash) canvas_fill(canvas, rect_grow(FIELD, FIELD_MARGIN), faded(RGB(0xb8d0ff), brightness * 0.24f));
  Random random = random_stream(2, (uint64_t)strike.number);
  float side = strike.number % 2 ? 1 : -1;
  Vec2 from = vec2(VIEW_WIDTH / 2.0f + side * (float)random_between(&random, 120, 270), -10);
  draw_bolt(canvas, &random, from, HEADING_DOWN + side * 24, 26, 2.6f,
            faded(RGB(0xe8f0ff), may_flash ? brightness : brightness * 0.4f));
}
