// Flying.
#include "screens/control_text.h"
#include "screens/menu.h"
#include "view/banners.h"
#include "view/sound_cues.h"

enum { MOURNING_TICKS = 90, FADE_TICKS = 24, REWIND_RATE = 2 };

static void rumble(App *app, const World *world) {
  for (const Event *event = world->events; event < world->events + world->event_count; event++) {
    if (event->kind == EVENT_PLAYER_DIED) input_rumble(&app->input, event->player, 1, 500);
    if (event->kind == EVENT_BLAST) input_rumble(&app->input, event->player, 0.7f, 350);
    if (event->kind != EVENT_ENEMY_DESTROYED || !level_enemy(world->level, event->subject)->boss) continue;
    for (int i = 0; i < MAX_PLAYERS; i++) input_rumble(&app->input, i, 1, 900);
  }
}

void play_step(App *app, Commands commands) {
  run_step(app->run, commands);
  sound_cues_play(app->audio, app->run->world);
  if (app->settings.rumble && !app->run->pilots[0]) rumble(app, app->run->world);
}

void play_step_idly(App *app, Page *page) {
  (void)page;
  play_step(app, (Commands){0});
}

void play_go_on(App *app) {
  Run *run = app->run;
  Diagnostics diagnostics = {0};
  run->is_won = !run_has_next_stage(run);
  if (!run->is_won && run_next_stage(run, &diagnostics)) {
    app_show(app, &PLAY_PAGE);
    return;
  }
  ending_begin(app);
  if (!run->is_won) app_show_errors(app, &diagnostics);
}

static void finish_stage(App *app) {
  if (app->workshop.state)
    app_go_to_title(app);
  else if (run_earns_epilogue(app->run))
    epilogue_begin(app);
  else
    play_go_on(app);
}

static Commands read_commands(App *app) {
  Run *run = app->run;
  Commands commands;
  input_commands(&app->input, commands.of);
  for (int i = 0; i < MAX_PLAYERS && app->settings.autofire; i++) commands.of[i].buttons |= BUTTON_FIRE;
  // Someone who joins takes the second ship from the autopilot.
  if (run->pilots[1] && commands.of[1].buttons & BUTTON_JOIN) {
    pilot_free(run->pilots[1]);
    run->pilots[1] = NULL;
    run->plan.has_autopilot[1] = false;
  }
  return commands;
}

static void follow_the_outcome(App *app) {
  const Run *run = app->run;
  const World *world = run->world;
  if (world_is_cleared(world)) {
    int since_first_row = world->tick - world->cleared - TALLY_FIRST_ROW;
    if (since_first_row >= 0 && since_first_row < TALLY_ROWS * TALLY_ROW_GAP && since_first_row % TALLY_ROW_GAP == 0)
      audio_play(app->audio, "tally", 0);
    if (world->tick - world->cleared >= TALLY_ENDS) finish_stage(app);
  } else if (run->lost_ticks >= MOURNING_TICKS && run->plan.mode != RUN_PRACTICE) {
    if (ending_can_continue(run, 0) || ending_can_continue(run, 1))
      app_push(app, &CONTINUE_PAGE);
    else
      ending_begin(app);
  }
}

static void fly(App *app, Page *page) {
  (void)page;
  Run *run = app->run;
  bool is_practice = run->plan.mode == RUN_PRACTICE;
  run->is_rewinding = is_practice && input_is_held(&app->input, CONTROL_REWIND);
  Commands commands = read_commands(app);
  if (app->settings.speed < FULL_SPEED) run->tour->replay->marks |= REPLAY_ASSISTED;
  if (run->is_rewinding) {
    run_seek(run, run->tour->timeline->position - REWIND_RATE);
  } else if (!is_practice || run->lost_ticks < MOURNING_TICKS ||
             (commands.of[0].buttons | commands.of[1].buttons) & BUTTON_JOIN) {
    // In practice the world waits after the last ship, so that there is never far to rewind.
    play_step(app, commands);
    follow_the_outcome(app);
  }
}

