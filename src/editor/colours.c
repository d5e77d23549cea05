#include "editor/colours.h"

Colour wave_colour(const Level *level, const Wave *wave) {
  const EnemyType *type = level_enemy(level, wave->enemy);
  if (type->boss) return RGB(0xff5a48);
  if (type->layer != LAYER_AIR) return RGB(0xd8b060);
  return type->drops.count ? RGB(0x5ce08a) : type->moods.count ? RGB(0x40d8d0) : RGB(0x5aa8ff);
}

Colour intensity_colour(float share) {
  return share < 0.5f ? mixed(RGB(0x2c8cd8), RGB(0xffd35a), share * 2)
                      : mixed(RGB(0xffd35a), RGB(0xff4234), share * 2 - 1);
}
