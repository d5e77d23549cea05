// Reading and writing files for a command, with any failure told on standard error.
#pragma once

#include "level/level.h"

// Prints and frees the diagnostics, and returns whether there were any.
bool complain(Diagnostics *diagnostics);

// NULL after printing its errors.
Level *load_or_complain(const char *path);

// The same for a level, a campaign, a BulletML file or a replay, only to know. With `warns`, it also tells of what is
// legal but surely not meant.
bool loads_or_complains(const char *path, bool warns);

// As file_replace does, but prints why it failed.
bool write_or_complain(const char *path, void (*write)(FILE *file, const void *content), const void *content);
