// The level workshop, as the rest of the program sees it.
#pragma once

#include "screens/app.h"

// Lets the app's menus open the workshop.
void workshop_install(App *app);

// Shows the workshop on a level, or the page that says why it cannot. A level with mistakes opens and shows them.
void workshop_open(App *app, const char *path);
