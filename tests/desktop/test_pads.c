// Game pads: menus, flying, plugging and pulling, rumble, and sharing two ships among the devices.
#include <sys/resource.h>

#include "desktop/game.h"
#include "desktop/recordings.h"
#include "desktop/virtual_pad.h"

static VirtualPad pads[2];

static VirtualPad *plugged(int index, int model) {
  pads[index] = (VirtualPad){.model = model};
  virtual_plug(&pads[index]);
  return &pads[index];
}

static double step_length(void) {
  game_run(1);
  return vec2_distance(game_player(0)->position, game_player(0)->previous);
}

// Which ship gets the press that has just been made, counting from 1.
static int ship_that_fires(void) {
  game_run(1);
  return (game_player(0)->command.buttons & BUTTON_FIRE ? 1 : 0) +
         (game_player(1)->command.buttons & BUTTON_FIRE ? 2 : 0);
}

static int ship_of_pad(VirtualPad *pad) {
  PUSH(pad, A);
  return ship_that_fires();
}

static int ship_of_key(SDL_Scancode fire) {
  game_tap(fire, 1);
  return ship_that_fires();
}

static void start_two_players(void) {
  app_go_to_title(game);
  game_play(WALL_LEVEL(0), RUN_PLAY, 2);
}

static void crash_by_pad(VirtualPad *pad) {
  virtual_button(pad, SDL_CONTROLLER_BUTTON_A, true);
  virtual_stick(pad, 0, -1);
  game_run(2 * TICKS_PER_SECOND);
  virtual_stick(pad, 0, 0);
  virtual_button(pad, SDL_CONTROLLER_BUTTON_A, false);
}

TEST(every_page_of_the_title_opens_and_closes_by_pad) {
  const PageType *const pages[] = {&START_PAGE,  &PRACTICE_PAGE, &LEVELS_PAGE,  &REPLAYS_PAGE,
                                   &SCORES_PAGE, &HELP_PAGE,     &OPTIONS_PAGE, &CREDITS_PAGE};
  VirtualPad *pad = plugged(0, 0);
  for (int i = 0; i < COUNT_OF(pages); i++) {
    PUSH(pad, A);
    assert_on(*pages[i]);
    PUSH(pad, B);
    assert_on(TITLE_PAGE);
    virtual_stick(pad, 0, 1);
    virtual_stick(pad, 0, 0);
  }
  assert_false(game->is_quitting);
  PUSH(pad, START);
  assert_true(game->is_quitting);
}

TEST(a_broken_level_and_a_replay_are_reached_and_left_by_pad) {
  write_in(game->user_folder, "levels/broken.yaml", BROKEN_LEVEL);
  recording_save(recording_of(WALL_LEVEL(0), 300), game->user_folder, "replays/mine.squall");
  VirtualPad *pad = plugged(0, 0);
  PUSHES(pad, DPAD_DOWN, 2);
  PUSHES(pad, A, 3);
  assert_on(ERRORS_PAGE);
  PUSHES(pad, B, 3);
  PUSH(pad, DPAD_DOWN);
  PUSHES(pad, A, 2);
  assert_on(VIEWER_PAGE);
  PUSH(pad, A);
  assert_on(VIEWER_PAUSED_PAGE);
  PUSH(pad, B);
  assert_on(REPLAYS_PAGE);
}

TEST(a_run_is_paused_continued_signed_and_retried_by_pad) {
  VirtualPad *pad = plugged(0, 0);
  PUSH(pad, DPAD_DOWN);
  game_play_as_campaign(WALL_LEVEL(1), 1);
  PUSH(pad, START);
  assert_on(PAUSE_PAGE);
  PUSH(pad, START);
  crash_by_pad(pad);
  game_run_until(&CONTINUE_PAGE);
  game_run(DEAF_TICKS);
  PUSH(pad, A);
  assert_on(PLAY_PAGE);
  crash_by_pad(pad);
  game_run_until(&INITIALS_PAGE);
  game_run(DEAF_TICKS);
  PUSH(pad, DPAD_UP);
  PUSH(pad, A);
  PUSHES(pad, DPAD_DOWN, 2);
  PUSHES(pad, A, 3);
  assert_on(GAME_OVER_PAGE);
  assert_string_equal(game->scores.best[DIFFICULTY_NORMAL][0].initials, "B9A");
  PUSH(pad, Y);
  assert_on(PLAY_PAGE);
}

