// Loads a level, with the stock definitions and whatever it includes.
#pragma once

#include "level/level.h"

// `data_folder` holds assets/ and levels/stock/. A path ending in .xml is a BulletML file, which becomes a level
// of one gun. Returns NULL if anything was added to `diagnostics`; free the level with level_free.
Level *level_load(const char *path, const char *data_folder, Diagnostics *diagnostics);

// Loads a level again from the files that it once was read from, and from nothing else. Stock art stands in for any
// that is no longer there.
Level *level_load_carried(const char *file_name, const LevelFiles *files, const char *data_folder,
                          Diagnostics *diagnostics);
