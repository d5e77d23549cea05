// What the parts of the level loader share: the names in scope, and the tables that together describe the format.
//
// Every file's definitions are declared before any is read, so their order never matters. A stock definition is
// read only if something refers to it, which keeps a level's list of sprites and sounds to those it can show.
#pragma once

#include "base/names.h"
#include "level/level.h"
#include "load/format.h"

typedef struct {
  DefinitionKind kind;
  Entry entry;
  int id; // 0 until it is wanted
  bool is_used;
  enum { UNREAD, READING, READ } progress;
} Declaration;

typedef struct Loader {
  Reader reader;
  Level *level;
  const char *data_folder;
  const char *stock_folder, *level_folder; // each empty or ending in a slash
  const char *path, *draft;                // the level's own file, and if not NULL, the text to take for it
  const char *art_folder;                  // where a carried level's own pictures and sounds may still be
  const LevelFiles *carried;               // read in place of the disk, if not NULL
  Names file_numbers;                      // to an index in the level's files, counting from 1
  LIST(Declaration *) declarations;
  Names own[KIND_COUNT], stock[KIND_COUNT]; // to an index in `declarations`, counting from 1
  LIST(Declaration *) wanted;
  bool is_lost[KIND_COUNT]; // a mistake that is already reported may have hidden definitions of this kind
  int like_depth;
  Names asset_ids[ASSET_KIND_COUNT];
  Names included;
  int yaml_files, file_mentions;
} Loader;

// definitions.c: a map of named definitions; a name or, in its place, a definition; and `like`.
FieldReader read_definitions, read_reference, read_like;
void definitions_declare(Loader *loader, const Node *file);
// A file could not be read, so a name that is unknown may be no mistake.
void definitions_note_lost(Loader *loader);
void definitions_want_every_enemy(Loader *loader);
void definitions_read_wanted(Loader *loader);
// Notes which enemies are offered, and which of the definitions in the file at `path` nothing uses.
void definitions_take_stock(Loader *loader, const char *path);
const Record *definition_record(DefinitionKind kind);
// Returns its id. The first member of every kind of definition is its name.
int definition_add(Loader *loader, DefinitionKind kind, const char *name);

// level_sources.c: reads from the disk or from the carried files, and adds the file to the level's own list
Source *loader_read(Loader *loader, const char *path, bool is_stock, Place named_at);
// Notes a second name for a file that was already read, so that the level also loads from its own list.
void loader_note_alias(Loader *loader, const char *path, bool is_stock);
// Drops the text of a file from the level's own list.
void loader_blank_copy(Loader *loader, const char *path, bool is_stock);
// Reports unless `node` names a file by a relative path, which is returned as seen from the node's own file.
const char *side_file_path(Reader *reader, const Node *node, const Field *field);

// asset_names.c
FieldReader read_asset;
extern const Record OWN_SPRITE_RECORD;

// format_behaviour.c
FieldReader read_random_point;

// The format, from the top. format_enemy.c also checks what needs every enemy to have been read.
extern const Record LEVEL_RECORD, WAVE_RECORD, CUE_RECORD, WEATHER_RECORD, RULES_RECORD, BEHAVIOUR_RECORD;
extern const Record PATH_RECORD, PATTERN_RECORD, BULLET_RECORD, ENEMY_RECORD, WEAPON_RECORD, BOMB_RECORD, ITEM_RECORD;
void enemies_link(Loader *loader);
void waves_link(Loader *loader);

// Limits that many keys share.
enum { MAX_COORDINATE = 1000000, MAX_SPEED = 100000, MAX_SECONDS = 36000, MAX_SCORE = 1000000000, MAX_SIZE = 1000 };

#define SECONDS(name, member, about) VALUE(name, member, 0, MAX_SECONDS, about)
#define SPEED(name, member, about) VALUE(name, member, 0, MAX_SPEED, about)
#define COORDINATES .low = -MAX_COORDINATE, .high = MAX_COORDINATE
#define POSITION(name, member, about) PLAIN(name, member, about), COORDINATES
#define REFERENCE(name, member, what, about) CUSTOM(name, member, read_reference, about), .kind = (what)
#define ASSET(name, member, what, about) CUSTOM(name, member, read_asset, about), .kind = (what)
