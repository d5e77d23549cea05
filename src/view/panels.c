#include "view/panels.h"

#include "view/style.h"

enum { NARROWEST_PANEL = 150, WIDEST_CARD = 216, GUTTER = 13, PADDING = 11, TAB_HEIGHT = 22, STRIPE_SPACING = 150 };

// The part of a side's background that lies in `part`.
static void fill_side(Canvas *canvas, Rect area, PanelSide side, Rect part) {
  Colour near = RGB(0x101d33), far = RGB(0x03060d), left = side == PANEL_LEFT ? far : near,
         right = side == PANEL_LEFT ? near : far;
  canvas_bar(canvas, part, 0, mixed(left, right, (part.x - area.x) / area.width),
             mixed(left, right, (part.x + part.width - area.x) / area.width));
}

static void draw_side(Canvas *canvas, Rect area, PanelSide side, const CardRow *rows, int row_count) {
  canvas_clip(canvas, &area);
  Rect column = panel_column(canvas, side);
  float top = 0, column_end = column.x + column.width;
  for (const CardRow *row = rows; row < rows + row_count; top = row->y + row->height, row++) {
    fill_side(canvas, area, side, (Rect){area.x, top, area.width, row->y - top});
    fill_side(canvas, area, side, (Rect){area.x, row->y, column.x - area.x, row->height});
    fill_side(canvas, area, side, (Rect){column_end, row->y, area.x + area.width - column_end, row->height});
  }
  fill_side(canvas, area, side, (Rect){area.x, top, area.width, area.height - top});
  // Slanting streaks, like rain in a wind.
  float lean = area.height * 0.36f;
  for (int i = 0; (float)(i * STRIPE_SPACING) < area.width + lean; i++) {
    float x = area.x - lean + (float)(i * STRIPE_SPACING);
    canvas_bar(canvas, (Rect){x, area.y, 54, area.height}, lean, faded(ICE, 0), faded(ICE, 0.035f));
  }
  float edge = side == PANEL_LEFT ? -2 : VIEW_WIDTH;
  canvas_shade(canvas, (Rect){edge, 0, 2, VIEW_HEIGHT / 2.0f}, RGB(0x1d3252), RGB(0x6f9cc8));
  canvas_shade(canvas, (Rect){edge, VIEW_HEIGHT / 2.0f, 2, VIEW_HEIGHT / 2.0f}, RGB(0x6f9cc8), RGB(0x1d3252));
  canvas_clip(canvas, NULL);
}

bool panels_draw_backdrop(Graphics *graphics) { return panels_draw_backdrop_around(graphics, &(CardRow){0}, 0); }

bool panels_draw_backdrop_around(Graphics *graphics, const CardRow *rows, int row_count) {
  Canvas *canvas = &graphics->canvas;
  Rect window = canvas->window;
  bool has_room = -window.x >= NARROWEST_PANEL;
  if (window.x < -1) {
    draw_side(canvas, (Rect){window.x - 1, 0, 1 - window.x, VIEW_HEIGHT}, PANEL_LEFT, rows, has_room ? row_count : 0);
    draw_side(canvas, (Rect){VIEW_WIDTH, 0, 1 - window.x, VIEW_HEIGHT}, PANEL_RIGHT, rows, has_room ? row_count : 0);
  } else if (window.y < -1) {
    canvas_shade(canvas, (Rect){0, window.y, VIEW_WIDTH, -window.y}, RGB(0x03060d), RGB(0x101d33));
    canvas_shade(canvas, (Rect){0, VIEW_HEIGHT, VIEW_WIDTH, -window.y}, RGB(0x101d33), RGB(0x03060d));
    draw_band(canvas, -1, 1, RGB(0x6f9cc8));
    draw_band(canvas, VIEW_HEIGHT, 1, RGB(0x6f9cc8));
  }
  return has_room;
}

Rect panel_column(const Canvas *canvas, PanelSide side) {
  float room = -canvas->window.x, width = least(room - 2 * GUTTER, WIDEST_CARD),
        gutter = least((room - width) / 2, 2 * GUTTER);
  return (Rect){side == PANEL_LEFT ? -gutter - width : VIEW_WIDTH + gutter, 0, width, VIEW_HEIGHT};
}

Rect panel_card(Graphics *graphics, PanelSide side, float y, float height, const char *title, Colour accent) {
  Canvas *canvas = &graphics->canvas;
  Rect card = panel_column(canvas, side);
  card.y = y, card.height = height;
  const Rect edges[] = {{card.x - 1, y - 1, card.width + 2, 1},
                        {card.x - 1, y + height, card.width + 2, 1},
                        {card.x - 1, y, 1, height},
                        {card.x + card.width, y, 1, height}};
  for (int i = 0; i < COUNT_OF(edges); i++) canvas_fill(canvas, edges[i], faded(RGB(0x35527c), 0.55f));
  canvas_shade(canvas, card, RGB(0x14243f), RGB(0x0a1324));
  canvas_bar(canvas, (Rect){card.x, y, card.width, TAB_HEIGHT}, 0, faded(accent, 0.42f), faded(accent, 0.03f));
  canvas_fill(canvas, (Rect){card.x - 1, y - 1, 3, TAB_HEIGHT + 1}, accent);
  for (int i = 1; i <= 3; i++)
    canvas_bar(canvas, (Rect){card.x + card.width - 6 - (float)i * 7, y + 6, 3.5f, TAB_HEIGHT - 12}, 4,
               faded(accent, 0.5f), faded(accent, 0.5f));
  graphics_text(graphics, fitted(label_style(12, WHITE, ALIGN_LEFT), card.width - 44), card.x + PADDING,
                y + TAB_HEIGHT / 2.0f, "%s", title);
  return (Rect){card.x + PADDING, y + TAB_HEIGHT, card.width - 2 * PADDING, height - TAB_HEIGHT};
}
