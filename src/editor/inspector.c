// The right of the desk: the keys of the selected wave, its enemy, its path or the level, from the loader's own tables.
// A value is shown and typed just as the file writes it, and the loader is the judge of what is typed.
#include "editor/desk.h"
#include "load/loader.h"

enum { ROW_HEIGHT = 23, KEY_WIDTH = 84, HELP_HEIGHT = 44 };

typedef LIST(const Field *) Rows;

// What a tab shows.
typedef struct Subject {
  const Record *record;
  const char *name; // of the definition; NULL for the wave and the level
  const Node *node; // where it is written, in the level or elsewhere; NULL if there is nothing to show
  const Source *source;
  bool is_own;
  Route route;
  const struct Subject *base; // the enemy that it is `like`, or NULL
} Subject;

static Subject definition_subject(Workshop *workshop, const Record *record, const char *name, Place place) {
  Subject subject = {record, name, .source = place.source};
  subject.is_own = is_written_in_level(workshop, place, &subject.route);
  if (subject.is_own) {
    subject.node = document_find(&workshop->document, &subject.route);
  } else {
    Source *copy = arena_copy(&workshop->scratch, place.source, sizeof *copy);
    subject.node = node_at(yaml_parse(&workshop->scratch, copy, &workshop->errors), place, &subject.route);
  }
  return subject;
}

// The level's own definition hides a stock one, except from itself and from the stock.
static const EnemyType *enemy_liked(Workshop *workshop, const EnemyType *type, const char *name) {
  const EnemyType *found = NULL;
  for (int id = 1; id <= workshop->level->definitions[KIND_ENEMY].count; id++) {
    const EnemyType *other = level_enemy(workshop->level, id);
    if (other == type || !other->name || strcmp(text_fold(&workshop->scratch, other->name), name) != 0) continue;
    if (other->place.source->is_stock ? !found : !type->place.source->is_stock) found = other;
  }
  return found;
}

static Subject enemy_subject(Workshop *workshop, const EnemyType *type, int depth) {
  enum { MOST_BASES = 8 };
  Subject subject = definition_subject(workshop, &ENEMY_RECORD, type->name, type->place);
  const Entry *like = subject.node && depth < MOST_BASES ? node_entry(subject.node, "like") : NULL;
  const EnemyType *liked = like ? enemy_liked(workshop, type, like->value->word) : NULL;
  Subject base = liked ? enemy_subject(workshop, liked, depth + 1) : (Subject){0};
  if (base.node) subject.base = arena_copy(&workshop->scratch, &base, sizeof base);
  return subject;
}

static Subject subject_of(Workshop *workshop) {
  const Wave *wave = workshop->wave == NOTHING ? NULL : &workshop->level->waves.items[workshop->wave];
  if (workshop->tab == TAB_LEVEL) return (Subject){&LEVEL_RECORD, .node = workshop->document.root, .is_own = true};
  if (!wave) return (Subject){0};
  if (workshop->tab == TAB_WAVE) {
    Route route = wave_route(workshop->wave);
    return (Subject){&WAVE_RECORD, .node = document_find(&workshop->document, &route), .is_own = true, .route = route};
  }
  const EnemyType *type = level_enemy(workshop->level, wave->enemy);
  if (workshop->tab == TAB_ENEMY) return enemy_subject(workshop, type, 0);
  const PathType *path = path_of_wave(workshop->level, wave);
  return path ? definition_subject(workshop, &PATH_RECORD, path->name, path->place) : (Subject){0};
}

// The level's lists and definitions are what the rest of the desk is for.
static void list_rows(Arena *arena, const Record *record, Rows *rows) {
  for (const Field *field = record->fields; field->key || field->record; field++) {
    bool is_elsewhere = record == &LEVEL_RECORD &&
                        (!field->key || strcmp(field->key, "waves") == 0 || strcmp(field->key, "walls") == 0);
    if (is_elsewhere) continue;
    if (field->key)
      LIST_PUSH(arena, *rows, field);
    else
      list_rows(arena, field->record, rows);
  }
}

