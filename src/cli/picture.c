#include "cli/picture.h"

#include <SDL_image.h>

#include "cli/complaints.h"

static bool cannot_draw(void) {
  fprintf(stderr, "squall: cannot draw: %s\n", SDL_GetError());
  return false;
}

// Frames are tall, so a few more go across than down; one more or fewer if that leaves no cell empty.
static int columns_for(int frames) {
  int usual = least_int(frames, (int)ceil(sqrt(frames * 4.0 / 3)));
  const int tried[] = {usual, usual - 1, usual + 1};
  for (int i = 0; i < COUNT_OF(tried); i++)
    if (tried[i] * tried[i] >= frames && frames % tried[i] == 0) return tried[i];
  return usual;
}

bool picture_open(Picture *picture, int width, int height, int supersampling, int frames) {
  int columns = columns_for(frames), rows = (frames + columns - 1) / columns;
  *picture = (Picture){.width = width, .height = height, .columns = columns};
  picture->sheet = SDL_CreateRGBSurfaceWithFormat(0, width * columns, height * rows, 32, SDL_PIXELFORMAT_RGB888);
  if (!picture->sheet || !display_open_picture(&picture->display, width * supersampling, height * supersampling))
    return cannot_draw();
  picture->graphics = graphics_open(picture->display.renderer);
  return true;
}

static void write_png(FILE *file, const void *surface) {
  IMG_SavePNG_RW((SDL_Surface *)surface, SDL_RWFromFP(file, SDL_FALSE), 1);
}

void picture_keep(Picture *picture, int frame) {
  SDL_RenderFlush(picture->display.renderer);
  SDL_Rect cell = {frame % picture->columns * picture->width, frame / picture->columns * picture->height,
                   picture->width, picture->height};
  SDL_SoftStretchLinear(picture->display.picture, NULL, picture->sheet, &cell);
}

bool picture_save(const Picture *picture, const char *path) {
  SDL_Surface *opaque = SDL_ConvertSurfaceFormat(picture->sheet, SDL_PIXELFORMAT_RGB24, 0);
  bool is_saved = !opaque ? cannot_draw() : write_or_complain(path, write_png, opaque);
  SDL_FreeSurface(opaque);
  return is_saved;
}

void picture_close(Picture *picture) {
  if (picture->graphics) graphics_close(picture->graphics);
  SDL_FreeSurface(picture->sheet);
  display_close(&picture->display);
  SDL_Quit();
}
