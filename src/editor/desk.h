// The workshop's state, and its parts as they call each other.
//
// The panes keep nothing of their own. Drawing one also lists its hotspots, and the mouse acts on that list. Every
// change goes to the document, and the level and its survey are then made again from the document's text.
#pragma once

#include "base/trig.h"
#include "editor/colours.h"
#include "editor/level_store.h"
#include "editor/survey.h"
#include "editor/text_box.h"
#include "editor/workshop.h"
#include "load/format.h"
#include "load/source.h"
#include "platform/file_watch.h"
#include "view/portrait.h"

typedef struct Workshop Workshop;

typedef enum {
  OVERLAY_PATHS,
  OVERLAY_SPAWNS,
  OVERLAY_HITBOXES,
  OVERLAY_WALLS,
  OVERLAY_SENSORS,
  OVERLAY_MOODS,
  OVERLAY_SEEDS,
  OVERLAY_COUNT,
} Overlay;

typedef enum { TAB_WAVE, TAB_ENEMY, TAB_PATH, TAB_LEVEL, TAB_COUNT } InspectorTab;

// A mouse button that is held, and what it was pressed on.
typedef struct Drag {
  const struct Gesture *gesture;
  int index;
  Vec2 from, to; // on the desk
  bool has_moved;
} Drag;

// What a hotspot does. Any may be NULL. `edit` is called afresh on the unedited document for each place that the mouse
// is dragged to, and the last call's edits become one step of undo.
typedef struct Gesture {
  void (*press)(Workshop *workshop, const Drag *drag);
  void (*move)(Workshop *workshop, const Drag *drag);
  bool (*edit)(Workshop *workshop, const Drag *drag);
  void (*other_button)(Workshop *workshop, const Drag *drag);
  void (*done)(Workshop *workshop, const Drag *drag); // once its edit is committed
  bool edits_on_a_click;
  const char *hint;
} Gesture;

typedef struct {
  Rect area;
  const Gesture *gesture;
  int index;
} Hotspot;

enum { NOTHING = -1, MAX_HOTSPOTS = 4096, SPREAD_SEEDS = 8 };

// A text's level, and the survey of it.
typedef struct {
  Level *level;
  Survey *survey;
} Build;

struct Workshop {
  App *app;
  LevelStore store;
  Document document;
  FileWatch watch;
  Arena scratch;      // emptied every frame
  Diagnostics errors; // of the text as it stands
  Build settled;      // of the last committed text that loaded; its survey is complete. Empty until there is one
  Build trial;        // of edits that are not committed yet, or empty; surveyed only as far as the cursor
  Level *level;       // the trial's if there is one, or else the settled one
  StageView *view;
  Setup setup;
  Ghost ghost;
  Arena spread_arena;
  SpawnPoints spread[SPREAD_SEEDS];
  int spread_wave;

  int cursor; // ticks
  bool is_playing;
  int loop_from, loop_to;            // NOTHING when not set
  float first_second, seconds_shown; // of the timeline
  int first_lane, first_palette_row, first_inspector_row;
  float zoom;
  bool overlays[OVERLAY_COUNT];

  int wave, waypoint, wall; // what is selected, or NOTHING
  int brush;                // the type of enemy that a click places, or 0
  bool draws_walls;
  InspectorTab tab;
  const Field *typed_field; // NULL unless a value is being typed
  TextBox typed;
  bool is_asking_to_leave, is_leaving;
  bool is_the_program; // it was opened by `squall edit`, so leaving it quits

  Vec2 desk; // the window's size in the workshop's own units
  float desk_scale;
  Rect palette, field, inspector, timeline;
  Vec2 field_origin; // where the field's (0, 0) is on the desk
  float field_scale;
  Vec2 mouse;
  Drag drag;
  bool drag_is_pending; // the mouse has moved since the edit was last made

  Hotspot hotspots[MAX_HOTSPOTS];
  int hotspot_count;
  bool hotspots_are_stale; // they may name waves or waypoints that have gone since they were drawn
  char message[600];
  bool message_is_trouble;
};

static inline Survey *shown_survey(const Workshop *workshop) {
  return workshop->trial.level ? workshop->trial.survey : workshop->settled.survey;
}
static inline const World *workshop_world(const Workshop *workshop) { return shown_survey(workshop)->timeline->world; }
static inline bool workshop_can_edit(const Workshop *workshop) {
  return workshop->level && !workshop->errors.errors.count;
}

// As it was before the drag that may be under way.
static inline const Wave *selected_wave(const Workshop *workshop) {
  return workshop->wave == NOTHING ? NULL : &workshop->settled.level->waves.items[workshop->wave];
}

