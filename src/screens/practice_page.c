// Choosing where to practise, and with what.
#include "load/level_file.h"
#include "load/source.h"
#include "platform/data_folder.h"
#include "screens/control_text.h"
#include "screens/menu.h"

static const PracticeChoice WEAPON_CHOICES[SLOT_COUNT] = {
    [SLOT_MAIN] = PRACTICE_WEAPON, [SLOT_MISSILE] = PRACTICE_MISSILE};
static const PracticeChoice POWER_CHOICES[SLOT_COUNT] = {
    [SLOT_MAIN] = PRACTICE_POWER, [SLOT_MISSILE] = PRACTICE_MISSILE_POWER};

void practice_free(Practice *practice) {
  level_free(practice->level);
  practice->level = NULL;
  arena_free(&practice->arena);
}

// Phases are counted through all of a boss's forms, and named within each.
static void list_phases(Practice *practice, int wave, const EnemyType *boss) {
  Level *level = practice->level;
  int count = boss_phase_count(level, boss);
  for (int phase = 0; boss && phase < count; boss = level_next_form(level, boss)) {
    for (int own = 1; own <= form_phase_count(boss); own++) {
      const char *name = arena_format(&level->arena, "%s, phase %d", enemy_title(boss), own);
      LIST_PUSH(&level->arena, practice->points, (StartingPoint){name, wave, phase++});
    }
  }
}

static bool starts_with(const Timing *timing, const Timing *above) {
  if (range_is_set(timing->after)) return timing->after.high == 0;
  return !range_is_set(above->after) && timing->at.high == above->at.high && timing->ground == above->ground;
}

// Of bosses that arrive together, only the last can be skipped to a later phase.
static bool is_joined_by_a_boss(const Level *level, int wave) {
  const Wave *next = wave + 1 < level->waves.count ? &level->waves.items[wave + 1] : NULL;
  return next && starts_with(&next->timing, &next[-1].timing) && level_enemy(level, next->enemy)->boss;
}

static void list_starting_points(Practice *practice) {
  Level *level = practice->level;
  LIST_PUSH(&level->arena, practice->points, (StartingPoint){.name = "Beginning"});
  for (int i = 0; i < level->waves.count; i++) {
    const Wave *wave = &level->waves.items[i];
    const EnemyType *type = level_enemy(level, wave->enemy);
    if (wave->section) LIST_PUSH(&level->arena, practice->points, (StartingPoint){wave->section, i + 1, 0});
    if (type->boss && !is_joined_by_a_boss(level, i)) list_phases(practice, i + 1, type);
  }
}

// What the stage gives a ship that plays it alone, or a modest weapon if it names no kit.
static void choose_stages_kit(Practice *practice) {
  enum { MODEST_POWER = 3 };
  World *world = world_create(practice->level, &(Setup){.players = 1});
  const Standing *standing = &world->players[0].standing;
  for (WeaponSlot slot = 0; slot < SLOT_COUNT; slot++) {
    for (int i = 0; i < practice->weapons[slot].count; i++)
      if (practice->weapons[slot].items[i] == standing->weapon[slot]) practice->chosen[WEAPON_CHOICES[slot]] = i;
    practice->chosen[POWER_CHOICES[slot]] = greatest_int(0, standing->power[slot] - 1);
  }
  if (!practice->level->rules.ship.kit.count) practice->chosen[PRACTICE_POWER] = MODEST_POWER - 1;
  world_free(world);
}

static void load_stage(Practice *practice) {
  Diagnostics ignored = {0}; // they are shown if it is started
  level_free(practice->level);
  Level *level = practice->level =
      level_load(practice->stages.items[practice->chosen[PRACTICE_STAGE]], data_folder(), &ignored);
  diagnostics_free(&ignored);
  memset(&practice->points, 0, sizeof practice->points);
  memset(practice->weapons, 0, sizeof practice->weapons);
  if (!level) return;
  list_starting_points(practice);
  LIST_PUSH(&level->arena, practice->weapons[SLOT_MISSILE], 0);
  for (int id = 1; id <= level->definitions[KIND_WEAPON].count; id++)
    LIST_PUSH(&level->arena, practice->weapons[level_weapon(level, id)->slot], id);
  if (!practice->has_own_weapons) choose_stages_kit(practice);
}

