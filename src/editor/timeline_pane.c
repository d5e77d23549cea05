// The foot of the desk: the stage in time, with its intensity, its waves, its cues and the cursor.
#include "editor/desk.h"

enum { RULER_HEIGHT = 20, GRAPH_HEIGHT = 34, LANE_HEIGHT = 17, MOST_LANES = 64, SHORTEST_BAR = 8 };

static Rect track_area(const Workshop *workshop) { return rect_grow(workshop->timeline, -8); }
static float tick_width(const Workshop *workshop) {
  return track_area(workshop).width / workshop->seconds_shown / TICKS_PER_SECOND;
}
static float x_of(const Workshop *workshop, int tick) {
  return track_area(workshop).x + ((float)tick - workshop->first_second * TICKS_PER_SECOND) * tick_width(workshop);
}
static int tick_at(const Workshop *workshop, float x) {
  return (int)rintf((x - x_of(workshop, 0)) / tick_width(workshop));
}

static void scroll_to(Workshop *workshop, float first_second) {
  float length = (float)survey_length(workshop->settled.survey) / TICKS_PER_SECOND;
  workshop->first_second = clamp(first_second, 0, greatest(0, length - workshop->seconds_shown * 0.8f));
}

void timeline_reveal_cursor(Workshop *workshop) {
  if (!workshop->level) return;
  float second = (float)workshop->cursor / TICKS_PER_SECOND;
  scroll_to(workshop, clamp(workshop->first_second, second - workshop->seconds_shown * 0.9f,
                            second - workshop->seconds_shown * 0.05f));
}

// It zooms about the mouse, scrolls along with Shift, and scrolls the lanes with Ctrl.
void timeline_turn_wheel(Workshop *workshop, int notches) {
  float share = (workshop->mouse.x - track_area(workshop).x) / track_area(workshop).width,
        under = workshop->first_second + share * workshop->seconds_shown;
  if (SDL_GetModState() & KMOD_CTRL) {
    workshop->first_lane -= notches;
  } else if (SDL_GetModState() & KMOD_SHIFT) {
    scroll_to(workshop, workshop->first_second - (float)notches * workshop->seconds_shown / 10);
  } else {
    float widest = 1.25f * (float)survey_length(workshop->settled.survey) / TICKS_PER_SECOND;
    workshop->seconds_shown = clamp(workshop->seconds_shown * powf(0.8f, (float)notches), 4, widest);
    scroll_to(workshop, under - share * workshop->seconds_shown);
  }
}

static void scrub(Workshop *workshop, const Drag *drag) {
  workshop->is_playing = false;
  workshop_seek(workshop, tick_at(workshop, drag->to.x));
  if (!rect_contains(track_area(workshop), vec2(drag->to.x, rect_centre(workshop->timeline).y)))
    timeline_reveal_cursor(workshop);
}

// The cursor comes to the wave, unless it is already somewhere that shows it.
static void select_bar(Workshop *workshop, const Drag *drag) {
  enum { GLIMPSE = TICKS_PER_SECOND, LINGER = 5 * TICKS_PER_SECOND };
  workshop_select(workshop, drag->index);
  WaveSpan span = workshop->settled.survey->spans[drag->index];
  if (span.first != NEVER && (workshop->cursor < span.first || workshop->cursor > span.last + LINGER))
    workshop_seek(workshop, span.first + GLIMPSE);
}

static int dragged_ticks(const Workshop *workshop, const Drag *drag) {
  return tick_at(workshop, drag->to.x) - tick_at(workshop, drag->from.x);
}

static bool move_bar(Workshop *workshop, const Drag *drag) {
  const Survey *survey = workshop->settled.survey;
  int from = selected_wave_tick(workshop), to = greatest_int(0, from + dragged_ticks(workshop, drag));
  return edit_wave_time(workshop, selected_wave(workshop), to - from,
                        survey_at(survey, to).scrolled - survey_at(survey, from).scrolled);
}

static void delete_bar(Workshop *workshop, const Drag *drag) {
  workshop_select(workshop, drag->index);
  if (workshop_can_edit(workshop)) edit_delete_selection(workshop);
}

static const Gesture BAR = {select_bar, .edit = move_bar, .other_button = delete_bar,
                            .hint = "Click to select this wave, and drag to move it in time. Right click deletes it."};

