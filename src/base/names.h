// A hash table from text to a number. A zeroed Names is empty; it lives in the arena that it is given.
#pragma once

#include "base/arena.h"

typedef struct {
  const char *name; // NULL in an empty slot
  int value;
} NameSlot;

typedef struct {
  NameSlot *slots;
  int count, capacity;
} Names;

// The value stored under `name`, or 0.
int names_get(const Names *names, const char *name);

// `name` is kept, not copied.
void names_set(Names *names, Arena *arena, const char *name, int value);