static Rows rows_of(Workshop *workshop, const Subject *subject) {
  Rows rows = {0};
  if (subject->node) list_rows(&workshop->scratch, subject->record, &rows);
  return rows;
}

static const Node *value_of(const Subject *subject, const Field *field) {
  const char *shorthand = subject->record->shorthand;
  if (subject->node->kind == NODE_LIST) return shorthand && strcmp(shorthand, field->key) == 0 ? subject->node : NULL;
  const Entry *entry = node_entry(subject->node, field->key);
  return entry ? entry->value : NULL;
}

// The keys that cannot stand together with this one, itself among them; or none.
static const char *const *rivals_of(const char *key) {
  static const char *const GROUPS[][8] = {
      {"at", "after"}, {"path", "steer", "glide", "patrol", "swoop", "warp", "hold"}, {NULL}};
  int group = 0;
  while (*GROUPS[group] && word_index(GROUPS[group], key) < 0) group++;
  return GROUPS[group];
}

static bool inherits(const Subject *subject, const Field *field) {
  for (const char *const *rival = rivals_of(field->key); *rival; rival++)
    if (node_entry(subject->node, *rival)) return false;
  return subject->base && !value_of(subject, field);
}

static const char *value_text(Workshop *workshop, const Subject *subject, const Field *field) {
  if (inherits(subject, field)) return value_text(workshop, subject->base, field);
  const Node *value = value_of(subject, field);
  if (!value) return "";
  if (value->kind == NODE_SCALAR && !value->anchored) return value->text;
  const char *text = subject->is_own ? workshop->document.text : subject->source->text;
  return arena_text(&workshop->scratch, text + value->start, value->end - value->start);
}

// A stock or included enemy is changed by a definition of the level's own that starts from it.
static bool own_enemy(Workshop *workshop, const Subject *subject, Route *route) {
  Arena *scratch = &workshop->scratch;
  const char *name = text_fold(scratch, subject->name);
  const char *own_name = subject->source->is_stock ? name : arena_format(scratch, "my_%s", name);
  Route enemy = route_key(wave_route(workshop->wave), "enemy");
  *route = route_key(route_top("enemies"), own_name);
  workshop_say(workshop, false, "This level now has its own '%s', which starts from the one in %s.", own_name,
               path_name(subject->source->path));
  return !document_find(&workshop->document, route) &&
         document_set(&workshop->document, route, arena_format(scratch, "{like: %s}", yaml_text(scratch, name))) &&
         (own_name == name || document_set(&workshop->document, &enemy, yaml_text(scratch, own_name)));
}

// A path that is only a list of points needs the braces round it before it can take another key.
static bool own_path(Workshop *workshop, Route *route) {
  Document *document = &workshop->document;
  if (!edit_own_path(workshop, path_of_wave(workshop->level, selected_wave(workshop)), route)) return false;
  const Node *node = document_find(document, route);
  if (node->kind != NODE_LIST) return true;
  return node->is_flow && document_set(document, route,
                                       arena_format(&workshop->scratch, "{points: %s}",
                                                    document_text_of(document, node, &workshop->scratch)));
}

// Keys that cannot stand together give way to the one that is being set.
static bool remove_rivals(Workshop *workshop, Route route, const char *key) {
  bool succeeded = true;
  for (const char *const *rival = rivals_of(key); *rival; rival++) {
    Route other = route_key(route, *rival);
    if (strcmp(*rival, key) != 0) succeeded &= document_remove(&workshop->document, &other);
  }
  return succeeded;
}

static bool set_value(Workshop *workshop, const Field *field, const char *typed) {
  Subject subject = subject_of(workshop);
  if (strcmp(typed, value_text(workshop, &subject, field)) == 0) return true;
  if (!*typed && workshop->tab == TAB_ENEMY && (!subject.is_own || inherits(&subject, field))) {
    workshop_say(workshop, true, "'%s' comes from another definition, so it can be changed here but not removed.",
                 field->key);
    return false;
  }
  Route route = subject.route;
  bool is_own =
      workshop->tab == TAB_PATH ? own_path(workshop, &route) : subject.is_own || own_enemy(workshop, &subject, &route);
  Route member = route_key(route, field->key);
  bool is_structure = field->read != read_text && strchr("[{*", *typed);
  const char *value = is_structure ? typed : yaml_text(&workshop->scratch, typed);
  return workshop_apply(workshop, is_own && (*typed ? document_set(&workshop->document, &member, value) &&
                                                          remove_rivals(workshop, route, field->key)
                                                    : document_remove(&workshop->document, &member)));
}

