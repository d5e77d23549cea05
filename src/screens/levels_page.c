// The user's own levels and the examples.
#include "load/format.h"
#include "load/source.h"
#include "platform/data_folder.h"
#include "platform/user_files.h"
#include "screens/menu.h"

enum { ROWS_SHOWN = 13 };

// A level with files of its own may have a folder to itself.
PathList own_levels(const App *app, Arena *arena) {
  const char *const *extensions = WORDS(".yaml", ".yml", ".xml");
  const char *folder = arena_format(arena, "%slevels", app->user_folder);
  folder_make(folder);
  PathList levels = folder_list(arena, folder, extensions), entries = folder_list(arena, folder, NULL);
  for (int i = 0; i < entries.count; i++) {
    PathList inside = folder_list(arena, entries.items[i], extensions);
    for (int j = 0; j < inside.count; j++) LIST_PUSH(arena, levels, inside.items[j]);
  }
  return levels;
}

// The page's column is how many of the listed levels are the user's own.
void levels_page_open(App *app) {
  Arena *arena = &app->listing_arena;
  arena_free(arena);
  app->listing = own_levels(app, arena);
  int own = app->listing.count;
  PathList examples = folder_list(arena, arena_format(arena, "%s/levels/examples", data_folder()), WORDS(".yaml"));
  for (int i = 0; i < examples.count; i++) LIST_PUSH(arena, app->listing, examples.items[i]);
  app_push(app, &LEVELS_PAGE)->column = own;
}

static void act(App *app, Page *page, MenuInput input) {
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, app->listing.count);
  if (input.action == MENU_NEW && app->workshop.open) app->workshop.open(app, NULL);
  if (input.action == MENU_EDIT && app->workshop.open && app->listing.count)
    app->workshop.open(app, app->listing.items[page->row]);
  if (input.action != MENU_CONFIRM || !app->listing.count) return;
  start_page_open(app, app->listing.items[page->row]);
  audio_play(app->audio, "menu_select", 0);
}

static void draw(App *app, const Page *page) {
  menu_draw_sheet(app, "CUSTOM LEVELS");
  int first = menu_first_row(page->row, app->listing.count, ROWS_SHOWN);
  for (int i = first; i < least_int(app->listing.count, first + ROWS_SHOWN); i++) {
    float y = 116 + (float)(i - first) * 30;
    if (i == page->row) menu_draw_highlight(app, y, 27);
    graphics_text(
        app->graphics, fitted(body_style(16, i == page->row ? WHITE : ICE, ALIGN_LEFT), 280), MENU_LEFT_EDGE, y, "%s",
        i < page->column ? app->listing.items[i] + strlen(app->levels_folder) : path_name(app->listing.items[i]));
    graphics_text(app->graphics, label_style(11, i < page->column ? GOLD : STEEL, ALIGN_RIGHT), MENU_RIGHT_EDGE, y,
                  i < page->column ? "YOURS" : "EXAMPLE");
  }
  menu_draw_caption(app, 528, "ADD YOUR OWN");
  graphics_text(app->graphics, body_style(13, ICE, ALIGN_LEFT), MENU_LEFT_EDGE, 552,
                "Level files in this folder appear here:");
  graphics_text(app->graphics, fitted(body_style(13, WHITE, ALIGN_LEFT), MENU_RIGHT_EDGE - MENU_LEFT_EDGE),
                MENU_LEFT_EDGE, 572, "%s", app->levels_folder);
  menu_draw_hint(app, "↑ ↓  Choose      Enter  Play      E  Edit      N  New level      Esc  Back",
                 "↑ ↓  Choose      A  Play      B  Back");
}

const PageType LEVELS_PAGE = {"Custom levels", .act = act, .draw = draw};
