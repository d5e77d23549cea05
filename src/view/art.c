#include "view/art.h"

void art_load(Art *art, Graphics *graphics, const Level *level) {
  int count = level->assets[ASSET_SPRITE].count;
  art->of_level = allocate(sizeof(const Sprite *) * (size_t)(count + 1));
  graphics_make_room_for_a_stage(graphics);
  // The effects go first, since any of them may be needed in the first seconds.
#define LOAD(name) art->name = graphics_sprite_soon(graphics, #name);
  EFFECT_SPRITES(LOAD)
  for (int id = 1; id <= count; id++) {
    const char *name = level_asset(level, ASSET_SPRITE, id);
    art->of_level[id] =
        is_brought_by_level(name) ? graphics_level_sprite(graphics, level, id) : graphics_sprite_soon(graphics, name);
  }
}

void art_free(Art *art) { free((void *)art->of_level); }
