// The real program in a real window, driven by real key presses. The window's title names the page that is showing.
#include <stdlib.h>

#include "desktop/recordings.h"
#include "desktop/sample_levels.h"
#include "desktop/x_desktop.h"
#include "platform/user_files.h"
#include "support/check.h"

static void open_level(const char *text) {
  write_in(window_user_folder(), "level.yaml", text);
  window_open("level.yaml");
}

static void fly_until(const char *keys, const char *page) {
  window_hold(keys);
  window_await(page);
  window_release(keys);
}

static bool has_size(int width, int height) {
  return strstr(window_do("getwindowgeometry", ""), arena_format(scratch_arena(), " %dx%d\n", width, height));
}

TEST(a_game_goes_from_the_title_to_game_over_and_one_press_retries) {
  write_in(window_user_folder(), "levels/wall.yaml", WALL_LEVEL(1));
  window_open("");
  window_go("Down Down Return", "Custom levels");
  window_go("Return", "New game");
  window_go("Return", "Wall");
  fly_until("z w", "Continue?");
  window_insist("Return", "Wall");
  fly_until("w", "Game over");
  window_go("r", "Wall");
  Replay *replay = recording_kept_in(window_user_folder());
  assert_int_equal(replay_score(replay), 1000);
  replay_free(replay);
  window_go("Escape", "Paused");
  window_go("Up Return", "");
  window_press("Escape Return");
  window_await_exit();
}

TEST(every_page_of_the_title_opens_and_closes_by_keyboard) {
  static const char *const PAGES[] = {"New game",    "Practice",    "Custom levels", "Replays",
                                      "High scores", "How to play", "Options",       "Credits"};
  write_in(window_user_folder(), "levels/broken.yaml", BROKEN_LEVEL);
  window_open("");
  for (int i = 0; i < COUNT_OF(PAGES); i++) {
    window_go("Return", PAGES[i]);
    window_go("Escape Down", "");
  }
  window_go("Up Up Return", "Options");
  window_go("Down Down Down Down Return", "Controls");
  window_go("Return t Escape", "Options");
  window_go("Escape Up Up Up Up Return Return Return", "Mistakes");
  assert_contains(window_close(), "broken.yaml:2:19: error:");
  assert_contains(read_in(window_user_folder(), "settings.yaml"), "up: {keys: [\"T\"]");
}

// How long it takes to score is the first stage's business, so each attempt fires for longer than the last.
static bool scores_within(int seconds) {
  window_go("Return", "New game");
  window_press("Return");
  WAIT_UNTIL(!window_shows("New game"));
  shell("xdotool keydown z sleep %d keyup z", seconds);
  window_go("Escape", "Paused");
  window_press("Up Return");
  WAIT_UNTIL(!window_shows("Paused"));
  return window_shows("High score");
}

TEST(two_presses_start_the_campaign_and_its_score_takes_typed_initials) {
  window_open("");
  for (int seconds = 5; !scores_within(seconds); seconds *= 2) assert_true(seconds < 60);
  // The page is deaf at first. It hears all of a round or none of it.
  for (time_t began = time(NULL); window_shows("High score"); wait_a_moment(began, "the initials are taken"))
    window_press_at_once("j o 7 Return");
  window_close();
  assert_contains(read_in(window_user_folder(), "scores.yaml"), "initials: \"JO7\"");
}

TEST(the_window_resizes_and_goes_full_screen_in_flight) {
  open_level(WALL_LEVEL(0));
  window_do("windowsize", "300 500");
  WAIT_UNTIL(has_size(300, 500));
  window_press("F11");
  WAIT_UNTIL(has_size(DESKTOP_WIDTH, DESKTOP_HEIGHT));
  window_press("alt+Return");
  WAIT_UNTIL(has_size(300, 500));
  window_press("F11");
  WAIT_UNTIL(has_size(DESKTOP_WIDTH, DESKTOP_HEIGHT));
  window_close();
  assert_contains(read_in(window_user_folder(), "settings.yaml"), "full_screen: true");
}

TEST(losing_the_focus_pauses_and_a_paused_game_sleeps) {
  open_level(WALL_LEVEL(0));
  window_await("Wall");
  shell("xdotool windowfocus $(xdotool search --maxdepth 0 --name '')");
  window_await("Paused");
  WAIT_UNTIL(window_is_asleep());
  window_do("windowfocus --sync", "");
  window_go("Escape", "Wall");
  window_close();
}

TEST(saving_the_level_wakes_a_paused_game_and_it_sleeps_again) {
  open_level(WALL_LEVEL(0));
  window_await("Wall");
  window_go("Escape", "Paused");
  for (int save = 0; save < 2; save++) {
    WAIT_UNTIL(window_is_asleep());
    shell("sed -i s/Wall/Wall+/ '%s/level.yaml'", window_user_folder());
    WAIT_UNTIL(!window_is_asleep());
  }
  window_go("Escape", "Wall++");
  window_close();
}

TEST(a_minimised_window_draws_nothing) {
  window_open("");
  window_do("windowminimize", "");
  WAIT_UNTIL(window_is_asleep());
  window_do("windowactivate --sync", "");
  window_go("Return", "New game");
  window_close();
}

TEST(a_second_player_joins_and_flies_with_the_arrows) {
  open_level(WALL_LEVEL(0));
  window_await("Wall");
  window_press("2");
  fly_until("w Up", "Game over");
  window_insist("Escape", "");
  window_close();
  Replay *replay = recording_kept_in(window_user_folder());
  const ReplayStage *stage = replay_last_stage(replay);
  int climbs = 0;
  for (int i = 0; i < stage->commands.count; i++) climbs += stage->commands.items[i].of[1].y == -STICK_RANGE;
  assert_true(climbs > TICKS_PER_SECOND);
  replay_free(replay);
}

TEST(a_replay_on_the_command_line_plays_pauses_and_is_taken_over) {
  recording_save(recording_of(WALL_LEVEL(0), 600 * TICKS_PER_SECOND), window_user_folder(), "run.squall");
  window_open("run.squall");
  window_await("Replay");
  window_go("Return", "Replay paused");
  window_go("r", "Wall");
  window_close();
}

TEST(without_a_sound_device_a_level_is_played_to_its_end) {
  setenv("SDL_AUDIODRIVER", "absent", true);
  open_level(BRIEF_LEVEL);
  window_await("Clear");
  window_close();
}

#define ON_A_DESKTOP(test) cmocka_unit_test_setup_teardown(test, desktop_start, desktop_stop)

int main(void) {
  const struct CMUnitTest tests[] = {
      ON_A_DESKTOP(a_game_goes_from_the_title_to_game_over_and_one_press_retries),
      ON_A_DESKTOP(every_page_of_the_title_opens_and_closes_by_keyboard),
      ON_A_DESKTOP(two_presses_start_the_campaign_and_its_score_takes_typed_initials),
      ON_A_DESKTOP(the_window_resizes_and_goes_full_screen_in_flight),
      ON_A_DESKTOP(losing_the_focus_pauses_and_a_paused_game_sleeps),
      ON_A_DESKTOP(saving_the_level_wakes_a_paused_game_and_it_sleeps_again),
      ON_A_DESKTOP(a_minimised_window_draws_nothing),
      ON_A_DESKTOP(a_second_player_joins_and_flies_with_the_arrows),
      ON_A_DESKTOP(a_replay_on_the_command_line_plays_pauses_and_is_taken_over),
      ON_A_DESKTOP(without_a_sound_device_a_level_is_played_to_its_end),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
