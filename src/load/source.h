// Reads a user's file into memory, as UTF-8.
#pragma once

#include "base/diagnostics.h"
#include "load/file_names.h"

enum { MAX_FILE_BYTES = 16 << 20 };

// Returns NULL and reports why if it cannot. The error is put at `named_at` if that has a source, such as the
// `include` that asked for the file.
Source *source_read(Arena *arena, const char *path, Place named_at, Diagnostics *diagnostics);

// Turns UTF-16 into UTF-8 and drops a byte-order mark, in place. False if the UTF-16 is broken.
bool source_decode(Arena *arena, Source *source);
bool source_decode_or_report(Arena *arena, Source *source, Diagnostics *diagnostics);
