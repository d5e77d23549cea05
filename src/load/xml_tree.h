// XML text as a tree of elements that know their place in the file. No DTD or external entity is ever fetched.
#pragma once

#include "base/diagnostics.h"

typedef struct Element {
  const char *name;
  const char *label, *type;            // the two attributes that BulletML uses; NULL when absent
  LIST(const char *) other_attributes; // their names
  Place place;
  LIST(char) text; // all the character data directly inside it, ending in a zero
  LIST(struct Element *) children;
  struct Element *parent;
} Element;

// Returns the root, or NULL after reporting.
const Element *xml_parse(Arena *arena, Source *source, Diagnostics *diagnostics);
