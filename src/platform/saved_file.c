#include "platform/saved_file.h"

#include "platform/user_files.h"

void read_version(Reader *reader, const Node *node, const Field *field, void *out) {
  (void)out;
  int version = 0;
  read_int(reader, node, &(Field){.key = field->key, .low = 1, .high = INT32_MAX}, &version);
  if (version > field->high) report(reader, node, "this file is from a newer Squall, which this one cannot read");
}

bool saved_file_read(Arena *arena, const char *path, const Record *record, void *out, Diagnostics *diagnostics) {
  return !file_exists(path) || read_file(&(Reader){.arena = arena, .diagnostics = diagnostics}, path, record, out);
}

bool saved_file_write(const char *path, void (*write)(FILE *, const void *), const void *content,
                      Diagnostics *diagnostics) {
  const char *failure = file_replace(path, write, content);
  if (failure)
    diagnostics_add(diagnostics, (Place){.source = &(Source){.path = path}}, "cannot save this file: %s", failure);
  return !failure;
}

void write_quoted(FILE *file, const char *text) {
  fputc('"', file);
  while (*text) {
    const char *start = text;
    uint32_t character = text_next(&text);
    if (character == '"' || character == '\\' || is_control_character(character) || character >= 0x2028)
      fprintf(file, "\\U%08X", (unsigned)character);
    else
      fwrite(start, 1, (size_t)(text - start), file);
  }
  fputc('"', file);
}
