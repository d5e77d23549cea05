// Names the keys or the button that a control is bound to, for the pages that tell the player what to press.
#pragma once

#include "screens/app.h"

enum { EITHER_PLAYER = -1 };

// The keys, or for either player the button if a pad was last used. CONTROL_UP stands for all movement.
Words control_text(const App *app, int player, Control control);
