#include "editor/level_store.h"

#include <iconv.h>

#include "editor/merge.h"
#include "load/campaign.h"
#include "load/source.h"
#include "platform/user_files.h"

// Reads the file as UTF-8, noting how it is really encoded. NULL after reporting.
static const char *read_text(LevelStore *store, Arena *arena, Diagnostics *diagnostics) {
  Source *source = source_read(arena, store->path, (Place){0}, diagnostics);
  if (!source) return NULL;
  const char *encoding = strncmp(source->text, "\xff\xfe", 2) == 0   ? "UTF-16LE"
                         : strncmp(source->text, "\xfe\xff", 2) == 0 ? "UTF-16BE"
                                                                     : NULL;
  bool has_mark = encoding || strncmp(source->text, "\xef\xbb\xbf", 3) == 0;
  if (!source_decode(arena, source) || strlen(source->text) != source->length) {
    diagnostics_add(diagnostics, (Place){.source = source}, "this is not text that can be edited; save it as UTF-8");
    return NULL;
  }
  store->encoding = encoding;
  store->has_mark = has_mark;
  return source->text;
}

static const char *keep(LevelStore *store, const char *text) { return arena_text(&store->arena, text, strlen(text)); }

bool store_open(LevelStore *store, Document *document, const char *path, const char *user_levels,
                Diagnostics *diagnostics) {
  *store = (LevelStore){0};
  store->path = keep(store, path);
  store->user_levels = keep(store, user_levels);
  if (path_has_extension(path, ".xml") || is_campaign_file(path))
    diagnostics_add(diagnostics, (Place){.source = &(Source){.path = path}},
                    "the workshop edits levels; play this file instead, and it reloads whenever you save it");
  else
    store->on_disk = read_text(store, &store->arena, diagnostics);
  if (store->on_disk)
    document_open(document, store->on_disk);
  else
    store_free(store);
  return store->on_disk;
}

void store_free(LevelStore *store) { arena_free(&store->arena); }

bool store_has_unsaved(const LevelStore *store, const Document *document) {
  return strcmp(store->on_disk, document->text) != 0;
}

static void write_bytes(FILE *file, const void *content) {
  const LevelFile *bytes = content;
  fwrite(bytes->bytes, 1, bytes->length, file);
}

// Returns why it failed, or NULL.
static const char *write_encoded(const LevelStore *store, const char *path, const char *text) {
  Arena scratch = {0};
  char *in = arena_format(&scratch, "%s%s", store->has_mark ? "\xef\xbb\xbf" : "", text);
  LevelFile file = {.bytes = in, .length = strlen(in)};
  if (store->encoding) {
    size_t unread = file.length, room = 2 * file.length;
    char *out = arena_allocate(&scratch, room);
    file.bytes = out;
    iconv_t converter = iconv_open(store->encoding, "UTF-8");
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    file.length = (size_t)(out - file.bytes);
  }
  const char *failure = file_replace(path, write_bytes, &file);
  arena_free(&scratch);
  return failure;
}

static const char *stem_of(LevelStore *store) { return path_stem(&store->arena, store->path); }

StoreNews store_set_aside(LevelStore *store, const Document *document) {
  const char *folders[] = {path_beside(&store->arena, store->path, ""), store->user_levels}, *failure = NULL;
  for (int i = file_is_read_only(store->path); i < COUNT_OF(folders); i++) {
    folder_make(folders[i]);
    const char *path =
        unused_path(&store->arena, arena_format(&store->arena, "%s%s-unsaved", folders[i], stem_of(store)), ".yaml");
    failure = write_encoded(store, path, document->text);
    if (!failure) return (StoreNews){true, arena_format(&store->arena, "Your unsaved edits are in %s", path)};
  }
  return (StoreNews){false, arena_format(&store->arena, "Cannot keep your edits: %s", failure)};
}

StoreNews store_refresh(LevelStore *store, Document *document) {
  Arena scratch = {0};
  Diagnostics ignored = {0};
  const char *theirs = read_text(store, &scratch, &ignored);
  diagnostics_free(&ignored);
  StoreNews news = {.succeeded = true};
  // A file that is missing or empty is most likely in the middle of being saved.
  if (theirs && *theirs && strcmp(theirs, store->on_disk) != 0) {
    bool has_unsaved = store_has_unsaved(store, document);
    const char *merged = has_unsaved ? text_merge(&scratch, store->on_disk, document->text, theirs) : theirs;
    news.words = has_unsaved ? "The file changed outside. Your edits are merged with it."
                             : "The file changed outside, and is reloaded.";
    if (!merged) {
      news = store_set_aside(store, document);
      news.words = arena_format(&store->arena, "The same lines changed outside. %s", news.words);
    }
    if (news.succeeded) {
      store->on_disk = keep(store, theirs);
      document_replace(document, 0, strlen(document->text), merged ? merged : theirs);
      document_commit(document);
    }
  }
  arena_free(&scratch);
  return news;
}

// Each goes to the same place relative to the copy. One that lies outside the level's folder cannot.
static const char *copy_side_files(LevelStore *store, const Level *level, const char *copy) {
  size_t folder_length = (size_t)(path_name(store->path) - store->path);
  for (int i = 0; i < level->side_paths.count; i++) {
    const char *path = level->side_paths.items[i], *relative = path + folder_length;
    if (strncmp(relative, "../", 3) == 0 || strstr(relative, "/../"))
      return arena_format(&store->arena, "copy %s there yourself", relative);
    Diagnostics ignored = {0};
    Arena scratch = {0};
    const Source *source = source_read(&scratch, path, (Place){0}, &ignored);
    const char *destination = path_beside(&store->arena, copy, relative);
    folder_make(path_beside(&scratch, destination, ""));
    const char *failure =
        source ? file_replace(destination, write_bytes, &(LevelFile){.bytes = source->text, .length = source->length})
               : NULL;
    arena_free(&scratch);
    diagnostics_free(&ignored);
    if (failure) return arena_format(&store->arena, "cannot copy %s: %s", relative, failure);
  }
  return NULL;
}

static StoreNews save_copy(LevelStore *store, const Document *document, const Level *level) {
  Arena *arena = &store->arena;
  const char *stem = arena_format(arena, "%s%s", store->user_levels, stem_of(store));
  bool needs_folder = level && level->side_paths.count;
  const char *copy = needs_folder ? arena_format(arena, "%s/%s", unused_path(arena, stem, ""), path_name(store->path))
                                  : unused_path(arena, stem, ".yaml");
  folder_make(path_beside(arena, copy, ""));
  const char *failure = write_encoded(store, copy, document->text);
  if (failure) return (StoreNews){false, arena_format(arena, "Cannot save: %s", failure)};
  const char *trouble = needs_folder ? copy_side_files(store, level, copy) : NULL;
  store->path = copy;
  return (StoreNews){true, arena_format(arena, "The level is read-only, so you are now editing %s%s%s", copy,
                                        trouble ? "; " : "", trouble ? trouble : "")};
}

StoreNews store_save(LevelStore *store, Document *document, const Level *level) {
  StoreNews outside = store_refresh(store, document), news = {true, outside.words ? outside.words : "Saved."};
  if (!outside.succeeded) return outside;
  if (file_is_read_only(store->path)) {
    news = save_copy(store, document, level);
  } else {
    const char *failure = write_encoded(store, store->path, document->text);
    if (failure) news = (StoreNews){false, arena_format(&store->arena, "Cannot save: %s", failure)};
  }
  if (news.succeeded) store->on_disk = keep(store, document->text);
  return news;
}
