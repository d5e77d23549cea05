#include "view/art.h"

typedef enum {
  ROLE_COMMON, // a ship, a shot or a pickup, which the next stage will want too
  ROLE_SPARE,  // of an enemy that never appears, as most do not in the workshop, where every one is on offer
  ROLE_CAST,
} Role;

static void assign(Role *roles, const EnemyType *type, Role role) {
  roles[type->behaviour.sprite] = roles[type->turret.sprite] = roles[type->damaged_sprite] = roles[type->wreck_sprite] =
      role;
  for (int i = 0; i < type->moods.count; i++) roles[type->moods.items[i].behaviour.sprite] = role;
}

// Each sprite's role, by its id.
static Role *find_roles(Arena *arena, const Level *level) {
  Role *roles = arena_allocate(arena, sizeof *roles * (size_t)(level->assets[ASSET_SPRITE].count + 1));
  for (int id = 1; id <= level->definitions[KIND_ENEMY].count; id++) assign(roles, level_enemy(level, id), ROLE_SPARE);
  IdList cast = level_cast(arena, level);
  for (int i = 0; i < cast.count; i++) assign(roles, level_enemy(level, cast.items[i]), ROLE_CAST);
  return roles;
}

static const Sprite *level_sprite(Graphics *graphics, const Level *level, int id, Role role) {
  const char *name = level_asset(level, ASSET_SPRITE, id);
  if (is_brought_by_level(name)) return graphics_level_sprite(graphics, level, id);
  return graphics_sprite_soon(graphics, name, role == ROLE_COMMON ? SHELF_COMMON : SHELF_STAGE, role != ROLE_SPARE);
}

void art_prepare(Graphics *graphics, const Level *level, int step) {
  enum { SPRITES_IN_A_STEP = 8 };
  int first = 1 + step * SPRITES_IN_A_STEP, count = level->assets[ASSET_SPRITE].count;
  if (first > count) return;
  Arena scratch = {0};
  const Role *roles = find_roles(&scratch, level);
  for (int id = first; id < first + SPRITES_IN_A_STEP && id <= count; id++)
    level_sprite(graphics, level, id, roles[id] == ROLE_COMMON ? ROLE_COMMON : ROLE_SPARE);
  arena_free(&scratch);
}

// The first waves in the file, of those that fly in and of those placed on the ground, are seen within seconds.
static void hurry_the_opening(const Art *art, Graphics *graphics, const Level *level) {
  enum { OPENING_WAVES = 3 };
  int counts[2] = {0};
  for (int i = 0; i < level->waves.count; i++) {
    const Wave *wave = &level->waves.items[i];
    if (counts[wave->is_placed]++ < OPENING_WAVES)
      graphics_hurry(graphics, art->of_level[level_enemy(level, wave->enemy)->behaviour.sprite]);
  }
}

void art_load(Art *art, Graphics *graphics, const Level *level) {
  int count = level->assets[ASSET_SPRITE].count;
  art->of_level = allocate(sizeof(const Sprite *) * (size_t)(count + 1));
  graphics_begin_stage(graphics, level->file_name);
  // The effects go first, since any of them may be needed in the first seconds.
#define LOAD(name) art->name = graphics_sprite_soon(graphics, #name, SHELF_COMMON, true);
  EFFECT_SPRITES(LOAD)
  Arena scratch = {0};
  const Role *roles = find_roles(&scratch, level);
  for (int id = 1; id <= count; id++) art->of_level[id] = level_sprite(graphics, level, id, roles[id]);
  hurry_the_opening(art, graphics, level);
  arena_free(&scratch);
}

void art_free(Art *art) { free((void *)art->of_level); }
