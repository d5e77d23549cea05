// Checks that each sprite, sound, tune and ground that a level names exists, so that none fails in mid-stage.
#include <sys/stat.h>

#include "load/loader.h"
#include "load/media.h"
#include "load/source.h"

static const struct {
  const char *noun, *folder;
  const char *extension; // of the entry in the folder
  const char *inside;    // the file to look for, if that entry is a folder
  const char *stand_in;  // for one that a replay names and that is gone
} ASSETS[ASSET_KIND_COUNT] = {
    [ASSET_SPRITE] = {"sprite", "sprites", ".png", "", "dart"},
    [ASSET_SOUND] = {"sound", "sounds", ".wav", "", "hit"},
    [ASSET_MUSIC] = {"music", "music", ".ogg", "", "coast"},
    [ASSET_GROUND] = {"ground", "ground", "", "/ground.yaml", "coast"},
};

static void report_missing(Reader *reader, const Node *name, int kind, const char *folder) {
  if (diagnostics_add_unsaid(reader->diagnostics, name->place)) return;
  Suggestion suggestion = {.word = name->word};
  suggest_from_folder(reader->arena, &suggestion, folder, ASSETS[kind].extension);
  if (suggestion.nearest)
    report(reader, name, "unknown %s '%s'%s", ASSETS[kind].noun, name->text, did_you_mean(reader, &suggestion));
  else
    report(reader, name,
           "unknown %s '%s'; the names are those in assets/%s/, or give a file of your own with its extension",
           ASSETS[kind].noun, name->text, ASSETS[kind].folder);
}

static const char *stock_folder(Reader *reader, int kind) {
  return arena_format(reader->arena, "%s/assets/%s", reader->loader->data_folder, ASSETS[kind].folder);
}

static bool is_stock(Reader *reader, const char *name, int kind) {
  const char *path = arena_format(reader->arena, "%s/%s%s%s", stock_folder(reader, kind), name, ASSETS[kind].extension,
                                  ASSETS[kind].inside);
  struct stat status;
  return *name && !strpbrk(name, "/\\") && stat(path, &status) == 0;
}

// Each returns the asset's name, or NULL after reporting. A replay must play without its art, so nothing is reported
// for a carried level.
static const char *find_stock(Reader *reader, const Node *name, int kind) {
  if (is_stock(reader, name->word, kind)) return name->word;
  if (!reader->loader->carried) report_missing(reader, name, kind, stock_folder(reader, kind));
  return NULL;
}

static const char *find_own(Reader *reader, const Node *name, const Field *field, const char *path, int frames) {
  Loader *loader = reader->loader;
  if (loader->carried && !loader->art_folder) return NULL;
  if (loader->carried)
    path = arena_format(reader->arena, "%s%s", loader->art_folder, path + strlen(loader->level_folder));
  // `dart.png` with no such file beside the level most likely means the stock `dart`.
  struct stat status;
  const char *stem = path_stem(reader->arena, name->word);
  if (!loader->carried && stat(path, &status) != 0 && !strchr(name->word, '/') && is_stock(reader, stem, field->kind)) {
    diagnostics_note_wanted(reader->diagnostics, path);
    report(reader, name, "unknown %s '%s'; did you mean '%s'? There is no such file beside the level",
           ASSETS[field->kind].noun, name->text, stem);
    return NULL;
  }
  Diagnostics ignored = {0};
  bool is_sound =
      media_check(path, (AssetKind)field->kind, frames, name->place, loader->carried ? &ignored : reader->diagnostics);
  diagnostics_free(&ignored);
  if (is_sound && !name->place.source->is_stock) LIST_PUSH(reader->arena, loader->level->side_paths, path);
  return is_sound ? path : NULL;
}

typedef struct {
  const Node *file;
  Asset asset;
} Mention;

static void read_file_name(Reader *reader, const Node *node, const Field *field, void *out) {
  if (expect_scalar(reader, node, field, "a name")) *(const Node **)out = node;
}

#define OWNER Mention
static const Field OWN_SPRITE_FIELDS[] = {
    {CUSTOM("file", file, read_file_name, "a PNG file beside the level, at two pixels to the unit, pointing up"),
     .required = true},
    {VALUE("frames", asset.frames, 1, 256, "how many frames stand side by side in it")},
    {VALUE("fps", asset.fps, 0, 240, "frames a second")},
    {PLAIN("turns", asset.turns, "false always draws it as it is")},
    {0},
};
const Record OWN_SPRITE_RECORD = {.noun = "a sprite of your own", .fields = OWN_SPRITE_FIELDS};

void read_asset(Reader *reader, const Node *node, const Field *field, void *out) {
  Loader *loader = reader->loader;
  int kind = field->kind;
  Mention mention = {.asset = {.frames = 1, .fps = 12, .turns = true}};
  if (kind == ASSET_SPRITE && node->kind == NODE_MAP)
    read_record(reader, node, &OWN_SPRITE_RECORD, &mention);
  else
    read_file_name(reader, node, field, &mention.file);
  Asset asset = mention.asset;
  if (!mention.file) return;
  bool is_own = is_brought_by_level(mention.file->text);
  const char *path = is_own ? side_file_path(reader, mention.file, field) : NULL;
  if (is_own && !path) return;

  const char *key = is_own ? arena_format(reader->arena, "%s %d %a %d", path, asset.frames, asset.fps, asset.turns)
                           : mention.file->word;
  int id = names_get(&loader->asset_ids[kind], key);
  if (!id) {
    asset.name =
        is_own ? find_own(reader, mention.file, field, path, asset.frames) : find_stock(reader, mention.file, kind);
    if (!asset.name && !loader->carried) return;
    if (!asset.name) asset.name = ASSETS[kind].stand_in;
    LIST_PUSH(reader->arena, loader->level->assets[kind], asset);
    id = loader->level->assets[kind].count;
    names_set(&loader->asset_ids[kind], reader->arena, key, id);
  }
  *(int *)out = id;
}
