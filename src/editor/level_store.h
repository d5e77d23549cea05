// A document's file on disk. Saves are atomic and keep the file's encoding, and neither the user's unsaved work nor a
// change made outside is ever lost to the other.
#pragma once

#include "editor/document.h"
#include "level/level.h"

typedef struct {
  Arena arena;
  const char *path;
  const char *user_levels; // the folder for copies that cannot stand beside the file, ending in a slash
  const char *on_disk;     // the text as it was last read or saved
  const char *encoding;    // iconv's name for it, or NULL for UTF-8
  bool has_mark;           // it begins with a byte-order mark
} LevelStore;

// False after reporting. On success the document is open.
bool store_open(LevelStore *store, Document *document, const char *path, const char *user_levels,
                Diagnostics *diagnostics);
void store_free(LevelStore *store);

bool store_has_unsaved(const LevelStore *store, const Document *document);

// What happened, for the user; NULL if nothing did. The text lasts as long as the store.
typedef struct {
  bool succeeded;
  const char *words;
} StoreNews;

// Takes in a change that was made outside. Unsaved edits are merged with it, or if the two overlap, set aside in a
// copy.
StoreNews store_refresh(LevelStore *store, Document *document);

// A file that cannot be written is saved in the user's folder, with the files that `level` needs, and edited there.
StoreNews store_save(LevelStore *store, Document *document, const Level *level);

// Writes the document to a new file, and leaves the level's own as it is.
StoreNews store_set_aside(LevelStore *store, const Document *document);
