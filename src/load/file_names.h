// The parts of a file's path, and the names in a folder. Paths have forward slashes on every system.
#pragma once

#include "base/text.h"
#include "level/level.h"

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

// The files in `folder` with one of the extensions, which end in NULL, as sorted paths. With none, every entry.
PathList folder_list(Arena *arena, const char *folder, const char *const *extensions);

// Offers the names of the folder's files that have `extension`, without it; or, if that is NULL, every whole name.
void suggest_from_folder(Arena *arena, Suggestion *suggestion, const char *folder, const char *extension);
