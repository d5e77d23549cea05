#include "base/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 * 1024 };

typedef struct ArenaBlock {
  struct ArenaBlock *older;
  size_t used, size;
  size_t total; // of this block and all older ones
  alignas(max_align_t) char bytes[];
} ArenaBlock;

void out_of_memory(void) {
  fputs("squall: out of memory\n", stderr);
  exit(EXIT_FAILURE);
}

void *allocate(size_t size) {
  void *memory = calloc(1, size ? size : 1);
  if (!memory) out_of_memory();
  return memory;
}

size_t arena_size(const Arena *arena) { return arena->newest ? arena->newest->total : 0; }

void *arena_allocate(Arena *arena, size_t size) {
  size = (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
  ArenaBlock *block = arena->newest;
  if (!block || block->size - block->used < size) {
    size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
    block = allocate(sizeof *block + room);
    block->older = arena->newest;
    block->size = room;
    block->total = arena_size(arena) + room;
    arena->newest = block;
  }
  block->used += size;
  return block->bytes + block->used - size;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
  void *copy = arena_allocate(arena, size);
  return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_text(Arena *arena, const char *text, size_t length) {
  return memcpy(arena_allocate(arena, length + 1), text, length);
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
  va_end(again);
  char *text = arena_allocate(arena, size);
  vsnprintf(text, size, format, arguments);
  return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return text;
}

void arena_free(Arena *arena) {
  while (arena->newest) {
    ArenaBlock *block = arena->newest;
    arena->newest = block->older;
    free(block);
  }
}

void *arena_make_room(Arena *arena, void *items, size_t item_size, int count, int *capacity) {
  if (count < *capacity) return items;
  *capacity = count ? count * 2 : 4;
  void *larger = arena_allocate(arena, item_size * (size_t)*capacity);
  return count ? memcpy(larger, items, item_size * (size_t)count) : larger;
}
