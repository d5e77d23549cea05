// The pieces that every menu is made of, so that all of them look, sound and move alike.
#pragma once

#include "screens/pages.h"

enum { MIDDLE = VIEW_WIDTH / 2, MENU_LEFT_EDGE = 56, MENU_RIGHT_EDGE = VIEW_WIDTH - MENU_LEFT_EDGE };

// One line of a plain menu. It opens `page`, unless `choose` says what to do instead.
typedef struct {
  const char *label;
  const PageType *page;
  void (*choose)(App *app);
} MenuItem;

// Moves the selection on up and down, wrapping round.
void menu_move(App *app, int *selected, MenuAction action, int count);

// -1 for left, 1 for right, else 0, with the sound.
int menu_sideways(App *app, MenuAction action);

// Moves the selection on left and right, wrapping round, and says whether it did.
bool menu_turn(App *app, int *selected, MenuAction action, int count);

// Leaves the page if the action is back, and says whether it did.
bool menu_back(App *app, MenuAction action);

// For a page that has only something to read.
void menu_act_as_notice(App *app, Page *page, MenuInput input);

void menu_act(App *app, Page *page, MenuAction action, const MenuItem *items, int count);
void menu_draw(App *app, const Page *page, const MenuItem *items, int count, float top);

// Darkens the view and heads it.
void menu_draw_sheet(App *app, const char *heading);
// Dims a run and announces something over it.
void menu_draw_headline(App *app, const char *headline, Colour colour);
void menu_draw_highlight(App *app, float y, float height);
void menu_draw_caption(App *app, float y, const char *caption);
// A label on the left and its value on the right.
void menu_draw_setting(App *app, float y, const char *label, const char *value, bool is_selected);
// The same, for something that cannot be changed.
void menu_draw_fact(App *app, float y, const char *label, const char *value);
// The hint at the foot of the page, for whichever kind of device was last used. RETRY_KEY in it stands for
// whatever the layout prints on that key.
#define RETRY_KEY "{retry}"
void menu_draw_hint(App *app, const char *for_keys, const char *for_pad);

void menu_toggle_full_screen(App *app);

// The first row to show of a list that scrolls to keep the selected one in the middle.
static inline int menu_first_row(int selected, int count, int shown) {
  return clamp_int(selected - shown / 2, 0, greatest_int(0, count - shown));
}

// The word for a replay's marks, or NULL if it has none.
const char *marks_text(unsigned marks);
Words pace_text(int pace);
