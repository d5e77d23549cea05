#include "editor/map.h"

#include "editor/colours.h"
#include "view/portrait.h"
#include "view/style.h"

// In units, of which the sheet has SCALE pixels for each.
enum {
  GRAPH_WIDTH = 130,
  COLUMN_WIDTH = 560 + GRAPH_WIDTH + 40,
  MARGIN = 30,
  HEADER = 330,
  SCREENS_IN_A_COLUMN = 5,
  MOST_COLUMNS = 12
};
static const float SCALE = 0.75f;

typedef struct {
  Graphics *graphics;
  const Survey *survey;
  const Level *level;
  int ticks, screens, column_screens;
} Sheet;

static Sheet sheet_of(Graphics *graphics, const Survey *survey) {
  Sheet sheet = {graphics, survey, survey->timeline->world->level, least_int(survey->ends, survey_length(survey))};
  // A boss is fought over ground that nothing stands on, so the ground stops a screen after the last spawn.
  int last_spawn = 0;
  for (int i = 0; i < sheet.level->waves.count; i++)
    if (survey->spans[i].last != NEVER) last_spawn = greatest_int(last_spawn, survey->spans[i].last);
  sheet.screens = least_int((int)(survey_at(survey, last_spawn).scrolled / VIEW_HEIGHT + 0.6f) + 2,
                            SCREENS_IN_A_COLUMN * MOST_COLUMNS);
  int columns = (sheet.screens + SCREENS_IN_A_COLUMN - 1) / SCREENS_IN_A_COLUMN;
  sheet.column_screens = (sheet.screens + columns - 1) / columns;
  return sheet;
}

static int column_count(const Sheet *sheet) {
  return (sheet->screens + sheet->column_screens - 1) / sheet->column_screens;
}

Vec2 map_size(const Survey *survey) {
  Sheet sheet = sheet_of(NULL, survey);
  return vec2_scale(vec2((float)(MARGIN + greatest_int(2, column_count(&sheet)) * COLUMN_WIDTH),
                         (float)(HEADER + sheet.column_screens * VIEW_HEIGHT + MARGIN)),
                    SCALE);
}

// Where ground coordinates have their origin, for one column.
static Vec2 column_origin(const Sheet *sheet, int column) {
  return vec2((float)(MARGIN + column * COLUMN_WIDTH) - FIELD.x,
              (float)(HEADER + ((column + 1) * sheet->column_screens - 1) * VIEW_HEIGHT));
}

static void draw_ground(const Sheet *sheet, int screen) {
  Canvas *canvas = &sheet->graphics->canvas;
  Vec2 origin = column_origin(sheet, screen / sheet->column_screens);
  canvas_place(canvas, vec2_scale(vec2(origin.x, origin.y - (float)(screen * VIEW_HEIGHT)), SCALE), SCALE);
  canvas_clip(canvas, &FIELD);
  Ground *ground = graphics_ground(sheet->graphics, level_asset(sheet->level, ASSET_GROUND, sheet->level->ground));
  ground_draw(ground, canvas, screen * VIEW_HEIGHT - (double)sheet->level->start, 0, RGB(0xb4b8c0));
  canvas_clip(canvas, NULL);
}

// An aircraft's track is drawn as the screen showed it, over the ground that was in view when it spawned.
static Vec2 track_point(const Track *track, int index) {
  return vec2(track->points.items[index].x,
              track->points.items[index].y - (track->layer == LAYER_AIR ? track->scrolled : 0));
}

static void draw_tracks(const Sheet *sheet, Rect column) {
  const Survey *survey = sheet->survey;
  Canvas *canvas = &sheet->graphics->canvas;
  for (int pass = 0; pass < 2; pass++)
    for (const Track *track = survey->tracks.items; track < survey->tracks.items + survey->tracks.count; track++) {
      if (!track->points.count || !rect_contains(rect_grow(column, VIEW_HEIGHT + 200), track_point(track, 0))) continue;
      Colour colour = wave_colour(sheet->level, &sheet->level->waves.items[track->wave]);
      for (int i = 1; pass == 0 && i < track->points.count; i++)
        canvas_line(canvas, track_point(track, i - 1), track_point(track, i), 2,
                    faded(colour, 0.75f - 0.6f * (float)i / (float)track->points.count));
      const EnemyType *type = level_enemy(sheet->level, track->type);
      if (pass == 1)
        portrait_draw(sheet->graphics, sheet->level, type, track_point(track, 0), type->extent, track->facing);
    }
}

