#include "view/art.h"

void art_load(Art *art, Graphics *graphics, const Level *level) {
  int count = level->assets[ASSET_SPRITE].count;
  art->of_level = allocate(sizeof(const Sprite *) * (size_t)(count + 1));
  // The level's go first, so that what is drawn most shares the atlas's first page.
  for (int id = 1; id <= count; id++) art->of_level[id] = graphics_level_sprite(graphics, level, id);
#define LOAD(name) art->name = graphics_sprite(graphics, #name);
  EFFECT_SPRITES(LOAD)
}

void art_free(Art *art) { free((void *)art->of_level); }
