#include "screens/app.h"

#include <time.h>

#include "load/source.h"
#include "platform/user_files.h"
#include "screens/pages.h"

enum { NOTICE_MILLISECONDS = 7000, ANNOUNCEMENT_MILLISECONDS = 1200 };

// A run that was given up sooner than this would only push a real one out of the recent replays.
enum { SHORTEST_REPLAY = 2 * TICKS_PER_SECOND };

// Tells the user of trouble with their files, without stopping the game.
static void give_notice(App *app, Diagnostics *diagnostics, const char *consequence) {
  if (diagnostics->errors.count) {
    const Diagnostic *first = &diagnostics->errors.items[0];
    const char *name = path_name(first->path);
    if (first->line)
      snprintf(app->notice[0], sizeof app->notice[0], "%s, line %d: %s", name, first->line, first->message);
    else
      snprintf(app->notice[0], sizeof app->notice[0], "%s: %s", name, first->message);
    SDL_strlcpy(app->notice[1], consequence, sizeof app->notice[1]);
    app->notice_ends = SDL_GetTicks64() + NOTICE_MILLISECONDS;
    diagnostics_print(diagnostics, stderr);
  }
  diagnostics_free(diagnostics);
}

// Only what was changed here is saved, since the file may have been mended, edited or saved by another copy meanwhile.
static void save_settings(App *app) {
  if (!app->settings_changed) return;
  Diagnostics diagnostics = {0};
  Settings on_disk;
  if (settings_load(&on_disk, app->user_folder, &diagnostics)) {
    settings_apply_changes(&on_disk, &app->saved_settings, &app->settings);
    if (settings_save(&on_disk, app->user_folder, &diagnostics)) app->saved_settings = app->settings;
  }
  give_notice(app, &diagnostics, "Your changes last until you quit.");
  app->settings_changed = false;
}

App *app_open(const AppOptions *options) {
  App *app = allocate(sizeof *app);
  app->user_folder = user_folder(&app->arena, options->user_folder);
  app->levels_folder = arena_format(&app->arena, "%slevels/", app->user_folder);
  Diagnostics diagnostics = {0};
  settings_load(&app->settings, app->user_folder, &diagnostics);
  app->saved_settings = app->settings;
  scores_load(&app->scores, app->user_folder, &diagnostics);
  give_notice(app, &diagnostics, "The file is left as it is until you mend or remove it.");
  if (!display_open(&app->display, options->width, options->height, app->settings.full_screen && !options->width)) {
    display_close(&app->display);
    arena_free(&app->arena);
    free(app);
    return NULL;
  }
  app->graphics = graphics_open(app->display.renderer);
  app->audio = audio_open();
  audio_set_volumes(app->audio, app->settings.music_volume, app->settings.effects_volume);
  input_open(&app->input, &app->settings.bindings);
  app_show(app, &TITLE_PAGE);
  return app;
}

bool app_has_high_score(const App *app, int player) {
  const Run *run = app->run;
  return run_is_ranked(run) && !run->is_recorded[player] && !run->pilots[player] &&
         scores_rank(&app->scores, run->plan.setup.difficulty, run->world->players[player].standing.best_score) <
             SCORES_KEPT;
}

void app_record_score(App *app, int player, const char *initials) {
  Run *run = app->run;
  if (!app_has_high_score(app, player)) return;
  run->is_recorded[player] = true;
  Score score = {.points = run->world->players[player].standing.best_score,
                 .stage = run->tour->stage + 1,
                 .cleared = run->is_won,
                 .assisted = run_is_assisted(run),
                 .time = time(NULL)};
  SDL_strlcpy(score.initials, initials, sizeof score.initials);
  Diagnostics diagnostics = {0};
  scores_add(&app->scores, run->plan.setup.difficulty, score, app->user_folder, &diagnostics);
  give_notice(app, &diagnostics, "This score did not reach scores.yaml.");
}

static void keep_replay(App *app) {
  const Run *run = app->run;
  // The workshop's many short test flights would push every real run out.
  if (run->plan.mode == RUN_REPLAY || run->plan.mode == RUN_DEMO || app->workshop.state) return;
  timeline_seal(run->tour->timeline);
  if (replay_ticks(run->tour->replay) < SHORTEST_REPLAY) return;
  Diagnostics diagnostics = {0};
  library_keep(app->user_folder, run->tour->replay, run_is_ranked(run), &diagnostics);
  give_notice(app, &diagnostics, "The replay of this run was not kept.");
}

