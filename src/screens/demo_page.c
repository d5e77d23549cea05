// The demo that an idle title shows: the autopilot, in another stage or another part of one each time.
#include "screens/menu.h"

enum { DEMO_TICKS = 40 * TICKS_PER_SECOND, DEMO_STARTS = 3 };

void demo_begin(App *app) {
  int number = app->demos_shown++;
  app_play(app, &(RunPlan){RUN_DEMO, .stage = number, .setup = {.difficulty = DIFFICULTY_NORMAL, .players = 1},
                           .has_autopilot = {true}, .first_tick = number % DEMO_STARTS * DEMO_TICKS});
}

static void leave(App *app, Page *page, MenuInput input) {
  (void)page, (void)input;
  app_go_to_title(app);
}

static void play(App *app, Page *page) {
  play_step_idly(app, page);
  if (page->age >= DEMO_TICKS || world_is_cleared(app->run->world) || world_is_lost(app->run->world))
    app_go_to_title(app);
}

static void draw(App *app, const Page *page) {
  sprite_draw(&app->graphics->canvas, graphics_logo(app->graphics),
              pose_at(vec2(VIEW_WIDTH - 80, VIEW_HEIGHT - 52), 0.34f));
  TextStyle style = see_through(label_style(12, WHITE, ALIGN_CENTRE), 0.7f + 0.3f * sinf((float)page->age * 0.08f));
  graphics_text(app->graphics, style, VIEW_WIDTH - 80, VIEW_HEIGHT - 16,
                input_is_on_keys(&app->input) ? "PRESS ENTER" : "PRESS START");
}

const PageType DEMO_PAGE = {"Demo", .act = leave, .draw = draw, .tick = play};
