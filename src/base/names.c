#include "base/names.h"

#include "base/hash.h"

static NameSlot *slot_for(const Names *names, const char *name) {
  for (uint64_t probe = hash_text(0, name);; probe++) {
    NameSlot *slot = &names->slots[probe & (uint64_t)(names->capacity - 1)];
    if (!slot->name || strcmp(slot->name, name) == 0) return slot;
  }
}

int names_get(const Names *names, const char *name) { return names->count ? slot_for(names, name)->value : 0; }

static void grow(Names *names, Arena *arena) {
  Names old = *names;
  names->capacity = old.capacity ? old.capacity * 2 : 16;
  names->slots = arena_allocate(arena, sizeof(NameSlot) * (size_t)names->capacity);
  for (int i = 0; i < old.capacity; i++)
    if (old.slots[i].name) *slot_for(names, old.slots[i].name) = old.slots[i];
}

void names_set(Names *names, Arena *arena, const char *name, int value) {
  if (names->count * 2 >= names->capacity) grow(names, arena);
  NameSlot *slot = slot_for(names, name);
  names->count += !slot->name;
  *slot = (NameSlot){name, value};
}
