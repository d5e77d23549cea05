#include "editor/pictures.h"

#include "view/craft.h"

static void draw_piece(Graphics *graphics, const Level *level, const EnemyType *type, Pose pose) {
  const Sprite *sprite = graphics_level_sprite(graphics, level, type->behaviour.sprite);
  craft_draw(&graphics->canvas, sprite, pose, 0);
  if (type->turret.sprite)
    sprite_draw(&graphics->canvas, graphics_level_sprite(graphics, level, type->turret.sprite), pose);
}

void draw_enemy_picture(Graphics *graphics, const Level *level, const EnemyType *type, Vec2 at, float reach,
                        float heading) {
  Rect size = graphics_level_sprite(graphics, level, type->behaviour.sprite)->images[0].area;
  Pose pose = pose_at(at, least(1, 2 * reach / greatest(1, greatest(size.width, size.height))));
  pose.heading = heading;
  draw_piece(graphics, level, type, pose);
  for (const Part *part = type->parts.items; part < type->parts.items + type->parts.count; part++) {
    pose.at = vec2_add_scaled(at, part->at, pose.scale.x);
    draw_piece(graphics, level, level_enemy(level, part->enemy), pose);
  }
}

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
