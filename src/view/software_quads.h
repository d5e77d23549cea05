// Draws textured quads on SDL's software renderer, which multiplies a triangle's area by a texel's coordinate in 32
// bits and so reads outside the texture once the triangle is large. Large quads are therefore cut up first.
#pragma once

#include <SDL.h>

// Each quad is four vertices, clockwise from its picture's top left. `indices` makes two triangles of each.
void software_quads_draw(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Vertex *vertices, int count,
                         const int *indices);
