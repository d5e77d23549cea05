// The workshop's keys and its life: scrubbing, flying, mistakes in the file, leaving, and a soak of random input.
#include "desktop/workshop_desk.h"

static const char LEVEL[] = "waves:\n  - {at: 1, enemy: dart, x: 100}\n  - {at: 20, enemy: kite, x: 100}\n";
static const char WITHOUT_DART[] = "waves:\n  - {at: 20, enemy: kite, x: 100}\n";

static void open_and_delete_the_dart(void) {
  desk_open(LEVEL);
  desk_click(desk_find("select this wave", 0), SDL_BUTTON_RIGHT);
}

static const char *saved(void) { return read_in(game->user_folder, "level.yaml"); }

TEST(the_cursor_scrubs_both_ways_and_plays_round_a_loop) {
  desk_open(LEVEL);
  desk_click(vec2(rect_centre(desk->timeline).x, desk->timeline.y + 12), SDL_BUTTON_LEFT);
  assert_int_equal(desk->cursor, 30 * 60);
  desk_press(SDLK_l, 0);
  desk_press(SDLK_LEFT, 0);
  desk_press(SDLK_RIGHT, KMOD_LSHIFT);
  assert_int_equal(desk->cursor, 1771);
  desk_press(SDLK_l, 0);
  desk_press(SDLK_SPACE, 0);
  game_run(35);
  assert_int_equal(desk->cursor, 1776);
  desk_press(SDLK_HOME, 0);
  assert_int_equal(workshop_world(desk)->tick, 1);
  assert_false(desk->is_playing);
}

TEST(keys_change_the_seed_the_difficulty_the_ghost_and_the_overlays) {
  desk_open(LEVEL);
  for (const char *key = "ndg13"; *key; key++) desk_press(*key, 0);
  assert_int_equal(desk->settled.survey->timeline->stage->setup.seed, 2);
  assert_int_equal(desk->settled.survey->timeline->stage->setup.difficulty, DIFFICULTY_HARD);
  assert_false(desk->settled.survey->ghost.fires);
  assert_true(!desk->overlays[OVERLAY_PATHS] && desk->overlays[OVERLAY_HITBOXES]);
  assert_text(LEVEL);
}

TEST(flying_starts_at_the_cursor_with_unsaved_edits_and_the_ghost_then_repeats_the_flight) {
  open_and_delete_the_dart();
  desk_press(SDLK_RIGHT, 0);
  desk_press(SDLK_RETURN, 0);
  assert_on(PLAY_PAGE);
  assert_int_equal(game->run->world->tick, 30);
  assert_int_equal(game->run->world->level->waves.count, 1);
  HOLD(LEFT);
  game_run(31);
  RELEASE(LEFT);
  float x = game_player(0)->position.x;
  assert_true(x < 200);
  TAP(ESCAPE);
  assert_on(*game->workshop.page);
  desk_press(SDLK_RIGHT, 0);
  assert_near(workshop_world(desk)->players[0].position.x, x, 0);
  assert_text(WITHOUT_DART);
}

TEST(neither_a_held_enter_nor_the_full_screen_key_starts_a_flight) {
  desk_open(LEVEL);
  game_send((SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN}}});
  desk_press(SDLK_RETURN, KMOD_LALT);
  assert_on(*game->workshop.page);
}

TEST(a_mistake_keeps_the_last_good_level_and_holds_edits_until_it_is_mended) {
  desk_open(LEVEL);
  desk_change_outside("waves:\n  - {enemy: drat}\n");
  assert_contains(desk->errors.errors.items[0].message, "did you mean 'dart'");
  desk_click(desk_find("select this wave", 1), SDL_BUTTON_RIGHT);
  assert_int_equal(desk->level->waves.count, 2);
  desk_change_outside(WITHOUT_DART);
  assert_int_equal(desk->errors.errors.count, 0);
  assert_int_equal(desk->level->waves.count, 1);
}

