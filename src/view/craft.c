#include "view/craft.h"

#include "base/trig.h"

static const float ROTOR_DEGREES_A_TICK = 23; // out of step with four blades, so that they never seem to stand still
static const float EXHAUST_WIDTH = 6;         // of the exhaust's picture where it meets the nozzle

void craft_draw(Canvas *canvas, const Sprite *sprite, Pose pose, float ticks) {
  sprite_draw(canvas, sprite, pose);
  for (int i = 0; i < sprite->rotor.at.count; i++) {
    Pose rotor = pose;
    rotor.at = sprite_mount(sprite, pose, sprite->rotor.at.items[i]);
    rotor.heading = ticks * ROTOR_DEGREES_A_TICK;
    sprite_draw(canvas, sprite->rotor.sprite, rotor);
  }
}

void craft_draw_flames(Canvas *canvas, const Sprite *sprite, Pose pose, Burn burn) {
  for (int i = 0; i < sprite->flames.count; i++) {
    const Flame *nozzle = &sprite->flames.items[i];
    float size = nozzle->width / EXHAUST_WIDTH * pose.scale.x,
          flicker = 1 + 0.08f * sine(burn.ticks * 97 + (float)i * 140);
    Pose flame = {.at = sprite_mount(sprite, pose, nozzle->at),
                  .heading = sprite->flame_direction + (sprite->turns ? pose.heading : 0),
                  .scale = {size, sqrtf(size) * burn.thrust * flicker},
                  .frame = sprite_frame(burn.exhaust, burn.ticks) + i,
                  .colour = faded(WHITE, (float)pose.colour.a / 255),
                  .blend = LIGHT};
    sprite_draw(canvas, burn.exhaust, flame);
    sprite_draw_light(canvas, burn.glow, flame.at, size * 0.42f,
                      faded((Colour){60, 130, 255, pose.colour.a}, 0.55f * flicker));
  }
}
