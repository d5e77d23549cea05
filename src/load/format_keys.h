// Finds a record's keys, and works out what was meant by one that it does not have.
#pragma once

#include "load/format.h"

static inline bool is_row(const Field *field) { return field->key || field->record; }

// NULL if there is no such key. Adds the place of its member within the record to `*offset`, unless that is NULL.
const Field *record_field(const Record *record, const char *key, size_t *offset);

void report_unknown_key(Reader *reader, const Node *key, const Record *record);

// Reports and returns true if `node` is one of the record's keys without its colon, such as `at 1` or `at=1`.
bool explain_missing_colon(Reader *reader, const Node *node, const Record *record);
