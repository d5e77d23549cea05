// A loaded level: everything that a run reads and never changes.
//
// Definitions and assets are referred to by id, so that a world needs no pointers. Ids count from 1 within their
// kind, and 0 means none. Only the stock definitions that the level uses are here.
#pragma once

#include "level/pattern.h"
#include "level/rules.h"
#include "level/wave.h"

typedef enum {
  KIND_PATH,
  KIND_PATTERN,
  KIND_BULLET,
  KIND_ENEMY,
  KIND_WEAPON,
  KIND_BOMB,
  KIND_ITEM,
  KIND_COUNT
} DefinitionKind;

typedef enum { ASSET_SPRITE, ASSET_SOUND, ASSET_MUSIC, ASSET_GROUND, ASSET_KIND_COUNT } AssetKind;

enum { MAX_WALLS = 4096, MAX_DEFINITIONS = 65535 };

// One file that a level was read from. Its name is relative, under "stock/" or "level/", so it tells nothing of the
// machine that it came from.
typedef struct {
  const char *name, *bytes;
  size_t length;
} LevelFile;

typedef LIST(LevelFile) LevelFiles;

static inline bool level_file_equals(const LevelFile *one, const LevelFile *other) {
  return strcmp(one->name, other->name) == 0 && one->length == other->length &&
         memcmp(one->bytes, other->bytes, one->length) == 0;
}

typedef LIST(const char *) PathList;

typedef struct {
  const char *name; // of one of the game's own assets, or the path of one that the level brings
  // For a sprite that the level brings: its frames stand side by side.
  int frames;
  float fps;
  bool turns;
} Asset;

static inline bool is_brought_by_level(const char *asset_name) {
  const char *dot = strrchr(asset_name, '.');
  return dot && !strchr(dot, '/');
}

typedef struct {
  const char *noun, *name;
  Place place;
} UnusedDefinition;

typedef struct {
  Arena arena; // holds the level itself and all that it points to
  const char *name;
  const char *file_name; // without its folder
  LevelFiles files;
  PathList stock_paths, side_paths; // what else it was read from on disk, pictures and sounds too
  LIST(UnusedDefinition) unused;    // in its own file
  float scroll;
  float start; // the landscape's own y that lies at ground y 0
  int ground, music;
  int runway_ground; // the landscape that the stock rules name, which begins with somewhere to take off from
  Weather weather;
  Rules rules;
  LIST(Wave) waves;
  LIST(Cue) cues;
  LIST(Rect) walls;
  LIST(void *) definitions[KIND_COUNT];
  LIST(Asset) assets[ASSET_KIND_COUNT];
} Level;

void level_free(Level *level);

// Every type of enemy that can appear: in a wave, as a part, launched or released.
IdList level_cast(Arena *arena, const Level *level);

// The boss that this one releases, or NULL.
const EnemyType *level_next_form(const Level *level, const EnemyType *boss);

// One, and one more for each mood with an `exit`.
int form_phase_count(const EnemyType *type);

// The same over all of a boss's forms.
int boss_phase_count(const Level *level, const EnemyType *type);

static inline void *level_definition(const Level *level, DefinitionKind kind, int id) {
  return level->definitions[kind].items[id - 1];
}

static inline const Path *level_path(const Level *level, int id) {
  return &((const PathType *)level_definition(level, KIND_PATH, id))->built;
}
static inline const Pattern *level_pattern(const Level *level, int id) {
  return level_definition(level, KIND_PATTERN, id);
}
static inline const BulletType *level_bullet(const Level *level, int id) {
  return level_definition(level, KIND_BULLET, id);
}
static inline const EnemyType *level_enemy(const Level *level, int id) {
  return level_definition(level, KIND_ENEMY, id);
}
static inline const Weapon *level_weapon(const Level *level, int id) {
  return level_definition(level, KIND_WEAPON, id);
}
static inline const Bomb *level_bomb(const Level *level, int id) { return level_definition(level, KIND_BOMB, id); }
static inline const ItemType *level_item(const Level *level, int id) { return level_definition(level, KIND_ITEM, id); }

static inline const char *level_asset(const Level *level, AssetKind kind, int id) {
  return level->assets[kind].items[id - 1].name;
}

static inline bool level_has_runway(const Level *level) {
  return level->start == 0 && level->ground == level->runway_ground;
}
