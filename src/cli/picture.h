// A picture that a command draws without a display, and writes as a PNG file.
#pragma once

#include "platform/display.h"
#include "view/graphics.h"

typedef struct {
  Display display;
  Graphics *graphics;
  int width, height;
} Picture;

// SDL's software renderer does not filter what it turns, so a picture can be drawn `supersampling` times as large and
// scaled down. Both return false after saying why. Close it either way.
bool picture_open(Picture *picture, int width, int height, int supersampling);
bool picture_save(Picture *picture, const char *path);
void picture_close(Picture *picture);
