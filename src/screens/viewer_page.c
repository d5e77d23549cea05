// Watching a replay.
#include "screens/menu.h"
#include "view/sound_cues.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, SLOWEST_PACE = -3, FASTEST_PACE = 3 };

static bool is_at_end(const Run *run) { return run->tour->timeline->position == timeline_length(run->tour->timeline); }

// Returns false if the stage cannot be loaded, with the page that says why now showing.
static bool visit(App *app, int stage) {
  Diagnostics diagnostics = {0};
  if (run_visit_stage(app->run, stage, &diagnostics)) return true;
  app_show(app, &VIEWER_PAUSED_PAGE);
  app_show_errors(app, &diagnostics);
  return false;
}

static bool can_go_on(const Run *run) { return run->tour->timeline->out_of_step == NEVER && tour_goes_on(run->tour); }

// Past either end of a stage it goes into the neighbouring one.
static void seek_by(App *app, int ticks) {
  Run *run = app->run;
  int stage = run->tour->stage, position = run->tour->timeline->position;
  if (ticks > 0 && is_at_end(run) && can_go_on(run)) {
    visit(app, stage + 1);
  } else if (ticks < 0 && position < least_int(-ticks, TICKS_PER_SECOND) && stage > 0) {
    if (visit(app, stage - 1)) run_seek(run, timeline_length(run->tour->timeline) + ticks);
  } else {
    run_seek(run, position + ticks);
  }
}

// As a record player does: first to the start of this stage, and from near there to the one before.
static void skip_back(App *app) {
  enum { NEAR_THE_START = 3 * TICKS_PER_SECOND };
  const Tour *tour = app->run->tour;
  if (tour->stage > 0 && tour->timeline->position < NEAR_THE_START)
    visit(app, tour->stage - 1);
  else
    run_seek(app->run, 0);
}

static void skip_on(App *app) {
  if (can_go_on(app->run))
    visit(app, app->run->tour->stage + 1);
  else
    run_seek(app->run, timeline_length(app->run->tour->timeline));
}

static void act(App *app, Page *page, MenuInput input) {
  Run *run = app->run;
  bool is_paused = page->type == &VIEWER_PAUSED_PAGE;
  switch (input.action) {
  case MENU_LEFT: seek_by(app, is_paused ? -1 : -SEEK_TICKS); break;
  case MENU_RIGHT: seek_by(app, is_paused ? 1 : SEEK_TICKS); break;
  case MENU_PREVIOUS: skip_back(app); break;
  case MENU_NEXT: skip_on(app); break;
  case MENU_UP: run->pace = least_int(run->pace + 1, FASTEST_PACE); break;
  case MENU_DOWN: run->pace = greatest_int(run->pace - 1, SLOWEST_PACE); break;
  case MENU_CONFIRM:
  case MENU_PAUSE:
    if (is_paused && is_at_end(run) && !can_go_on(run) && !visit(app, 0)) return;
    app_show(app, is_paused ? &VIEWER_PAGE : &VIEWER_PAUSED_PAGE);
    break;
  case MENU_RETRY:
    run_take_over(run);
    input_assign(&app->input, run->world->players[1].standing.has_joined ? 2 : 1);
    app_show(app, &PLAY_PAGE);
    break;
  case MENU_BACK: replays_page_return(app); break;
  default: break;
  }
}

static void play(App *app, Page *page) {
  (void)page;
  Run *run = app->run;
  for (int i = 0; i < 1 << greatest_int(run->pace, 0); i++) {
    if (run_play_back(run)) {
      sound_cues_play(app->audio, run->world);
    } else if (!can_go_on(run)) {
      app_show(app, &VIEWER_PAUSED_PAGE);
      return;
    } else if (!visit(app, run->tour->stage + 1)) {
      return;
    }
  }
}

static void draw_inputs(App *app, Command command, int player, Vec2 at) {
  static const char *const BUTTONS[] = {"FIRE", "BOMB", "FOCUS"};
  Canvas *canvas = &app->graphics->canvas;
  canvas_fill(canvas, rect_around(at, 13), faded(STEEL, 0.35f));
  canvas_fill(canvas, rect_around(at, 12), NIGHT);
  Vec2 stick = vec2_limit(vec2(command.x, command.y), STICK_RANGE);
  canvas_fill(canvas, rect_around(vec2_add(at, stick), 3.5f), player_colour(player));
  for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
    bool is_down = command.buttons >> i & 1;
    Rect lamp = {at.x + 19 + (float)i * 45, at.y - 9, 42, 18};
    canvas_fill(canvas, lamp, is_down ? player_colour(player) : faded(STEEL, 0.2f));
    graphics_text(app->graphics, body_style(11, is_down ? WHITE : STEEL, ALIGN_CENTRE), rect_centre(lamp).x, at.y, "%s",
                  BUTTONS[i]);
  }
}

