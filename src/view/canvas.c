#include "view/canvas.h"

#include "view/software_quads.h"

// The sizes on the screen from which each saving outweighs its further vertices or its further draw.
enum { PIXELS_WORTH_A_DRAW = 2500, PIXELS_WORTH_TRIMMING = 6000 };

void canvas_open(Canvas *canvas, SDL_Renderer *renderer) {
  static const int TWO_TRIANGLES[] = {0, 1, 2, 0, 2, 3};
  SDL_RendererInfo info = {0};
  SDL_GetRendererInfo(renderer, &info);
  canvas->renderer = renderer;
  canvas->is_software = info.flags & SDL_RENDERER_SOFTWARE;
  for (int i = 0; i < COUNT_OF(canvas->indices); i++) canvas->indices[i] = i / 6 * 4 + TWO_TRIANGLES[i % 6];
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

  if (queue->texture)
    SDL_SetTextureBlendMode(queue->texture, MODES[queue->blend]);
  else
    SDL_SetRenderDrawBlendMode(canvas->renderer, MODES[queue->blend]);
  if (canvas->is_software && queue->texture)
    software_quads_draw(canvas->renderer, queue->texture, queue->vertices, queue->count, canvas->indices);
  else
    SDL_RenderGeometry(canvas->renderer, queue->texture, queue->vertices, queue->count * 4, canvas->indices,
                       queue->count * 6);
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

// The texture is NULL for plain colour.
static inline SDL_Vertex *next_quad(Canvas *canvas, SDL_Texture *texture, Blend blend) {
  QuadQueue *queue = blend == LIGHT ? &canvas->light : &canvas->paint;
  if (queue->texture != texture || queue->blend != blend || queue->count == QUADS_IN_A_DRAW) {
    // Light that has to go early must still fall on the paint that came before it.
    if (queue->count) submit(canvas, &canvas->paint);
    submit(canvas, queue);
    queue->texture = texture;
    queue->blend = blend;
  }
  return queue->vertices + (ptrdiff_t)queue->count++ * 4;
}

static inline SDL_Vertex vertex_at(Vec2 pixel, Colour colour, Rect uv, int corner) {
  return (SDL_Vertex){{pixel.x, pixel.y},
                      colour,
                      {corner == 1 || corner == 2 ? uv.x + uv.width : uv.x, corner >= 2 ? uv.y + uv.height : uv.y}};
}

// A small plain shape takes its white from the atlas, to share a draw with its neighbours.
static bool is_large(const Canvas *canvas, const Vec2 corners[4]) {
  Vec2 top = vec2_sub(corners[1], corners[0]), side = vec2_sub(corners[3], corners[0]);
  return fabsf(top.x * side.y - top.y * side.x) * canvas->scale * canvas->scale > PIXELS_WORTH_A_DRAW;
}

void canvas_quad(Canvas *canvas, const Image *image, const Vec2 corners[4], const Colour colours[4], Blend blend) {
  if (!image->texture) return;
  // SDL's software renderer cannot add a rectangle that has no texture.
  bool is_plain = image == &canvas->white && blend != LIGHT && is_large(canvas, corners);
  if (is_plain && (colours[0].a & colours[1].a & colours[2].a & colours[3].a) == 255) blend = OPAQUE;
  SDL_Vertex *vertices = next_quad(canvas, is_plain ? NULL : image->texture, blend);
  for (int i = 0; i < 4; i++)
    vertices[i] = vertex_at(to_pixels(canvas, vec2_add(corners[i], canvas->shift)), colours[i], image->uv, i);
}

// `right` and `down` are its sides, in pixels.
static inline void add_parallelogram(SDL_Vertex *vertices, Vec2 corner, Vec2 right, Vec2 down, Rect uv, Colour colour) {
  vertices[0] = vertex_at(corner, colour, uv, 0);
  vertices[1] = vertex_at(vec2_add(corner, right), colour, uv, 1);
  vertices[2] = vertex_at(vec2_add(vec2_add(corner, right), down), colour, uv, 2);
  vertices[3] = vertex_at(vec2_add(corner, down), colour, uv, 3);
}

static void add_bands(Canvas *canvas, const Image *image, Vec2 corner, Vec2 right, Vec2 down, Colour colour,
                      Blend blend) {
  Vec2 step = vec2_scale(down, 1.0f / IMAGE_BANDS);
  for (int band = 0; band < IMAGE_BANDS; band++, corner = vec2_add(corner, step)) {
    float left = (float)image->clear[band][0] / 256, width = 1 - left - (float)image->clear[band][1] / 256;
    Rect uv = {image->uv.x + image->uv.width * left, image->uv.y + image->uv.height * (float)band / IMAGE_BANDS,
               image->uv.width * width, image->uv.height / IMAGE_BANDS};
    add_parallelogram(next_quad(canvas, image->texture, blend), vec2_add_scaled(corner, right, left),
                      vec2_scale(right, width), step, uv, colour);
  }
}

void canvas_image(Canvas *canvas, const Image *image, Vec2 at, Vec2 forward, Vec2 scale, Colour colour, Blend blend) {
  if (!image->texture || !colour.a) return;
  // One of the image's units to its right, and one down it, in pixels.
  Vec2 turned = vec2_turn(canvas->across, forward), right = vec2_scale(turned, scale.x),
       down = vec2_scale(vec2(-turned.y, turned.x), scale.y);
  Rect area = image->area;
  Vec2 corner =
      vec2_add_scaled(vec2_add_scaled(to_pixels(canvas, vec2_add(at, canvas->shift)), right, area.x), down, area.y);
  right = vec2_scale(right, area.width), down = vec2_scale(down, area.height);
  // Cracks would show between bands that are turned, or that the software renderer rounds to whole pixels.
  if (right.y == 0 && right.x * down.y > PIXELS_WORTH_TRIMMING && !canvas->is_software)
    add_bands(canvas, image, corner, right, down, colour, blend);
  else
    add_parallelogram(next_quad(canvas, image->texture, blend), corner, right, down, image->uv, colour);
}

void canvas_swarm(Canvas *canvas, const Image *image, const Swarm *swarm, bool turns) {
  if (!image->texture) return;
  // Copies, which the compiler then knows that writing a vertex cannot change.
  const Swarm all = *swarm;
  const Rect area = image->area, uv = image->uv;
  const Vec2 across = canvas->across, below = vec2(-across.y, across.x), origin = to_pixels(canvas, canvas->shift);
  for (int i = 0; i < all.count; i++) {
    Vec2 step = vec2(all.step_x[i], all.step_y[i]), at = vec2_add_scaled(vec2(all.x[i], all.y[i]), step, all.steps),
         right = across;
    if (turns) {
      float length = vec2_length(step);
      right = vec2_turn(across, length > 0 ? vec2_scale(step, 1 / length) : vec2(0, 1));
    }
    Vec2 down = vec2(-right.y, right.x), centre = vec2_add_scaled(vec2_add_scaled(origin, across, at.x), below, at.y);
    add_parallelogram(next_quad(canvas, image->texture, PAINT),
                      vec2_add_scaled(vec2_add_scaled(centre, right, area.x), down, area.y),
                      vec2_scale(right, area.width), vec2_scale(down, area.height), uv, WHITE);
  }
}

void canvas_stretch(Canvas *canvas, const Image *image, Rect area, Colour colour, Blend blend) {
  Vec2 corners[4];
  rect_corners(area, 0, corners);
  canvas_quad(canvas, image, corners, (Colour[]){colour, colour, colour, colour}, blend);
}