// The level's ship flies 4 units a tick.
TEST(a_stick_at_its_rim_gives_full_speed_in_every_direction) {
  VirtualPad *pad = plugged(0, 0);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  for (int degrees = 0; degrees < 360; degrees += 8) {
    Vec2 way = vec2((float)cos(degrees * M_PI / 180), (float)sin(degrees * M_PI / 180));
    virtual_stick(pad, way.x, way.y);
    assert_near(step_length(), 4, 0.001);
    assert_at(vec2_sub(game_player(0)->position, game_player(0)->previous), 4 * way.x, 4 * way.y, 0.3);
  }
}

TEST(a_stick_has_a_dead_zone_and_then_gives_speed_by_degrees) {
  VirtualPad *pad = plugged(0, 0);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  virtual_stick(pad, 0.13, -0.13);
  assert_near(step_length(), 0, 0);
  virtual_stick(pad, 0.5, 0);
  assert_near(step_length(), 2, 0.001);
  virtual_stick(pad, 0, 0);
  assert_near(step_length(), 0, 0);
}

TEST(pulling_the_pad_in_use_pauses_and_it_works_when_plugged_again) {
  VirtualPad *pad = plugged(0, 0), *idle = plugged(1, 0);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  virtual_stick(pad, 1, 0);
  game_run(5);
  virtual_pull(idle);
  assert_on(PLAY_PAGE);
  virtual_pull(pad);
  assert_on(PAUSE_PAGE);
  virtual_plug(pad);
  PUSH(pad, A);
  assert_near(step_length(), 0, 0);
  virtual_stick(pad, -1, 0);
  assert_near(step_length(), 4, 0.001);
}

TEST(two_pulled_pads_go_back_to_their_own_ships_in_either_order) {
  VirtualPad *first = plugged(0, 0), *second = plugged(1, 1);
  PUSH(first, DPAD_DOWN);
  start_two_players();
  virtual_pull(second);
  virtual_pull(first);
  virtual_plug(second);
  virtual_plug(first);
  PUSH(first, A);
  assert_int_equal(ship_of_pad(first), 1);
  assert_int_equal(ship_of_pad(second), 2);
}

TEST(two_players_share_a_keyboard_a_keyboard_and_a_pad_or_two_pads) {
  start_two_players();
  assert_int_equal(ship_of_key(SDL_SCANCODE_K), 2);
  assert_int_equal(ship_of_key(SDL_SCANCODE_Z), 1);

  VirtualPad *first = plugged(0, 0);
  start_two_players();
  assert_int_equal(ship_of_key(SDL_SCANCODE_K), 1);
  assert_int_equal(ship_of_pad(first), 2);

  start_two_players(); // the pad was used last, so this time it has the first ship
  assert_int_equal(ship_of_pad(first), 1);
  assert_int_equal(ship_of_key(SDL_SCANCODE_K), 2);

  VirtualPad *second = plugged(1, 0);
  start_two_players();
  assert_int_equal(ship_of_pad(first), 1);
  assert_int_equal(ship_of_pad(second), 2);
}

TEST(start_on_a_spare_pad_joins_and_after_that_pauses) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  VirtualPad *pad = plugged(0, 0);
  PUSH(pad, START);
  game_run(1);
  assert_int_equal(game_player(1)->state, PLAYER_FLYING);
  assert_int_equal(ship_of_pad(pad), 2);
  PUSH(pad, START);
  assert_on(PAUSE_PAGE);
}

TEST(the_keyboard_takes_the_second_ship_from_an_idle_pad_but_not_from_one_in_use) {
  VirtualPad *pad = plugged(0, 0);
  start_two_players();
  TAP(2);
  assert_int_equal(ship_of_key(SDL_SCANCODE_K), 2);

  start_two_players();
  assert_int_equal(ship_of_pad(pad), 2);
  TAP(2);
  assert_int_equal(ship_of_key(SDL_SCANCODE_K), 1);
}

