// The workshop's life: opening and closing, making the level again from its text, and laying out the desk.
#include "editor/desk.h"
#include "editor/starter.h"
#include "load/level_file.h"
#include "load/source.h"
#include "platform/data_folder.h"
#include "platform/user_files.h"
#include "screens/pages.h"
#include "view/errors.h"

// The desk is at least this large in its own units, and is scaled to fit the window.
enum { DESK_WIDTH = 1180, DESK_HEIGHT = 780 };
enum { TOOLBAR_HEIGHT = 40, STATUS_HEIGHT = 46, PALETTE_WIDTH = 214, INSPECTOR_WIDTH = 310, GAP = 6 };

static const PageType WORKSHOP_PAGE;

void workshop_say(Workshop *workshop, bool is_trouble, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(workshop->message, sizeof workshop->message, format, arguments);
  va_end(arguments);
  workshop->message_is_trouble = is_trouble;
}

static void tell(Workshop *workshop, StoreNews news) {
  if (news.words) workshop_say(workshop, !news.succeeded, "%s", news.words);
}

static void free_build(Build *build) {
  survey_close(build->survey);
  level_free(build->level);
  *build = (Build){0};
}

void workshop_seek(Workshop *workshop, int tick) {
  if (!workshop->level) return;
  workshop->cursor = clamp_int(tick, 0, survey_length(workshop->settled.survey) - 1);
  // The cursor is on a tick that has been run, so that what spawns then is there.
  survey_extend(shown_survey(workshop), workshop->cursor + 1);
  stage_view_seek(workshop->view, shown_survey(workshop)->timeline, workshop->cursor + 1);
}

void workshop_select(Workshop *workshop, int wave) {
  workshop->wave = wave;
  workshop->waypoint = workshop->wall = NOTHING;
  workshop->typed_field = NULL;
  workshop->first_inspector_row = 0;
  if (wave == NOTHING || workshop->tab == TAB_LEVEL) workshop->tab = wave == NOTHING ? TAB_LEVEL : TAB_WAVE;
}

static void show_build(Workshop *workshop) {
  workshop->level = workshop->trial.level ? workshop->trial.level : workshop->settled.level;
  workshop->hotspots_are_stale = true;
  stage_view_close(workshop->view);
  workshop->view = stage_view_open(workshop->app->graphics, workshop->level, &workshop->app->settings);
  workshop_seek(workshop, workshop->cursor);
}

// Ids change from one load to the next, so the brush is found again by its name.
static int same_enemy_in(const Level *level, const Level *earlier, int id) {
  for (int other = 1; id && other <= level->definitions[KIND_ENEMY].count; other++)
    if (level_enemy(level, other)->is_offered &&
        strcmp(level_enemy(level, other)->name, level_enemy(earlier, id)->name) == 0)
      return other;
  return 0;
}

static void settle(Workshop *workshop) {
  const Level *level = workshop->trial.level;
  survey_extend(workshop->trial.survey, LONGEST_SURVEY);
  workshop->brush = same_enemy_in(level, workshop->settled.level, workshop->brush);
  free_build(&workshop->settled);
  workshop->settled = workshop->trial;
  workshop->trial = (Build){0};
  if (workshop->wave >= level->waves.count) workshop_select(workshop, NOTHING);
  if (workshop->wall >= level->walls.count) workshop->wall = NOTHING;
  const PathType *path = workshop->wave == NOTHING ? NULL : path_of_wave(level, selected_wave(workshop));
  if (!path || workshop->waypoint >= path->points.count) workshop->waypoint = NOTHING;
  workshop->spread_wave = NOTHING;
  watch_level(&workshop->watch, workshop->store.path, level);
  show_build(workshop);
}

static bool build_trial(Workshop *workshop, Diagnostics *diagnostics) {
  // An empty file cannot be played, but it is a fine place to start.
  const Node *root = workshop->document.root;
  const char *text = root && root->kind == NODE_EMPTY ? "waves:" : workshop->document.text;
  Level *level = level_load_draft(workshop->store.path, text, data_folder(), diagnostics);
  if (!level) return false;
  free_build(&workshop->trial);
  workshop->trial = (Build){level, survey_open(level, workshop->setup, workshop->ghost)};
  return true;
}

static void take_back(Workshop *workshop) {
  document_revert(&workshop->document);
  if (!workshop->trial.level) return;
  free_build(&workshop->trial);
  show_build(workshop);
}

static bool try_edits(Workshop *workshop, bool edits_were_made) {
  Diagnostics diagnostics = {0};
  bool loads = edits_were_made && build_trial(workshop, &diagnostics);
  if (!loads) {
    workshop_say(workshop, true, "%s",
                 diagnostics.errors.count ? diagnostics.errors.items[0].message
                                          : "That cannot be changed from here. Change it in the file.");
    take_back(workshop);
  }
  diagnostics_free(&diagnostics);
  return loads;
}

