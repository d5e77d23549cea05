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

void draw_palette(Workshop *workshop) {
  static const Gesture SWITCH = {switch_overlay, .hint = "Shows or hides an overlay."};
  static const char *const NAMES[OVERLAY_COUNT] = {"Paths",    "Spawns", "Hitboxes", "Walls",
                                                   "Steering", "Moods",  "Seeds"};
  const Level *level = workshop->settled.level;
  Rect above = workshop->palette, below = above;
  below.height = SWITCH_ROWS * SWITCH_HEIGHT + 36;
  above.height -= below.height + 6;
  below.y += above.height + 6;

  Rect area = draw_pane(workshop, above, "ENEMIES");
  LIST(Offer) offered = {0};
  for (int id = 1; id <= level->definitions[KIND_ENEMY].count; id++)
    if (level_enemy(level, id)->is_offered) LIST_PUSH(&workshop->scratch, offered, offer_of(level, id));
  if (offered.items) qsort(offered.items, (size_t)offered.count, sizeof(Offer), compare_offers);
  int rows = (offered.count + COLUMNS - 1) / COLUMNS, shown = (int)((area.height + 8) / CELL_HEIGHT);
  int first = scroll_list(workshop, &workshop->first_palette_row, rows, shown, area);
  for (int i = first * COLUMNS; offered.items && i < offered.count && i < (first + shown) * COLUMNS; i++) {
    int row = i / COLUMNS - first;
    draw_cell(workshop,
              (Rect){area.x + (float)(i % COLUMNS) * area.width / COLUMNS, area.y + (float)(row * CELL_HEIGHT),
                     area.width / COLUMNS - 2, CELL_HEIGHT - 2},
              offered.items[i].id);
  }

  area = draw_pane(workshop, below, "OVERLAYS");
  for (int i = 0; i < OVERLAY_COUNT; i++) {
    int row = i / 2;
    Rect button = {area.x + (float)(i % 2) * area.width / 2, area.y + (float)(row * SWITCH_HEIGHT), area.width / 2 - 2,
                   SWITCH_HEIGHT - 2};
    draw_button(workshop, button, NAMES[i], words_of("%d", i + 1).text, workshop->overlays[i], &SWITCH, i);
  }
}
