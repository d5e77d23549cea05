// Changes to a level, as edits to its document. Each writes as little as will do, the way a person would.
#include "editor/desk.h"

Route wave_route(int wave) { return route_index(route_top("waves"), wave); }

const char *number_text(Workshop *workshop, double number) {
  return arena_format(&workshop->scratch, "%.10g", rint(number * 100) / 100 + 0.0);
}

static const char *point_text(Workshop *workshop, Vec2 point) {
  const char *x = number_text(workshop, point.x);
  return arena_format(&workshop->scratch, "[%s, %s]", x, number_text(workshop, point.y));
}

static bool set_wave_key(Workshop *workshop, const char *key, const char *value) {
  Route route = route_key(wave_route(workshop->wave), key);
  return value ? document_set(&workshop->document, &route, value) : document_remove(&workshop->document, &route);
}

bool edit_range(Workshop *workshop, const char *key, Range range) {
  const char *low = number_text(workshop, range.low);
  return set_wave_key(workshop, key,
                      range.low == range.high
                          ? low
                          : arena_format(&workshop->scratch, "%s..%s", low, number_text(workshop, range.high)));
}

// The first two numbers of a list. One that has not changed keeps its spelling.
bool edit_pair(Workshop *workshop, Route route, Vec2 from, Vec2 to) {
  Route x = route_index(route, 0), y = route_index(route, 1);
  return (to.x == from.x || document_set(&workshop->document, &x, number_text(workshop, to.x))) &&
         (to.y == from.y || document_set(&workshop->document, &y, number_text(workshop, to.y)));
}

const PathType *path_of_wave(const Level *level, const Wave *wave) {
  const Movement *own = &level_enemy(level, wave->enemy)->behaviour.movement;
  int id = wave->path ? wave->path : own->kind == MOVE_PATH ? own->path : 0;
  return id ? level_definition(level, KIND_PATH, id) : NULL;
}

static const char *path_text(Workshop *workshop, const PathType *path) {
  static const char *const ENDS[] = {
      [END_EXIT] = "", [END_STOP] = ", end: stop", [END_LOOP] = ", end: loop", [END_BOUNCE] = ", end: bounce"};
  const char *points = "";
  for (int i = 0; i < path->points.count; i++)
    points =
        arena_format(&workshop->scratch, "%s%s%s", points, i ? ", " : "", point_text(workshop, path->points.items[i]));
  return arena_format(&workshop->scratch, "{points: [%s]%s%s}", points,
                      path->curve == CURVE_SMOOTH ? ", curve: smooth" : "", ENDS[path->end]);
}

static bool is_path_name_taken(Workshop *workshop, const char *name) {
  const Level *level = workshop->settled.level;
  for (int id = 1; id <= level->definitions[KIND_PATH].count; id++) {
    const PathType *path = level_definition(level, KIND_PATH, id);
    if (path->name && strcmp(text_fold(&workshop->scratch, path->name), name) == 0) return true;
  }
  return false;
}

// Stock enemies go on seeing the stock path whatever a level defines, so the wave is told to use the copy.
static bool copy_path(Workshop *workshop, const PathType *path, Route *route) {
  const char *stem = arena_format(&workshop->scratch, "my_%s",
                                  text_fold(&workshop->scratch, path->name ? path->name : "path")),
             *name = stem;
  for (int number = 2; is_path_name_taken(workshop, name); number++)
    name = arena_format(&workshop->scratch, "%s_%d", stem, number);
  *route = route_key(route_top("paths"), name);
  workshop_say(workshop, false, "The path is copied into this level as '%s'.", name);
  return document_set(&workshop->document, route, path_text(workshop, path)) &&
         set_wave_key(workshop, "path", yaml_text(&workshop->scratch, name));
}

bool is_written_in_level(Workshop *workshop, Place place, Route *route) {
  if (place.source->is_stock || strcmp(place.source->path, workshop->store.path) != 0 ||
      !node_at(workshop->document.root, place, route))
    return false;
  // The keys belong to the tree, which the next edit replaces.
  for (int i = 0; i < route->length; i++)
    if (route->steps[i].key) route->steps[i].key = arena_format(&workshop->scratch, "%s", route->steps[i].key);
  return true;
}

bool edit_own_path(Workshop *workshop, const PathType *path, Route *route) {
  return is_written_in_level(workshop, path->place, route) || copy_path(workshop, path, route);
}

// A NULL point removes the waypoint.
bool edit_waypoint(Workshop *workshop, const PathType *path, int index, const Vec2 *point, bool is_new) {
  Route points;
  if (!path) return copy_path(workshop, &(PathType){.points = {(Vec2[]){*point}, 1}, .curve = CURVE_SMOOTH}, &points);
  if (!edit_own_path(workshop, path, &points)) return false;
  if (document_find(&workshop->document, &points)->kind == NODE_MAP) points = route_key(points, "points");
  Route waypoint = route_index(points, index);
  if (!point) return document_remove(&workshop->document, &waypoint);
  return is_new ? document_insert(&workshop->document, &points, index, point_text(workshop, *point))
                : edit_pair(workshop, waypoint, path->points.items[index], *point);
}

