// The left of the desk: every enemy that the level could use, and the switches for the overlays.
#include "editor/desk.h"

enum { COLUMNS = 3, CELL_HEIGHT = 62, SWITCH_HEIGHT = 24, SWITCH_ROWS = (OVERLAY_COUNT + 1) / 2 };

static void take_brush(Workshop *workshop, const Drag *drag) {
  workshop->brush = workshop->brush == drag->index ? 0 : drag->index;
  workshop->draws_walls = false;
}

static void switch_overlay(Workshop *workshop, const Drag *drag) { workshop->overlays[drag->index] ^= true; }

static void draw_cell(Workshop *workshop, Rect cell, int id) {
  static const Gesture BRUSH = {
      take_brush, .hint = "Click to pick this enemy up, then click in the field to place it. The wheel scrolls."};
  Graphics *graphics = workshop->app->graphics;
  const Level *level = workshop->settled.level;
  bool is_held = workshop->brush == id;
  canvas_fill(&graphics->canvas, cell, is_held ? AMBER : rect_contains(cell, workshop->mouse) ? STEEL : PANE_COLOUR);
  canvas_shade(&graphics->canvas, rect_grow(cell, -1), is_held ? RGB(0x8a4e1e) : RGB(0x2a4060), RGB(0x142238));
  portrait_draw(graphics, level, level_enemy(level, id), vec2(rect_centre(cell).x, cell.y + 23), 20, HEADING_DOWN);
  graphics_text(graphics, fitted(body_style(11, WHITE, ALIGN_CENTRE), cell.width - 4), rect_centre(cell).x,
                cell.y + cell.height - 9, "%s", level_enemy(level, id)->name);
  hotspot_add(workshop, cell, &BRUSH, id);
}

typedef struct {
  const EnemyType *type;
  int id;
  int file; // its place among the stock files as they are included, or -1 for the level's own
} Offer;

static Offer offer_of(const Level *level, int id) {
  const EnemyType *type = level_enemy(level, id);
  int file = level->stock_paths.count - 1;
  while (file >= 0 &&
         !(type->place.source->is_stock && strcmp(level->stock_paths.items[file], type->place.source->path) == 0))
    file--;
  return (Offer){type, id, file};
}

// Not by id, which changes as waves are added.
static int compare_offers(const void *a, const void *b) {
  const Offer *one = a, *other = b;
  if (one->file != other->file) return one->file - other->file;
  int by_line = one->type->place.line - other->type->place.line;
  return by_line ? by_line : strcmp(one->type->name, other->type->name);
}

// Each file's enemies begin on a new row.
typedef struct {
  const Offer *offers;
  int count;
} Row;

typedef LIST(Row) Rows;

static Rows list_rows(Workshop *workshop) {
  const Level *level = workshop->settled.level;
  int ids = level->definitions[KIND_ENEMY].count, count = 0;
  Offer *offers = arena_allocate(&workshop->scratch, sizeof *offers * (size_t)(ids + 1));
  for (int id = 1; id <= ids; id++)
    if (level_enemy(level, id)->is_offered) offers[count++] = offer_of(level, id);
  qsort(offers, (size_t)count, sizeof *offers, compare_offers);
  Rows rows = {0};
  for (int first = 0, end = 0; first < count; first = end) {
    while (end < count && end - first < COLUMNS && offers[end].file == offers[first].file) end++;
    LIST_PUSH(&workshop->scratch, rows, (Row){offers + first, end - first});
  }
  return rows;
}

static int file_of(const Rows *rows, int row) { return rows->items[row].offers->file; }
static bool begins_a_file(const Rows *rows, int row) {
  return row == 0 || file_of(rows, row - 1) != file_of(rows, row);
}

// The nearest row that way which begins a file, going round at either end.
static int row_of_neighbour(const Rows *rows, int row, int direction) {
  do row = (row + rows->count + direction) % rows->count;
  while (!begins_a_file(rows, row));
  return row;
}

static void go_to_row(Workshop *workshop, const Drag *drag) { workshop->first_palette_row = drag->index; }

static void draw_heading(Workshop *workshop, const Rows *rows, Rect pane) {
  static const Gesture TURN = {go_to_row, .hint = "Goes to the enemies of another stage."};
  enum { BUTTON = 27 };
  int first = workshop->first_palette_row, file = file_of(rows, first);
  const char *name =
      file < 0 ? "this level" : path_stem(&workshop->scratch, workshop->settled.level->stock_paths.items[file]);
  graphics_text(workshop->app->graphics, fitted(label_style(12, AMBER, ALIGN_LEFT), pane.width - 2 * BUTTON - 28),
                pane.x + 10, pane.y + 16, "%s", name_text(name).text);
  for (int i = 0; i < 2; i++)
    draw_button(workshop, (Rect){pane.x + pane.width - 10 - (float)((2 - i) * (BUTTON + 2)), pane.y + 5, BUTTON, 20},
                i ? "↓" : "↑", NULL, false, &TURN, row_of_neighbour(rows, first, i ? 1 : -1));
}

static void draw_enemies(Workshop *workshop, Rect pane) {
  Rect area = draw_pane(workshop, pane, "");
  Rows rows = list_rows(workshop);
  if (!rows.items) return;
  int shown = (int)((area.height + 8) / CELL_HEIGHT);
  // It scrolls on past the end, so that any row can come to the top.
  int first = scroll_list(workshop, &workshop->first_palette_row, rows.count + shown - 1, shown, area);
  draw_heading(workshop, &rows, pane);
  for (int row = first; row < least_int(rows.count, first + shown); row++) {
    float y = area.y + (float)((row - first) * CELL_HEIGHT), pitch = area.width / COLUMNS;
    if (row > first && begins_a_file(&rows, row))
      canvas_fill(&workshop->app->graphics->canvas, (Rect){area.x, y - 1.75f, area.width - 2, 1.5f}, AMBER);
    for (int i = 0; i < rows.items[row].count; i++)
      draw_cell(workshop, (Rect){area.x + (float)i * pitch, y, pitch - 2, CELL_HEIGHT - 2},
                rows.items[row].offers[i].id);
  }
}

void draw_palette(Workshop *workshop) {
  static const Gesture SWITCH = {switch_overlay, .hint = "Shows or hides an overlay."};
  static const char *const NAMES[OVERLAY_COUNT] = {"Paths",    "Spawns", "Hitboxes", "Walls",
                                                   "Steering", "Moods",  "Seeds"};
  Rect above = workshop->palette, below = above;
  below.height = SWITCH_ROWS * SWITCH_HEIGHT + 36;
  above.height -= below.height + 6;
  below.y += above.height + 6;

  draw_enemies(workshop, above);
  Rect area = draw_pane(workshop, below, "OVERLAYS");
  for (int i = 0; i < OVERLAY_COUNT; i++) {
    int row = i / 2;
    Rect button = {area.x + (float)(i % 2) * area.width / 2, area.y + (float)(row * SWITCH_HEIGHT), area.width / 2 - 2,
                   SWITCH_HEIGHT - 2};
    draw_button(workshop, button, NAMES[i], words_of("%d", i + 1).text, workshop->overlays[i], &SWITCH, i);
  }
}