TEST(a_level_that_never_loaded_takes_every_key_and_opens_once_mended) {
  desk_open("waves: [");
  for (const char *key = "ndgl w\r\b"; *key; key++) desk_press(*key, 0);
  desk_press(SDLK_END, 0);
  desk_press(SDLK_s, KMOD_LCTRL);
  game_run(2);
  assert_string_equal(saved(), "waves: [");
  desk_change_outside(LEVEL);
  assert_true(workshop_can_edit(desk));
}

TEST(its_own_save_does_not_cut_short_the_next_drag) {
  open_and_delete_the_dart();
  desk->watch.next_look = 0;
  desk_queue_key(SDLK_s, KMOD_LCTRL);
  Vec2 bar = desk_find("select this wave", 0);
  desk_drag(bar, vec2(bar.x + 100, bar.y));
  assert_string_equal(saved(), WITHOUT_DART);
  assert_true(desk->level->waves.items[0].timing.at.low > 24);
}

TEST(leaving_asks_about_unsaved_edits) {
  for (const char *answer = "ds"; *answer; answer++) {
    open_and_delete_the_dart();
    for (int i = 0; i < 3; i++) desk_press(SDLK_ESCAPE, 0); // ask, stay, ask
    assert_true(desk->is_asking_to_leave);
    desk_press(*answer, 0);
    assert_null(desk);
    assert_string_equal(saved(), *answer == 's' ? WITHOUT_DART : LEVEL);
  }
}

TEST(unsaved_work_survives_quitting_even_in_flight) {
  open_and_delete_the_dart();
  desk_press(SDLK_RETURN, 0);
  game_restart();
  assert_string_equal(saved(), LEVEL);
  assert_string_equal(read_in(game->user_folder, "level-unsaved.yaml"), WITHOUT_DART);
}

// Mostly a hotspot, with each kind of gesture as likely as any other.
static Vec2 random_point(Random *random) {
  const Hotspot *kinds[MAX_HOTSPOTS];
  int count = 0;
  for (const Hotspot *spot = desk->hotspots; spot < desk->hotspots + desk->hotspot_count; spot++) {
    int kind = 0;
    while (kind < count && kinds[kind]->gesture != spot->gesture) kind++;
    if (spot->area.y < desk->field.y) continue; // the toolbar would fly away; its keys are pressed instead
    if (kind == count || random_whole(random, 0, 3) == 0) kinds[kind] = spot;
    count += kind == count;
  }
  Rect area = count ? kinds[random_whole(random, 0, count - 1)]->area : desk->field;
  float x = area.x + area.width * (float)random_fraction(random);
  return vec2(x, area.y + area.height * (float)random_fraction(random));
}

static void act_at_random(Random *random) {
  static const SDL_Keycode KEYS[] = {'1', '3', '5',      '6',         '7',      'w',      'l',
                                     'n', ' ', SDLK_TAB, SDLK_DELETE, SDLK_END, SDLK_LEFT};
  static const char *const TYPED[] = {"2", "0", "1..3", "[1, 2]", "{", "kite", "hook", "é", "*a", "[[0, 90]]"};
  Vec2 at = random_point(random);
  int choice = random_whole(random, 0, 11);
  if (desk->typed_field) {
    desk_type(TYPED[random_whole(random, 0, COUNT_OF(TYPED) - 1)]);
    controls_handle(desk, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_TAB}}});
    if (desk->typed_field) desk_queue_key(SDLK_ESCAPE, 0);
  } else if (choice < 8) {
    Uint8 button = choice ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    desk_queue_mouse(SDL_MOUSEBUTTONDOWN, button, at);
    if (choice < 4) desk_queue_mouse(SDL_MOUSEMOTION, 0, at = vec2_lerp(at, random_point(random), 0.2f));
    if (choice == 1) game_run(1);
    desk_queue_mouse(SDL_MOUSEBUTTONUP, button, at);
  } else if (choice == 8) {
    desk_queue_key("dzy"[random_whole(random, 0, 2)], KMOD_LCTRL);
  } else if (choice == 9) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = random_whole(random, -2, 2)}});
  } else {
    desk_queue_key(KEYS[random_whole(random, 0, COUNT_OF(KEYS) - 1)], 0);
  }
}

