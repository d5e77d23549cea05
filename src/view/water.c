#include "view/water.h"

#include "base/avx2.h"
#include "base/vec2.h"

static const struct {
  int side;    // in pixels
  double x, y; // pixels a tick
} SHEETS[WATER_SHEETS] = {{512, 0.26, 0.18}, {820, -0.16, 0.32}};

void water_load(Water *water, const char *path) {
  SDL_Surface *picture = picture_load(path);
  for (int i = 0; i < WATER_SHEETS; i++) water->sheets[i] = picture_scaled(picture, SHEETS[i].side, SHEETS[i].side);
  SDL_FreeSurface(picture);
}

void water_free(Water *water) {
  for (int i = 0; i < WATER_SHEETS; i++) SDL_FreeSurface(water->sheets[i]);
}

// Of two channels, one in each half of the word.
static inline Uint32 weighed(Uint32 ground, Uint32 water, Uint32 shown) {
  return ((ground & 0xff00ff) * shown + (water & 0xff00ff) * (256 - shown) + 0x800080) & 0xff00ff00;
}

// Whole words are worked on, so that the loop vectorises without shuffles.
WITH_AVX2 static void mix(const Uint32 *restrict ground, const Uint32 *restrict first, const Uint32 *restrict second,
                          int count, Uint32 *restrict out) {
  for (int i = 0; i < count; i++) {
    Uint32 water = (first[i] & second[i]) + ((first[i] ^ second[i]) >> 1 & 0x7f7f7f7f);
    Uint32 shown = (ground[i] >> 24) + (ground[i] >> 31);
    out[i] = 0xff000000 | weighed(ground[i], water, shown) >> 8 | weighed(ground[i] >> 8, water >> 8, shown);
  }
}

static int wrapped(int64_t position, int side) { return (int)((position % side + side) % side); }

void water_show_through(const Water *water, int64_t ticks, int x, int64_t y, const Uint32 *ground, int count,
                        Uint32 *out) {
  for (int done = 0, run; done < count; done += run) {
    const Uint32 *ripples[WATER_SHEETS];
    run = count - done;
    for (int i = 0; i < WATER_SHEETS; i++) {
      int column = wrapped(x + done - (int64_t)((double)ticks * SHEETS[i].x), SHEETS[i].side),
          row = wrapped(y - (int64_t)((double)ticks * SHEETS[i].y), SHEETS[i].side);
      ripples[i] = pixel_row(water->sheets[i], row) + column;
      run = least_int(run, SHEETS[i].side - column);
    }
    mix(ground + done, ripples[0], ripples[1], run, out + done);
  }
}
