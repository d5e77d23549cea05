// A picture that a command draws without a display, and writes as a PNG file.
#pragma once

#include "platform/display.h"
#include "view/graphics.h"

typedef struct {
  Display display;
  Graphics *graphics;
  int width, height, columns;
  SDL_Surface *sheet; // what will be written
} Picture;

// SDL's software renderer does not filter what it turns, so a picture can be drawn `supersampling` times as large and
// scaled down. The file has room for `frames` of them. False after saying why; close it either way.
bool picture_open(Picture *picture, int width, int height, int supersampling, int frames);
// Takes what has been drawn as one of the frames.
void picture_keep(Picture *picture, int frame);
// False after saying why.
bool picture_save(const Picture *picture, const char *path);
void picture_close(Picture *picture);
