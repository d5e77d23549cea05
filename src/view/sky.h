// The weather at a given moment, its clouds and its lightning. All of it is a function of the time and the scrolling,
// so the sky needs no state and is the same after a jump.
#pragma once

#include "sim/world.h"
#include "view/sprite.h"

// One weather giving way to another.
typedef struct {
  const Weather *former, *latest;
  float change; // from 0 to 1
} Sky;

Sky sky_at(const World *world, float ticks);

// The colours and clouds part of the way through the change, and otherwise the nearer weather.
Weather sky_blend(Sky sky);

// They hang between the ground and the aircraft, and so pass faster than the ground does.
void clouds_draw(Canvas *canvas, const Sprite *cloud, const Weather *weather, double scrolled, double ticks);

typedef struct {
  int number;
  float age; // in ticks; negative when there has been none lately
} Strike;

Strike lightning_at(const Weather *weather, float ticks);
// `may_flash` lets it light up the whole view.
void lightning_draw(Canvas *canvas, Strike strike, bool may_flash);