// workshop.c
void workshop_say(Workshop *workshop, bool is_trouble, const char *format, ...) PRINTF_LIKE(3);
// Loads the document's text as it stands. If that fails, the edits are taken back and the cause is said.
bool workshop_try(Workshop *workshop, bool edits_were_made);
// The same, and then makes the edits a step of undo.
bool workshop_apply(Workshop *workshop, bool edits_were_made);
// After the text has changed in some other way; mistakes in it are shown, and the last good level stays.
void workshop_reload(Workshop *workshop);
void workshop_draw(Workshop *workshop);
void workshop_seek(Workshop *workshop, int tick);
void workshop_select(Workshop *workshop, int wave);
bool workshop_save(Workshop *workshop);
void workshop_fly(Workshop *workshop);
// Takes over the ghost's commands.
void workshop_set_ghost(Workshop *workshop, Ghost ghost);
// Frees the workshop, dropping whatever is unsaved.
void workshop_leave(App *app);

// controls.c
void controls_handle(Workshop *workshop, const SDL_Event *event);
// Makes the edit for where a drag has got to. It is done once a frame, however many moves arrived.
void controls_catch_up(Workshop *workshop);
void draw_status(Workshop *workshop, Rect area);

// orders.c
void orders_press_key(Workshop *workshop, const SDL_KeyboardEvent *event);
void orders_escape(Workshop *workshop);
void draw_toolbar(Workshop *workshop, Rect area);
void draw_leaving_question(Workshop *workshop);

// edits.c: changes to the level, made on the document
Route wave_route(int wave);
const char *number_text(Workshop *workshop, double number);
// The path that a wave's enemies fly, or NULL.
const PathType *path_of_wave(const Level *level, const Wave *wave);
// Whether a definition that begins at `place` is in the level's own file, and if so the route to it.
bool is_written_in_level(Workshop *workshop, Place place, Route *route);
// The route to the selected wave's path, which is first copied into the level if it is not the level's own.
bool edit_own_path(Workshop *workshop, const PathType *path, Route *route);
bool edit_waypoint(Workshop *workshop, const PathType *path, int index, const Vec2 *point, bool is_new);
bool edit_wave_time(Workshop *workshop, const Wave *wave, int ticks, float scrolled);
bool edit_pair(Workshop *workshop, Route route, Vec2 from, Vec2 to);
bool edit_range(Workshop *workshop, const char *key, Range range);
void edit_add_enemy(Workshop *workshop, const EnemyType *type, Vec2 position);
// The tick at which the selected wave is shown: its first spawn, or the cursor if it has none.
int selected_wave_tick(const Workshop *workshop);
void edit_copy_wave(Workshop *workshop);
void edit_delete_selection(Workshop *workshop);

// The panes
void draw_field(Workshop *workshop);
void draw_overlays(Workshop *workshop);
void draw_path_line(Workshop *workshop, const Path *path, Vec2 origin, bool mirrored, float width, Colour colour);
void draw_handles(Workshop *workshop);
void draw_palette(Workshop *workshop);
void draw_inspector(Workshop *workshop);
void draw_timeline(Workshop *workshop);
void inspector_handle_typing(Workshop *workshop, const SDL_Event *event);
// Returns false if what was typed was refused.
bool inspector_finish_typing(Workshop *workshop);
void timeline_turn_wheel(Workshop *workshop, int notches);
void timeline_reveal_cursor(Workshop *workshop);

static inline Vec2 desk_from_field(const Workshop *workshop, Vec2 point) {
  return vec2_add_scaled(workshop->field_origin, point, workshop->field_scale);
}
static inline Vec2 field_from_desk(const Workshop *workshop, Vec2 point) {
  return vec2_scale(vec2_sub(point, workshop->field_origin), 1 / workshop->field_scale);
}

static inline Rect desk_rect(const Workshop *workshop, Rect area) {
  return rect_spanning(desk_from_field(workshop, vec2(area.x, area.y)),
                       desk_from_field(workshop, vec2(area.x + area.width, area.y + area.height)));
}

// widgets.c
#define DESK_COLOUR RGB(0x0b1220)
#define PANE_COLOUR RGB(0x131e31)
#define WELL_COLOUR RGB(0x0a111e)
#define EDGE_COLOUR RGB(0x2b4063)
#define PATH_COLOUR RGB(0x5ce8ff)
void hotspot_add(Workshop *workshop, Rect area, const Gesture *gesture, int index);
const Hotspot *hotspot_at(const Workshop *workshop, Vec2 point);
// Returns the area under its title.
Rect draw_pane(Workshop *workshop, Rect area, const char *title);
// `key` may be NULL. Returns its width, which is worked out from its text if `area` has none.
float draw_button(Workshop *workshop, Rect area, const char *label, const char *key, bool is_on, const Gesture *gesture,
                  int index);
// Keeps `*first` within the list, draws a scroll bar beside it if it needs one, and returns the first row to show.
int scroll_list(Workshop *workshop, int *first, int count, int shown, Rect area);
// For an area that only keeps clicks from reaching what is under it.
extern const Gesture INERT;
