// The list of replays.
#include <time.h>

#include "load/source.h"
#include "screens/menu.h"

enum { ROWS_SHOWN = 9, ROW_HEIGHT = 52 };

void replays_page_open(App *app) {
  arena_free(&app->listing_arena);
  app->replays = library_list(&app->listing_arena, app->user_folder);
  app_push(app, &REPLAYS_PAGE);
}

void replays_page_return(App *app) {
  char *watched = SDL_strdup(app->run->plan.file);
  app_go_to_title(app);
  replays_page_open(app);
  for (int i = 0; i < app->replays.count; i++)
    if (strcmp(app->replays.items[i].path, watched) == 0) app_page(app)->row = i;
  SDL_free(watched);
}

static void act(App *app, Page *page, MenuInput input) {
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, app->replays.count);
  if (input.action != MENU_CONFIRM || !app->replays.count) return;
  const ReplayEntry *entry = &app->replays.items[page->row];
  app_play(app,
           &(RunPlan){RUN_REPLAY, entry->path, .art_folder = entry->shelf == SHELF_OWN ? NULL : app->levels_folder});
}

static Words stages_text(const ReplayEntry *entry) {
  return entry->first_stage == entry->last_stage ? words_of("Stage %d", entry->first_stage)
                                                 : words_of("Stages %d–%d", entry->first_stage, entry->last_stage);
}

static void draw_entry(App *app, const ReplayEntry *entry, float y, bool is_selected) {
  static const char *const SHELVES[SHELF_COUNT] = {"YOURS", "BEST", "RECENT"};
  Graphics *graphics = app->graphics;
  TextStyle heading = fitted(body_style(16, is_selected ? WHITE : ICE, ALIGN_LEFT), 220),
            detail = fitted(body_style(12, is_selected ? WHITE : STEEL, ALIGN_LEFT), 300);
  if (is_selected) menu_draw_highlight(app, y, ROW_HEIGHT - 4);
  graphics_text(graphics, label_style(11, entry->shelf == SHELF_RECENT && !is_selected ? STEEL : GOLD, ALIGN_RIGHT),
                MENU_RIGHT_EDGE, y + 12, "%s", SHELVES[entry->shelf]);
  Words stages = stages_text(entry);
  bool shows_file = entry->shelf == SHELF_OWN || !entry->is_readable;
  graphics_text(graphics, heading, MENU_LEFT_EDGE, y - 9, "%s",
                shows_file     ? path_name(entry->path)
                : entry->level ? entry->level
                               : stages.text);
  if (!entry->is_readable) {
    graphics_text(graphics, detail, MENU_LEFT_EDGE, y + 12, "Cannot be read. Choose it to see why.");
    return;
  }
  char date[32] = "";
  const struct tm *when = localtime(&(time_t){(time_t)entry->time});
  if (when) strftime(date, sizeof date, "%Y-%m-%d %H:%M", when);
  const char *mark = marks_text(entry->marks);
  graphics_text(graphics, fitted(display_style(18, GOLD, ALIGN_RIGHT), 140), MENU_RIGHT_EDGE, y - 9, "%s",
                points_text(entry->score).text);
  graphics_text(graphics, detail, MENU_LEFT_EDGE, y + 12, "%s  •  %s  •  %s%s%s", date,
                name_text(DIFFICULTY_NAMES[entry->difficulty]).text, clock_text(entry->ticks).text, mark ? "  •  " : "",
                mark ? mark : "");
}

static void draw(App *app, const Page *page) {
  menu_draw_sheet(app, "REPLAYS");
  int first = menu_first_row(page->row, app->replays.count, ROWS_SHOWN);
  for (int i = first; i < least_int(app->replays.count, first + ROWS_SHOWN); i++)
    draw_entry(app, &app->replays.items[i], 122 + (float)((i - first) * ROW_HEIGHT), i == page->row);
  if (!app->replays.count)
    graphics_text(app->graphics, body_style(16, ICE, ALIGN_CENTRE), MIDDLE, 300,
                  "Every run is recorded. Play, and it appears here.");
  if (app->replays.count > ROWS_SHOWN)
    graphics_text(app->graphics, body_style(13, STEEL, ALIGN_CENTRE), MIDDLE, 588, "%d of %d", page->row + 1,
                  app->replays.count);
  menu_draw_hint(app, "↑ ↓  Choose      Enter  Watch      Esc  Back", "↑ ↓  Choose      A  Watch      B  Back");
}

const PageType REPLAYS_PAGE = {"Replays", .act = act, .draw = draw};