static void draw_ruler(Workshop *workshop, Rect area) {
  static const int STEPS[] = {1, 2, 5, 10, 30, 60};
  Graphics *graphics = workshop->app->graphics;
  int step = 0;
  while (step < COUNT_OF(STEPS) - 1 && (float)(STEPS[step] * TICKS_PER_SECOND) * tick_width(workshop) < 56) step++;
  for (int second = (int)workshop->first_second / STEPS[step] * STEPS[step];
       (float)second <= workshop->first_second + workshop->seconds_shown; second += STEPS[step]) {
    float x = x_of(workshop, second * TICKS_PER_SECOND);
    canvas_fill(&graphics->canvas, (Rect){x, area.y, 1, area.height}, faded(EDGE_COLOUR, 0.7f));
    if (x + 30 > area.x + area.width) break; // its label would be cut off
    graphics_text(graphics, body_style(11, STEEL, ALIGN_LEFT), x + 4, area.y + 9, "%d s", second);
  }
}

static void draw_intensity(Workshop *workshop, Rect graph) {
  const Survey *survey = workshop->settled.survey;
  for (int column = 0; (float)column < graph.width; column += 2) {
    int tick = tick_at(workshop, graph.x + (float)column);
    if (tick >= survey_length(survey)) break;
    float share = survey_at(survey, tick).intensity / greatest(survey->peak, 8),
          height = greatest(1, share * graph.height);
    canvas_shade(&workshop->app->graphics->canvas,
                 (Rect){graph.x + (float)column, graph.y + graph.height - height, 2, height}, intensity_colour(share),
                 faded(intensity_colour(0), 0.35f));
  }
}

// Returns the x at which its label ends.
static float draw_bar(Workshop *workshop, int index, Rect bar, bool is_shown) {
  Graphics *graphics = workshop->app->graphics;
  const Level *level = workshop->settled.level;
  const Wave *wave = &level->waves.items[index];
  bool is_selected = index == workshop->wave, never_runs = workshop->settled.survey->spans[index].first == NEVER;
  Words label = words_of("%s%s", level_enemy(level, wave->enemy)->name, never_runs ? " (never appears)" : "");
  TextStyle style = body_style(11, is_selected ? GOLD : WHITE, ALIGN_LEFT);
  float width = font_width(&graphics->font, style, label.text);
  bool fits = width + 8 < bar.width;
  Rect whole = {bar.x, bar.y, fits ? bar.width : bar.width + width + 6, bar.height};
  if (!is_shown) return whole.x + whole.width;
  if (workshop->drag.gesture == &BAR && is_selected) whole.x = bar.x += workshop->drag.to.x - workshop->drag.from.x;
  if (is_selected) canvas_fill(&graphics->canvas, rect_grow(bar, 1.5f), GOLD);
  canvas_shade(&graphics->canvas, bar, mixed(wave_colour(level, wave), NIGHT, 0.25f),
               mixed(wave_colour(level, wave), NIGHT, 0.55f));
  graphics_text(graphics, style,
                fits ? greatest(bar.x, least(track_area(workshop).x, bar.x + bar.width - width - 8)) + 4
                     : bar.x + bar.width + 4,
                rect_centre(bar).y, "%s", label.text);
  hotspot_add(workshop, whole, &BAR, index);
  return whole.x + whole.width;
}

typedef struct {
  int first, last, wave;
} Listed;

static int compare_listed(const void *a, const void *b) {
  const Listed *one = a, *other = b;
  return one->first != other->first ? one->first - other->first : one->wave - other->wave;
}

// In order of time, each goes in the highest lane that is free. A wave that never runs is listed at the end.
static void draw_waves(Workshop *workshop, Rect lanes) {
  const Survey *survey = workshop->settled.survey;
  int count = workshop->settled.level->waves.count, shown = (int)(lanes.height / LANE_HEIGHT), used = 0;
  Listed *order = arena_allocate(&workshop->scratch, sizeof *order * (size_t)count);
  for (int i = 0; i < count; i++)
    order[i] = (Listed){least_int(survey->spans[i].first, survey_length(survey)),
                        least_int(survey->spans[i].last, survey_length(survey)), i};
  qsort(order, (size_t)count, sizeof *order, compare_listed);
  float free_from[MOST_LANES];
  for (const Listed *listed = order; listed < order + count && x_of(workshop, listed->first) < lanes.x + lanes.width;
       listed++) {
    Rect bar = {x_of(workshop, listed->first), 0,
                greatest(SHORTEST_BAR, (float)(listed->last - listed->first) * tick_width(workshop)), LANE_HEIGHT - 3};
    int lane = 0;
    while (lane < used && lane < MOST_LANES - 1 && free_from[lane] + 5 > bar.x) lane++;
    used = greatest_int(used, lane + 1);
    int row = lane - workshop->first_lane;
    bar.y = lanes.y + (float)(row * LANE_HEIGHT);
    free_from[lane] =
        draw_bar(workshop, listed->wave, bar, row >= 0 && row < shown && bar.x + bar.width > lanes.x - 200);
  }
  lanes.width -= 6;
  scroll_list(workshop, &workshop->first_lane, used, shown, lanes);
}

