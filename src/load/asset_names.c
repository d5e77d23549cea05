// Checks that each sprite, sound, tune and ground that a level names exists, so that none fails in mid-stage.
#include <sys/stat.h>

#include "load/loader.h"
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
    report(reader, name, "unknown %s '%s'; the names are those in assets/%s/", ASSETS[kind].noun, name->text,
           ASSETS[kind].folder);
}

void read_asset(Reader *reader, const Node *node, const Field *field, void *out) {
  if (!expect_scalar(reader, node, field, "a name")) return;
  Loader *loader = reader->loader;
  int kind = field->kind;
  int id = names_get(&loader->asset_ids[kind], node->word);
  if (!id) {
    const char *folder = arena_format(reader->arena, "%s/assets/%s", loader->data_folder, ASSETS[kind].folder);
    const char *path =
        arena_format(reader->arena, "%s/%s%s%s", folder, node->word, ASSETS[kind].extension, ASSETS[kind].inside);
    struct stat status;
    bool is_missing = !*node->word || strpbrk(node->word, "./\\") || stat(path, &status) != 0;
    if (is_missing && !loader->carried) {
      report_missing(reader, node, kind, folder);
      return;
    }
    LIST_PUSH(reader->arena, loader->level->assets[kind], is_missing ? ASSETS[kind].stand_in : node->word);
    id = loader->level->assets[kind].count;
    names_set(&loader->asset_ids[kind], reader->arena, node->word, id);
  }
  *(int *)out = id;
}
