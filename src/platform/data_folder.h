// Where the game's own files are.
#pragma once

#include "base/arena.h"

// The folder that holds assets/ and levels/.
const char *data_folder(void);

// The path of something under assets/, in `arena`.
char *asset_path(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

// Ends the program with a message: one of the game's own files is missing or broken, so it is not properly installed.
_Noreturn void asset_failed(const char *path, const char *why);

// Reads one of the game's own YAML files by its table, or ends the program as asset_failed does.
struct Record;
void asset_read(Arena *arena, const char *path, const struct Record *record, void *out);