static void act(App *app, Page *page, MenuInput input) {
  (void)page;
  practice_act(app, input.action);
  if (input.action == MENU_RETRY && app->run->lost_ticks) app_retry(app);
  if (input.action != MENU_PAUSE) return;
  if (app->workshop.state) {
    app_go_to_title(app);
    return;
  }
  // Start is both pause and join, and someone who is out of ships means the second.
  int player = input_last_player(&app->input);
  if (input.value == SDL_CONTROLLER_BUTTON_START && ending_can_continue(app->run, player)) return;
  app_push(app, &PAUSE_PAGE);
  audio_play(app->audio, "pause", 0);
}

static void draw_practice(App *app, const Page *page) {
  (void)page;
  const Run *run = app->run;
  if (run->is_rewinding) {
    canvas_fill(&app->graphics->canvas, VIEW_AREA, faded(RGB(0x2060c0), 0.16f));
    graphics_text(app->graphics, display_style(22, ICE, ALIGN_CENTRE), MIDDLE, 104, "← REWIND");
  } else if (run->plan.mode == RUN_PRACTICE && run->lost_ticks >= MOURNING_TICKS) {
    menu_draw_headline(app, "NO SHIPS LEFT", ALARM);
    menu_draw_fact(app, 296, "Rewind", words_of("Hold %s", control_text(app, EITHER_PLAYER, CONTROL_REWIND).text).text);
    menu_draw_fact(app, 324, "Retry", input_is_on_keys(&app->input) ? key_label(RETRY_SCANCODE) : "Y");
    menu_draw_fact(app, 352, "Menu", input_is_on_keys(&app->input) ? "Esc" : "Back");
  }
}

const PageType PLAY_PAGE = {.mode = INPUT_FLYING, .act = act, .draw = draw_practice, .tick = fly};

static Words join_hint(const App *app, int player) {
  Words keys = control_text(app, player, CONTROL_JOIN);
  if (!input_has_pad(&app->input)) return words_of("Press %s", keys.text);
  return words_of("Press %s or %s", keys.text, button_label(app->settings.bindings.of[player][CONTROL_JOIN].button));
}

void play_draw(App *app, float blend) {
  Run *run = app->run;
  const World *world = run->world;

  // Stages are joined by a fade through black.
  float dark =
      app_page(app)->type->tick && !run->is_rewinding ? eased(FADE_TICKS, 0, (float)run->tour->timeline->position) : 0;
  if (world_is_cleared(world) && (run_has_next_stage(run) || run_earns_epilogue(run)) &&
      app_page(app)->type == &PLAY_PAGE)
    dark = eased(TALLY_ENDS - FADE_TICKS, TALLY_ENDS, (float)(world->tick - world->cleared));

  HudInfo info = {.stage = run->tour->timeline->stage->number, .is_covered_below = run->plan.mode == RUN_REPLAY};
  info.mode = run->plan.mode == RUN_REPLAY ? "REPLAY"
              : run->plan.mode == RUN_DEMO ? "DEMO"
                                           : marks_text(run->tour->replay->marks);
  info.has_table = !run->plan.file;
  if (info.has_table && app->scores.count[world->setup.difficulty])
    info.high_score = app->scores.best[world->setup.difficulty][0].points;
  Words hints[MAX_PLAYERS];
  bool is_under_way = app->pages[0].type == &PLAY_PAGE; // perhaps beneath a menu
  for (int i = 0; i < MAX_PLAYERS; i++) {
    if (!is_under_way || run->pilots[i] || player_is_present(&world->players[i])) continue;
    hints[i] = join_hint(app, i);
    info.join_hints[i] = hints[i].text;
  }
  info.darkness = dark;
  stage_view_draw(run->view, world, run->is_moving ? blend : 1, &info);
}
