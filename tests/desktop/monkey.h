// Seeded random keys, buttons, sticks and unplugging, from every page of the game.
#pragma once

#include "base/random.h"
#include "desktop/game.h"

// Gives the user's folder some levels and a replay, and plugs in a pad.
void monkey_prepare(void);

// Takes so many actions from each page, and from somewhere in the campaign. Returns the ticks run in all visits so far.
int64_t monkey_visit_every_page(Random *random, int actions);

// The settings, the scores and every replay that was kept.
void assert_saved_files_load(void);
