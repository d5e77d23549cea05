#include "load/format_keys.h"

#include "base/units.h"
#include "load/yaml_syntax.h"

// What people call things before they have read the manual. Each counts only in a record that has the key.
static const struct {
  const char *typed, *key;
} SYNONYMS[] = {
    {"type", "enemy"},        {"time", "at"},        {"start", "at"},      {"delay", "after"},   {"delay", "first"},
    {"end", "until"},         {"number", "count"},   {"amount", "count"},  {"count", "size"},    {"count", "times"},
    {"interval", "every"},    {"position", "place"}, {"hp", "health"},     {"image", "sprite"},  {"points", "score"},
    {"size", "radius"},       {"extends", "like"},   {"duration", "for"},  {"duration", "over"}, {"shoot", "fire"},
    {"fire", "pattern"},      {"angle", "aim"},      {"direction", "aim"}, {"steps", "do"},      {"title", "name"},
    {"background", "ground"}, {"smooth", "curve"},   {"loop", "end"},      {"enemy", "enemies"}, {"speed", "scroll"},
};

const Field *record_field(const Record *record, const char *key, size_t *offset) {
  for (const Field *field = record->fields; is_row(field); field++) {
    const Field *found =
        field->key ? (strcmp(field->key, key) == 0 ? field : NULL) : record_field(field->record, key, offset);
    if (!found) continue;
    if (offset) *offset += field->offset;
    return found;
  }
  return NULL;
}

// Offers every key to the suggestion, and returns them as a list to show.
static const char *offer_keys(Arena *arena, const Record *record, Suggestion *suggestion) {
  const char *keys = "";
  for (const Field *field = record->fields; is_row(field); field++) {
    if (field->key) suggestion_offer(suggestion, field->key);
    const char *more = field->key ? field->key : offer_keys(arena, field->record, suggestion);
    keys = arena_format(arena, "%s%s%s", keys, *keys ? ", " : "", more);
  }
  return keys;
}

static const char *synonym_of(const Record *record, const char *word) {
  for (int i = 0; i < COUNT_OF(SYNONYMS); i++)
    if (strcmp(SYNONYMS[i].typed, word) == 0 && record_field(record, SYNONYMS[i].key, NULL)) return SYNONYMS[i].key;
  return NULL;
}

// Where, further inside the record, the key would be right; or NULL.
static const char *home_of(Arena *arena, const Record *record, const char *key) {
  for (const Field *field = record->fields; is_row(field); field++) {
    if (!field->record) continue;
    bool is_map = field->read == read_nested, is_list = field->read_item == read_nested;
    if ((is_map || is_list) && record_field(field->record, key, NULL))
      return arena_format(arena, is_map ? "'%s'" : "a '- ' item of '%s'", field->key);
    const char *deeper = is_map || !field->key ? home_of(arena, field->record, key) : NULL;
    if (deeper) return field->key ? arena_format(arena, "%s in '%s'", deeper, field->key) : deeper;
  }
  return NULL;
}

bool explain_missing_colon(Reader *reader, const Node *node, const Record *record) {
  size_t length = strcspn(node->word, " =;");
  const char *key = arena_text(reader->arena, node->word, length);
  const char *value = node->text + length + strspn(node->text + length, " =;");
  if (!record_field(record, key, NULL)) return false;
  report(reader, node, "a colon is missing; write '%s:%s%.60s'", key, *value ? " " : "", value);
  return true;
}

void report_unknown_key(Reader *reader, const Node *key, const Record *record) {
  if (diagnostics_add_unsaid(reader->diagnostics, key->place) ||
      explain_typing(reader->diagnostics, key->place, key->text))
    return;
  Suggestion suggestion = {.word = key->word};
  const char *keys = offer_keys(reader->arena, record, &suggestion);
  // `exit to` is a slip for `exit_to`, though it begins with a key too.
  bool is_slip = suggestion.nearest && suggestion.distance == 1;
  if (!is_slip && explain_missing_colon(reader, key, record)) return;
  const char *synonym = synonym_of(record, key->word);
  const char *home = is_slip || synonym ? NULL : home_of(reader->arena, record, key->word);
  if (synonym) suggestion.nearest = synonym;
  const char *advice = home                 ? arena_format(reader->arena, "; it belongs inside %s", home)
                       : suggestion.nearest ? did_you_mean(reader, &suggestion)
                                            : arena_format(reader->arena, "; its keys are %s", keys);
  report(reader, key, "unknown key '%s' in %s%s", key->text, record->noun, advice);
}
