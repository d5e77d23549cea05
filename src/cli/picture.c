#include "cli/picture.h"

#include <SDL_image.h>

#include "cli/complaints.h"

bool picture_open(Picture *picture, int width, int height, int supersampling) {
  *picture = (Picture){.width = width, .height = height};
  if (!display_open_picture(&picture->display, width * supersampling, height * supersampling)) {
    fprintf(stderr, "squall: cannot draw: %s\n", SDL_GetError());
    return false;
  }
  picture->graphics = graphics_open(picture->display.renderer);
  return true;
}

static void write_png(FILE *file, const void *surface) {
  IMG_SavePNG_RW((SDL_Surface *)surface, SDL_RWFromFP(file, SDL_FALSE), 1);
}

bool picture_save(Picture *picture, const char *path) {
  SDL_RenderFlush(picture->display.renderer);
  SDL_Surface *drawn = picture->display.picture;
  SDL_Surface *scaled = SDL_CreateRGBSurfaceWithFormat(0, picture->width, picture->height, 32, drawn->format->format);
  SDL_SoftStretchLinear(drawn, NULL, scaled, NULL);
  SDL_Surface *opaque = SDL_ConvertSurfaceFormat(scaled, SDL_PIXELFORMAT_RGB24, 0);
  bool is_saved = write_or_complain(path, write_png, opaque);
  SDL_FreeSurface(opaque);
  SDL_FreeSurface(scaled);
  return is_saved;
}

void picture_close(Picture *picture) {
  if (picture->graphics) graphics_close(picture->graphics);
  display_close(&picture->display);
  SDL_Quit();
}