TEST(random_input_always_leaves_a_level_that_loads_and_undoes_to_the_same_bytes) {
  const char *level = "# é\nwalls: [[0, 100, 200, 40]]\nwaves:\n"
                      "- &a {at: 1, enemy: dart, count: 3, path: [[0, 100], [90, 300]]}\n"
                      "- {<<: *a, at: 3}\n- *a\n- enemy: tank\n  place: [90, -20]\n- {after: 2, enemy: bat}\n";
  desk_open(level);
  SDL_SetWindowSize(game->display.window, 400, 270);
  game_run(0);
  Random random = random_stream(1, 0);
  for (int i = 0; i < 400; i++) {
    act_at_random(&random);
    if (desk->typed_field || random_whole(&random, 0, 3)) game_run(1);
    assert_true(workshop_can_edit(desk));
  }
  assert_true(desk->document.history.count > 20);
  while (document_undo(&desk->document)) continue;
  assert_text(level);
}

TEST(on_the_full_screen_the_pointer_shows_in_the_workshop_and_not_in_flight) {
  desk_open(LEVEL);
  TAP(F11);
  assert_true(display_is_full_screen(&game->display));
  assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_ENABLE);
  desk_press(SDLK_RETURN, 0);
  assert_int_equal(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
}

static const char *file_atop_the_palette(void) {
  const Hotspot *spot = desk->hotspots;
  while (!spot->gesture->hint || !strstr(spot->gesture->hint, "pick this enemy")) spot++;
  return path_name(level_enemy(desk->level, spot->index)->place.source->path);
}

TEST(the_palette_goes_from_one_stages_enemies_to_the_next_and_round_to_the_last) {
  desk_open(LEVEL);
  Vec2 down = vec2(desk->palette.x + desk->palette.width - 25, desk->palette.y + 15), up = vec2(down.x - 29, down.y);
  assert_string_equal(file_atop_the_palette(), "enemies.yaml");
  desk_click(up, SDL_BUTTON_LEFT);
  assert_string_equal(file_atop_the_palette(), "fortress.yaml");
  desk_click(up, SDL_BUTTON_LEFT);
  assert_string_equal(file_atop_the_palette(), "orbit.yaml");
  for (int i = 0; i < 2; i++) desk_click(down, SDL_BUTTON_LEFT);
  assert_string_equal(file_atop_the_palette(), "enemies.yaml");
}

TEST(a_survey_stops_once_its_level_has_been_too_much_work) {
  desk_open(LEVEL);
  Survey *survey = survey_open(desk->level, desk->setup, (Ghost){0});
  survey_extend(survey, 10);
  survey->timeline->world->effort = MOST_UNATTENDED_EFFORT;
  survey_extend(survey, LONGEST_SURVEY);
  assert_true(survey->is_complete);
  assert_int_equal(survey_length(survey), 11);
  survey_close(survey);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(the_cursor_scrubs_both_ways_and_plays_round_a_loop),
      IN_A_GAME(keys_change_the_seed_the_difficulty_the_ghost_and_the_overlays),
      IN_A_GAME(flying_starts_at_the_cursor_with_unsaved_edits_and_the_ghost_then_repeats_the_flight),
      IN_A_GAME(neither_a_held_enter_nor_the_full_screen_key_starts_a_flight),
      IN_A_GAME(a_mistake_keeps_the_last_good_level_and_holds_edits_until_it_is_mended),
      IN_A_GAME(a_level_that_never_loaded_takes_every_key_and_opens_once_mended),
      IN_A_GAME(its_own_save_does_not_cut_short_the_next_drag),
      IN_A_GAME(leaving_asks_about_unsaved_edits),
      IN_A_GAME(unsaved_work_survives_quitting_even_in_flight),
      IN_A_GAME(random_input_always_leaves_a_level_that_loads_and_undoes_to_the_same_bytes),
      IN_A_GAME(on_the_full_screen_the_pointer_shows_in_the_workshop_and_not_in_flight),
      IN_A_GAME(the_palette_goes_from_one_stages_enemies_to_the_next_and_round_to_the_last),
      IN_A_GAME(a_survey_stops_once_its_level_has_been_too_much_work),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
