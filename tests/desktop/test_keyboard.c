// The keyboard: taps, holds, layouts, rebinding and autofire.
#include "desktop/game.h"

static Command next_command(void) {
  game_run(1);
  return game_player(0)->command;
}

static void open_controls_at(Control control) {
  TAPS(UP, 3);
  TAP(RETURN);
  TAPS(DOWN, 4);
  TAP(RETURN);
  TAPS(DOWN, (int)control);
  assert_on(CONTROLS_PAGE);
}

static const SDL_Scancode *keys_of(int player, Control control) {
  return game->settings.bindings.of[player][control].keys;
}

TEST(two_presses_lead_from_launch_to_flying) {
  TAPS(RETURN, 2);
  assert_on(PLAY_PAGE);
  assert_true(run_is_ranked(game->run));
  assert_int_equal(game->run->world->setup.difficulty, DIFFICULTY_NORMAL);
}

TEST(a_tap_between_two_ticks_counts_for_exactly_one) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  TAP(LEFT);
  TAP(X);
  game_run(3);
  assert_at(game_player(0)->position, 236, 560, 0.001);
  assert_int_equal(game_player(0)->standing.bomb_count, 2);
}

TEST(one_player_flies_with_either_set_of_keys) {
  static const SDL_Scancode FIRE_KEYS[] = {SDL_SCANCODE_Z, SDL_SCANCODE_K, SDL_SCANCODE_SPACE};
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  HOLD(D);
  HOLD(UP);
  game_run(10);
  assert_at(game_player(0)->position, 240 + 40 * M_SQRT1_2, 560 - 40 * M_SQRT1_2, 0.01);
  for (int i = 0; i < COUNT_OF(FIRE_KEYS); i++) {
    game_tap(FIRE_KEYS[i], 1);
    assert_int_equal(next_command().buttons, BUTTON_FIRE);
    assert_int_equal(next_command().buttons, 0);
  }
}

TEST(leaving_the_pause_menu_with_the_bomb_key_drops_no_bomb) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  TAP(P);
  HOLD(X);
  assert_on(PLAY_PAGE);
  game_run(5);
  assert_int_equal(game_player(0)->standing.bomb_count, 3);
  RELEASE(X);
  TAP(X);
  game_run(1);
  assert_int_equal(game_player(0)->standing.bomb_count, 2);
}

TEST(keys_work_by_their_place_whatever_the_layout_prints_on_them) {
  enum { CYRILLIC_KA = 0x43a };
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  game_send((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}});
  Command command = next_command();
  assert_int_equal(command.y, -STICK_RANGE);
  assert_int_equal(command.buttons, 0);
  TAP(ESCAPE);
  game_send((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_R, CYRILLIC_KA}}});
  assert_on(PLAY_PAGE);
  assert_int_equal(game->run->world->tick, 0);
}

TEST(a_key_repeats_in_a_menu_only_if_it_is_a_direction_pressed_there) {
  const SDL_Event repeated_down = {.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_DOWN}}};
  HOLD(DOWN);
  game_send(repeated_down);
  game_send((SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_RETURN}}});
  assert_on(TITLE_PAGE);
  assert_int_equal(app_page(game)->row, 2);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  game_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  game_send(repeated_down);
  assert_int_equal(app_page(game)->row, 0);
}

TEST(a_rebound_key_works_and_lasts_and_the_old_one_does_not) {
  open_controls_at(CONTROL_FIRE);
  TAP(RETURN);
  TAP(F);
  game_restart();
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  TAP(Z);
  assert_int_equal(next_command().buttons, 0);
  TAP(F);
  assert_int_equal(next_command().buttons, BUTTON_FIRE);
}

TEST(a_key_that_is_taken_is_swapped_and_reset_undoes_it) {
  open_controls_at(CONTROL_BOMB);
  TAP(RETURN);
  TAP(K);
  assert_int_equal(keys_of(0, CONTROL_BOMB)[0], SDL_SCANCODE_K);
  assert_int_equal(keys_of(1, CONTROL_FIRE)[0], SDL_SCANCODE_X);
  TAPS(DOWN, CONTROL_COUNT - CONTROL_BOMB);
  TAP(RETURN);
  assert_memory_equal(&game->settings.bindings, &DEFAULT_BINDINGS, sizeof DEFAULT_BINDINGS);
}

TEST(escape_cancels_a_rebinding_and_delete_clears_it) {
  open_controls_at(CONTROL_BOMB);
  TAP(RETURN);
  TAP(ESCAPE);
  assert_on(CONTROLS_PAGE);
  assert_int_equal(keys_of(0, CONTROL_BOMB)[0], SDL_SCANCODE_X);
  TAP(RETURN);
  TAP(DELETE);
  assert_int_equal(keys_of(0, CONTROL_BOMB)[0], SDL_SCANCODE_UNKNOWN);
}

TEST(autofire_fires_with_nothing_held_and_is_no_assistance) {
  TAPS(UP, 3);
  TAP(RETURN);
  TAPS(DOWN, 6);
  TAP(RIGHT);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  game_run(TICKS_PER_SECOND);
  assert_int_equal(game_player(0)->standing.score, 1000);
  assert_false(run_is_assisted(game->run));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(two_presses_lead_from_launch_to_flying),
      IN_A_GAME(a_tap_between_two_ticks_counts_for_exactly_one),
      IN_A_GAME(one_player_flies_with_either_set_of_keys),
      IN_A_GAME(leaving_the_pause_menu_with_the_bomb_key_drops_no_bomb),
      IN_A_GAME(keys_work_by_their_place_whatever_the_layout_prints_on_them),
      IN_A_GAME(a_key_repeats_in_a_menu_only_if_it_is_a_direction_pressed_there),
      IN_A_GAME(a_rebound_key_works_and_lasts_and_the_old_one_does_not),
      IN_A_GAME(a_key_that_is_taken_is_swapped_and_reset_undoes_it),
      IN_A_GAME(escape_cancels_a_rebinding_and_delete_clears_it),
      IN_A_GAME(autofire_fires_with_nothing_held_and_is_no_assistance),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
