#include "view/software_quads.h"

#include "view/canvas.h"

// SDL works in half pixels, and a texel's coordinate is at most 4096. That allows 131,072; the rest is for rounding.
enum { MOST_PIXELS = 100000 };

static Vec2 side(const SDL_Vertex *quad, int corner) {
  return vec2(quad[corner].position.x - quad[0].position.x, quad[corner].position.y - quad[0].position.y);
}

static bool is_too_large(const SDL_Vertex *quad) {
  Vec2 top = side(quad, 1), left = side(quad, 3);
  // An upright rectangle of one colour never becomes triangles: SDL copies it.
  bool is_copied = top.y == 0 && top.x > 0 && left.x == 0 && left.y > 0 &&
                   memcmp(&quad[0].color, &quad[2].color, sizeof(Colour)) == 0;
  return !is_copied && fabsf(top.x * left.y - top.y * left.x) > MOST_PIXELS;
}

static SDL_Vertex halfway(SDL_Vertex a, SDL_Vertex b) {
  return (SDL_Vertex){{(a.position.x + b.position.x) / 2, (a.position.y + b.position.y) / 2},
                      mixed(a.color, b.color, 0.5f),
                      {(a.tex_coord.x + b.tex_coord.x) / 2, (a.tex_coord.y + b.tex_coord.y) / 2}};
}

static void draw_quarters(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *quad, const int *indices) {
  SDL_Vertex quarters[4 * 4];
  // Each corner of a quarter lies halfway between that corner of the whole and the quarter's own.
  for (int i = 0; i < COUNT_OF(quarters); i++) quarters[i] = halfway(quad[i / 4], quad[i % 4]);
  software_quads_draw(renderer, texture, quarters, 4, indices);
}

void software_quads_draw(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *vertices, int count,
                         const int *indices) {
  for (ptrdiff_t first = 0, end = 0; first < count; first = ++end) {
    while (end < count && !is_too_large(vertices + 4 * end)) end++;
    int small = (int)(end - first);
    if (small) SDL_RenderGeometry(renderer, texture, vertices + 4 * first, 4 * small, indices, 6 * small);
    if (end < count) draw_quarters(renderer, texture, vertices + 4 * end, indices);
  }
}
