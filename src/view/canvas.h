// Collects quads and hands them to SDL in a few large draws.
//
// Coordinates are game units from the top left of the view, whatever the window's size and rotation; the side
// panels lie at negative x and past the view's width. There are two queues: paint is blended normally, and light is
// added on top of it when the layer ends. So within a layer, callers may mix the two freely at no cost.
//
// Without a graphics card a pixel of a texture costs ten times one of plain colour, and a clear one as much as any. So
// large plain shapes are drawn without a texture, and large pictures without their clear sides.
#pragma once

#include <SDL.h>

#include "base/units.h"

typedef SDL_Color Colour;

enum { IMAGE_BANDS = 6 };

// A rectangle of a texture, and the area that it covers around its pivot when drawn at its natural size.
typedef struct {
  SDL_Texture *texture; // NULL for a picture with nothing in it
  Rect uv, area;
  Uint8 clear[IMAGE_BANDS][2]; // how much of the left and the right of each band is clear, in 256ths of the width
} Image;

typedef enum { PAINT, LIGHT, OPAQUE } Blend;

enum { QUADS_IN_A_DRAW = 8192 };

typedef struct {
  SDL_Texture *texture;
  Blend blend;
  int count;
  SDL_Vertex vertices[QUADS_IN_A_DRAW * 4];
} QuadQueue;

typedef struct {
  SDL_Renderer *renderer;
  bool is_software;
  Image white, stroke; // for plain shapes, and for lines, whose edges it softens
  Vec2 size;           // in pixels
  Rect window;         // all that is visible
  float scale;         // pixels for a unit
  Vec2 origin, across; // where (0, 0) falls in pixels, and one unit to the right from there
  Vec2 shift;          // added to everything that is drawn
  int draws;           // so far in this frame
  QuadQueue paint, light;
  int indices[QUADS_IN_A_DRAW * 6];
} Canvas;

void canvas_open(Canvas *canvas, SDL_Renderer *renderer);

// Fits the view to the renderer's size, turned by `rotation` quarter turns clockwise.
void canvas_begin_frame(Canvas *canvas, int rotation);
// For the rest of the frame, draws upright with (0, 0) at `origin` and `scale` pixels for a unit.
void canvas_place(Canvas *canvas, Vec2 origin, float scale);
void canvas_end_layer(Canvas *canvas);

// Ends the layer. NULL lifts the limit.
void canvas_clip(Canvas *canvas, const Rect *area);

// Corners and colours run clockwise from the image's top left.
void canvas_quad(Canvas *canvas, const Image *image, const Vec2 corners[4], const Colour colours[4], Blend blend);

// `forward` is the unit vector that the image's top points along.
void canvas_image(Canvas *canvas, const Image *image, Vec2 at, Vec2 forward, Vec2 scale, Colour colour, Blend blend);

// Things that each stand at their position plus `steps` times their step, and point along that step.
typedef struct {
  int count;
  const float *x, *y, *step_x, *step_y;
  float steps;
} Swarm;

// Paints the image for each of them, at its natural size: the quick way to draw a screen full of bullets.
void canvas_swarm(Canvas *canvas, const Image *image, const Swarm *swarm, bool turns);

void canvas_stretch(Canvas *canvas, const Image *image, Rect area, Colour colour, Blend blend);

void canvas_fill(Canvas *canvas, Rect area, Colour colour);
// A parallelogram whose top leans `lean` units right of its bottom, shaded from left to right.
void canvas_bar(Canvas *canvas, Rect area, float lean, Colour left, Colour right);
// Shaded from top to bottom.
void canvas_shade(Canvas *canvas, Rect area, Colour top, Colour bottom);

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour);
void canvas_arrow(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour);
void canvas_circle(Canvas *canvas, Vec2 centre, float radius, float width, Colour colour);
void canvas_outline(Canvas *canvas, Rect area, float width, Colour colour);

#define UPRIGHT ((Vec2){0, -1})
#define VIEW_AREA ((Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT})
#define RGB(hex) ((Colour){(hex) >> 16 & 255, (hex) >> 8 & 255, (hex)&255, 255})
#define WHITE RGB(0xffffff)
#define BLACK RGB(0x000000)

// Clockwise from the top left, with the top edge moved `lean` to the right.
static inline void rect_corners(Rect area, float lean, Vec2 corners[4]) {
  corners[0] = vec2(area.x + lean, area.y);
  corners[1] = vec2(area.x + area.width + lean, area.y);
  corners[2] = vec2(area.x + area.width, area.y + area.height);
  corners[3] = vec2(area.x, area.y + area.height);
}

static inline Colour faded(Colour colour, float opacity) {
  colour.a = (Uint8)((float)colour.a * clamp(opacity, 0, 1));
  return colour;
}

static inline Colour mixed(Colour a, Colour b, float fraction) {
  fraction = clamp(fraction, 0, 1);
  return (Colour){(Uint8)lerp(a.r, b.r, fraction), (Uint8)lerp(a.g, b.g, fraction), (Uint8)lerp(a.b, b.b, fraction),
                  (Uint8)lerp(a.a, b.a, fraction)};
}

static inline Colour tinted(Colour a, Colour b) {
  return (Colour){(Uint8)(a.r * b.r / 255), (Uint8)(a.g * b.g / 255), (Uint8)(a.b * b.b / 255),
                  (Uint8)(a.a * b.a / 255)};
}

// From 0 to 1 as `value` goes from `from` to `to`, starting and ending gently.
static inline float eased(float from, float to, float value) {
  float t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}