// NULL for an empty slot.
static const Weapon *chosen_weapon(const Practice *practice, WeaponSlot slot, int *id) {
  *id = practice->weapons[slot].items[practice->chosen[WEAPON_CHOICES[slot]]];
  return *id ? level_weapon(practice->level, *id) : NULL;
}

static int option_count(const Practice *practice, PracticeChoice choice) {
  if (choice == PRACTICE_STAGE) return practice->stages.count;
  if (!practice->level) return 1;
  switch (choice) {
  case PRACTICE_START: return practice->points.count;
  case PRACTICE_DIFFICULTY: return DIFFICULTY_COUNT;
  case PRACTICE_WEAPON: return practice->weapons[SLOT_MAIN].count;
  case PRACTICE_MISSILE: return practice->weapons[SLOT_MISSILE].count;
  case PRACTICE_BOMBS: return MAX_BOMBS + 1;
  default: {
    const Weapon *weapon = chosen_weapon(practice, choice == PRACTICE_POWER ? SLOT_MAIN : SLOT_MISSILE, &(int){0});
    return weapon ? weapon->levels.count : 1;
  }
  }
}

// In order, since each choice's options depend only on those above it.
static void keep_choices_valid(Practice *practice) {
  for (PracticeChoice choice = 0; choice < PRACTICE_CHOICES && practice->level; choice++)
    practice->chosen[choice] = least_int(practice->chosen[choice], option_count(practice, choice) - 1);
}

void practice_page_open(App *app) {
  Practice *practice = &app->practice;
  practice_free(practice);
  Diagnostics diagnostics = {0};
  if (!campaign_load(&practice->arena, arena_format(&practice->arena, "%s/" CAMPAIGN_FILE, data_folder()),
                     &practice->stages, &diagnostics)) {
    app_show_errors(app, &diagnostics);
    return;
  }
  practice->campaign_stages = practice->stages.count;
  PathList own = own_levels(app, &practice->arena);
  for (int i = 0; i < own.count; i++)
    if (!is_campaign_file(own.items[i])) LIST_PUSH(&practice->arena, practice->stages, own.items[i]);
  if (!practice->is_set_up) {
    practice->chosen[PRACTICE_DIFFICULTY] = app->settings.difficulty;
    practice->chosen[PRACTICE_BOMBS] = 3;
    practice->is_set_up = true;
  }
  practice->chosen[PRACTICE_STAGE] = least_int(practice->chosen[PRACTICE_STAGE], practice->stages.count - 1);
  load_stage(practice);
  keep_choices_valid(practice);
  app_push(app, &PRACTICE_PAGE);
}

static void start(App *app) {
  const Practice *practice = &app->practice;
  const int *chosen = practice->chosen;
  RunPlan plan = {RUN_PRACTICE, .setup = {.difficulty = (Difficulty)chosen[PRACTICE_DIFFICULTY], .players = 1}};
  if (chosen[PRACTICE_STAGE] < practice->campaign_stages)
    plan.stage = chosen[PRACTICE_STAGE];
  else
    plan.file = practice->stages.items[chosen[PRACTICE_STAGE]];
  if (practice->level) {
    const ShipRules *ship = &practice->level->rules.ship;
    Standing *standing = &plan.setup.standings[0];
    *standing = (Standing){.has_joined = true, .lives = ship->lives, .bomb_count = chosen[PRACTICE_BOMBS]};
    for (int i = 0; i < standing->bomb_count; i++) standing->bombs[i] = ship->bomb;
    for (WeaponSlot slot = 0; slot < SLOT_COUNT; slot++)
      if (chosen_weapon(practice, slot, &standing->weapon[slot]))
        standing->power[slot] = chosen[POWER_CHOICES[slot]] + 1;
    plan.setup.first_wave = practice->points.items[chosen[PRACTICE_START]].wave;
    plan.setup.first_phase = practice->points.items[chosen[PRACTICE_START]].phase;
  }
  app->practice.is_under_way = app_play(app, &plan);
  if (app->practice.is_under_way) audio_play(app->audio, "start", 0);
}

