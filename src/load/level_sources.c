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

Source *loader_read(Loader *loader, const char *path, bool is_stock, Place named_at) {
  Source *source = loader->carried ? read_carried(loader, path)
                                   : source_read(loader->reader.arena, path, named_at, loader->reader.diagnostics);
  if (!source) return NULL;
  source->is_stock = is_stock;
  keep(loader, relative_name(loader, path, is_stock), source->text, source->length);
  return source;
}

// Including an empty file does nothing, just as including a file again does.
void loader_note_alias(Loader *loader, const char *path, bool is_stock) {
  keep(loader, relative_name(loader, path, is_stock), "", 0);
}
