// Tables that describe a YAML format, and the reader that fills structs from them.
//
// A Record lists a map's keys as Fields. Each Field names the function that reads its value, where the value goes,
// its limits and its help, so that loading and error messages never disagree. A value that is wrong is reported and
// its member left as it was; reading goes on, so that one run finds every mistake.
#pragma once

#include "base/random.h"
#include "base/text.h"
#include "base/vec2.h"
#include "load/yaml_tree.h"

typedef struct {
  Arena *arena; // receives lists and text
  Diagnostics *diagnostics;
  struct Loader *loader; // only while a level is read
  size_t memory_limit;   // unless 0, reading stops when the arena outgrows it
  bool has_stopped;
} Reader;

// What a file's values may take up once read. An alias is small to write and can stand for much.
enum { MAX_READ_MIB = 256 };

typedef struct Field Field;
typedef struct Record Record;
typedef void FieldReader(Reader *reader, const Node *node, const Field *field, void *out);

struct Field {
  const char *key; // NULL, with `record`, for a group of keys that several records share
  FieldReader *read;
  size_t offset;
  const char *help;
  double low, high;         // limits of a number, and of each coordinate of a point
  const char *const *words; // the choices, or what may stand in place of a number or a name; ends in NULL
  const Record *record;
  FieldReader *read_item; // of a list
  size_t item_size;
  int most_items;
  int kind; // DefinitionKind or AssetKind of a name
  bool required;
};

struct Record {
  const char *noun;    // with its article, for messages
  const Field *fields; // ending in a zeroed one
  size_t size;
  const void *defaults;                                        // NULL: keys that are left out keep whatever was there
  const char *shorthand;                                       // a value that is not a map stands for this key
  void (*finish)(Reader *reader, const Node *node, void *out); // checks keys against each other
  // Reports keys that others call for. Like `required`, it is skipped after a misspelt key, which may be the one.
  void (*find_missing)(Reader *reader, const Node *node, void *out);
};

// Rows of a table. Define OWNER as the struct that the table fills. VALUE picks its reader by the member's type.
#define MEMBER(member) (((OWNER *)0)->member)
#define READER_OF(value)                                                                                               \
  _Generic((value), float: read_float, double: read_double, int: read_int, bool: read_bool, Range: read_range, \
           Vec2: read_point, Rect: read_rect, const char *: read_text)
#define CUSTOM(name, member, reader, about)                                                                            \
  .key = (name), .offset = offsetof(OWNER, member), .read = (reader), .help = (about)
#define PLAIN(name, member, about) CUSTOM(name, member, READER_OF(MEMBER(member)), about)
#define VALUE(name, member, least, most, about) PLAIN(name, member, about), .low = (least), .high = (most)
#define CHOICE(name, member, choices, about) CUSTOM(name, member, read_choice, about), .words = (choices)
#define NESTED(name, member, table, about) CUSTOM(name, member, read_nested, about), .record = &(table)
#define LIST_OF(name, member, reader, about)                                                                           \
  CUSTOM(name, member, read_list, about), .read_item = (reader), .item_size = sizeof *MEMBER(member).items
#define SHARED(member, table) .offset = offsetof(OWNER, member), .record = &(table)
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define FIELDS(...) ((const Field[]){__VA_ARGS__, {0}})

// Reads onto whatever `out` holds.
void read_record(Reader *reader, const Node *node, const Record *record, void *out);

// Reads a whole file onto whatever `out` holds. False if anything was reported.
bool read_file(Reader *reader, const char *path, const Record *record, void *out);

// Starts from the record's defaults.
FieldReader read_nested;
// One item may stand without its brackets.
FieldReader read_list;
// A map from names to records whose first two members are the name and its Place.
FieldReader read_named_list;

FieldReader read_float, read_double, read_int, read_bool, read_range, read_whole_range;
FieldReader read_point, read_rect, read_text, read_choice, read_colour;

// Reports unless `node` is a list of `count` values; `shape` shows what was expected.
bool expect_tuple(Reader *reader, const Node *node, const Field *field, int count, const char *shape);
// Reports unless `node` is a scalar; `wanted` says what was expected.
bool expect_scalar(Reader *reader, const Node *node, const Field *field, const char *wanted);
// Reports unless `node` is a map or empty.
bool expect_map(Reader *reader, const Node *node, const char *noun);

// Reports if the map has both keys; `why` says how they clash.
void forbid_both(Reader *reader, const Node *node, const char *one, const char *other, const char *why);

// The index of `word` among `words`, or -1.
int word_index(const char *const *words, const char *word);

// "; did you mean 'x'?", or "" if nothing came near.
const char *did_you_mean(Reader *reader, const Suggestion *suggestion);

#define report(reader, node, ...) diagnostics_add((reader)->diagnostics, (node)->place, __VA_ARGS__)