bool workshop_try(Workshop *workshop, bool edits_were_made) {
  if (!try_edits(workshop, edits_were_made)) return false;
  show_build(workshop);
  return true;
}

bool workshop_apply(Workshop *workshop, bool edits_were_made) {
  if (!try_edits(workshop, edits_were_made)) return false;
  document_commit(&workshop->document);
  settle(workshop);
  return true;
}

void workshop_reload(Workshop *workshop) {
  workshop->drag.gesture = NULL;
  workshop->typed_field = NULL;
  take_back(workshop);
  workshop->hotspots_are_stale = true;
  diagnostics_free(&workshop->errors);
  if (build_trial(workshop, &workshop->errors))
    settle(workshop);
  else
    watch_errors(&workshop->watch, workshop->store.path, &workshop->errors);
}

bool workshop_save(Workshop *workshop) {
  take_back(workshop);
  StoreNews news = store_save(&workshop->store, &workshop->document, workshop->level);
  // Our own save must not seem a change from outside, which would cut short whatever the user does next.
  watch_free(&workshop->watch);
  workshop_reload(workshop);
  tell(workshop, news);
  return news.succeeded;
}

void workshop_fly(Workshop *workshop) {
  if (!workshop_can_edit(workshop)) return;
  const ReplayStage *so_far = workshop->settled.survey->timeline->stage;
  RunPlan plan = {RUN_PRACTICE,     workshop->store.path,           .setup = workshop->setup,
                  .has_seed = true, .first_tick = workshop->cursor, .ghost = so_far->commands.items};
  if (store_has_unsaved(&workshop->store, &workshop->document)) plan.draft = workshop->document.text;
  workshop->is_playing = false;
  if (app_play(workshop->app, &plan)) app_announce(workshop->app, "ESC RETURNS");
}

// The ghost then flies as the user just did.
static void note_run(App *app) {
  Workshop *workshop = app->workshop.state;
  const Timeline *flown = app->run->tour->timeline;
  Commands *commands = allocate(sizeof *commands * (size_t)flown->position);
  for (int i = 0; i < flown->position; i++) commands[i] = flown->stage->commands.items[i];
  workshop_set_ghost(workshop, (Ghost){commands, flown->position, workshop->ghost.fires});
}

void workshop_set_ghost(Workshop *workshop, Ghost ghost) {
  // The settled survey is complete, so it has no more use for the old commands.
  free((void *)workshop->ghost.commands);
  workshop->ghost = ghost;
  workshop_reload(workshop);
}

static void close_workshop(App *app, bool keeps_unsaved) {
  Workshop *workshop = app->workshop.state;
  document_revert(&workshop->document);
  if (keeps_unsaved && store_has_unsaved(&workshop->store, &workshop->document))
    fprintf(stderr, "squall: %s\n", store_set_aside(&workshop->store, &workshop->document).words);
  stage_view_close(workshop->view);
  free_build(&workshop->trial);
  free_build(&workshop->settled);
  free((void *)workshop->ghost.commands);
  diagnostics_free(&workshop->errors);
  watch_free(&workshop->watch);
  document_free(&workshop->document);
  store_free(&workshop->store);
  arena_free(&workshop->spread_arena);
  arena_free(&workshop->scratch);
  free(workshop);
  app->workshop.state = NULL;
}

static void close_on_quitting(App *app) { close_workshop(app, true); }

void workshop_leave(App *app) {
  bool was_the_program = app->workshop.state->is_the_program;
  close_workshop(app, false);
  app_go_to_title(app);
  if (was_the_program)
    app->is_quitting = true;
  else
    levels_page_open(app);
}

static Workshop *open_on(App *app, const char *path) {
  Workshop *workshop = allocate(sizeof *workshop);
  Diagnostics diagnostics = {0};
  if (!store_open(&workshop->store, &workshop->document, path, app->levels_folder, &diagnostics)) {
    free(workshop);
    app_show_errors(app, &diagnostics);
    return NULL;
  }
  workshop->app = app;
  workshop->setup = (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = 1};
  workshop->ghost.fires = true;
  workshop->loop_from = workshop->loop_to = NOTHING;
  workshop->zoom = 1;
  workshop->seconds_shown = 60;
  workshop->overlays[OVERLAY_PATHS] = workshop->overlays[OVERLAY_SPAWNS] = workshop->overlays[OVERLAY_WALLS] = true;
  workshop_select(workshop, NOTHING);
  workshop_reload(workshop);
  app->workshop.state = workshop;
  app_show(app, &WORKSHOP_PAGE);
  return workshop;
}

static void open_from_menu(App *app, const char *path) {
  Arena scratch = {0};
  Diagnostics diagnostics = {0};
  const char *fresh =
      path ? NULL : unused_path(&scratch, arena_format(&scratch, "%smy-level", app->levels_folder), ".yaml");
  if (path || starter_write(fresh, &diagnostics))
    open_on(app, path ? path : fresh);
  else
    app_show_errors(app, &diagnostics);
  arena_free(&scratch);
}

