// A craft with its rotors and flames, as both the stage and the title draw it.
#pragma once

#include "view/sprite.h"

// `ticks` spins its rotors.
void craft_draw(Canvas *canvas, const Sprite *sprite, Pose pose, float ticks);

typedef struct {
  const Sprite *exhaust, *glow;
  float ticks;
  float thrust; // 1 is cruising
} Burn;

void craft_draw_flames(Canvas *canvas, const Sprite *sprite, Pose pose, Burn burn);