static void draw_marks(Workshop *workshop, Rect area) {
  Graphics *graphics = workshop->app->graphics;
  const Survey *survey = workshop->settled.survey;
  if (survey->ends != NEVER) {
    float end = x_of(workshop, survey->ends);
    canvas_fill(&graphics->canvas, (Rect){end, area.y, area.width + area.x - end + 8, area.height},
                faded(NIGHT, 0.45f));
    graphics_text(graphics, body_style(11, STEEL, ALIGN_LEFT), end + 5, area.y + RULER_HEIGHT + 8,
                  "The level ends at %.0f s", (double)survey->ends / TICKS_PER_SECOND);
  }
  for (int i = 0; i < workshop->settled.level->waves.count; i++) {
    const char *section = workshop->settled.level->waves.items[i].section;
    if (section && survey->spans[i].first != NEVER)
      graphics_text(graphics, label_style(11, AMBER, ALIGN_LEFT), x_of(workshop, survey->spans[i].first),
                    area.y + RULER_HEIGHT + 6, "%s", section);
  }
  if (workshop->loop_from != NOTHING) {
    float from = x_of(workshop, workshop->loop_from),
          to = x_of(workshop, workshop->loop_to == NOTHING ? workshop->cursor : workshop->loop_to);
    canvas_fill(&graphics->canvas, (Rect){least(from, to), area.y, fabsf(to - from) + 1, area.height},
                faded(PATH_COLOUR, 0.13f));
  }
}

// Each seed's spawns of the selected wave, in a row of the graph.
static void draw_spread_in_time(Workshop *workshop, Rect graph) {
  if (!workshop->overlays[OVERLAY_SEEDS] || workshop->wave == NOTHING || workshop->spread_wave != workshop->wave)
    return;
  for (int seed = 0; seed < SPREAD_SEEDS; seed++)
    for (int i = 0; i < workshop->spread[seed].count; i++) {
      Vec2 at = vec2(x_of(workshop, selected_wave_tick(workshop) + workshop->spread[seed].items[i].tick),
                     graph.y + ((float)seed + 0.5f) * graph.height / SPREAD_SEEDS);
      canvas_fill(&workshop->app->graphics->canvas, rect_around(at, 1.5f), seed ? PATH_COLOUR : GOLD);
    }
}

void draw_timeline(Workshop *workshop) {
  static const Gesture SCRUB = {
      scrub, scrub,
      .hint =
          "Click or drag to move the cursor. The wheel zooms; with Shift it scrolls along, and with Ctrl down the lanes."};
  Graphics *graphics = workshop->app->graphics;
  Rect area = track_area(workshop), graph = {area.x, area.y + RULER_HEIGHT, area.width, GRAPH_HEIGHT},
       inside = rect_grow(workshop->timeline, -1);
  draw_pane(workshop, workshop->timeline, NULL);
  hotspot_add(workshop, workshop->timeline, &SCRUB, 0);
  canvas_clip(&graphics->canvas, &inside);
  canvas_fill(&graphics->canvas, graph, WELL_COLOUR);
  draw_ruler(workshop, area);
  draw_intensity(workshop, graph);
  draw_marks(workshop, area);
  draw_spread_in_time(workshop, graph);
  draw_waves(workshop,
             (Rect){area.x, graph.y + graph.height + 5, area.width, area.height - RULER_HEIGHT - GRAPH_HEIGHT});
  float x = x_of(workshop, workshop->cursor);
  Rect tag = {clamp(x - 26, inside.x, inside.x + inside.width - 52), area.y, 52, RULER_HEIGHT - 3};
  canvas_fill(&graphics->canvas, (Rect){x - 0.75f, area.y, 1.5f, area.height}, WHITE);
  canvas_fill(&graphics->canvas, tag, RGB(0xc85410));
  graphics_text(graphics, body_style(12, WHITE, ALIGN_CENTRE), rect_centre(tag).x, rect_centre(tag).y, "%.2f",
                (double)workshop->cursor / TICKS_PER_SECOND);
  canvas_clip(&graphics->canvas, NULL);
}
