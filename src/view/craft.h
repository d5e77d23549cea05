// Things in the air that both the stage and the title draw: a craft with its rotors and flames, and clouds.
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

// They hang between the ground and the aircraft, and so pass faster than the ground does.
void clouds_draw(Canvas *canvas, const Sprite *cloud, double scrolled, double ticks);
