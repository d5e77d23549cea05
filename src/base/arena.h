// Memory that is handed out piece by piece and freed all at once, and lists that grow in it.
// A zeroed Arena is ready to use. Running out of memory ends the program with a message.
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
  struct ArenaBlock *newest;
} Arena;

_Noreturn void out_of_memory(void);

// Zeroed heap memory outside any arena, for `free`.
void *allocate(size_t size) __attribute__((returns_nonnull));

// Zeroed, and aligned for any type.
void *arena_allocate(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
void arena_free(Arena *arena);

// The bytes that it has taken from the system.
size_t arena_size(const Arena *arena);

#define LIST(Type)                                                                                                     \
  struct {                                                                                                             \
    Type *items;                                                                                                       \
    int count, capacity;                                                                                               \
  }

// Appends a value. The items may move, so keep indices into a growing list, not pointers.
#define LIST_PUSH(arena, list, ...)                                                                                    \
  ((list).items =                                                                                                      \
       arena_make_room(arena, (list).items, sizeof(__typeof__(*(list).items)), (list).count, &(list).capacity),        \
   (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

void *arena_make_room(Arena *arena, void *items, size_t item_size, int count, int *capacity)
    __attribute__((returns_nonnull));
