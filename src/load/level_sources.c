// Where a level's text comes from, and the copy of it that a replay carries.
#include "load/loader.h"
#include "load/source.h"

static const char *relative_name(Loader *loader, const char *path, bool is_stock) {
  const char *folder = is_stock ? loader->stock_folder : loader->level_folder;
  return arena_format(loader->reader.arena, "%s/%s", is_stock ? "stock" : "level", path + strlen(folder));
}

static void keep(Loader *loader, const char *name, const char *bytes, size_t length) {
  Arena *arena = loader->reader.arena;
  if (names_get(&loader->file_numbers, name)) return;
  LIST_PUSH(arena, loader->level->files, (LevelFile){name, arena_copy(arena, bytes, length), length});
  names_set(&loader->file_numbers, arena, name, loader->level->files.count);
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
