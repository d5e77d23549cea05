// Enemies, with their turrets, lost parts, shadows and flashes, and the walls that tanks meet.
#include "view/scene.h"

enum { FLASH_TICKS = 4, PRESENCE_TICKS = 24, BARRIER_SIDE = 20 };

const Sprite *enemy_sprite(const Art *art, const Level *level, const Enemy *enemy) {
  const EnemyType *type = level_enemy(level, enemy->type);
  const Mood *mood = enemy_mood(level, enemy);
  if (mood && mood->behaviour.sprite) return art->of_level[mood->behaviour.sprite];
  return art->of_level[type->damaged_sprite && enemy->health < type->health / 2 ? type->damaged_sprite
                                                                                : type->behaviour.sprite];
}

// `of` holds a colour for each Presence.
static Colour by_presence(const Scene *scene, const Enemy *enemy, const Colour *of) {
  return mixed(of[enemy->former_presence], of[enemy->presence],
               eased(0, PRESENCE_TICKS, scene->ticks - (float)enemy->presence_changed));
}

static Pose enemy_pose(const Scene *scene, const Enemy *enemy, const Sprite *sprite) {
  Pose pose = pose_at(vec2_lerp(enemy->previous, enemy->position, scene->blend), 1);
  pose.heading = enemy->facing;
  pose.frame = sprite_frame(sprite, scene->ticks - (float)enemy->mood_entered);
  // A warping craft is drawn out into a sliver as it fades.
  pose.scale = vec2(lerp(0.1f, 1, enemy->opacity), lerp(1.7f, 1, enemy->opacity));
  static const Colour LOOKS[] = {{255, 255, 255, 255}, {22, 58, 72, 170}, {255, 255, 255, 0}};
  pose.colour = faded(by_presence(scene, enemy, LOOKS), enemy->opacity);
  if (enemy->layer != LAYER_AIR) pose.colour = tinted(pose.colour, RGB(scene->weather.light));
  return pose;
}

static bool is_shown(const Scene *scene, const Enemy *enemy, bool in_the_air) {
  enum { SHADOW_REACH = 100 };
  if ((enemy->layer == LAYER_AIR) != in_the_air || enemy_is_concealed(scene->world->level, enemy)) return false;
  if (enemy->presence == PRESENCE_ABSENT &&
      (enemy->former_presence == PRESENCE_ABSENT || scene->ticks > (float)(enemy->presence_changed + PRESENCE_TICKS)))
    return false;
  Vec2 cell = enemy_sprite(scene->art, scene->world->level, enemy)->cell;
  float reach = greatest(level_enemy(scene->world->level, enemy->type)->extent,
                         greatest(cell.x, cell.y) / 2 / ART_PIXELS_PER_UNIT);
  return rect_contains(rect_grow(FIELD, reach + SHADOW_REACH), enemy->position);
}

void draw_walls(const Scene *scene) {
  const Level *level = scene->world->level;
  for (int pass = 0; pass < 2; pass++)
    for (const Rect *wall = level->walls.items; wall < level->walls.items + level->walls.count; wall++) {
      int columns = greatest_int(1, (int)(wall->width / BARRIER_SIDE + 0.5f)),
          rows = greatest_int(1, (int)(wall->height / BARRIER_SIDE + 0.5f));
      Vec2 block = vec2(wall->width / (float)columns, wall->height / (float)rows),
           corner = vec2(wall->x, (float)(wall->y + scene->scrolled));
      Pose pose = {.scale = vec2_scale(block, 1.0f / BARRIER_SIDE), .colour = WHITE};
      for (int row = (int)greatest(0, -corner.y / block.y - 1);
           row < rows && corner.y + (float)row * block.y < FIELD.height; row++)
        for (int column = (int)greatest(0, (FIELD.x - corner.x) / block.x - 1);
             column < columns && corner.x + (float)column * block.x < FIELD.width; column++) {
          pose.at = vec2(corner.x + ((float)column + 0.5f) * block.x, corner.y + ((float)row + 0.5f) * block.y);
          if (pass == 0)
            sprite_draw_shadow(scene->canvas, scene->art->barrier, pose, scene->art->barrier->altitude);
          else
            sprite_draw(scene->canvas, scene->art->barrier, pose);
        }
    }
}

