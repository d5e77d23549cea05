// Reads a user's file into memory.
#pragma once

#include "base/diagnostics.h"
#include "base/text.h"
#include "level/level.h"

enum { MAX_FILE_BYTES = 16 << 20 };

// Returns NULL and reports why if it cannot. The error is put at `named_at` if that has a source, such as the
// `include` that asked for the file.
Source *source_read(Arena *arena, const char *path, Place named_at, Diagnostics *diagnostics);

// The files in `folder` with one of the extensions, which end in NULL, as sorted paths. With none, every entry.
PathList folder_list(Arena *arena, const char *folder, const char *const *extensions);

// Offers the names of the folder's files that have `extension`, without it; or, if that is NULL, every whole name.
void suggest_from_folder(Arena *arena, Suggestion *suggestion, const char *folder, const char *extension);

// Turns UTF-16 into UTF-8 and drops a byte-order mark, in place. False if the UTF-16 is broken.
bool source_decode(Arena *arena, Source *source);
bool source_decode_or_report(Arena *arena, Source *source, Diagnostics *diagnostics);

// `relative` as seen from the folder that holds `file`.
char *path_beside(Arena *arena, const char *file, const char *relative);

// With every link followed, or as it is if there is no such file.
const char *path_real(Arena *arena, const char *path);

// The part after the last slash.
const char *path_name(const char *path);

// That part without its extension.
char *path_stem(Arena *arena, const char *path);

// Letter case is ignored.
bool path_has_extension(const char *path, const char *extension);