static void act(App *app, Page *page, MenuInput input) {
  Practice *practice = &app->practice;
  if (menu_back(app, input.action)) return;
  menu_move(app, &page->row, input.action, PRACTICE_CHOICES);
  bool is_changed =
      menu_turn(app, &practice->chosen[page->row], input.action, option_count(practice, (PracticeChoice)page->row));
  if (is_changed && page->row == PRACTICE_STAGE) {
    practice->chosen[PRACTICE_START] = 0;
    load_stage(practice);
  }
  practice->has_own_weapons |= is_changed && page->row >= PRACTICE_WEAPON && page->row <= PRACTICE_MISSILE_POWER;
  keep_choices_valid(practice);
  if (input.action == MENU_CONFIRM) start(app);
}

static Words choice_text(const Practice *practice, PracticeChoice choice) {
  int chosen = practice->chosen[choice];
  if (!practice->level)
    return words_of("%s", choice == PRACTICE_STAGE ? path_name(practice->stages.items[chosen]) : "–");
  const Weapon *weapon = chosen_weapon(practice, choice <= PRACTICE_POWER ? SLOT_MAIN : SLOT_MISSILE, &(int){0});
  switch (choice) {
  case PRACTICE_STAGE:
    return chosen < practice->campaign_stages ? words_of("%d  %s", chosen + 1, name_text(practice->level->name).text)
                                              : name_text(practice->level->name);
  case PRACTICE_START: return name_text(practice->points.items[chosen].name);
  case PRACTICE_DIFFICULTY: return name_text(DIFFICULTY_NAMES[chosen]);
  case PRACTICE_WEAPON:
  case PRACTICE_MISSILE: return name_text(!weapon ? "none" : weapon->name ? weapon->name : "weapon");
  case PRACTICE_BOMBS: return words_of("%d", chosen);
  default: return weapon ? words_of("%d", chosen + 1) : words_of("–");
  }
}

static void draw(App *app, const Page *page) {
  static const char *const LABELS[PRACTICE_CHOICES] = {"Stage", "Start at", "Difficulty",    "Weapon",
                                                       "Power", "Missile",  "Missile power", "Bombs"};
  bool on_keys = input_is_on_keys(&app->input);
  menu_draw_sheet(app, "PRACTICE");
  menu_draw_caption(app, 108, "WHERE");
  menu_draw_caption(app, 236, "LOAD-OUT");
  for (PracticeChoice choice = 0; choice < PRACTICE_CHOICES; choice++)
    menu_draw_setting(app, 138 + (float)choice * 30 + (choice >= PRACTICE_WEAPON ? 38.0f : 0), LABELS[choice],
                      choice_text(&app->practice, choice).text, (int)choice == page->row);
  menu_draw_caption(app, 426, "WHILE YOU PRACTISE");
  menu_draw_fact(app, 454, "Rewind", words_of("Hold %s", control_text(app, EITHER_PLAYER, CONTROL_REWIND).text).text);
  menu_draw_fact(app, 480, "Save and load a state", on_keys ? "F5 and F9" : "In the pause menu");
  menu_draw_fact(app, 506, "Slow motion", on_keys ? "Tab" : "In the pause menu");
  graphics_text(app->graphics, body_style(14, GOLD, ALIGN_CENTRE), MIDDLE, 566,
                "Practice stays out of the high scores.");
  menu_draw_hint(app, "↑ ↓  Choose      ← →  Change      Enter  Take off      Esc  Back",
                 "↑ ↓  Choose      ← →  Change      A  Take off      B  Back");
}

const PageType PRACTICE_PAGE = {"Practice", .act = act, .draw = draw};
