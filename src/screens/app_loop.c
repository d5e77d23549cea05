// The frame: events, then ticks, then drawing. Input is therefore as fresh as it can be for the tick that uses it.
#include "platform/file_alarm.h"
#include "screens/menu.h"
#include "view/errors.h"

enum { WAKE_MILLISECONDS = 30 };

// The offer to continue is held too, or it would run out while nobody could answer.
static void pause_if_flying(App *app) {
  const PageType *type = app_page(app)->type;
  if (type == &PLAY_PAGE || type == &CONTINUE_PAGE) app_push(app, &PAUSE_PAGE);
}

static void act(App *app, MenuInput input) {
  if (input.action == MENU_FULL_SCREEN) {
    menu_toggle_full_screen(app);
  } else if (input.action == MENU_METER) {
    app->meter.is_shown = !app->meter.is_shown;
  } else if (input.action == MENU_PAD_LOST) {
    pause_if_flying(app);
  } else if (input.action && app_page(app)->type->act) {
    app_page(app)->idle = 0;
    app_page(app)->type->act(app, app_page(app), input);
  }
}

static void handle_window(App *app, SDL_WindowEventID change) {
  if (change == SDL_WINDOWEVENT_FOCUS_GAINED) app->is_in_background = false;
  if (change == SDL_WINDOWEVENT_FOCUS_LOST) app->is_in_background = true;
  if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED) pause_if_flying(app);
  if (change == SDL_WINDOWEVENT_MINIMIZED && app_page(app)->type == &VIEWER_PAGE) app_show(app, &VIEWER_PAUSED_PAGE);
  if (change != SDL_WINDOWEVENT_ENTER && change != SDL_WINDOWEVENT_LEAVE) display_trust_vsync(&app->display);
}

static void handle(App *app, const SDL_Event *event) {
  if (event->type == SDL_QUIT) app->is_quitting = true;
  if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET)
    graphics_restore(app->graphics);
  if (event->type == SDL_WINDOWEVENT) handle_window(app, event->window.event);
  // The page is looked up first, so that the key which opens the workshop is not also given to it.
  const PageType *type = app_page(app)->type;
  act(app, input_handle(&app->input, event));
  if (type->handle) type->handle(app, event);
}

static void tick(App *app) {
  if (!app->run && !app_page(app)->type->handle) {
    app->scenery_ticks++;
    audio_music(app->audio, "title", true);
  }
  Page *page = app_page(app);
  page->age++;
  page->idle++;
  int before = app->run ? app->run->world->tick : 0;
  if (page->type->tick) page->type->tick(app, page);
  if (app->run) app->run->is_moving = app->run->world->tick > before;
}

static bool has_notice(const App *app) { return SDL_GetTicks64() < app->notice_ends; }

static bool has_announcement(const App *app) { return SDL_GetTicks64() < app->announcement_ends; }

// Something is showing that will go away by itself.
static bool has_message(const App *app) { return has_notice(app) || has_announcement(app); }

static void draw_notice(App *app) {
  Rect window = app->graphics->canvas.window, strip = {window.x, window.y + window.height - 46, window.width, 46};
  canvas_fill(&app->graphics->canvas, strip, RGB(0x2a0c08));
  canvas_fill(&app->graphics->canvas, (Rect){strip.x, strip.y, strip.width, 1.5f}, AMBER);
  for (int line = 0; line < 2; line++)
    graphics_text(app->graphics, fitted(body_style(13, line ? GOLD : WHITE, ALIGN_CENTRE), strip.width - 16), MIDDLE,
                  strip.y + 15 + (float)line * 18, "%s", app->notice[line]);
}

static bool is_held_still(App *app) {
  const PageType *type = app_page(app)->type;
  return type->is_still ? type->is_still(app) : app->run && !type->tick;
}

// A run reloads while it is flown or paused, but not once it has ended.
static bool watch_files(App *app) {
  const PageType *type = app_page(app)->type;
  if (type->watch) return type->watch(app);
  if (app->pages[0].type != &PLAY_PAGE || app->run->lost_ticks || !run_reload_if_changed(app->run)) return false;
  if (!app->run->errors.errors.count) app_announce(app, "RELOADED");
  return true;
}

static void draw(App *app, float blend) {
  Canvas *canvas = &app->graphics->canvas;
  canvas_begin_frame(canvas, app->settings.rotation);
  const Page *page = app_page(app);
  if (!page->type->handle) {
    (page->type->draw_behind ? page->type->draw_behind
     : app->run              ? play_draw
                             : scenery_draw)(app, is_held_still(app) ? 1 : blend);
    canvas_clip(canvas, &VIEW_AREA);
  }
  if (page->type->draw) page->type->draw(app, page);
  canvas_clip(canvas, NULL);
  if (app->run && app->run->errors.errors.count)
    errors_draw_over(app->graphics, &app->run->errors, VIEW_AREA, "The last good version is still running.");
  if (has_announcement(app))
    graphics_text(app->graphics, display_style(20, GOLD, ALIGN_CENTRE), MIDDLE, 132, "%s", app->announcement.text);
  if (app->meter.is_shown) meter_draw(&app->meter, app->graphics, app->run ? app->run->world : NULL);
  if (has_notice(app)) draw_notice(app);
  canvas_end_layer(canvas);
}

void app_frame(App *app, Pace pace) {
  for (SDL_Event event; SDL_PollEvent(&event);) handle(app, &event);
  act(app, (MenuInput){.action = input_repeat(&app->input)});
  watch_files(app);
  for (int i = 0; i < pace.ticks; i++) tick(app);
  if (!display_is_hidden(&app->display)) draw(app, pace.blend);
}

// With nothing moving, sleeps until something happens.
static void rest(App *app) {
  if (has_message(app) || input_is_repeating(&app->input)) {
    input_await_event(WAKE_MILLISECONDS);
    return;
  }
  // The wait is longer than the watch's own, so that it is sure to look, and to set its alarms.
  do {
    if (input_await_event(WATCH_MILLISECONDS + WAKE_MILLISECONDS) || watch_files(app)) return;
  } while (!file_alarms_all_took());
  input_await_event(FOR_EVER);
}

// The viewer goes faster than life by running several ticks in one, so only slowing is done here.
double app_speed_of_time(App *app) {
  const PageType *type = app_page(app)->type;
  if ((type != &PLAY_PAGE && type != &VIEWER_PAGE) || app->run->is_rewinding) return 1;
  return ldexp(type == &PLAY_PAGE ? (double)app->settings.speed / FULL_SPEED : 1, least_int(app->run->pace, 0));
}

void app_loop(App *app) {
  for (bool rests = false; !app->is_quitting;) {
    bool had_message = has_message(app);
    double seconds = display_lap(&app->display);
    Uint64 began = SDL_GetPerformanceCounter();
    // However short, a rest counts as a long stall: its time is not owed to the game.
    app_frame(app, pacer_advance(&app->pacer, rests ? INFINITY : seconds * app_speed_of_time(app)));
    if (!rests)
      meter_note(&app->meter, seconds,
                 (double)(SDL_GetPerformanceCounter() - began) / (double)SDL_GetPerformanceFrequency());
    bool is_hidden = display_is_hidden(&app->display);
    if (!is_hidden) display_present(&app->display);
    rests = !app->is_quitting && (is_hidden || is_held_still(app)) && had_message == has_message(app);
    if (rests) rest(app);
  }
}
