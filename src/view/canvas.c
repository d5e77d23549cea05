#include "view/canvas.h"

void canvas_open(Canvas *canvas, SDL_Renderer *renderer) {
  static const int TWO_TRIANGLES[] = {0, 1, 2, 0, 2, 3};
  canvas->renderer = renderer;
  for (int i = 0; i < COUNT_OF(canvas->indices); i++) canvas->indices[i] = (uint16_t)(i / 6 * 4 + TWO_TRIANGLES[i % 6]);
}

static Vec2 to_pixels(const Canvas *canvas, Vec2 point) {
  Vec2 across = canvas->across;
  return vec2(canvas->origin.x + point.x * across.x - point.y * across.y,
              canvas->origin.y + point.x * across.y + point.y * across.x);
}

void canvas_begin_frame(Canvas *canvas, int rotation) {
  static const Vec2 RIGHTWARD[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  int width, height;
  SDL_GetRendererOutputSize(canvas->renderer, &width, &height); // in pixels, which on HiDPI the window's size is not
  Vec2 room = rotation % 2 ? vec2((float)height, (float)width) : vec2((float)width, (float)height);
  canvas->scale = least(room.x / VIEW_WIDTH, room.y / VIEW_HEIGHT);
  room = vec2_scale(room, 1 / canvas->scale);
  canvas->window = (Rect){(VIEW_WIDTH - room.x) / 2, (VIEW_HEIGHT - room.y) / 2, room.x, room.y};
  canvas->across = vec2_scale(RIGHTWARD[rotation], canvas->scale);
  canvas->origin = canvas->shift = vec2(0, 0);
  Vec2 centre = to_pixels(canvas, rect_centre(VIEW_AREA));
  canvas->origin = vec2(roundf((float)width / 2 - centre.x), roundf((float)height / 2 - centre.y));
  canvas->size = vec2((float)width, (float)height);
  canvas->draws = 0;
  SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 255);
  SDL_RenderClear(canvas->renderer);
}

void canvas_place(Canvas *canvas, Vec2 origin, float scale) {
  canvas->origin = origin;
  canvas->scale = scale;
  canvas->across = vec2(scale, 0);
  canvas->window = (Rect){-origin.x / scale, -origin.y / scale, canvas->size.x / scale, canvas->size.y / scale};
}

static void submit(Canvas *canvas, QuadQueue *queue) {
  static const SDL_BlendMode MODES[] = {
      [PAINT] = SDL_BLENDMODE_BLEND, [LIGHT] = SDL_BLENDMODE_ADD, [OPAQUE] = SDL_BLENDMODE_NONE};
  if (!queue->count) return;
  const SDL_Vertex *first = queue->vertices;
  SDL_SetTextureBlendMode(queue->texture, MODES[queue->blend]);
  SDL_RenderGeometryRaw(canvas->renderer, queue->texture, &first->position.x, sizeof *first, &first->color,
                        sizeof *first, &first->tex_coord.x, sizeof *first, queue->count * 4, canvas->indices,
                        queue->count * 6, sizeof *canvas->indices);
  queue->count = 0;
  canvas->draws++;
}

void canvas_end_layer(Canvas *canvas) {
  submit(canvas, &canvas->paint);
  submit(canvas, &canvas->light);
}

void canvas_clip(Canvas *canvas, const Rect *area) {
  canvas_end_layer(canvas);
  if (!area) {
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    return;
  }
  Rect box = rect_spanning(to_pixels(canvas, vec2(area->x, area->y)),
                           to_pixels(canvas, vec2(area->x + area->width, area->y + area->height)));
  SDL_RenderSetClipRect(canvas->renderer, &(SDL_Rect){(int)roundf(box.x), (int)roundf(box.y), (int)roundf(box.width),
                                                      (int)roundf(box.height)});
}

void canvas_quad(Canvas *canvas, const Image *image, const Vec2 corners[4], const Colour colours[4], Blend blend) {
  if (!image->texture) return;
  QuadQueue *queue = blend == LIGHT ? &canvas->light : &canvas->paint;
  if (queue->texture != image->texture || queue->blend != blend || queue->count == QUADS_IN_A_DRAW)
    submit(canvas, queue);
  queue->texture = image->texture;
  queue->blend = blend;
  SDL_Vertex *vertex = queue->vertices + (ptrdiff_t)queue->count++ * 4;
  for (int i = 0; i < 4; i++) {
    Vec2 pixel = to_pixels(canvas, vec2_add(corners[i], canvas->shift));
    SDL_FPoint uv = {image->uv.x + (i == 1 || i == 2 ? image->uv.width : 0),
                     image->uv.y + (i >= 2 ? image->uv.height : 0)};
    vertex[i] = (SDL_Vertex){{pixel.x, pixel.y}, colours[i], uv};
  }
}

void canvas_image(Canvas *canvas, const Image *image, Vec2 at, Vec2 forward, Vec2 scale, Colour colour, Blend blend) {
  Vec2 corners[4];
  rect_corners(image->area, 0, corners);
  for (int i = 0; i < 4; i++)
    corners[i] = vec2_add(at, vec2_turn(vec2(corners[i].x * scale.x, corners[i].y * scale.y), forward));
  canvas_quad(canvas, image, corners, (Colour[]){colour, colour, colour, colour}, blend);
}

void canvas_stretch(Canvas *canvas, const Image *image, Rect area, Colour colour, Blend blend) {
  Vec2 corners[4];
  rect_corners(area, 0, corners);
  canvas_quad(canvas, image, corners, (Colour[]){colour, colour, colour, colour}, blend);
}