void workshop_open(App *app, const char *path) {
  Workshop *workshop = open_on(app, path);
  if (workshop) workshop->is_the_program = true;
}

void workshop_install(App *app) {
  app->workshop = (WorkshopLink){&WORKSHOP_PAGE, open_from_menu, note_run, close_on_quitting};
}

static void play_on(Workshop *workshop) {
  Timeline *timeline = shown_survey(workshop)->timeline;
  bool loops = workshop->loop_to != NOTHING;
  if (loops && workshop->cursor >= least_int(workshop->loop_to, timeline_length(timeline) - 1)) {
    workshop_seek(workshop, greatest_int(workshop->loop_from, 0));
  } else if (timeline_play(timeline)) {
    workshop->cursor = timeline->position - 1;
    stage_view_update(workshop->view, timeline->world);
  } else {
    workshop->is_playing = false;
  }
  timeline_reveal_cursor(workshop);
}

static void tick(App *app, Page *page) {
  (void)page;
  Workshop *workshop = app->workshop.state;
  if (workshop->is_playing && workshop->level && !workshop->drag.gesture) play_on(workshop);
}

static bool watch_files(App *app) {
  Workshop *workshop = app->workshop.state;
  if (!watch_has_changed(&workshop->watch)) return false;
  take_back(workshop);
  tell(workshop, store_refresh(&workshop->store, &workshop->document));
  workshop_reload(workshop);
  return true;
}

static bool is_still(const App *app) { return !app->workshop.state->is_playing; }

static void lay_out(Workshop *workshop) {
  Vec2 pixels = workshop->app->graphics->canvas.size;
  // A large window gets some more room and some more size.
  float fit = least(pixels.x / DESK_WIDTH, pixels.y / DESK_HEIGHT);
  workshop->desk_scale = fit > 1 ? powf(fit, 0.7f) : fit;
  Vec2 desk = workshop->desk = vec2_scale(pixels, 1 / workshop->desk_scale);
  float timeline_height = roundf(desk.y * 0.235f), top = TOOLBAR_HEIGHT + GAP,
        height = desk.y - top - timeline_height - STATUS_HEIGHT - GAP;
  workshop->palette = (Rect){GAP, top, PALETTE_WIDTH, height};
  workshop->inspector = (Rect){desk.x - GAP - INSPECTOR_WIDTH, top, INSPECTOR_WIDTH, height};
  workshop->field = (Rect){PALETTE_WIDTH + 2 * GAP, top, desk.x - PALETTE_WIDTH - INSPECTOR_WIDTH - 4 * GAP, height};
  workshop->timeline = (Rect){GAP, top + height + GAP, desk.x - 2 * GAP, timeline_height};
}

void workshop_draw(Workshop *workshop) {
  App *app = workshop->app;
  Canvas *canvas = &app->graphics->canvas;
  // The desk stays upright however the game is turned, as the mouse does.
  canvas_begin_frame(canvas, 0);
  arena_free(&workshop->scratch);
  workshop->hotspot_count = 0;
  workshop->hotspots_are_stale = false;
  lay_out(workshop);
  canvas_place(canvas, vec2(0, 0), workshop->desk_scale);
  canvas_fill(canvas, (Rect){0, 0, workshop->desk.x, workshop->desk.y}, DESK_COLOUR);
  if (workshop->level) {
    draw_field(workshop);
    draw_palette(workshop);
    draw_inspector(workshop);
    draw_timeline(workshop);
  }
  if (workshop->errors.errors.count) {
    Rect over = workshop->field;
    hotspot_add(workshop, over, &INERT, 0);
    errors_draw_over(app->graphics, &workshop->errors, over,
                     "Mend the file in a text editor, or undo. It reloads when you save.");
  }
  draw_toolbar(workshop, (Rect){0, 0, workshop->desk.x, TOOLBAR_HEIGHT});
  draw_status(workshop, (Rect){0, workshop->desk.y - STATUS_HEIGHT, workshop->desk.x, STATUS_HEIGHT});
  if (workshop->is_asking_to_leave) draw_leaving_question(workshop);
  canvas_end_layer(canvas);
}

static void draw(App *app, const Page *page) {
  (void)page;
  Workshop *workshop = app->workshop.state;
  controls_catch_up(workshop);
  workshop_draw(workshop);
  display_set_title(&app->display,
                    arena_format(&workshop->scratch, "Squall - Workshop - %s%s", path_name(workshop->store.path),
                                 store_has_unsaved(&workshop->store, &workshop->document) ? " *" : ""));
}

static void handle(App *app, const SDL_Event *event) { controls_handle(app->workshop.state, event); }

static const PageType WORKSHOP_PAGE = {"Workshop",       .draw = draw,         .tick = tick,
                                       .handle = handle, .watch = watch_files, .is_still = is_still};
