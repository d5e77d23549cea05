// The user's folder, and saving into it so that a crash or a full disk never costs what was there.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "load/source.h"

// `chosen` if it is not NULL, or else SDL's preference folder. It is made if it is missing. The path ends in a slash.
const char *user_folder(Arena *arena, const char *chosen);

// Makes the folder and any above it. A failure shows when something is saved there.
void folder_make(const char *path);

bool file_exists(const char *path);

// Whether it cannot be replaced, or is marked as not to be, which the superuser should respect too.
bool file_is_read_only(const char *path);

// `stem` and `extension`, with a number between them if that name is taken.
const char *unused_path(Arena *arena, const char *stem, const char *extension);

// Writes aside, flushes to disk and renames, so the file is always whole: the old one or the new.
// What a killed save left aside is removed by the next save in that folder. Returns why it failed, or NULL.
const char *file_replace(const char *path, void (*write)(FILE *file, const void *content), const void *content);

// Keeps other running copies out of the folder between a read and the write that depends on it.
int folder_lock(const char *path);
void folder_unlock(int lock);
