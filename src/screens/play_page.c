// Flying, and the pause menu.
#include "screens/menu.h"
#include "view/banners.h"
#include "view/hud.h"
#include "view/sound_cues.h"

enum { MOURNING_TICKS = 90, FADE_TICKS = 24 };

static void rumble(App *app, const World *world) {
  for (const Event *event = world->events; event < world->events + world->event_count; event++) {
    if (event->kind == EVENT_PLAYER_DIED) input_rumble(&app->input, event->player, 1, 500);
    if (event->kind == EVENT_BLAST) input_rumble(&app->input, event->player, 0.7f, 350);
    if (event->kind != EVENT_ENEMY_DESTROYED || !level_enemy(world->level, event->subject)->boss) continue;
    for (int i = 0; i < MAX_PLAYERS; i++) input_rumble(&app->input, i, 1, 900);
  }
}

void play_step(App *app, const Command commands[MAX_PLAYERS]) {
  run_step(app->run, commands);
  sound_cues_play(app->audio, app->run->world);
  if (app->settings.rumble) rumble(app, app->run->world);
}

void play_step_idly(App *app, Page *page) {
  (void)page;
  if (!app->run->is_abandoned) play_step(app, (Command[MAX_PLAYERS]){0});
}

static void finish_stage(App *app) {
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

static void fly(App *app, Page *page) {
  (void)page;
  Run *run = app->run;
  Command commands[MAX_PLAYERS];
  input_commands(&app->input, commands);
  for (int i = 0; i < MAX_PLAYERS && app->settings.autofire; i++) commands[i].buttons |= BUTTON_FIRE;
  run->is_assisted |= app->settings.speed < FULL_SPEED;
  play_step(app, commands);

  const World *world = run->world;
  if (world_is_cleared(world)) {
    int since_first_row = world->tick - world->cleared - TALLY_FIRST_ROW;
    if (since_first_row >= 0 && since_first_row < TALLY_ROWS * TALLY_ROW_GAP && since_first_row % TALLY_ROW_GAP == 0)
      audio_play(app->audio, "tally", 0);
    if (world->tick - world->cleared >= TALLY_ENDS) finish_stage(app);
  } else if (run->lost_ticks >= MOURNING_TICKS) {
    if (world_can_continue(world, 0) || world_can_continue(world, 1))
      app_push(app, &CONTINUE_PAGE);
    else
      ending_begin(app);
  }
}

static void act_in_flight(App *app, Page *page, MenuInput input) {
  (void)page;
  if (input.action == MENU_RETRY && app->run->lost_ticks) app_retry(app);
  if (input.action != MENU_PAUSE) return;
  // Start is both pause and join, and someone who is out of ships means the second.
  int player = app->input.last_device == app->input.second_device;
  if (app->input.last_device >= FIRST_PAD && world_can_continue(app->run->world, player)) return;
  app_push(app, &PAUSE_PAGE);
  audio_play(app->audio, "pause", 0);
}

const PageType PLAY_PAGE = {.mode = INPUT_FLYING, .act = act_in_flight, .tick = fly};

void play_draw(App *app, float blend) {
  Run *run = app->run;
  const World *world = run->world;
  stage_view_draw(run->view, world, blend);
  // Stages are joined by a fade through black.
  float dark = eased(FADE_TICKS, 0, (float)world->tick);
  if (world_is_cleared(world) && run_has_next_stage(run) && app_page(app)->type == &PLAY_PAGE)
    dark = eased(TALLY_ENDS - FADE_TICKS, TALLY_ENDS, (float)(world->tick - world->cleared));
  if (dark > 0) canvas_fill(&app->graphics->canvas, VIEW_AREA, faded(BLACK, dark));

  HudInfo info = {.mode = run->is_assisted ? "ASSISTED" : NULL};
  if (!run->plan.level) info.stage = run->stage % run->stages.count + 1;
  if (run_is_ranked(run) && app->scores.count[run->plan.difficulty])
    info.high_score = app->scores.best[run->plan.difficulty][0].points;
  Words hints[MAX_PLAYERS];
  for (int i = 0; i < MAX_PLAYERS; i++) {
    snprintf(hints[i].text, sizeof hints[i].text, "Press %.20s%s%.20s", control_text(app, i, CONTROL_JOIN).text,
             input_has_pad(&app->input) ? " or " : "",
             input_has_pad(&app->input) ? button_label(app->settings.bindings.of[i][CONTROL_JOIN].button) : "");
    info.join_hints[i] = hints[i].text;
  }
  hud_draw(run->view, world, &info);
}

static const MenuItem PAUSE_ITEMS[] = {
    {"RESUME", .choose = app_pop},
    {"RETRY", .choose = app_retry},
    {"HOW TO PLAY", .page = &HELP_PAGE},
    {"OPTIONS", .page = &OPTIONS_PAGE},
    {"QUIT TO TITLE", .choose = ending_abandon},
};

static void act_paused(App *app, Page *page, MenuInput input) {
  if (input.action == MENU_RETRY)
    app_retry(app);
  else if (!menu_back(app, input.action == MENU_PAUSE ? MENU_BACK : input.action))
    menu_act(app, page, input.action, PAUSE_ITEMS, COUNT_OF(PAUSE_ITEMS));
}

static void draw_paused(App *app, const Page *page) {
  menu_draw_headline(app, "PAUSED", ICE);
  menu_draw(app, page, PAUSE_ITEMS, COUNT_OF(PAUSE_ITEMS), 296);
  menu_draw_hint(app, "Esc  Resume      R  Retry", "B  Resume      Y  Retry");
}

const PageType PAUSE_PAGE = {"Paused", .act = act_paused, .draw = draw_paused};