// A run that is left in a hurry still keeps its scores, under the initials that are showing or were last used.
static void end_run(App *app) {
  if (!app->run) return;
  const Page *page = app_page(app);
  if (page->type == &INITIALS_PAGE) app_record_score(app, page->player, page->letters);
  for (int i = 0; i < MAX_PLAYERS; i++) app_record_score(app, i, scores_last_initials(&app->scores));
  keep_replay(app);
  run_close(app->run);
  app->run = NULL;
}

void app_close(App *app) {
  end_run(app);
  if (app->workshop.state) app->workshop.close(app);
  save_settings(app);
  input_close(&app->input);
  audio_close(app->audio);
  graphics_close(app->graphics);
  display_close(&app->display);
  diagnostics_free(&app->errors);
  practice_free(&app->practice);
  level_free(app->epilogue.level);
  arena_free(&app->listing_arena);
  arena_free(&app->arena);
  free(app);
}

static void page_changed(App *app) {
  const PageType *type = app_page(app)->type;
  app->input.mode = type->mode;
  input_forget(&app->input);
  save_settings(app);
  audio_pause(app->audio, app->run && !type->tick);
  if (type->handle) audio_music(app->audio, NULL, false);
  display_want_pointer(&app->display, type->handle);
  char title[200] = "Squall";
  const char *subject = app->run && type == &PLAY_PAGE ? app->run->world->level->name : type->title;
  if (subject) snprintf(title, sizeof title, "Squall - %.150s", subject);
  display_set_title(&app->display, title);
}

Page *app_push(App *app, const PageType *type) {
  app->pages[app->page_count++] = (Page){.type = type};
  page_changed(app);
  return app_page(app);
}

void app_pop(App *app) {
  app->page_count--;
  page_changed(app);
}

Page *app_show(App *app, const PageType *type) {
  app->page_count = 0;
  return app_push(app, type);
}

void app_show_errors(App *app, Diagnostics *diagnostics) {
  diagnostics_print(diagnostics, stderr);
  diagnostics_free(&app->errors);
  app->errors = *diagnostics;
  app_push(app, &ERRORS_PAGE);
}

bool app_play(App *app, const RunPlan *plan) {
  Diagnostics diagnostics = {0};
  Run *run = run_open(plan, app->graphics, &app->settings, &diagnostics);
  if (!run) {
    app_show_errors(app, &diagnostics);
    return false;
  }
  int people = plan->has_autopilot[1] ? 1 : plan->setup.players;
  bool keeps_devices = app->run && people > 1;
  end_run(app);
  app->run = run;
  if (!keeps_devices) input_assign(&app->input, people);
  audio_music(app->audio, NULL, false); // so that a retry starts its tune afresh
  app_show(app, plan->mode == RUN_REPLAY ? &VIEWER_PAGE : plan->mode == RUN_DEMO ? &DEMO_PAGE : &PLAY_PAGE);
  return true;
}

void app_retry(App *app) {
  Run *run = app->run;
  // A replay that was taken over has no level on disk to start again from.
  if (!run->tour->stages.count) {
    if (run->saved_state) run_load_state(run);
    app_show(app, &PLAY_PAGE);
    return;
  }
  // The level is read again, so a retry also shows an edit.
  RunPlan plan = run->plan;
  plan.setup.players = run->world->players[1].standing.has_joined ? 2 : 1;
  app_play(app, &plan);
}

void app_announce(App *app, const char *words) {
  app->announcement = words_of("%s", words);
  app->announcement_ends = SDL_GetTicks64() + ANNOUNCEMENT_MILLISECONDS;
}

void app_go_to_title(App *app) {
  if (app->run && app->workshop.state) app->workshop.note_run(app);
  end_run(app);
  app->practice.is_under_way = false;
  input_assign(&app->input, 1);
  app_show(app, app->workshop.state ? app->workshop.page : &TITLE_PAGE);
}

void app_apply_settings(App *app) {
  app->settings_changed = true;
  audio_set_volumes(app->audio, app->settings.music_volume, app->settings.effects_volume);
}