bool inspector_finish_typing(Workshop *workshop) {
  // A copy is trimmed, since a refused value stays in the box with its caret.
  char *typed = arena_format(&workshop->scratch, "%s", workshop->typed.text + strspn(workshop->typed.text, " "));
  for (size_t length = strlen(typed); length && typed[length - 1] == ' ';) typed[--length] = '\0';
  *workshop->message = '\0';
  if (!set_value(workshop, workshop->typed_field, typed)) return false;
  workshop->typed_field = NULL;
  return true;
}

void inspector_handle_typing(Workshop *workshop, const SDL_Event *event) {
  text_box_handle(&workshop->typed, event);
  if (event->type != SDL_KEYDOWN) return;
  SDL_Keycode key = event->key.keysym.sym;
  if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_TAB) inspector_finish_typing(workshop);
  if (key == SDLK_ESCAPE) workshop->typed_field = NULL;
  if (key == SDLK_s && event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI) && inspector_finish_typing(workshop))
    workshop_save(workshop);
}

// NULL if there is no such row, or nothing can be changed just now.
static const Field *editable_field(Workshop *workshop, const Subject *subject, int row) {
  Rows rows = rows_of(workshop, subject);
  return rows.items && row < rows.count && workshop_can_edit(workshop) ? rows.items[row] : NULL;
}

// A switch or a choice steps on at a click. Anything else is typed.
static void press_row(Workshop *workshop, const Drag *drag) {
  workshop->drag.gesture = NULL;
  Subject subject = subject_of(workshop);
  const Field *field = editable_field(workshop, &subject, drag->index);
  if (!field) return;
  const char *text = value_text(workshop, &subject, field), *const *words = field->read == read_bool
                                                                                ? WORDS("false", "true")
                                                                                : field->words;
  if (field->read == read_bool || field->read == read_choice) {
    int now = greatest_int(0, word_index(words, text_fold(&workshop->scratch, text)));
    set_value(workshop, field, words[now + 1] ? words[now + 1] : words[0]);
  } else if (!text_box_fill(&workshop->typed, text)) {
    workshop_say(workshop, true, "'%s' is too long for this box. Change it in a text editor; it reloads when you save.",
                 field->key);
  } else {
    workshop->typed_field = field;
    SDL_StartTextInput();
  }
}

static void clear_row(Workshop *workshop, const Drag *drag) {
  Subject subject = subject_of(workshop);
  const Field *field = editable_field(workshop, &subject, drag->index);
  if (field) set_value(workshop, field, "");
}

static void press_tab(Workshop *workshop, const Drag *drag) {
  workshop->tab = (InspectorTab)drag->index;
  workshop->first_inspector_row = 0;
}

