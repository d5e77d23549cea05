// The list of stages that make up the game, from levels/campaign.yaml.
#pragma once

#include "base/diagnostics.h"

typedef LIST(const char *) PathList;

// Fills `stages` with the levels' paths, which live in `arena`. False after reporting.
bool campaign_load(Arena *arena, const char *path, PathList *stages, Diagnostics *diagnostics);
