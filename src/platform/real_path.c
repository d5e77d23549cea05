// The one thing that the part without SDL needs of the system, so it is built in. load/file_names.h declares it.
#include <stdlib.h>

#include "load/file_names.h"

const char *path_real(Arena *arena, const char *path) {
#ifdef _WIN32
  char *real = _fullpath(NULL, path, 0);
#else
  char *real = realpath(path, NULL);
#endif
  const char *kept = real ? arena_format(arena, "%s", real) : path;
  free(real);
  return kept;
}