void draw_enemy_shadows(const Scene *scene, bool in_the_air) {
  const World *world = scene->world;
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    if (enemy->parent || enemy->presence == PRESENCE_SUBMERGED || !is_shown(scene, enemy, in_the_air)) continue;
    const Sprite *sprite = enemy_sprite(scene->art, world->level, enemy);
    sprite_draw_shadow(scene->canvas, sprite, enemy_pose(scene, enemy, sprite),
                       in_the_air ? greatest(sprite->altitude, 24) : least(sprite->altitude, 5));
  }
}

static void draw_flash(const Scene *scene, const Enemy *enemy, const Sprite *sprite, Pose pose) {
  float since = scene->ticks - (float)enemy->last_hit;
  if (enemy->last_hit == NEVER || since >= FLASH_TICKS) return;
  // Something large is under fire all the time, and would be nothing but flash.
  float strength = clamp(40 / sprite->cell.x * 3, 0.22f, 1) *
                   (scene->view->settings->flashes ? 1 - greatest(since, 0) / FLASH_TICKS : 0.3f);
  pose.blend = LIGHT;
  pose.colour = faded(RGB(0xffe6c0), strength);
  sprite_draw(scene->canvas, sprite, pose);
}

// A gun with a warning gathers light at its muzzle.
static void draw_charges(const Scene *scene, const Enemy *enemy, Vec2 shift) {
  const GunList *guns = enemy_guns(scene->world->level, enemy);
  for (int i = 0; i < guns->count && enemy->state == ENEMY_ALIVE && enemy->seen != NEVER && !enemy->is_leaving; i++) {
    if (guns->items[i].warn == 0 || enemy->presence == PRESENCE_ABSENT) continue;
    float charge = 1 - ((float)enemy->gun_due[i] - scene->ticks) / (float)(guns->items[i].warn * TICKS_PER_SECOND);
    if (charge <= 0 || charge > 1) continue;
    Vec2 muzzle = vec2_add(enemy_muzzle(enemy, &guns->items[i]), shift);
    sprite_draw_light(scene->canvas, scene->art->glow, muzzle, 0.5f + charge, faded(RGB(0xff50b0), charge));
    sprite_draw_light(scene->canvas, scene->art->flare, muzzle, charge * 1.1f, faded(RGB(0xffc0f0), charge));
    sprite_draw_light(scene->canvas, scene->art->shockwave, muzzle, 1.1f * (1 - charge),
                      faded(RGB(0xff70d0), charge * 1.4f));
  }
}

static void draw_enemy(const Scene *scene, const Enemy *enemy) {
  const Level *level = scene->world->level;
  const EnemyType *type = level_enemy(level, enemy->type);
  const Sprite *sprite = enemy_sprite(scene->art, level, enemy);
  Pose pose = enemy_pose(scene, enemy, sprite);
  Vec2 shift = vec2_sub(pose.at, enemy->position);
  if (enemy->parent && enemy->presence != PRESENCE_SUBMERGED)
    sprite_draw_shadow(scene->canvas, sprite, pose, least(sprite->altitude, 4));
  craft_draw(scene->canvas, sprite, pose, scene->ticks);
  craft_draw_flames(scene->canvas, sprite, pose, scene_burn(scene, type->parts.count || enemy->parent ? 1 : 0.6f));
  draw_flash(scene, enemy, sprite, pose);

  for (int i = 0; i < type->parts.count; i++) {
    const Sprite *wreck = scene->art->of_level[level_enemy(level, type->parts.items[i].enemy)->wreck_sprite];
    Pose lost = pose;
    lost.at = vec2_add(enemy_mount(enemy, type->parts.items[i].at), shift);
    if (wreck && enemy->lost_parts >> i & 1) sprite_draw(scene->canvas, wreck, lost);
  }
  const Sprite *turret = scene->art->of_level[type->turret.sprite];
  if (turret) {
    pose.heading = type->turret.turn > 0 ? enemy->aim : enemy->facing;
    sprite_draw_shadow(scene->canvas, turret, pose, turret->altitude);
    sprite_draw(scene->canvas, turret, pose);
    draw_flash(scene, enemy, turret, pose);
  }
  draw_charges(scene, enemy, shift);
}

void draw_enemies(const Scene *scene, bool in_the_air) {
  const World *world = scene->world;
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++)
    if (is_shown(scene, enemy, in_the_air)) draw_enemy(scene, enemy);
}
