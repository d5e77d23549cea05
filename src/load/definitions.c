// Named definitions: declaring them, finding the one that a name means, and reading each once.
#include "load/format_keys.h"
#include "load/loader.h"
#include "load/yaml_syntax.h"

enum { MAX_LIKE_DEPTH = 100 };

static const struct {
  const char *section, *noun;
  const Record *record;
} KINDS[KIND_COUNT] = {
    [KIND_PATH] = {"paths", "path", &PATH_RECORD},         [KIND_PATTERN] = {"patterns", "pattern", &PATTERN_RECORD},
    [KIND_BULLET] = {"bullets", "bullet", &BULLET_RECORD}, [KIND_ENEMY] = {"enemies", "enemy", &ENEMY_RECORD},
    [KIND_WEAPON] = {"weapons", "weapon", &WEAPON_RECORD}, [KIND_BOMB] = {"bombs", "bomb", &BOMB_RECORD},
    [KIND_ITEM] = {"items", "item", &ITEM_RECORD},
};

static Declaration *declared(const Loader *loader, const Names *scope, const char *word) {
  int number = names_get(scope, word);
  return number ? loader->declarations.items[number - 1] : NULL;
}

int definition_add(Loader *loader, DefinitionKind kind, const char *name) {
  Arena *arena = loader->reader.arena;
  void *definition = arena_copy(arena, KINDS[kind].record->defaults, KINDS[kind].record->size);
  *(const char **)definition = name;
  LIST_PUSH(arena, loader->level->definitions[kind], definition);
  return loader->level->definitions[kind].count;
}

static int add_at(Loader *loader, DefinitionKind kind, const char *name, const Node *node) {
  int id = definition_add(loader, kind, name);
  if (id == MAX_DEFINITIONS + 1)
    report(&loader->reader, node, "a level can have at most %d %s", MAX_DEFINITIONS, KINDS[kind].section);
  return id;
}

static int want(Loader *loader, Declaration *declaration) {
  if (!declaration->id) {
    declaration->id = add_at(loader, declaration->kind, declaration->entry.key->text, declaration->entry.key);
    LIST_PUSH(loader->reader.arena, loader->wanted, declaration);
  }
  return declaration->id;
}

// A key that is indented too little or too much would pass for the name of a definition.
static bool explain_indentation(Reader *reader, const Record *record, Entry entry) {
  if (record->shorthand || entry.value->kind == NODE_MAP || entry.value->kind == NODE_EMPTY) return false;
  if (record_field(record, entry.key->word, NULL))
    report(reader, entry.key, "'%s' is a key of %s; indent it further than the name above", entry.key->text,
           record->noun);
  else if (record_field(&LEVEL_RECORD, entry.key->word, NULL))
    report(reader, entry.key, "'%s' is a key of the level itself; do not indent it", entry.key->text);
  else
    return false;
  return true;
}

static void declare(Loader *loader, DefinitionKind kind, Entry entry) {
  Reader *reader = &loader->reader;
  if (explain_missing_space(reader->diagnostics, entry.key->place, entry.key->text) ||
      explain_indentation(reader, KINDS[kind].record, entry)) {
    loader->is_lost[kind] = true;
    return;
  }
  bool is_stock = entry.key->place.source->is_stock;
  Names *scope = is_stock ? &loader->stock[kind] : &loader->own[kind];
  const Declaration *earlier = declared(loader, scope, entry.key->word);
  if (earlier) {
    report(reader, entry.key, "the %s '%s' is already defined in %s on line %d; rename one of them", KINDS[kind].noun,
           entry.key->text, earlier->entry.key->place.source->path, earlier->entry.key->place.line);
    return;
  }
  Declaration *declaration =
      arena_copy(reader->arena, &(Declaration){.kind = kind, .entry = entry}, sizeof *declaration);
  LIST_PUSH(reader->arena, loader->declarations, declaration);
  names_set(scope, reader->arena, entry.key->word, loader->declarations.count);
  // Stock equipment is always read, so that it has the same ids in every level and can be carried between them.
  bool is_equipment = kind == KIND_WEAPON || kind == KIND_BOMB || kind == KIND_ITEM;
  if (!is_stock || is_equipment) want(loader, declaration);
}

