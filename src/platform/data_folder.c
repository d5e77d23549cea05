#include "platform/data_folder.h"

#include <SDL.h>
#include <stdlib.h>

#include "load/format.h"
#include "platform/user_files.h"

// An installed game finds its files from where its program is, so it can be moved. Any other reads the checkout.
const char *data_folder(void) {
  static const char *folder;
  static Arena arena;
  if (folder) return folder;
  char *program_folder = SDL_GetBasePath();
  const char *installed = arena_format(&arena, "%s../share/squall", program_folder ? program_folder : "");
  SDL_free(program_folder);
  return folder = file_exists(installed) ? installed : SQUALL_DATA_FOLDER;
}

char *asset_path(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *relative = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return arena_format(arena, "%s/assets/%s", data_folder(), relative);
}

void asset_failed(const char *path, const char *why) {
  fprintf(stderr, "%s: error: %s\n", path, why);
  exit(EXIT_FAILURE);
}

void asset_read(Arena *arena, const char *path, const Record *record, void *out) {
  Diagnostics diagnostics = {0};
  if (read_file(&(Reader){.arena = arena, .diagnostics = &diagnostics}, path, record, out)) return;
  diagnostics_print(&diagnostics, stderr);
  exit(EXIT_FAILURE);
}
