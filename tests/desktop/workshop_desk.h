// The workshop inside the test, worked with the mouse and the keys. Points are on its desk.
#pragma once

#include "desktop/game.h"
#include "editor/desk.h"

#define desk (game->workshop.state)
#define assert_text(expected) assert_string_equal(desk->document.text, expected)

// Opens a level with this text, as level.yaml in the user's folder.
void desk_open(const char *level);

// The middle of the topmost hotspot that has this index and whose hint has these words.
Vec2 desk_find(const char *hint, int index);

// Queues an event without running a frame.
void desk_queue_mouse(Uint32 type, Uint8 button, Vec2 at);
void desk_queue_key(SDL_Keycode key, Uint16 modifiers);

void desk_click(Vec2 at, Uint8 button);
void desk_drag(Vec2 from, Vec2 to);
void desk_drag_in_field(Vec2 from, float across, float down);
void desk_press(SDL_Keycode key, Uint16 modifiers);
void desk_type(const char *text);

// Clicks the wave's bar in the timeline.
void desk_select(int wave);

// Saves the level as another program would, and runs a frame that notices.
void desk_change_outside(const char *level);
