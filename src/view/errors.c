#include "view/errors.h"

#include "base/text.h"
#include "load/source.h"
#include "view/style.h"

enum { ROOM_FOR_ONE = 110 };

// Returns the y below it.
static float draw_error(Graphics *graphics, const Diagnostic *error, Vec2 at, float width) {
  TextStyle heading = fitted(body_style(14, GOLD, ALIGN_LEFT), width), code = body_style(13, ICE, ALIGN_LEFT);
  if (error->line)
    graphics_text(graphics, heading, at.x, at.y, "%s, line %d, column %d", path_name(error->path), error->line,
                  error->column);
  else
    graphics_text(graphics, heading, at.x, at.y, "%s", path_name(error->path));
  float y = font_draw_wrapped(&graphics->canvas, &graphics->font, body_style(14, WHITE, ALIGN_LEFT),
                              vec2(at.x, at.y + 20), width, error->message);
  if (!error->excerpt) return y + 14;
  code.size *= least(1, (width - 12) / greatest(1, font_width(&graphics->font, code, error->excerpt)));
  char before[512];
  const char *end = error->excerpt;
  for (const char *caret = error->caret; *caret != '^' && *end; caret++) text_next(&end);
  snprintf(before, sizeof before, "%.*s", (int)(end - error->excerpt), error->excerpt);
  canvas_fill(&graphics->canvas, (Rect){at.x, y - 6, width, 30}, faded(NAVY, 0.9f));
  font_draw(&graphics->canvas, &graphics->font, code, vec2(at.x + 6, y + 5), error->excerpt);
  Vec2 caret = vec2(at.x + 10 + font_width(&graphics->font, code, before), y + 14);
  for (int side = -1; side <= 1; side += 2)
    canvas_line(&graphics->canvas, caret, vec2(caret.x + (float)side * 4.5f, caret.y + 7), 2, ALARM);
  return y + 48;
}

void errors_draw(Graphics *graphics, const Diagnostics *diagnostics, int first, Rect area) {
  float y = area.y;
  for (int i = first; i < diagnostics->errors.count && y + ROOM_FOR_ONE < area.y + area.height; i++)
    y = draw_error(graphics, &diagnostics->errors.items[i], vec2(area.x, y), area.width);
}

void errors_draw_over(Graphics *graphics, const Diagnostics *diagnostics, Rect area, const char *advice) {
  enum { PADDING = 14, LINE_HEIGHT = 19 };
  const Diagnostic *first = &diagnostics->errors.items[0];
  float width = area.width - 2 * PADDING;
  // Words do not fill a line to its end, so the count of lines is rounded well up.
  int lines =
      (int)(font_width(&graphics->font, body_style(14, WHITE, ALIGN_LEFT), first->message) / (width * 0.88f)) + 1;
  area.height = (float)(lines * LINE_HEIGHT + (first->excerpt ? 96 : 62));
  canvas_fill(&graphics->canvas, area, faded(RGB(0x1c0806), 0.92f));
  canvas_fill(&graphics->canvas, (Rect){area.x, area.y + area.height, area.width, 2}, ALARM);
  draw_error(graphics, first, vec2(area.x + PADDING, area.y + 18), width);
  int more = diagnostics->errors.count + diagnostics->omitted - 1;
  graphics_text(graphics, fitted(body_style(12, RGB(0xffb0a0), ALIGN_LEFT), width), area.x + PADDING,
                area.y + area.height - 13, "%s%s", more ? words_of("And %d more. ", more).text : "", advice);
}
