// What the workshop draws over the stage to show the rules at work.
#include "editor/desk.h"

static const Colour HITBOX_COLOUR = {120, 255, 120, 220}, SENSOR_COLOUR = {255, 230, 90, 150};

static void select_enemys_wave(Workshop *workshop, const Drag *drag) { workshop_select(workshop, drag->index); }

void draw_path_line(Workshop *workshop, const Path *path, Vec2 origin, bool mirrored, float width, Colour colour) {
  enum { EXIT_LENGTH = 400 };
  Vec2 before = desk_from_field(workshop, origin), step = {0, 1};
  for (int i = 1; i <= path->segments; i++) {
    Vec2 point = desk_from_field(
        workshop, vec2_add(origin, vec2(mirrored ? -path->points[i].x : path->points[i].x, path->points[i].y)));
    canvas_line(&workshop->app->graphics->canvas, before, point, width, colour);
    step = vec2_unit(vec2_sub(point, before));
    before = point;
  }
  // It keeps its heading after the last point.
  for (int along = 6; path->end == END_EXIT && along < EXIT_LENGTH; along += 14)
    canvas_line(&workshop->app->graphics->canvas, vec2_add_scaled(before, step, (float)along * workshop->field_scale),
                vec2_add_scaled(before, step, (float)(along + 7) * workshop->field_scale), width,
                faded(colour, 1 - (float)along / EXIT_LENGTH));
}

static void draw_hitbox(Workshop *workshop, Vec2 at, float radius, float span) {
  Canvas *canvas = &workshop->app->graphics->canvas;
  radius *= workshop->field_scale;
  span *= workshop->field_scale;
  for (int side = span > 0 ? -1 : 1; side <= 1; side += 2) {
    float away = (float)side;
    canvas_circle(canvas, vec2(at.x + away * span, at.y), radius, 1.2f, HITBOX_COLOUR);
    if (span > 0)
      canvas_line(canvas, vec2(at.x - span, at.y + away * radius), vec2(at.x + span, at.y + away * radius), 1.2f,
                  HITBOX_COLOUR);
  }
}

// Yellow is what it wants, the summed priorities, and white is how it is moving.
static void draw_senses(Workshop *workshop, const Enemy *enemy, Vec2 at) {
  enum { UNITS_FOR_A_PRIORITY = 9, LONGEST = 140 };
  Canvas *canvas = &workshop->app->graphics->canvas;
  canvas_circle(canvas, at, enemy_movement(workshop->level, enemy)->steer.sensor * workshop->field_scale, 1,
                SENSOR_COLOUR);
  canvas_arrow(canvas, at, vec2_add_scaled(at, enemy->velocity, 0.25f * workshop->field_scale), 1.5f, WHITE);
  canvas_arrow(canvas, at,
               vec2_add_scaled(at, vec2_limit(vec2_scale(enemy->priorities, UNITS_FOR_A_PRIORITY), LONGEST),
                               workshop->field_scale),
               2, GOLD);
}

static void draw_mood(Workshop *workshop, const Enemy *enemy, const Mood *mood, Vec2 at) {
  int left = enemy->mood_ends - workshop_world(workshop)->tick + 1;
  bool is_timed = enemy->seen != NEVER && enemy->mood_ends != NEVER;
  Words text =
      is_timed ? words_of("%s %.1f s", mood->name, (double)left / TICKS_PER_SECOND) : words_of("%s", mood->name);
  TextStyle style = body_style(12, WHITE, ALIGN_CENTRE);
  float width = font_width(&workshop->app->graphics->font, style, text.text) + 8;
  at.y += level_enemy(workshop->level, enemy->type)->radius * workshop->field_scale + 12;
  canvas_fill(&workshop->app->graphics->canvas, (Rect){at.x - width / 2, at.y - 8, width, 16}, faded(NIGHT, 0.8f));
  graphics_text(workshop->app->graphics, style, at.x, at.y, "%s", text.text);
}

