// What the workshop's panes are built from.
#include "editor/desk.h"

const Gesture INERT = {0};

void hotspot_add(Workshop *workshop, Rect area, const Gesture *gesture, int index) {
  if (workshop->hotspot_count < MAX_HOTSPOTS)
    workshop->hotspots[workshop->hotspot_count++] = (Hotspot){area, gesture, index};
}

// What was drawn last is on top.
const Hotspot *hotspot_at(const Workshop *workshop, Vec2 point) {
  for (int i = workshop->hotspot_count - 1; i >= 0; i--)
    if (rect_contains(workshop->hotspots[i].area, point)) return &workshop->hotspots[i];
  return NULL;
}

Rect draw_pane(Workshop *workshop, Rect area, const char *title) {
  enum { TITLE_HEIGHT = 28, PADDING = 10 };
  Graphics *graphics = workshop->app->graphics;
  hotspot_add(workshop, area, &INERT, 0);
  canvas_fill(&graphics->canvas, area, EDGE_COLOUR);
  canvas_fill(&graphics->canvas, rect_grow(area, -1), PANE_COLOUR);
  float top = title ? TITLE_HEIGHT : PADDING;
  if (title) graphics_text(graphics, label_style(12, AMBER, ALIGN_LEFT), area.x + PADDING, area.y + 16, "%s", title);
  return (Rect){area.x + PADDING, area.y + top, area.width - 2 * PADDING, area.height - top - PADDING};
}

float draw_button(Workshop *workshop, Rect area, const char *label, const char *key, bool is_on, const Gesture *gesture,
                  int index) {
  enum { PADDING = 8 };
  Graphics *graphics = workshop->app->graphics;
  TextStyle label_look = body_style(13, is_on ? WHITE : RGB(0xc8d8ee), ALIGN_LEFT),
            key_look = body_style(11, is_on ? GOLD : STEEL, ALIGN_RIGHT);
  if (area.width == 0)
    area.width = font_width(&graphics->font, label_look, label) +
                 (key ? font_width(&graphics->font, key_look, key) + PADDING : 0) + 2 * PADDING;
  bool is_hovered = rect_contains(area, workshop->mouse) && !workshop->drag.gesture;
  canvas_fill(&graphics->canvas, area, is_on ? AMBER : is_hovered ? STEEL : EDGE_COLOUR);
  canvas_shade(&graphics->canvas, rect_grow(area, -1), is_on ? RGB(0x8a3e0e) : RGB(0x20324f),
               is_on ? RGB(0x5c280a) : RGB(0x16243b));
  graphics_text(graphics, label_look, area.x + PADDING, rect_centre(area).y, "%s", label);
  if (key) graphics_text(graphics, key_look, area.x + area.width - PADDING, rect_centre(area).y, "%s", key);
  hotspot_add(workshop, area, gesture, index);
  return area.width;
}

int scroll_list(Workshop *workshop, int *first, int count, int shown, Rect area) {
  *first = clamp_int(*first, 0, greatest_int(0, count - shown));
  if (count > shown) {
    float row = area.height / (float)count;
    canvas_fill(&workshop->app->graphics->canvas,
                (Rect){area.x + area.width + 3, area.y + (float)*first * row, 4, (float)shown * row}, STEEL);
  }
  return *first;
}
