// Where a level's text comes from, and the copy of it that a replay carries.
#include "load/loader.h"
#include "load/source.h"

// Every mention counts, since each is looked for on the disk. With the level's own name and the stock's, they must fit
// in a replay.
enum { MAX_FILE_MENTIONS = 4000 };

static bool may_mention_file(Loader *loader, const Node *name) {
  if (++loader->file_mentions == MAX_FILE_MENTIONS + 1)
    report(&loader->reader, name, "a level can name files at most %d times", MAX_FILE_MENTIONS);
  return loader->file_mentions <= MAX_FILE_MENTIONS;
}

const char *side_file_path(Reader *reader, const Node *node, const Field *field) {
  if (reader->loader && !may_mention_file(reader->loader, node)) return NULL;
  if (!expect_scalar(reader, node, field, "the name of a file")) return NULL;
  bool has_drive = node->text[0] && node->text[1] == ':';
  if (node->text[0] == '/' || node->text[0] == '\\' || has_drive) {
    report(reader, node,
           "'%s' is an absolute path, which would not travel with the level; name the file relative to this one",
           node->text);
    return NULL;
  }
  char *path = path_beside(reader->arena, node->place.source->path, node->text);
  // Levels written on Windows should load everywhere.
  for (char *c = path + strlen(path) - strlen(node->text); *c; c++)
    if (*c == '\\') *c = '/';
  return path;
}

static const char *relative_name(Loader *loader, const char *path, bool is_stock) {
  const char *folder = is_stock ? loader->stock_folder : loader->level_folder;
  return arena_format(loader->reader.arena, "%s/%s", is_stock ? "stock" : "level", path + strlen(folder));
}

// Returns the level's copy, which is made the first time.
static LevelFile *keep(Loader *loader, const char *name, const char *bytes, size_t length) {
  Arena *arena = loader->reader.arena;
  if (!names_get(&loader->file_numbers, name)) {
    LIST_PUSH(arena, loader->level->files, (LevelFile){name, arena_copy(arena, bytes, length), length});
    names_set(&loader->file_numbers, arena, name, loader->level->files.count);
  }
  return &loader->level->files.items[names_get(&loader->file_numbers, name) - 1];
}

static Source *read_carried(Loader *loader, const char *path) {
  Arena *arena = loader->reader.arena;
  Source *source = arena_copy(arena, &(Source){.path = arena_format(arena, "%s", path)}, sizeof *source);
  for (int i = 0; i < loader->carried->count; i++) {
    const LevelFile *file = &loader->carried->items[i];
    if (strcmp(file->name, path) != 0) continue;
    source->text = arena_text(arena, file->bytes, file->length);
    source->length = file->length;
    return source;
  }
  diagnostics_add(loader->reader.diagnostics, (Place){.source = source}, "the replay does not carry this file");
  return NULL;
}

static Source *read_uncarried(Loader *loader, const char *path, bool is_stock, Place named_at) {
  Arena *arena = loader->reader.arena;
  bool is_the_level = !is_stock && strcmp(path, loader->path) == 0;
  if (is_the_level && loader->draft) {
    size_t length = strlen(loader->draft);
    return arena_copy(arena,
                      &(Source){arena_format(arena, "%s", path), arena_text(arena, loader->draft, length), length},
                      sizeof(Source));
  }
  if (is_stock) LIST_PUSH(arena, loader->level->stock_paths, path);
  if (!is_stock && !is_the_level) LIST_PUSH(arena, loader->level->side_paths, path);
  return source_read(arena, path, named_at, loader->reader.diagnostics);
}

Source *loader_read(Loader *loader, const char *path, bool is_stock, Place named_at) {
  Source *source = loader->carried ? read_carried(loader, path) : read_uncarried(loader, path, is_stock, named_at);
  if (!source) return NULL;
  source->is_stock = is_stock;
  keep(loader, relative_name(loader, path, is_stock), source->text, source->length);
  return source;
}

// Including an empty file does nothing, just as including a file again does.
void loader_note_alias(Loader *loader, const char *path, bool is_stock) {
  keep(loader, relative_name(loader, path, is_stock), "", 0);
}

void loader_blank_copy(Loader *loader, const char *path, bool is_stock) {
  keep(loader, relative_name(loader, path, is_stock), "", 0)->length = 0;
}