static void draw_out_of_step(App *app) {
  const Tour *tour = app->run->tour;
  menu_draw_headline(app, "OUT OF STEP", ALARM);
  graphics_text(app->graphics, body_style(15, WHITE, ALIGN_CENTRE), MIDDLE, 284,
                "From here on, the game no longer matches the recording.");
  graphics_text(app->graphics, fitted(body_style(14, ICE, ALIGN_CENTRE), 440), MIDDLE, 310,
                "It was recorded by Squall %s, and this is %s.", tour->replay->game_version, SQUALL_VERSION);
}

// A length of bar for each stage.
static void draw_progress(App *app, Rect bar) {
  const Tour *tour = app->run->tour;
  Canvas *canvas = &app->graphics->canvas;
  int count = tour->replay->stages.count;
  float pitch = bar.width / (float)count, gap = count > 1 ? least(4, pitch / 4) : 0, played = 0;
  for (int stage = 0; stage < count; stage++) {
    Rect part = {bar.x + (float)stage * pitch + gap / 2, bar.y, pitch - gap, bar.height};
    canvas_fill(canvas, part, stage < tour->stage ? AMBER : faded(STEEL, 0.4f));
    if (stage != tour->stage) continue;
    part.width *= (float)tour->timeline->position / (float)greatest_int(1, tour->timeline->stage->commands.count);
    canvas_bar(canvas, part, 0, AMBER, GOLD);
    played = part.x + part.width;
  }
  canvas_fill(canvas, (Rect){played - 1.5f, bar.y - 4, 3, bar.height + 8}, WHITE);
}

static void draw_hint(App *app, bool is_paused) {
  const char *enter = is_paused ? "Play" : "Pause", *sideways = is_paused ? "Step" : "Seek";
  bool has_stages = app->run->tour->replay->stages.count > 1, is_on_keys = input_is_on_keys(&app->input);
  TextStyle style = body_style(13, STEEL, ALIGN_CENTRE);
  graphics_text(app->graphics, style, MIDDLE, VIEW_HEIGHT - 28, "← →  %s      ↑ ↓  Speed%s", sideways,
                !has_stages  ? ""
                : is_on_keys ? "      Page Up, Page Down  Stage"
                             : "      LB, RB  Stage");
  graphics_text(app->graphics, style, MIDDLE, VIEW_HEIGHT - 11, "%s  %s      %s  Take over      %s  Back",
                is_on_keys ? "Enter" : "A", enter, is_on_keys ? key_label(RETRY_SCANCODE) : "Y",
                is_on_keys ? "Esc" : "B");
}

static void draw(App *app, const Page *page) {
  enum { LEFT = 16, WIDTH = VIEW_WIDTH - 2 * LEFT, TOP = VIEW_HEIGHT - 94 };
  const Run *run = app->run;
  const Timeline *timeline = run->tour->timeline;
  Canvas *canvas = &app->graphics->canvas;
  bool is_paused = page->type == &VIEWER_PAUSED_PAGE;
  if (is_at_end(run) && timeline->out_of_step != NEVER) draw_out_of_step(app);
  // It is see-through, because the ship is often down here.
  canvas_shade(canvas, (Rect){0, TOP - 30, VIEW_WIDTH, 30}, CLEAR_OF(NIGHT), faded(NIGHT, 0.5f));
  canvas_shade(canvas, (Rect){0, TOP, VIEW_WIDTH, VIEW_HEIGHT - TOP}, faded(NIGHT, 0.5f), faded(NIGHT, 0.9f));
  for (int i = 0; i < MAX_PLAYERS; i++)
    if (run->world->players[i].standing.has_joined)
      draw_inputs(app, run->world->players[i].command, i, vec2(i ? VIEW_WIDTH - LEFT - 151 : LEFT + 13, TOP + 20));
  graphics_text(app->graphics, body_style(14, WHITE, ALIGN_CENTRE), MIDDLE, TOP + 27, "%s / %s",
                clock_text(timeline->position).text, clock_text(timeline->stage->commands.count).text);
  graphics_text(app->graphics, label_style(12, GOLD, ALIGN_CENTRE), MIDDLE, TOP + 10, "%s",
                is_paused ? (is_at_end(run) ? "END" : "PAUSED") : pace_text(run->pace).text);
  draw_progress(app, (Rect){LEFT, TOP + 45, WIDTH, 4});
  draw_hint(app, is_paused);
}

const PageType VIEWER_PAGE = {"Replay", .act = act, .draw = draw, .tick = play};
const PageType VIEWER_PAUSED_PAGE = {"Replay paused", .act = act, .draw = draw};