static void draw_side_graph(const Sheet *sheet, Rect column) {
  enum { BAR_HEIGHT = 4, LABEL_SECONDS = 5, LABEL_ROOM = 26 };
  Canvas *canvas = &sheet->graphics->canvas;
  float left = column.x + column.width + 6, last_label = INFINITY;
  canvas_fill(canvas, (Rect){left, column.y, GRAPH_WIDTH, column.height}, RGB(0x0a111e));
  for (int tick = 0; tick < sheet->ticks; tick++) {
    Sample sample = survey_at(sheet->survey, tick);
    float share = sample.intensity / greatest(sheet->survey->peak, 8);
    if (rect_contains(rect_grow(column, BAR_HEIGHT), vec2(0, -sample.scrolled)))
      canvas_fill(canvas, (Rect){left, -sample.scrolled - BAR_HEIGHT, share * GRAPH_WIDTH, BAR_HEIGHT},
                  intensity_colour(share));
  }
  for (int tick = 0; tick < sheet->ticks; tick += LABEL_SECONDS * TICKS_PER_SECOND) {
    float y = -survey_at(sheet->survey, tick).scrolled;
    if (last_label - y < LABEL_ROOM) continue;
    last_label = y;
    canvas_fill(canvas, (Rect){column.x, y, column.width + GRAPH_WIDTH + 6, 1.4f}, faded(WHITE, 0.3f));
    graphics_text(sheet->graphics, body_style(19, WHITE, ALIGN_RIGHT), left + GRAPH_WIDTH - 4, y - 12, "%d s",
                  tick / TICKS_PER_SECOND);
    graphics_text(sheet->graphics, body_style(17, WHITE, ALIGN_LEFT), column.x + 5, y - 11, "%.0f", y + 0.0f);
  }
}

static void draw_column(const Sheet *sheet, int index) {
  Canvas *canvas = &sheet->graphics->canvas;
  int screens = least_int(sheet->column_screens, sheet->screens - index * sheet->column_screens);
  float bottom = (float)((1 - index * sheet->column_screens) * VIEW_HEIGHT);
  Rect column = {FIELD.x, bottom - (float)(screens * VIEW_HEIGHT), FIELD.width, (float)(screens * VIEW_HEIGHT)},
       with_graph = column;
  with_graph.width += GRAPH_WIDTH + 6;
  canvas_place(canvas, vec2_scale(column_origin(sheet, index), SCALE), SCALE);
  canvas_clip(canvas, &column);
  for (int i = 0; i < sheet->level->walls.count; i++)
    canvas_fill(canvas, sheet->level->walls.items[i], faded(AMBER, 0.8f));
  draw_tracks(sheet, column);
  canvas_clip(canvas, &with_graph);
  draw_side_graph(sheet, column);
  canvas_clip(canvas, NULL);
}

static void draw_header(const Sheet *sheet, float width) {
  Graphics *graphics = sheet->graphics;
  Rect graph = {MARGIN, 130, width - 2 * MARGIN - 10, 140};
  graphics_text(graphics, fitted(display_style(60, ICE, ALIGN_LEFT), width / 2), MARGIN, 62, "%s",
                name_text(sheet->level->name).text);
  graphics_text(graphics, body_style(24, STEEL, ALIGN_RIGHT), graph.x + graph.width, 66,
                "%s  •  %d waves  •  %d enemies", clock_text(sheet->ticks).text, sheet->level->waves.count,
                sheet->survey->tracks.count);
  canvas_fill(&graphics->canvas, graph, RGB(0x0a111e));
  float tick_width = graph.width / (float)greatest_int(1, sheet->ticks);
  for (int x = 0; (float)x < graph.width; x += 4) {
    float share = survey_at(sheet->survey, (int)((float)x / tick_width)).intensity / greatest(sheet->survey->peak, 8);
    canvas_fill(&graphics->canvas,
                (Rect){graph.x + (float)x, graph.y + graph.height * (1 - share), 4, graph.height * share},
                intensity_colour(share));
  }
  int step = sheet->ticks > 300 * TICKS_PER_SECOND ? 60 : sheet->ticks > 60 * TICKS_PER_SECOND ? 20 : 5;
  for (int second = 0; second * TICKS_PER_SECOND < sheet->ticks; second += step)
    graphics_text(graphics, body_style(19, STEEL, ALIGN_LEFT),
                  graph.x + (float)(second * TICKS_PER_SECOND) * tick_width, graph.y + graph.height + 18, "%d s",
                  second);
  for (int i = 0; i < sheet->level->waves.count; i++)
    if (sheet->level->waves.items[i].section && sheet->survey->spans[i].first != NEVER)
      graphics_text(graphics, label_style(19, AMBER, ALIGN_LEFT),
                    graph.x + (float)sheet->survey->spans[i].first * tick_width, graph.y - 14, "%s",
                    sheet->level->waves.items[i].section);
}

void map_draw(Graphics *graphics, const Survey *survey) {
  Sheet sheet = sheet_of(graphics, survey);
  Vec2 size = vec2_scale(map_size(survey), 1 / SCALE);
  canvas_begin_frame(&graphics->canvas, 0);
  canvas_place(&graphics->canvas, vec2(0, 0), SCALE);
  canvas_fill(&graphics->canvas, (Rect){0, 0, size.x + 2, size.y + 2}, RGB(0x131e31));
  draw_header(&sheet, size.x);
  for (int screen = 0; screen < sheet.screens; screen++) draw_ground(&sheet, screen);
  for (int column = 0; column < column_count(&sheet); column++) draw_column(&sheet, column);
}
