// Reading and writing the files that the game keeps for the user, with any failure reported as a diagnostic.
#pragma once

#include "load/format.h"

// The `version` key. `high` is the newest version that this program knows.
FieldReader read_version;

// A missing or empty file is no error. A damaged one is reported, and `out` takes whatever in it was sound.
bool saved_file_read(Arena *arena, const char *path, const Record *record, void *out, Diagnostics *diagnostics);

// Reports if it cannot.
bool saved_file_write(const char *path, void (*write)(FILE *, const void *), const void *content,
                      Diagnostics *diagnostics);

// As a YAML string in double quotes, so that whatever it holds stays text.
void write_quoted(FILE *file, const char *text);
