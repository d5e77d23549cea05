// What can be taken hold of in the field: the selected wave's spawn and waypoints, and the walls.
#include "editor/desk.h"

static const float GRIP = 7; // how near a handle the mouse must be

// How far a drag has gone, in whole units of the field.
static Vec2 dragged(const Workshop *workshop, const Drag *drag) {
  Vec2 moved = vec2_scale(vec2_sub(drag->to, drag->from), 1 / workshop->field_scale);
  return vec2(rintf(moved.x), rintf(moved.y));
}

static Vec2 mirrored_by(const Wave *wave, Vec2 offset) { return vec2(wave->mirror ? -offset.x : offset.x, offset.y); }

// The middle of where a wave spawns, in the field at the cursor.
static Vec2 spawn_point(const Workshop *workshop, const Level *level, const Wave *wave) {
  float scrolled = (float)workshop_world(workshop)->camera.scrolled;
  if (wave->is_placed) return vec2(wave->place.x, wave->place.y + scrolled);
  const EnemyType *type = level_enemy(level, wave->enemy);
  Vec2 point = vec2((float)(wave->x.low + wave->x.high) / 2,
                    wave->names_y ? (float)(wave->y.low + wave->y.high) / 2 : -type->extent);
  if (type->layer != LAYER_AIR)
    point.y += scrolled - survey_at(workshop->settled.survey, selected_wave_tick(workshop)).scrolled;
  return point;
}

enum { WHOLE_RANGE, LOW_END, HIGH_END };

static bool move_spawn(Workshop *workshop, const Drag *drag) {
  const Wave *wave = selected_wave(workshop);
  Vec2 moved = dragged(workshop, drag);
  if (wave->is_placed)
    return edit_pair(workshop, route_key(wave_route(workshop->wave), "place"), wave->place,
                     vec2_add(wave->place, moved));
  double low = wave->x.low + (drag->index == HIGH_END ? 0 : moved.x),
         high = wave->x.high + (drag->index == LOW_END ? 0 : moved.x);
  if (moved.x != 0 && !edit_range(workshop, "x", (Range){fmin(low, high), fmax(low, high)})) return false;
  return !wave->names_y || drag->index != WHOLE_RANGE || moved.y == 0 ||
         edit_range(workshop, "y", (Range){wave->y.low + moved.y, wave->y.high + moved.y});
}

static void select_waypoint(Workshop *workshop, const Drag *drag) { workshop->waypoint = drag->index; }

static bool move_waypoint(Workshop *workshop, const Drag *drag) {
  const Wave *wave = selected_wave(workshop);
  const PathType *path = path_of_wave(workshop->settled.level, wave);
  Vec2 point = vec2_add(path->points.items[drag->index], mirrored_by(wave, dragged(workshop, drag)));
  return edit_waypoint(workshop, path, drag->index, &point, false);
}

static bool add_waypoint(Workshop *workshop, const Drag *drag) {
  const Wave *wave = selected_wave(workshop);
  Vec2 point = mirrored_by(
      wave, vec2_sub(field_from_desk(workshop, drag->to), spawn_point(workshop, workshop->settled.level, wave)));
  return edit_waypoint(workshop, path_of_wave(workshop->settled.level, wave), drag->index,
                       &(Vec2){rintf(point.x), rintf(point.y)}, true);
}

static void delete_waypoint(Workshop *workshop, const Drag *drag) {
  workshop->waypoint = drag->index;
  if (workshop_can_edit(workshop)) edit_delete_selection(workshop);
}

static void draw_handle(Workshop *workshop, Vec2 at, Colour colour, const Gesture *gesture, int index) {
  Canvas *canvas = &workshop->app->graphics->canvas;
  float size = rect_contains(rect_around(at, GRIP), workshop->mouse) ? 6 : 4.5f;
  canvas_fill(canvas, rect_around(at, size + 1.2f), NIGHT);
  canvas_fill(canvas, rect_around(at, size), colour);
  if (rect_contains(workshop->field, at)) hotspot_add(workshop, rect_around(at, GRIP), gesture, index);
}

static void draw_plus(Workshop *workshop, Vec2 at, int index) {
  static const Gesture ADD = {.edit = add_waypoint,
                              .done = select_waypoint,
                              .edits_on_a_click = true,
                              .hint = "Click or drag to add a waypoint here."};
  Canvas *canvas = &workshop->app->graphics->canvas;
  if (workshop->drag.gesture) return;
  at = rect_clamp(rect_grow(workshop->field, -GRIP), at);
  canvas_fill(canvas, rect_around(at, 5.5f), faded(NIGHT, 0.75f));
  canvas_fill(canvas, (Rect){at.x - 4, at.y - 0.8f, 8, 1.6f}, PATH_COLOUR);
  canvas_fill(canvas, (Rect){at.x - 0.8f, at.y - 4, 1.6f, 8}, PATH_COLOUR);
  hotspot_add(workshop, rect_around(at, GRIP), &ADD, index);
}

