// The user's own levels and the examples, and the page that says why one did not load.
#include "load/format.h"
#include "load/source.h"
#include "platform/data_folder.h"
#include "platform/user_files.h"
#include "screens/menu.h"

enum { ROWS_SHOWN = 13 };

// The page's column is how many of the listed levels are the user's own.
void levels_page_open(App *app) {
  Arena *arena = &app->listing_arena;
  arena_free(arena);
  const char *own_folder = arena_format(arena, "%slevels", app->user_folder);
  folder_make(own_folder);
  app->listing = folder_list(arena, own_folder, WORDS(".yaml", ".yml", ".xml"));
  int own = app->listing.count;
  PathList examples = folder_list(arena, arena_format(arena, "%s/levels/examples", data_folder()), WORDS(".yaml"));
  for (int i = 0; i < examples.count; i++) LIST_PUSH(arena, app->listing, examples.items[i]);
  app_push(app, &LEVELS_PAGE)->column = own;
}

static void act(App *app, Page *page, MenuInput input) {
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, app->listing.count);
  if (input.action != MENU_CONFIRM || !app->listing.count) return;
  start_page_open(app, app->listing.items[page->row]);
  audio_play(app->audio, "menu_select", 0);
}

static void draw(App *app, const Page *page) {
  menu_draw_sheet(app, "CUSTOM LEVELS");
  int first = clamp_int(page->row - ROWS_SHOWN / 2, 0, greatest_int(0, app->listing.count - ROWS_SHOWN));
  for (int i = first; i < least_int(app->listing.count, first + ROWS_SHOWN); i++) {
    float y = 116 + (float)(i - first) * 30;
    if (i == page->row) menu_draw_highlight(app, y, 27);
    graphics_text(app->graphics, fitted(body_style(16, i == page->row ? WHITE : ICE, ALIGN_LEFT), 280), MENU_LEFT_EDGE,
                  y, "%s", path_name(app->listing.items[i]));
    graphics_text(app->graphics, label_style(11, i < page->column ? GOLD : STEEL, ALIGN_RIGHT), MENU_RIGHT_EDGE, y,
                  i < page->column ? "YOURS" : "EXAMPLE");
  }
  menu_draw_caption(app, 528, "ADD YOUR OWN");
  graphics_text(app->graphics, body_style(13, ICE, ALIGN_LEFT), MENU_LEFT_EDGE, 552,
                "Level files in this folder appear here:");
  graphics_text(app->graphics, fitted(body_style(13, WHITE, ALIGN_LEFT), MENU_RIGHT_EDGE - MENU_LEFT_EDGE),
                MENU_LEFT_EDGE, 572, "%slevels", app->user_folder);
  menu_draw_hint(app, "↑ ↓  Choose      Enter  Play      Esc  Back", "↑ ↓  Choose      A  Play      B  Back");
}

const PageType LEVELS_PAGE = {"Custom levels", .act = act, .draw = draw};

// Breaks at spaces. Returns the y of the line after the last.
static float draw_wrapped(App *app, TextStyle style, Vec2 at, float width, const char *text) {
  while (*text) {
    char line[200] = "";
    size_t fits = 0;
    for (size_t end = 0; text[end] && end < sizeof line - 1;) {
      end += strspn(text + end, " ");
      end += strcspn(text + end, " ");
      snprintf(line, sizeof line, "%.*s", (int)end, text);
      if (fits && font_width(&app->graphics->font, style, line) > width) break;
      fits = end;
    }
    graphics_text(app->graphics, fitted(style, width), at.x, at.y, "%.*s", (int)fits, text);
    text += fits + strspn(text + fits, " ");
    at.y += style.size * 1.35f;
  }
  return at.y;
}

static float draw_error(App *app, const Diagnostic *error, float y) {
  enum { LEFT = 24, WIDTH = VIEW_WIDTH - 2 * LEFT };
  TextStyle heading = fitted(body_style(14, GOLD, ALIGN_LEFT), WIDTH), code = body_style(13, ICE, ALIGN_LEFT);
  if (error->line)
    graphics_text(app->graphics, heading, LEFT, y, "%s, line %d, column %d", path_name(error->path), error->line,
                  error->column);
  else
    graphics_text(app->graphics, heading, LEFT, y, "%s", path_name(error->path));
  y = draw_wrapped(app, body_style(14, WHITE, ALIGN_LEFT), vec2(LEFT, y + 20), WIDTH, error->message);
  if (!error->excerpt) return y + 14;
  code.size *= least(1, (WIDTH - 12) / greatest(1, font_width(&app->graphics->font, code, error->excerpt)));
  char before[256];
  const char *end = error->excerpt;
  for (const char *caret = error->caret; *caret != '^' && *end; caret++) text_next(&end);
  snprintf(before, sizeof before, "%.*s", (int)(end - error->excerpt), error->excerpt);
  canvas_fill(&app->graphics->canvas, (Rect){LEFT, y - 6, WIDTH, 28}, faded(NAVY, 0.9f));
  graphics_text(app->graphics, code, LEFT + 6, y + 6, "%s", error->excerpt);
  canvas_fill(&app->graphics->canvas, (Rect){LEFT + 6 + font_width(&app->graphics->font, code, before), y + 14, 9, 3},
              ALARM);
  return y + 46;
}

static void act_on_errors(App *app, Page *page, MenuInput input) {
  menu_move(app, &page->row, input.action, app->errors.errors.count);
  menu_act_as_notice(app, page, input);
}

static void draw_errors(App *app, const Page *page) {
  menu_draw_sheet(app, "THIS LEVEL HAS MISTAKES");
  float y = 112;
  for (int i = page->row; i < app->errors.errors.count && y < VIEW_HEIGHT - 140; i++)
    y = draw_error(app, &app->errors.errors.items[i], y);
  menu_draw_hint(app, "↑ ↓  Scroll      Esc  Back", "↑ ↓  Scroll      B  Back");
}

const PageType ERRORS_PAGE = {"Mistakes", .act = act_on_errors, .draw = draw_errors};