static void draw_enemy_overlays(Workshop *workshop, const Enemy *enemy) {
  static const Gesture ENEMY = {select_enemys_wave, .hint = "Click to select the wave that this enemy came from."};
  const World *world = workshop_world(workshop);
  const EnemyType *type = level_enemy(world->level, enemy->type);
  const Mood *mood = enemy_mood(world->level, enemy);
  Vec2 at = desk_from_field(workshop, enemy->position);
  if (workshop->overlays[OVERLAY_PATHS] && enemy->moving == MOVE_PATH && !enemy->parent &&
      enemy->wave != workshop->wave) {
    Vec2 origin = vec2(enemy->follower.origin.x,
                       enemy->follower.origin.y + (enemy->layer == LAYER_AIR ? 0 : (float)world->camera.scrolled));
    draw_path_line(workshop, level_path(world->level, enemy->path), origin, enemy->mirrored, 1, faded(WHITE, 0.22f));
  }
  if (!rect_contains(workshop->field, at)) return;
  if (workshop->overlays[OVERLAY_HITBOXES] || type->hidden) draw_hitbox(workshop, at, type->radius, type->span);
  if (workshop->overlays[OVERLAY_SENSORS] && enemy->moving == MOVE_STEER) draw_senses(workshop, enemy, at);
  if (workshop->overlays[OVERLAY_MOODS] && mood && !enemy->parent) draw_mood(workshop, enemy, mood, at);
  float reach = greatest(type->radius, 10) * workshop->field_scale;
  if (enemy->wave == workshop->wave && !enemy->parent)
    canvas_circle(&workshop->app->graphics->canvas, at, reach + 5, 1.5f, faded(GOLD, 0.9f));
  hotspot_add(workshop, rect_around(at, reach), &ENEMY, enemy->wave);
}

// A row of marks above the view for each seed, showing where the selected wave's enemies come in.
static void draw_spread(Workshop *workshop) {
  if (workshop->spread_wave != workshop->wave) {
    arena_free(&workshop->spread_arena);
    for (int i = 0; i < SPREAD_SEEDS; i++)
      workshop->spread[i] = spawns_of_wave(&workshop->spread_arena, workshop->settled.level, workshop->wave,
                                           workshop->setup.seed + (uint64_t)i);
    workshop->spread_wave = workshop->wave;
  }
  for (int seed = 0; seed < SPREAD_SEEDS; seed++) {
    float y = workshop->field_origin.y + 12 + (float)seed * 11;
    canvas_fill(&workshop->app->graphics->canvas,
                (Rect){workshop->field_origin.x, y - 5, VIEW_WIDTH * workshop->field_scale, 10}, faded(NIGHT, 0.6f));
    graphics_text(workshop->app->graphics, body_style(10, STEEL, ALIGN_RIGHT), workshop->field_origin.x - 4, y, "%d",
                  (int)workshop->setup.seed + seed);
    for (int i = 0; i < workshop->spread[seed].count; i++)
      canvas_fill(&workshop->app->graphics->canvas,
                  rect_around(vec2(desk_from_field(workshop, workshop->spread[seed].items[i].position).x, y), 2.5f),
                  seed ? PATH_COLOUR : GOLD);
  }
}

void draw_overlays(Workshop *workshop) {
  enum { MOST_BULLET_HITBOXES = 2000 };
  const World *world = workshop_world(workshop);
  for (int i = 0; i < world->enemy_count; i++) draw_enemy_overlays(workshop, &world->enemies[i]);
  if (workshop->overlays[OVERLAY_HITBOXES]) {
    draw_hitbox(workshop, desk_from_field(workshop, world->players[0].position), world->level->rules.ship.radius, 0);
    for (int i = 0; i < least_int(world->bullets.count, MOST_BULLET_HITBOXES); i++)
      draw_hitbox(workshop, desk_from_field(workshop, vec2(world->bullets.x[i], world->bullets.y[i])),
                  world->bullets.radius[i], 0);
  }
  if (workshop->overlays[OVERLAY_SEEDS] && workshop->wave != NOTHING) draw_spread(workshop);
}
