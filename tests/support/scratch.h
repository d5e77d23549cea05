// A temporary folder and an arena for one test program. Both go when it exits.
#pragma once

#include "base/arena.h"

Arena *scratch_arena(void);

#define TEXT(...) arena_format(scratch_arena(), __VA_ARGS__)

// The path of `name` in the folder.
const char *scratch_path(const char *name);

// Each returns the file's path.
const char *scratch_write_bytes(const char *name, const void *bytes, size_t length);
const char *scratch_write(const char *name, const char *text);

// The whole of any file, ending in a zero. `length` may be NULL.
char *scratch_read(const char *path, size_t *length);
