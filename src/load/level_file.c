#include "load/level_file.h"

#include "load/bulletml.h"
#include "load/loader.h"
#include "load/source.h"

enum { MAX_INCLUDES = 256 };

// `included` holds one of these for each file's real path.
enum { BEING_INCLUDED = 1, INCLUDED };

typedef LIST(const Node *) Files;

// Includes are followed before anything is read.
static void skip_includes(Reader *reader, const Node *node, const Field *field, void *out) {
  (void)reader, (void)node, (void)field, (void)out;
}

#define SECTION(name, what, table, about)                                                                              \
  .key = (name), .read = read_definitions, .kind = (what), .record = &(table), .help = (about)

static const Record LIBRARY_RECORD = {
    .noun = "an included file, which holds only definitions",
    .fields = FIELDS({.key = "include", .read = skip_includes, .help = "files of definitions, relative to this one"},
                     {SECTION("paths", KIND_PATH, PATH_RECORD, "paths, by name")},
                     {SECTION("patterns", KIND_PATTERN, PATTERN_RECORD, "bullet patterns, by name")},
                     {SECTION("bullets", KIND_BULLET, BULLET_RECORD, "kinds of enemy bullet, by name")},
                     {SECTION("enemies", KIND_ENEMY, ENEMY_RECORD, "types of enemy, by name")},
                     {SECTION("weapons", KIND_WEAPON, WEAPON_RECORD, "the player's weapons, by name")},
                     {SECTION("bombs", KIND_BOMB, BOMB_RECORD, "the player's bombs, by name")},
                     {SECTION("items", KIND_ITEM, ITEM_RECORD, "pickups, by name")}),
};

#define OWNER Level
static const Field LEVEL_FIELDS[] = {
    {PLAIN("name", name, "the title shown when the stage begins")},
    {VALUE("scroll", scroll, 0, 2000, "the ground's speed; 0 stands still")},
    {ASSET("ground", ground, ASSET_GROUND, "the landscape")},
    {VALUE("start", start, -MAX_COORDINATE, 0, "where in the landscape the stage begins; further in is negative")},
    {ASSET("music", music, ASSET_MUSIC, "the stage's tune")},
    {NESTED("weather", weather, WEATHER_RECORD, "clouds, rain, light and the like")},
    {.record = &LIBRARY_RECORD},
    {LIST_OF("walls", walls, read_rect, "[x, y, width, height] of each wall on the ground"), COORDINATES,
     .most_items = MAX_WALLS},
    {LIST_OF("waves", waves, read_nested, "which enemies appear, when and where"), .record = &WAVE_RECORD,
     .most_items = MAX_WAVES},
    {LIST_OF("cues", cues, read_nested, "changes of camera, scrolling, weather and music"), .record = &CUE_RECORD,
     .most_items = MAX_CUES},
    {NESTED("rules", rules, RULES_RECORD, "changes to the stock rules")},
    {0},
};
#undef OWNER

const Record LEVEL_RECORD = {.noun = "a level", .fields = LEVEL_FIELDS};

// One file reached by two routes must count as one. Stock files are kept apart, so that they can be checked as levels.
static const char *identity_of(Loader *loader, const char *path, bool is_stock) {
  return arena_format(loader->reader.arena, "%d%s", is_stock,
                      loader->carried ? path : path_real(loader->reader.arena, path));
}

// Parses a file and all that it includes, appending each to `files` and declaring its definitions.
// False if reading cannot go on. It can without an included file, so that the level's other mistakes are found too.
static bool gather(Loader *loader, const char *path, Place named_at, bool is_stock, Files *files) {
  Reader *reader = &loader->reader;
  const char *identity = identity_of(loader, path, is_stock);
  int progress = names_get(&loader->included, identity);
  if (progress == BEING_INCLUDED)
    diagnostics_add(reader->diagnostics, named_at, "'%s' includes itself, directly or through other files", path);
  if (progress) {
    loader_note_alias(loader, path, is_stock);
    return true;
  }
  Source *source = loader_read(loader, path, is_stock, named_at);
  if (!source) {
    definitions_note_lost(loader);
    return named_at.source != NULL;
  }
  const Node *root = yaml_parse(reader->arena, source, reader->diagnostics);
  if (!root) return false;
  if (root->kind == NODE_EMPTY) {
    // Any file of comments passes for an empty one, and a stranger's level must not get it into a replay.
    // Nor does it count, since a replay holds one for each second name of a file.
    loader_blank_copy(loader, path, is_stock);
  } else if (++loader->yaml_files > MAX_INCLUDES) {
    diagnostics_add(reader->diagnostics, named_at.source ? named_at : root->place, "a level can use at most %d files",
                    MAX_INCLUDES);
    return false;
  }
  LIST_PUSH(reader->arena, *files, root);

  names_set(&loader->included, reader->arena, identity, BEING_INCLUDED);
  const Entry *include = node_entry(root, "include");
  if (include && include->value->kind != NODE_EMPTY) {
    bool is_list = include->value->kind == NODE_LIST;
    for (int i = 0; i < (is_list ? include->value->items.count : 1); i++) {
      const Node *name = is_list ? include->value->items.items[i] : include->value;
      const char *included = side_file_path(reader, name, LIBRARY_RECORD.fields);
      if (!included) definitions_note_lost(loader);
      if (included && !gather(loader, included, name->place, is_stock, files)) return false;
    }
  }
  names_set(&loader->included, reader->arena, identity, INCLUDED);
  definitions_declare(loader, root);
  return true;
}

