#include "view/portrait.h"

#include "view/craft.h"

// One that changes shape is shown as it ends an animation, which is when it has opened.
static void draw_piece(Graphics *graphics, const Level *level, const EnemyType *type, Pose pose) {
  const Sprite *sprite = graphics_level_sprite(graphics, level, type->behaviour.sprite);
  pose.frame = sprite->loops ? 0 : sprite->frames - 1;
  craft_draw(&graphics->canvas, sprite, pose, 0);
  if (type->turret.sprite)
    sprite_draw(&graphics->canvas, graphics_level_sprite(graphics, level, type->turret.sprite), pose);
}

static float reach_of(Graphics *graphics, const Level *level, const EnemyType *type, Vec2 offset) {
  Rect size = graphics_level_sprite(graphics, level, type->behaviour.sprite)->images[0].area;
  return greatest(fabsf(offset.x) + size.width / 2, fabsf(offset.y) + size.height / 2);
}

void portrait_draw(Graphics *graphics, const Level *level, const EnemyType *type, Vec2 at, float reach, float heading) {
  const Part *parts = type->parts.items, *end = parts + type->parts.count;
  float own_reach = reach_of(graphics, level, type, vec2(0, 0));
  for (const Part *part = parts; part < end; part++)
    own_reach = greatest(own_reach, reach_of(graphics, level, level_enemy(level, part->enemy), part->at));
  Pose pose = pose_at(at, least(1, reach / greatest(1, own_reach)));
  pose.heading = heading;
  draw_piece(graphics, level, type, pose);
  for (const Part *part = parts; part < end; part++) {
    const EnemyType *piece = level_enemy(level, part->enemy);
    pose.at = vec2_add_scaled(at, part->at, pose.scale.x);
    if (!piece->moods.count || piece->moods.items[0].presence != PRESENCE_ABSENT)
      draw_piece(graphics, level, piece, pose);
  }
}
