// Loads a level, with the stock definitions and whatever it includes.
#pragma once

#include "level/level.h"

// `data_folder` holds assets/ and levels/stock/. A path ending in .xml is a BulletML file, which becomes a level
// of one gun. Returns NULL if anything was added to `diagnostics`; free the level with level_free.
Level *level_load(const char *path, const char *data_folder, Diagnostics *diagnostics);

// The same with `text` in place of the file's own, and with every stock enemy loaded whether it is used or not.
Level *level_load_draft(const char *path, const char *text, const char *data_folder, Diagnostics *diagnostics);

// Loads a level again from the files that it once was read from, and from nothing else. Its own pictures and sounds
// are looked for in `art_folder`, which ends in a slash or is NULL, and stock art stands in for any that is gone.
Level *level_load_carried(const char *file_name, const LevelFiles *files, const char *art_folder,
                          const char *data_folder, Diagnostics *diagnostics);