// The first file is a level, and the rest are what it includes.
static bool read_files(Loader *loader, const char *path, bool is_stock) {
  Files files = {0};
  if (!gather(loader, path, (Place){0}, is_stock, &files)) return false;
  loader->reader.memory_limit = arena_size(loader->reader.arena) + ((size_t)MAX_READ_MIB << 20);
  for (int i = 0; i < files.count; i++) {
    if (i == 0 && files.items[i]->kind == NODE_EMPTY)
      report(&loader->reader, files.items[i], "the file is empty; a level begins with 'waves:'");
    read_record(&loader->reader, files.items[i], i == 0 ? &LEVEL_RECORD : &LIBRARY_RECORD, loader->level);
  }
  return true;
}

// levels/stock/bulletml.yaml is the level, and the file takes the place of the pattern in its one gun.
static bool read_bulletml_level(Loader *loader, const char *path) {
  Reader *reader = &loader->reader;
  if (!read_files(loader, arena_format(reader->arena, "%sbulletml.yaml", loader->stock_folder), true)) return false;
  int id = definition_add(loader, KIND_PATTERN, NULL);
  Source *source = loader_read(loader, path, false, (Place){0});
  if (!source) return false;
  bulletml_compile(reader->arena, source, level_definition(loader->level, KIND_PATTERN, id), reader->diagnostics);
  definitions_read_wanted(loader);
  for (int enemy = 1; enemy <= loader->level->definitions[KIND_ENEMY].count; enemy++) {
    const GunList *guns = &level_enemy(loader->level, enemy)->behaviour.guns;
    for (int i = 0; i < guns->count; i++) guns->items[i].pattern = id;
  }
  return true;
}

// The stock files are data like any other, and an edit or a replay could leave out what the game cannot run without.
static void check_essentials(Loader *loader, const char *path) {
  const Level *level = loader->level;
  const Rules *rules = &level->rules;
  const struct {
    bool is_there;
    const char *what;
  } ESSENTIALS[] = {
      {level->ground && level->music, "'ground' and 'music'"},
      {rules->sprite && rules->bullet && rules->boss_music, "'sprite', 'bullet' and 'boss_music'"},
      {rules->ship.sprites.count && rules->ship.lives && rules->ship.bomb, "the ship's 'sprites', 'lives' and 'bomb'"},
      {rules->ship.weapon && level_weapon(level, rules->ship.weapon)->slot == SLOT_MAIN,
       "a main 'weapon' for the ship"},
      {rules->second_loop.fire_rate > 0 && rules->difficulties[DIFFICULTY_EASY].fire_rate > 0 &&
           rules->difficulties[DIFFICULTY_NORMAL].fire_rate > 0 && rules->difficulties[DIFFICULTY_HARD].fire_rate > 0 &&
           rules->difficulties[DIFFICULTY_INSANE].fire_rate > 0,
       "every difficulty's 'fire_rate'"},
  };
  for (int i = 0; i < COUNT_OF(ESSENTIALS); i++)
    if (!ESSENTIALS[i].is_there)
      diagnostics_add(loader->reader.diagnostics, (Place){.source = &(Source){.path = path}}, "the rules need %s",
                      ESSENTIALS[i].what);
}

static Level *load(Loader loader, const char *path, Diagnostics *diagnostics) {
  Arena first = {0};
  Level *level = loader.level = arena_allocate(&first, sizeof *level);
  level->arena = first;
  Arena *arena = &level->arena;
  loader.reader = (Reader){arena, diagnostics, &loader};
  level->file_name = arena_format(arena, "%s", path_name(path));
  level->name = path_stem(arena, path);
  level->weather = (Weather)FAIR_WEATHER;
  loader.path = path;
  loader.level_folder = path_beside(arena, path, "");
  loader.stock_folder = loader.carried ? "stock/" : arena_format(arena, "%s/levels/stock/", loader.data_folder);

  int errors_before = diagnostics_count(diagnostics);
  bool has_stock = read_files(&loader, arena_format(arena, "%srules.yaml", loader.stock_folder), true);
  level->runway_ground = level->ground;
  if (has_stock && diagnostics_count(diagnostics) == errors_before &&
      (path_has_extension(path, ".xml") ? read_bulletml_level(&loader, path) : read_files(&loader, path, false))) {
    if (loader.draft) definitions_want_every_enemy(&loader);
    definitions_read_wanted(&loader);
    enemies_link(&loader);
    waves_link(&loader);
    if (diagnostics_count(diagnostics) == errors_before) check_essentials(&loader, path);
  }
  if (diagnostics_count(diagnostics) == errors_before) {
    definitions_take_stock(&loader, path);
    return level;
  }
  level_free(level);
  return NULL;
}

Level *level_load(const char *path, const char *data_folder, Diagnostics *diagnostics) {
  return load((Loader){.data_folder = data_folder}, path, diagnostics);
}

Level *level_load_draft(const char *path, const char *text, const char *data_folder, Diagnostics *diagnostics) {
  return load((Loader){.data_folder = data_folder, .draft = text}, path, diagnostics);
}

Level *level_load_carried(const char *file_name, const LevelFiles *files, const char *art_folder,
                          const char *data_folder, Diagnostics *diagnostics) {
  Arena scratch = {0};
  Level *level = load((Loader){.data_folder = data_folder, .art_folder = art_folder, .carried = files},
                      arena_format(&scratch, "level/%s", path_name(file_name)), diagnostics);
  arena_free(&scratch);
  return level;
}
