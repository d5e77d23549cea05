#include "level/level.h"

const char *const DIFFICULTY_NAMES[] = {"easy", "normal", "hard", "insane", NULL};

void level_free(Level *level) {
  if (!level) return;
  Arena arena = level->arena; // the level is inside its own arena
  arena_free(&arena);
}

typedef struct {
  Arena *arena;
  bool *is_listed;
  IdList ids;
} Cast;

static void enlist(Cast *cast, int id) {
  if (id && !cast->is_listed[id]) LIST_PUSH(cast->arena, cast->ids, id);
  cast->is_listed[id] = true;
}

static void enlist_launched(Cast *cast, const Behaviour *behaviour) {
  for (int i = 0; i < behaviour->guns.count; i++) enlist(cast, behaviour->guns.items[i].launch);
}

IdList level_cast(Arena *arena, const Level *level) {
  Cast cast = {arena, arena_allocate(arena, sizeof(bool) * (size_t)(level->definitions[KIND_ENEMY].count + 1))};
  for (int i = 0; i < level->waves.count; i++) enlist(&cast, level->waves.items[i].enemy);
  for (int next = 0; next < cast.ids.count; next++) {
    const EnemyType *type = level_enemy(level, cast.ids.items[next]);
    enlist_launched(&cast, &type->behaviour);
    for (int i = 0; i < type->moods.count; i++) enlist_launched(&cast, &type->moods.items[i].behaviour);
    for (int i = 0; i < type->parts.count; i++) enlist(&cast, type->parts.items[i].enemy);
    for (int i = 0; i < type->releases.count; i++) enlist(&cast, type->releases.items[i]);
  }
  return cast.ids;
}

const EnemyType *level_next_form(const Level *level, const EnemyType *boss) {
  for (int i = 0; i < boss->releases.count; i++)
    if (level_enemy(level, boss->releases.items[i])->boss) return level_enemy(level, boss->releases.items[i]);
  return NULL;
}

int form_phase_count(const EnemyType *type) {
  int phases = 1;
  for (int i = 0; i < type->moods.count; i++) phases += type->moods.items[i].exit.is_named;
  return phases;
}

int boss_phase_count(const Level *level, const EnemyType *type) {
  enum { MOST_FORMS = 8 }; // a boss may release itself
  int phases = 0;
  for (int form = 0; type && form < MOST_FORMS; form++, type = level_next_form(level, type))
    phases += form_phase_count(type);
  return phases;
}
