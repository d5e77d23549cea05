// The canvas's plain shapes.
#include "base/trig.h"
#include "view/canvas.h"

void canvas_fill(Canvas *canvas, Rect area, Colour colour) {
  canvas_stretch(canvas, &canvas->white, area, colour, PAINT);
}

void canvas_bar(Canvas *canvas, Rect area, float lean, Colour left, Colour right) {
  Vec2 corners[4];
  rect_corners(area, lean, corners);
  canvas_quad(canvas, &canvas->white, corners, (Colour[]){left, right, right, left}, PAINT);
}

void canvas_shade(Canvas *canvas, Rect area, Colour top, Colour bottom) {
  Vec2 corners[4];
  rect_corners(area, 0, corners);
  canvas_quad(canvas, &canvas->white, corners, (Colour[]){top, top, bottom, bottom}, PAINT);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour) {
  // Its picture fades out to each side, so it is drawn a pixel wider than it is to look.
  Vec2 side = vec2_turn(vec2(width * 0.7f + 0.6f / canvas->scale, 0), vec2_unit(vec2_sub(to, from)));
  Vec2 corners[] = {vec2_sub(to, side), vec2_add(to, side), vec2_add(from, side), vec2_sub(from, side)};
  canvas_quad(canvas, &canvas->stroke, corners, (Colour[]){colour, colour, colour, colour}, PAINT);
}

void canvas_arrow(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour) {
  float barb = least(4 * width, vec2_distance(from, to) / 2);
  canvas_line(canvas, from, to, width, colour);
  for (int side = -1; side <= 1; side += 2)
    canvas_line(canvas, to,
                vec2_add(to, vec2_turn(vec2((float)side * barb * 0.6f, barb), vec2_unit(vec2_sub(to, from)))), width,
                colour);
}

void canvas_circle(Canvas *canvas, Vec2 centre, float radius, float width, Colour colour) {
  int sides = clamp_int((int)(radius * canvas->scale), 8, 48);
  for (int i = 0; i < sides; i++)
    canvas_line(canvas, vec2_add_scaled(centre, heading_vector(360.0 * i / sides), radius),
                vec2_add_scaled(centre, heading_vector(360.0 * (i + 1) / sides), radius), width, colour);
}

void canvas_outline(Canvas *canvas, Rect area, float width, Colour colour) {
  Vec2 corners[4];
  rect_corners(area, 0, corners);
  for (int i = 0; i < 4; i++) canvas_line(canvas, corners[i], corners[(i + 1) % 4], width, colour);
}