static void draw_row(Workshop *workshop, const Subject *subject, const Field *field, Rect row) {
  Graphics *graphics = workshop->app->graphics;
  bool is_typed = field == workshop->typed_field;
  const char *text = is_typed ? workshop->typed.text : value_text(workshop, subject, field);
  Rect box = {row.x + KEY_WIDTH, row.y + 1, row.width - KEY_WIDTH, row.height - 2}, inside = rect_grow(box, -1);
  graphics_text(graphics, body_style(13, *text ? WHITE : STEEL, ALIGN_LEFT), row.x, rect_centre(row).y, "%s",
                field->key);
  canvas_fill(&graphics->canvas, box, is_typed ? GOLD : rect_contains(row, workshop->mouse) ? STEEL : EDGE_COLOUR);
  canvas_fill(&graphics->canvas, inside, WELL_COLOUR);
  canvas_clip(&graphics->canvas, &inside);
  TextStyle style = body_style(13, (subject->is_own && !inherits(subject, field)) || is_typed ? GOLD : ICE, ALIGN_LEFT);
  float caret =
      is_typed ? font_width(&graphics->font, style, arena_text(&workshop->scratch, text, workshop->typed.caret)) : 0;
  float left = box.x + 6 - greatest(0, caret - box.width + 14);
  if (is_typed)
    canvas_fill(&graphics->canvas,
                workshop->typed.is_selected && *text ? (Rect){left - 1, box.y + 3, caret + 2, box.height - 6}
                                                     : (Rect){left + caret, box.y + 3, 1.2f, box.height - 6},
                workshop->typed.is_selected && *text ? RGB(0x2c5a9a) : WHITE);
  font_draw(&graphics->canvas, &graphics->font, style, vec2(left, rect_centre(row).y),
            strpbrk(text, "\r\n") ? "(several lines)" : text);
  canvas_clip(&graphics->canvas, NULL);
}

void draw_inspector(Workshop *workshop) {
  static const Gesture TAB = {press_tab};
  static const Gesture ROW = {
      press_row, .other_button = clear_row,
      .hint = "Click to change this, and press Enter. Right click removes the key, which gives it its default."};
  static const char *const TABS[TAB_COUNT] = {"Wave", "Enemy", "Path", "Level"};
  Graphics *graphics = workshop->app->graphics;
  Rect area = draw_pane(workshop, workshop->inspector, NULL);
  for (InspectorTab tab = 0; tab < TAB_COUNT; tab++)
    draw_button(workshop, (Rect){area.x + (float)tab * area.width / TAB_COUNT, area.y, area.width / TAB_COUNT - 2, 26},
                TABS[tab], NULL, workshop->tab == tab, &TAB, (int)tab);
  Subject subject = workshop->errors.errors.count ? (Subject){0} : subject_of(workshop);
  if (!subject.node) {
    const char *why = workshop->errors.errors.count ? ""
                      : workshop->wave == NOTHING   ? "Select a wave in the timeline, or click an enemy."
                                                    : "This wave's enemies fly no path.";
    font_draw_wrapped(&graphics->canvas, &graphics->font, body_style(13, STEEL, ALIGN_LEFT), vec2(area.x, area.y + 48),
                      area.width, why);
    return;
  }
  Words where = subject.is_own ? words_of("line %d", subject.node->place.line)
                               : words_of("from %s", path_name(subject.source->path));
  graphics_text(graphics, fitted(body_style(14, AMBER, ALIGN_LEFT), area.width / 2), area.x, area.y + 42, "%s",
                subject.name ? subject.name : TABS[workshop->tab]);
  if (workshop->tab != TAB_LEVEL)
    graphics_text(graphics, fitted(body_style(12, STEEL, ALIGN_RIGHT), area.width / 2), area.x + area.width,
                  area.y + 42, "%s", where.text);

  Rect list = {area.x, area.y + 56, area.width, area.height - 56 - HELP_HEIGHT};
  Rows rows = rows_of(workshop, &subject);
  const Field *explained = workshop->typed_field;
  int shown = (int)(list.height / ROW_HEIGHT),
      first = scroll_list(workshop, &workshop->first_inspector_row, rows.count, shown, list);
  for (int i = first; i < least_int(rows.count, first + shown); i++) {
    Rect row = {list.x, list.y + (float)((i - first) * ROW_HEIGHT), list.width, ROW_HEIGHT};
    draw_row(workshop, &subject, rows.items[i], row);
    hotspot_add(workshop, row, &ROW, i);
    if (!explained && rect_contains(row, workshop->mouse)) explained = rows.items[i];
  }
  if (explained)
    font_draw_wrapped(&graphics->canvas, &graphics->font, body_style(12, ICE, ALIGN_LEFT),
                      vec2(area.x, list.y + list.height + 10), area.width,
                      arena_format(&workshop->scratch, "%s: %s", explained->key, explained->help));
}
