// A new level to start from.
#pragma once

#include "base/diagnostics.h"

// Never writes over a file. It also puts the schema beside the level if none is there. False after reporting.
bool starter_write(const char *path, Diagnostics *diagnostics);