void definitions_note_lost(Loader *loader) {
  for (int kind = 0; kind < KIND_COUNT; kind++) loader->is_lost[kind] = true;
}

static bool has_misspelt(const Node *file, const char *key) {
  for (int i = 0; i < file->entries.count; i++) {
    Suggestion suggestion = {.word = file->entries.items[i].key->word};
    if (!record_field(&LEVEL_RECORD, suggestion.word, NULL)) suggestion_offer(&suggestion, key);
    if (suggestion.nearest) return true;
  }
  return false;
}

void definitions_declare(Loader *loader, const Node *file) {
  if (has_misspelt(file, "include") || file->kind == NODE_LIST || file->kind == NODE_SCALAR)
    definitions_note_lost(loader);
  for (int kind = 0; kind < KIND_COUNT; kind++) {
    const Entry *section = node_entry(file, KINDS[kind].section);
    loader->is_lost[kind] |= section ? section->value->kind == NODE_LIST : has_misspelt(file, KINDS[kind].section);
    for (int i = 0; section && i < section->value->entries.count; i++)
      declare(loader, (DefinitionKind)kind, section->value->entries.items[i]);
  }
}

// The definitions themselves were declared before the file was read.
void read_definitions(Reader *reader, const Node *node, const Field *field, void *out) {
  (void)out;
  expect_map(reader, node, arena_format(reader->arena, "'%s'", field->key));
}

// A level's definition hides a stock one, except from the stock itself.
static Declaration *in_scope(const Loader *loader, const Node *name, DefinitionKind kind) {
  Declaration *found = name->place.source->is_stock ? NULL : declared(loader, &loader->own[kind], name->word);
  return found ? found : declared(loader, &loader->stock[kind], name->word);
}

// `words` are what the key takes besides names, or NULL.
static void report_unknown(Loader *loader, const Node *name, DefinitionKind kind, const char *const *words) {
  Reader *reader = &loader->reader;
  if (loader->is_lost[kind] || diagnostics_add_unsaid(reader->diagnostics, name->place)) return;
  const char *noun = KINDS[kind].noun;
  Suggestion suggestion = {.word = name->word};
  for (; words && *words; words++) suggestion_offer(&suggestion, *words);
  for (int i = 0; i < loader->declarations.count; i++) {
    const Declaration *declaration = loader->declarations.items[i];
    if (declaration->kind == kind) suggestion_offer(&suggestion, declaration->entry.key->word);
  }
  const char *advice = did_you_mean(reader, &suggestion);
  for (int other = 0; other < KIND_COUNT && !*advice; other++)
    if (in_scope(loader, name, (DefinitionKind)other))
      advice = arena_format(reader->arena, "; that is the name of %s", KINDS[other].record->noun);
  if (!*advice && strcmp(name->word, "none") == 0) advice = "; for none, leave the key out or give an empty list, []";
  if (!*advice) advice = arena_format(reader->arena, "; define it under '%s:'", KINDS[kind].section);
  report(reader, name, "unknown %s '%s'%s", noun, name->text, advice);
}

static Declaration *look_up(Loader *loader, const Node *name, DefinitionKind kind, const char *const *words) {
  Declaration *found = in_scope(loader, name, kind);
  if (!found) report_unknown(loader, name, kind, words);
  return found;
}

static void read_definition(Loader *loader, DefinitionKind kind, int id, const Node *node);

static void read_declared(Loader *loader, Declaration *declaration) {
  if (declaration->progress != UNREAD) return;
  declaration->progress = READING;
  read_definition(loader, declaration->kind, want(loader, declaration), declaration->entry.value);
  declaration->progress = READ;
}

