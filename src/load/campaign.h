// A list of levels that are played one after another, such as the game's own levels/campaign.yaml.
#pragma once

#include "level/level.h"

enum { MAX_CAMPAIGN_STAGES = 100 };

// Fills `stages` with the levels' paths, which live in `arena`. False after reporting.
bool campaign_load(Arena *arena, const char *path, PathList *stages, Diagnostics *diagnostics);

// Whether a file is a campaign and not a level: it has `stages` at the top.
bool is_campaign_file(const char *path);