static Range shifted(Range range, double seconds) { return (Range){range.low + seconds, range.high + seconds}; }

// It is moved by whichever key says when it starts. `scrolled` is how much further the ground has come by the new time.
bool edit_wave_time(Workshop *workshop, const Wave *wave, int ticks, float scrolled) {
  const Timing *timing = &wave->timing;
  if (timing->ground != INFINITY)
    return set_wave_key(workshop, "ground", number_text(workshop, timing->ground - rintf(scrolled)));
  if (wave->is_placed)
    return edit_pair(workshop, route_key(wave_route(workshop->wave), "place"), wave->place,
                     vec2(wave->place.x, wave->place.y - rintf(scrolled)));
  bool follows = range_is_set(timing->after);
  Range start = follows ? timing->after : timing->at;
  double seconds = fmax(rint(ticks * 10.0 / TICKS_PER_SECOND) / 10, -start.low);
  return seconds == 0 || (edit_range(workshop, follows ? "after" : "at", shifted(start, seconds)) &&
                          (!range_is_set(wave->until) || edit_range(workshop, "until", shifted(wave->until, seconds))));
}

static double stage_seconds(const Workshop *workshop) {
  return rint(greatest_int(0, workshop_world(workshop)->schedule.stage_tick - 1) * 10.0 / TICKS_PER_SECOND) / 10;
}

// New waves go last, so that no wave's `after` comes to count from a different one.
static void select_last_wave(Workshop *workshop) {
  workshop_select(workshop, workshop->level->waves.count - 1);
  workshop->tab = TAB_WAVE;
  // Its time was rounded, perhaps to just after the cursor.
  workshop_seek(workshop, greatest_int(workshop->cursor, selected_wave_tick(workshop)));
}

void edit_add_enemy(Workshop *workshop, const EnemyType *type, Vec2 position) {
  const char *name = yaml_text(&workshop->scratch, type->name), *wave;
  if (type->layer == LAYER_AIR) {
    const char *at = number_text(workshop, stage_seconds(workshop));
    wave = arena_format(&workshop->scratch, "{at: %s, enemy: %s, x: %s}", at, name,
                        number_text(workshop, rintf(position.x)));
  } else {
    Vec2 place = vec2(rintf(position.x), (float)rint(position.y - workshop_world(workshop)->camera.scrolled));
    wave = arena_format(&workshop->scratch, "{enemy: %s, place: %s}", name, point_text(workshop, place));
  }
  Route waves = route_top("waves");
  if (workshop_apply(workshop, document_insert(&workshop->document, &waves, AT_THE_END, wave)))
    select_last_wave(workshop);
}

int selected_wave_tick(const Workshop *workshop) {
  int first = workshop->settled.survey->spans[workshop->wave].first;
  return first == NEVER ? workshop->cursor : first;
}

// The copy starts at the cursor, or if it stands on the ground, beside the original.
void edit_copy_wave(Workshop *workshop) {
  enum { BESIDE = 50 };
  const Wave *wave = selected_wave(workshop);
  if (!wave) return;
  int original = workshop->wave,
      began_tick = survey_at(workshop->settled.survey, selected_wave_tick(workshop)).stage_tick;
  Route route = wave_route(original);
  workshop->wave = workshop->level->waves.count; // the copy, for the edits below
  bool is_copied = document_duplicate(&workshop->document, &route) && set_wave_key(workshop, "section", NULL);
  if (is_copied && wave->is_placed) {
    is_copied =
        edit_pair(workshop, route_key(wave_route(workshop->wave), "place"), wave->place,
                  vec2(wave->place.x + (wave->place.x > VIEW_WIDTH - BESIDE ? -BESIDE : BESIDE), wave->place.y));
  } else if (is_copied) {
    double at = stage_seconds(workshop), began = (double)began_tick / TICKS_PER_SECOND;
    is_copied = set_wave_key(workshop, "after", NULL) && set_wave_key(workshop, "ground", NULL) &&
                edit_range(workshop, "at", (Range){at, at}) &&
                (!range_is_set(wave->until) || edit_range(workshop, "until", shifted(wave->until, at - began)));
  }
  workshop->wave = original;
  if (workshop_apply(workshop, is_copied)) select_last_wave(workshop);
}

void edit_delete_selection(Workshop *workshop) {
  const Wave *wave = selected_wave(workshop);
  if (wave && workshop->waypoint != NOTHING) {
    const PathType *path = path_of_wave(workshop->level, wave);
    if (path->points.count == 1)
      workshop_say(workshop, true, "A path needs at least one point.");
    else if (workshop_apply(workshop, edit_waypoint(workshop, path, workshop->waypoint, NULL, false)))
      workshop->waypoint = NOTHING;
  } else if (wave || workshop->wall != NOTHING) {
    Route route = wave ? wave_route(workshop->wave) : route_index(route_top("walls"), workshop->wall);
    if (workshop_apply(workshop, document_remove(&workshop->document, &route))) workshop_select(workshop, NOTHING);
  }
}