static void copy_base(Loader *loader, DefinitionKind kind, const Node *node, const Node *name, void *definition) {
  Declaration *base = look_up(loader, name, kind, NULL);
  // `dart: {like: dart}` adjusts the stock dart.
  Declaration *hidden = declared(loader, &loader->stock[kind], name->word);
  if (base && base->entry.value == node && hidden) base = hidden;
  if (!base) return;
  base->is_used = true;
  if (base->progress == READING) {
    report(&loader->reader, name, "'like' goes round in a circle: '%s' ends up being like itself", name->text);
    return;
  }
  if (loader->like_depth == MAX_LIKE_DEPTH) {
    report(&loader->reader, name, "'like' is chained more than %d deep", MAX_LIKE_DEPTH);
    return;
  }
  loader->like_depth++;
  read_declared(loader, base);
  loader->like_depth--;
  const char *own_name = *(const char **)definition;
  memcpy(definition, level_definition(loader->level, kind, base->id), KINDS[kind].record->size);
  *(const char **)definition = own_name;
}

static void read_definition(Loader *loader, DefinitionKind kind, int id, const Node *node) {
  void *definition = level_definition(loader->level, kind, id);
  const Entry *like = kind == KIND_ENEMY ? node_entry(node, "like") : NULL;
  if (like && like->value->kind == NODE_SCALAR) copy_base(loader, kind, node, like->value, definition);
  if (kind == KIND_ENEMY && node->kind == NODE_SCALAR && in_scope(loader, node, kind))
    report(&loader->reader, node, "to start from another enemy, write {like: %s}", node->text);
  else
    read_record(&loader->reader, node, KINDS[kind].record, definition);
  if (kind == KIND_ENEMY) ((EnemyType *)definition)->place = node->place;
}

// The base was copied before any key was read, wherever `like` stands among them.
void read_like(Reader *reader, const Node *node, const Field *field, void *out) {
  (void)out;
  expect_scalar(reader, node, field, "the name of an enemy");
}

void read_reference(Reader *reader, const Node *node, const Field *field, void *out) {
  Loader *loader = reader->loader;
  DefinitionKind kind = (DefinitionKind)field->kind;
  if (node->kind == NODE_MAP || (node->kind == NODE_LIST && KINDS[kind].record->shorthand)) {
    // Of the definitions written in place, only an enemy needs a name: it has rows in a trace.
    int id = add_at(loader, kind, kind == KIND_ENEMY ? KINDS[kind].noun : NULL, node);
    read_definition(loader, kind, id, node);
    *(int *)out = id;
  } else if (expect_scalar(reader, node, field, "a name")) {
    Declaration *declaration = look_up(loader, node, kind, field->words);
    if (!declaration) return;
    declaration->is_used = true;
    *(int *)out = want(loader, declaration);
  }
}

void definitions_read_wanted(Loader *loader) {
  for (int i = 0; i < loader->wanted.count; i++) read_declared(loader, loader->wanted.items[i]);
}

void definitions_want_every_enemy(Loader *loader) {
  for (int i = 0; i < loader->declarations.count; i++)
    if (loader->declarations.items[i]->kind == KIND_ENEMY) want(loader, loader->declarations.items[i]);
}

void definitions_take_stock(Loader *loader, const char *path) {
  Level *level = loader->level;
  for (int i = 0; i < loader->declarations.count; i++) {
    const Declaration *declaration = loader->declarations.items[i];
    const Node *name = declaration->entry.key;
    bool is_stock = name->place.source->is_stock;
    if (declaration->kind == KIND_ENEMY && declaration->id)
      ((EnemyType *)level_definition(level, KIND_ENEMY, declaration->id))->is_offered =
          !is_stock || !declared(loader, &loader->own[KIND_ENEMY], name->word);
    if (!is_stock && !declaration->is_used && !declaration->entry.value->is_aliased &&
        strcmp(name->place.source->path, path) == 0)
      LIST_PUSH(loader->reader.arena, level->unused,
                (UnusedDefinition){KINDS[declaration->kind].noun, name->text, name->place});
  }
  for (int id = 1; id <= level->definitions[KIND_ENEMY].count; id++)
    for (int i = 0; i < level_enemy(level, id)->parts.count; i++)
      ((EnemyType *)level_definition(level, KIND_ENEMY, level_enemy(level, id)->parts.items[i].enemy))->is_offered =
          false;
}

const Record *definition_record(DefinitionKind kind) { return KINDS[kind].record; }
