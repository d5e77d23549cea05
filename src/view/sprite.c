#include "view/sprite.h"

#include "base/trig.h"
#include "load/format.h"
#include "platform/data_folder.h"

static void read_flame(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_tuple(reader, node, field, 3, "[x, y, width]")) return;
  Flame *flame = out;
  read_float(reader, node->items.items[0], field, &flame->at.x);
  read_float(reader, node->items.items[1], field, &flame->at.y);
  read_float(reader, node->items.items[2], field, &flame->width);
}

#define OWNER struct Rotor
static const Record ROTOR_RECORD = {
    .noun = "a rotor",
    .fields = FIELDS({PLAIN("sprite", name, "what spins"), .required = true},
                     {LIST_OF("at", at, read_point, "each hub"), .low = -1000, .high = 1000}),
};
#undef OWNER

#define OWNER Sprite
static const Record SPRITE_RECORD = {
    .noun = "a sprite",
    .fields = FIELDS(
        {VALUE("cell", cell, 1, LARGEST_ATLAS_SIDE - 2, "[width, height] of one picture, in pixels"), .required = true},
        {VALUE("headings", headings, 1, 360, "pictures in a full turn")},
        {VALUE("frames", frames, 1, 1000, "pictures in its animation")},
        {VALUE("fps", fps, 0, 1000, "frames a second")}, {PLAIN("loop", loops, "false holds the last frame")},
        {PLAIN("turns", turns, "false always draws it as it was rendered")},
        {VALUE("altitude", altitude, 0, 1000, "how far its shadow falls")},
        {LIST_OF("flames", flames, read_flame, "[x, y, width] of each nozzle"), .low = -1000, .high = 1000},
        {VALUE("flame_direction", flame_direction, 0, 360, "where the exhaust points")},
        {NESTED("rotor", rotor, ROTOR_RECORD, "a sprite that spins on top")},
        {PLAIN("wake", has_wake, "it trails foam")}),
};

void sprite_read(Sprite *sprite, Arena *arena, const Asset *asset) {
  enum { USUAL_ALTITUDE = 30 };
  *sprite = (Sprite){.name = arena_format(arena, "%s", asset->name),
                     .headings = 1,
                     .frames = 1,
                     .loops = true,
                     .turns = true,
                     .flame_direction = HEADING_DOWN};
  if (is_brought_by_level(asset->name)) {
    sprite->frames = asset->frames;
    sprite->fps = asset->fps;
    sprite->turns = asset->turns;
    sprite->altitude = USUAL_ALTITUDE;
  } else {
    asset_read(arena, asset_path(arena, "sprites/%s.yaml", asset->name), &SPRITE_RECORD, sprite);
  }
  size_t size = sizeof(Image) * (size_t)sprite->headings * (size_t)sprite->frames;
  sprite->images = arena_allocate(arena, size);
  if (sprite->altitude > 0) sprite->shadows = arena_allocate(arena, size);
  sprite->load = arena_allocate(arena, sizeof *sprite->load);
}

int sprite_frame(const Sprite *sprite, float ticks) {
  int frame = (int)(greatest(ticks, 0) * sprite->fps / TICKS_PER_SECOND);
  return sprite->loops ? frame % sprite->frames : least_int(frame, sprite->frames - 1);
}

// Turning a picture turns its lighting, so it takes the nearest rendered heading and turns only the remainder.
static void draw_from(Canvas *canvas, const Sprite *sprite, const Image *images, Pose pose) {
  sprite_finish(sprite);
  int index = pose.frame % sprite->frames * sprite->headings;
  Vec2 forward = UPRIGHT;
  if (sprite->turns && pose.heading != 0) {
    double step = 360.0 / sprite->headings, heading = heading_wrap(pose.heading);
    int nearest = (int)(heading / step + 0.5);
    index += nearest % sprite->headings;
    forward = heading_vector(heading - nearest * step);
  }
  canvas_image(canvas, &images[index], pose.at, forward, pose.scale, pose.colour, pose.blend);
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, Pose pose) { draw_from(canvas, sprite, sprite->images, pose); }

void sprite_draw_swarm(Canvas *canvas, const Sprite *sprite, int frame, const Swarm *swarm) {
  if (sprite->headings == 1) {
    sprite_finish(sprite);
    canvas_swarm(canvas, &sprite->images[frame], swarm, sprite->turns);
    return;
  }
  for (int i = 0; i < swarm->count; i++) {
    Vec2 step = vec2(swarm->step_x[i], swarm->step_y[i]),
         at = vec2_add_scaled(vec2(swarm->x[i], swarm->y[i]), step, swarm->steps);
    sprite_draw(canvas, sprite, (Pose){at, (float)heading_of(step), {1, 1}, frame, WHITE, PAINT});
  }
}

void sprite_draw_light(Canvas *canvas, const Sprite *sprite, Vec2 at, float scale, Colour colour) {
  sprite_draw(canvas, sprite, (Pose){.at = at, .scale = {scale, scale}, .colour = colour, .blend = LIGHT});
}

void sprite_draw_shadow(Canvas *canvas, const Sprite *sprite, Pose pose, float altitude) {
  static const Vec2 AWAY_FROM_THE_SUN = {0.83f, 0.56f};
  if (!sprite->shadows) return;
  float height = eased(0, 30, altitude);
  pose.at = vec2_add_scaled(pose.at, AWAY_FROM_THE_SUN, altitude);
  pose.scale = vec2_scale(pose.scale, lerp(1, 0.72f, height));
  pose.colour = faded((Colour){2, 5, 14, pose.colour.a}, lerp(0.66f, 0.5f, height));
  draw_from(canvas, sprite, sprite->shadows, pose);
}

Vec2 sprite_mount(const Sprite *sprite, Pose pose, Vec2 offset) {
  offset = vec2(offset.x * pose.scale.x, offset.y * pose.scale.y);
  return vec2_add(pose.at, sprite->turns ? vec2_turn(offset, heading_vector(pose.heading)) : offset);
}