TEST(a_death_rumbles_only_the_pad_that_was_flying_and_only_if_rumble_is_on) {
  VirtualPad *pad = plugged(0, 0), *idle = plugged(1, 0);
  for (int is_on = 0; is_on <= 1; is_on++) {
    game->settings.rumble = is_on;
    game_play(WALL_LEVEL(0), RUN_PLAY, 1);
    crash_by_pad(pad);
    assert_int_equal(pad->rumbles, is_on);
  }
  assert_int_equal(idle->rumbles, 0);
}

TEST(fire_is_rebound_to_a_trigger_by_pad_alone) {
  VirtualPad *pad = plugged(0, 0);
  PUSHES(pad, DPAD_UP, 3);
  PUSH(pad, A);
  PUSHES(pad, DPAD_DOWN, 4);
  PUSH(pad, A);
  assert_on(CONTROLS_PAGE);
  PUSHES(pad, DPAD_DOWN, CONTROL_FIRE);
  PUSHES(pad, A, 2); // it asks for a key, and a button cancels
  PUSH(pad, DPAD_LEFT);
  PUSH(pad, A);
  virtual_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  virtual_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  assert_int_equal(ship_of_pad(pad), 0);
  virtual_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  assert_int_equal(ship_that_fires(), 1);
}

TEST(a_held_direction_repeats_in_a_menu_unless_it_was_held_from_before) {
  VirtualPad *pad = plugged(0, 0);
  virtual_stick(pad, 0, 1);
  game->input.pads[0].next_repeat = 0;
  game_run(0);
  assert_int_equal(app_page(game)->row, 2);
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  TAP(ESCAPE);
  game->input.pads[0].next_repeat = 0;
  game_run(0);
  assert_int_equal(app_page(game)->row, 0);
}

static long times_slept(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_nvcsw;
}

TEST(waiting_with_a_pad_plugged_in_wakes_seldom_and_hears_its_buttons) {
  VirtualPad *pad = plugged(0, 0);
  audio_close(game->audio); // its thread would be counted too
  long before = times_slept();
  assert_false(input_await_event(500));
  assert_in_range(times_slept() - before, 0, 50);
  game->audio = audio_open();
  SDL_JoystickSetVirtualButton(pad->joystick, SDL_CONTROLLER_BUTTON_A, true);
  assert_true(input_await_event(FOR_EVER));
  game_run(0);
  assert_on(START_PAGE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(every_page_of_the_title_opens_and_closes_by_pad),
      IN_A_GAME(a_broken_level_and_a_replay_are_reached_and_left_by_pad),
      IN_A_GAME(a_run_is_paused_continued_signed_and_retried_by_pad),
      IN_A_GAME(a_stick_at_its_rim_gives_full_speed_in_every_direction),
      IN_A_GAME(a_stick_has_a_dead_zone_and_then_gives_speed_by_degrees),
      IN_A_GAME(pulling_the_pad_in_use_pauses_and_it_works_when_plugged_again),
      IN_A_GAME(two_pulled_pads_go_back_to_their_own_ships_in_either_order),
      IN_A_GAME(two_players_share_a_keyboard_a_keyboard_and_a_pad_or_two_pads),
      IN_A_GAME(start_on_a_spare_pad_joins_and_after_that_pauses),
      IN_A_GAME(the_keyboard_takes_the_second_ship_from_an_idle_pad_but_not_from_one_in_use),
      IN_A_GAME(a_death_rumbles_only_the_pad_that_was_flying_and_only_if_rumble_is_on),
      IN_A_GAME(fire_is_rebound_to_a_trigger_by_pad_alone),
      IN_A_GAME(a_held_direction_repeats_in_a_menu_unless_it_was_held_from_before),
      IN_A_GAME(waiting_with_a_pad_plugged_in_wakes_seldom_and_hears_its_buttons),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
