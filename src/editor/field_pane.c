// The middle of the desk: the stage at the cursor, with room around it for what lies out of view.
#include "editor/desk.h"

enum { ROOM_ABOVE = 76, ROOM_BELOW = 24, SMALLEST_WALL = 10, WALL_STEP = 10 };

static void deselect(Workshop *workshop, const Drag *drag) {
  (void)drag;
  workshop_select(workshop, NOTHING);
}

static void place_enemy(Workshop *workshop, const Drag *drag) {
  workshop->drag.gesture = NULL;
  if (!workshop_can_edit(workshop)) return;
  edit_add_enemy(workshop, level_enemy(workshop->level, workshop->brush), field_from_desk(workshop, drag->from));
  if (!(SDL_GetModState() & KMOD_SHIFT)) workshop->brush = 0;
}

static void put_tool_down(Workshop *workshop, const Drag *drag) {
  (void)drag;
  workshop->brush = workshop->draws_walls = false;
}

static Vec2 snapped_on_ground(const Workshop *workshop, Vec2 on_desk) {
  Vec2 point = field_from_desk(workshop, on_desk);
  point.y -= (float)workshop_world(workshop)->camera.scrolled;
  return vec2(rintf(point.x / WALL_STEP) * WALL_STEP + 0.0f, rintf(point.y / WALL_STEP) * WALL_STEP + 0.0f);
}

static bool draw_wall(Workshop *workshop, const Drag *drag) {
  Rect wall = rect_spanning(snapped_on_ground(workshop, drag->from), snapped_on_ground(workshop, drag->to));
  Route walls = route_top("walls");
  const char *text = arena_format(&workshop->scratch, "[%.0f, %.0f, %.0f, %.0f]", wall.x, wall.y,
                                  greatest(wall.width, SMALLEST_WALL), greatest(wall.height, SMALLEST_WALL));
  return document_insert(&workshop->document, &walls, AT_THE_END, text);
}

static void draw_tool(Workshop *workshop) {
  static const Gesture PLACE = {
      place_enemy, .other_button = put_tool_down,
      .hint =
          "Click to place it: an aircraft enters here at the cursor's time, and a ground unit stands here. Shift places several."};
  static const Gesture WALL = {.edit = draw_wall,
                               .other_button = put_tool_down,
                               .hint = "Drag to draw a wall on the ground. Esc puts the tool down."};
  if (workshop->draws_walls) hotspot_add(workshop, workshop->field, &WALL, 0);
  if (!workshop->brush) return;
  hotspot_add(workshop, workshop->field, &PLACE, 0);
  const EnemyType *type = level_enemy(workshop->settled.level, workshop->brush);
  Vec2 at = workshop->mouse;
  if (!rect_contains(workshop->field, at)) return;
  if (type->layer == LAYER_AIR)
    canvas_line(&workshop->app->graphics->canvas, vec2(at.x, workshop->field_origin.y), at, 1, faded(WHITE, 0.6f));
  portrait_draw(workshop->app->graphics, workshop->settled.level, type, at,
                type->extent * workshop->field_scale * 0.62f, HEADING_DOWN);
}

// Drawn under the stage, so that they show only where they lie out of view, as one that has just been placed does.
static void draw_enemies_out_of_view(Workshop *workshop) {
  Graphics *graphics = workshop->app->graphics;
  const World *world = workshop_world(workshop);
  canvas_clip(&graphics->canvas, &workshop->field);
  canvas_place(&graphics->canvas, vec2_scale(workshop->field_origin, workshop->desk_scale),
               workshop->field_scale * workshop->desk_scale);
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    const EnemyType *type = level_enemy(world->level, enemy->type);
    if (!enemy->parent && !type->hidden && !rect_contains(rect_grow(FIELD, -2 * type->extent), enemy->position))
      portrait_draw(graphics, world->level, type, enemy->position, INFINITY, enemy->facing);
  }
  canvas_place(&graphics->canvas, vec2(0, 0), workshop->desk_scale);
  canvas_fill(&graphics->canvas, rect_grow(workshop->field, -1), faded(WELL_COLOUR, 0.35f));
  canvas_clip(&graphics->canvas, NULL);
}

static void draw_stage(Workshop *workshop) {
  Canvas *canvas = &workshop->app->graphics->canvas;
  const World *world = workshop_world(workshop);
  // The stage is drawn from the view's corner, which is the field's only when the camera is centred.
  canvas_place(canvas, vec2_scale(desk_from_field(workshop, vec2(world->camera.pan, 0)), workshop->desk_scale),
               workshop->field_scale * workshop->desk_scale);
  stage_view_draw(workshop->view, world, 1, NULL);
  canvas_place(canvas, vec2(0, 0), workshop->desk_scale);
}

void draw_field(Workshop *workshop) {
  static const Gesture BACKGROUND = {
      deselect, .hint = "Click an enemy to select its wave. The wheel zooms out to show more of a path."};
  Canvas *canvas = &workshop->app->graphics->canvas;
  Rect pane = workshop->field;
  float height = ROOM_ABOVE + FIELD.height + ROOM_BELOW;
  workshop->field_scale = least(pane.width / FIELD.width, pane.height / height) * workshop->zoom;
  workshop->field_origin =
      vec2_add_scaled(rect_centre(pane), vec2(VIEW_WIDTH / 2.0f, height / 2 - ROOM_ABOVE), -workshop->field_scale);

  canvas_fill(canvas, pane, EDGE_COLOUR);
  canvas_fill(canvas, rect_grow(pane, -1), WELL_COLOUR);
  canvas_fill(canvas, desk_rect(workshop, FIELD), faded(EDGE_COLOUR, 0.3f));
  hotspot_add(workshop, pane, &BACKGROUND, 0);
  draw_enemies_out_of_view(workshop);
  draw_stage(workshop);
  canvas_clip(canvas, &pane);
  draw_overlays(workshop);
  draw_handles(workshop);
  draw_tool(workshop);
  if (rect_contains(pane, workshop->mouse)) {
    Vec2 at = field_from_desk(workshop, workshop->mouse);
    graphics_text(workshop->app->graphics, body_style(12, STEEL, ALIGN_RIGHT), pane.x + pane.width - 8,
                  pane.y + pane.height - 10, "x %.0f   y %.0f   ground y %.0f", at.x, at.y,
                  at.y - workshop_world(workshop)->camera.scrolled);
  }
  canvas_clip(canvas, NULL);
}
