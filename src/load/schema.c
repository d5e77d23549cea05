#include "load/schema.h"

#include "load/format_keys.h"
#include "load/loader.h"

// Each record is written once under `definitions`, since records nest in each other.
typedef struct {
  FILE *file;
  Arena arena;
  LIST(const Record *) records;
} Writer;

#define NUMBER_PATTERN "\\\\s*[-+]?[0-9.]+([eE][-+]?[0-9]+)?\\\\s*"

static void write_string(Writer *writer, const char *text) {
  fputc('"', writer->file);
  for (; *text; text++) fprintf(writer->file, strchr("\"\\", *text) ? "\\%c" : "%c", *text);
  fputc('"', writer->file);
}

static void write_reference(Writer *writer, const Record *record) {
  int index = 0;
  while (index < writer->records.count && writer->records.items[index] != record) index++;
  if (index == writer->records.count) LIST_PUSH(&writer->arena, writer->records, record);
  fprintf(writer->file, "{\"$ref\": \"#/definitions/record%d\"}", index);
}

static void write_words(Writer *writer, const char *const *words) {
  fputs("{\"enum\": [", writer->file);
  for (const char *const *word = words; *word; word++)
    fprintf(writer->file, "%s\"%s\"", word == words ? "" : ", ", *word);
  fputs("]}", writer->file);
}

static void write_number(Writer *writer, const Field *field, bool is_whole, bool may_range) {
  fprintf(writer->file,
          "{\"type\": [\"%s\", \"string\"], \"minimum\": %.10g, \"maximum\": %.10g, \"pattern\": \"^" NUMBER_PATTERN
          "%s$\"}",
          is_whole ? "integer" : "number", field->low, field->high, may_range ? "(\\\\.\\\\." NUMBER_PATTERN ")?" : "");
}

static void write_tuple(Writer *writer, const Field *field, int count, bool may_range) {
  fprintf(writer->file, "{\"type\": \"array\", \"minItems\": %d, \"maxItems\": %d, \"items\": ", count, count);
  write_number(writer, field, false, may_range);
  fputc('}', writer->file);
}

// A name, or the thing itself written in its place.
static void write_name_or(Writer *writer, const Record *record) {
  fputs("{\"anyOf\": [{\"type\": \"string\"}, ", writer->file);
  write_reference(writer, record);
  fputs("]}", writer->file);
}

// One value as `read` takes it. A reader of the game's own that is not listed takes a name or a word.
static void write_value(Writer *writer, const Field *field, FieldReader *read) {
  if (read == read_float || read == read_double || read == read_int || read == read_range || read == read_whole_range) {
    write_number(writer, field, read == read_int || read == read_whole_range,
                 read == read_range || read == read_whole_range);
  } else if (read == read_point || read == read_random_point || read == read_rect) {
    write_tuple(writer, field, read == read_rect ? 4 : 2, read == read_random_point);
  } else if (read == read_bool) {
    fputs("{\"enum\": [true, false, \"yes\", \"no\", \"on\", \"off\"]}", writer->file);
  } else if (read == read_nested) {
    write_reference(writer, field->record);
  } else if (read == read_reference) {
    write_name_or(writer, definition_record((DefinitionKind)field->kind));
  } else if (read == read_asset && field->kind == ASSET_SPRITE) {
    write_name_or(writer, &OWN_SPRITE_RECORD);
  } else if (read == read_definitions || read == read_named_list) {
    fputs("{\"type\": [\"object\", \"null\"], \"additionalProperties\": ", writer->file);
    write_reference(writer, field->record);
    fputc('}', writer->file);
  } else if (field->low < field->high) {
    write_number(writer, field, false, false);
  } else {
    fputs(strcmp(field->key, "include") == 0 ? "{\"type\": [\"string\", \"array\", \"null\"]}"
                                             : "{\"type\": [\"string\", \"number\", \"boolean\", \"null\"]}",
          writer->file);
  }
}

static void write_alternatives(Writer *writer, const Field *field) {
  FILE *file = writer->file;
  if (field->words) write_words(writer, field->words);
  bool takes_only_words = field->words && field->low == field->high && field->kind != KIND_ENEMY;
  if (takes_only_words) return;
  if (field->words) fputs(", ", file);
  write_value(writer, field, field->read_item ? field->read_item : field->read);
  if (field->item_size) {
    fputs(", {\"type\": [\"array\", \"null\"], \"items\": ", file);
    write_value(writer, field, field->read_item);
    fputc('}', file);
  } else if (field->read_item) { // an amount, which may differ with the difficulty
    fputs(", {\"type\": \"object\", \"additionalProperties\": false, \"properties\": {", file);
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
      fprintf(file, "%s\"%s\": ", i ? ", " : "", DIFFICULTY_NAMES[i]);
      fputs("{\"type\": [\"number\", \"string\"]}", file);
    }
    fputs("}}", file);
  }
}

static void write_properties(Writer *writer, const Record *record) {
  for (const Field *field = record->fields; is_row(field); field++) {
    if (!field->key) {
      write_properties(writer, field->record);
      continue;
    }
    fprintf(writer->file, "      \"%s\": {\"description\": ", field->key);
    write_string(writer, field->help);
    fputs(", \"anyOf\": [", writer->file);
    write_alternatives(writer, field);
    fputs("]},\n", writer->file);
  }
}

static void write_record(Writer *writer, const Record *record) {
  fputs("{\"anyOf\": [{\"type\": [\"object\", \"null\"], \"additionalProperties\": false, \"properties\": {\n",
        writer->file);
  write_properties(writer, record);
  fputs("      \"<<\": {}\n    }, \"required\": [", writer->file);
  const Field *shorthand = NULL;
  const char *separator = "";
  for (const Field *field = record->fields; is_row(field); field++) {
    if (field->key && record->shorthand && strcmp(field->key, record->shorthand) == 0) shorthand = field;
    if (!field->required) continue;
    fprintf(writer->file, "%s\"%s\"", separator, field->key);
    separator = ", ";
  }
  fputs("]}", writer->file);
  if (shorthand) {
    fputs(", {\"not\": {\"type\": \"object\"}, \"anyOf\": [", writer->file);
    write_alternatives(writer, shorthand);
    fputs("]}", writer->file);
  }
  fputs("]}", writer->file);
}

void schema_write(FILE *file, const void *unused) {
  (void)unused;
  Writer writer = {.file = file};
  fputs(
      "{\n  \"$schema\": \"http://json-schema.org/draft-07/schema#\",\n  \"title\": \"A Squall level\",\n  \"allOf\": [",
      file);
  write_reference(&writer, &LEVEL_RECORD);
  fputs("],\n  \"definitions\": {\n", file);
  for (int i = 0; i < writer.records.count; i++) {
    fprintf(file, "%s    \"record%d\": ", i ? ",\n" : "", i);
    write_record(&writer, writer.records.items[i]);
  }
  fputs("\n  }\n}\n", file);
  arena_free(&writer.arena);
}
