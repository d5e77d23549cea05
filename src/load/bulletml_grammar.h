// Which BulletML elements there are and what each may hold, so that the compiler sees only well-formed files.
#pragma once

#include "load/xml_tree.h"

// Reports every unknown, misplaced, missing or repeated element and every unknown type. True if there was none.
bool bulletml_is_well_formed(const Element *root, Diagnostics *diagnostics);
