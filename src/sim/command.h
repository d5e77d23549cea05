// What one player asks of one tick. Keyboards, pads and programs all speak through this and nothing else.
#pragma once

#include <stdint.h>

enum { STICK_RANGE = 8 };

enum {
  BUTTON_FIRE = 1,
  BUTTON_BOMB = 2,
  BUTTON_FOCUS = 4,
  BUTTON_JOIN = 8, // enter the game, or continue after the last ship
};

typedef struct {
  int8_t x, y; // from -STICK_RANGE to STICK_RANGE; anything longer than that is full speed
  uint8_t buttons;
} Command;