static void draw_waypoints(Workshop *workshop, const Wave *wave, const PathType *path, Vec2 spawn) {
  static const Gesture WAYPOINT = {select_waypoint, .edit = move_waypoint, .other_button = delete_waypoint,
                                   .hint = "Drag to move this waypoint. Right click deletes it."};
  enum { ONWARD = 50, ROOM_FOR_A_PLUS = 34 };
  Vec2 before = desk_from_field(workshop, spawn), onward = {0, 1};
  int count = path ? path->points.count : 0;
  if (path) draw_path_line(workshop, &path->built, spawn, wave->mirror, 2.2f, PATH_COLOUR);
  for (int i = 0; i < count; i++) {
    Vec2 at = desk_from_field(workshop, vec2_add(spawn, mirrored_by(wave, path->points.items[i])));
    if (!vec2_within(before, at, ROOM_FOR_A_PLUS)) draw_plus(workshop, vec2_lerp(before, at, 0.5f), i);
    if (!vec2_within(before, at, 1)) onward = vec2_unit(vec2_sub(at, before));
    draw_handle(workshop, at, i == workshop->waypoint ? GOLD : WHITE, &WAYPOINT, i);
    before = at;
  }
  // A wave without a path is offered one, unless its enemy moves by its own wits.
  const EnemyType *type = level_enemy(workshop->level, wave->enemy);
  if (path || (!type->behaviour.movement.kind && !type->moods.count))
    draw_plus(workshop, vec2_add_scaled(before, onward, ONWARD), count);
}

static void draw_spawn(Workshop *workshop, const Wave *wave, Vec2 spawn) {
  static const Gesture SPAWN = {.edit = move_spawn, .hint = "Drag to move where this wave appears."};
  static const Gesture END = {.edit = move_spawn, .hint = "Drag to widen or narrow the range that it appears in."};
  Canvas *canvas = &workshop->app->graphics->canvas;
  Vec2 at = desk_from_field(workshop, spawn);
  if (!wave->is_placed) {
    float reach = (float)(wave->x.high - wave->x.low) / 2 * workshop->field_scale,
          depth = greatest(2, (float)(wave->y.high - wave->y.low) / 2 * workshop->field_scale);
    canvas_fill(canvas, (Rect){at.x - reach, at.y - depth, 2 * reach, 2 * depth},
                faded(AMBER, depth > 2 ? 0.25f : 0.8f));
    reach = greatest(reach, 2 * GRIP + 1);
    draw_handle(workshop, vec2(at.x - reach, at.y), RGB(0xb86a18), &END, LOW_END);
    draw_handle(workshop, vec2(at.x + reach, at.y), RGB(0xb86a18), &END, HIGH_END);
  }
  draw_handle(workshop, at, AMBER, &SPAWN, WHOLE_RANGE);
}

static void select_wall(Workshop *workshop, const Drag *drag) {
  workshop_select(workshop, NOTHING);
  workshop->wall = drag->index;
}

static bool move_wall(Workshop *workshop, const Drag *drag) {
  const Rect *wall = &workshop->settled.level->walls.items[drag->index];
  return edit_pair(workshop, route_index(route_top("walls"), drag->index), vec2(wall->x, wall->y),
                   vec2_add(vec2(wall->x, wall->y), dragged(workshop, drag)));
}

static void delete_wall(Workshop *workshop, const Drag *drag) {
  select_wall(workshop, drag);
  if (workshop_can_edit(workshop)) edit_delete_selection(workshop);
}

static void draw_walls(Workshop *workshop) {
  static const Gesture WALL = {select_wall, .edit = move_wall, .other_button = delete_wall,
                               .hint = "Drag to move this wall. Right click deletes it."};
  for (int i = 0; i < workshop->level->walls.count; i++) {
    Rect wall = workshop->level->walls.items[i];
    wall.y += (float)workshop_world(workshop)->camera.scrolled;
    wall = desk_rect(workshop, wall);
    Rect visible = rect_spanning(rect_clamp(workshop->field, vec2(wall.x, wall.y)),
                                 rect_clamp(workshop->field, vec2(wall.x + wall.width, wall.y + wall.height)));
    if (visible.width == 0 || visible.height == 0) continue;
    canvas_outline(&workshop->app->graphics->canvas, wall, i == workshop->wall ? 2 : 1,
                   i == workshop->wall ? GOLD : faded(AMBER, 0.8f));
    if (i < workshop->settled.level->walls.count) hotspot_add(workshop, visible, &WALL, i);
  }
}

void draw_handles(Workshop *workshop) {
  if (workshop->overlays[OVERLAY_WALLS]) draw_walls(workshop);
  if (workshop->wave == NOTHING) return;
  const Wave *wave = &workshop->level->waves.items[workshop->wave];
  Vec2 spawn = spawn_point(workshop, workshop->level, wave);
  if (workshop->overlays[OVERLAY_PATHS]) draw_waypoints(workshop, wave, path_of_wave(workshop->level, wave), spawn);
  if (workshop->overlays[OVERLAY_SPAWNS]) draw_spawn(workshop, wave, spawn);
}
