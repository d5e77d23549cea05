// The replay viewer and the title's demo.
#include "desktop/game.h"
#include "desktop/recordings.h"

enum { LENGTH = 20 * TICKS_PER_SECOND };

static int position(void) { return game->run->tour->timeline->position; }

static void watch(Replay *replay) {
  assert_true(app_play(game, &(RunPlan){RUN_REPLAY, recording_save(replay, game->user_folder, "replays/b.squall")}));
}

static void open_list(void) {
  TAPS(DOWN, 3);
  TAP(RETURN);
  assert_on(REPLAYS_PAGE);
}

TEST(paused_it_stands_still_and_steps_a_tick_either_way) {
  watch(recording_of(WALL_LEVEL(0), LENGTH));
  game_run(10);
  TAP(RETURN);
  game_run(10);
  TAPS(RIGHT, 3);
  TAP(LEFT);
  assert_at(game_player(0)->position, 240 + 12 * 4, 560, 0.001);
  TAP(SPACE);
  game_run(1);
  assert_int_equal(position(), 13);
}

TEST(its_speed_runs_from_an_eighth_to_eight_times) {
  watch(recording_of(WALL_LEVEL(0), LENGTH));
  TAPS(UP, 5);
  game_run(10);
  assert_int_equal(position(), 80);
  TAPS(DOWN, 9);
  assert_near(app_speed_of_time(game), 0.125, 0);
}

TEST(seeking_gives_the_world_that_playing_does) {
  watch(recording_of(WALL_LEVEL(0), LENGTH));
  game_run(307);
  uint64_t played = world_hash(game->run->world);
  TAPS(RIGHT, 2);
  assert_int_equal(position(), 907);
  TAPS(LEFT, 2);
  assert_int_equal(world_hash(game->run->world), played);
  TAPS(LEFT, 2);
  assert_int_equal(position(), 0);
}

TEST(it_stops_at_the_end_and_plays_again_in_step) {
  watch(recording_of(WALL_LEVEL(0), LENGTH));
  for (int viewing = 0; viewing < 2; viewing++) {
    game_run(LENGTH + 1);
    assert_on(VIEWER_PAUSED_PAGE);
    assert_int_equal(position(), LENGTH);
    TAP(RETURN);
    assert_int_equal(position(), 0);
  }
}

TEST(it_stops_before_the_second_that_is_out_of_step) {
  Replay *replay = recording_of(WALL_LEVEL(0), LENGTH);
  replay->stages.items[0]->hashes.items[6] ^= 1;
  watch(replay);
  game_run(LENGTH);
  assert_on(VIEWER_PAUSED_PAGE);
  TAP(RIGHT);
  assert_int_equal(position(), 6 * TICKS_PER_SECOND);
}

TEST(taking_over_makes_a_new_practice_run_from_that_moment) {
  Replay *old = recording_of(WALL_LEVEL(0), LENGTH);
  old->time = 1000;
  watch(old);
  game_run(120);
  TAP(R);
  game_crash(false);
  TAP(R);
  assert_int_equal(position(), 120);
  game_run(30);
  app_go_to_title(game);
  Replay *kept = recording_kept_in(game->user_folder);
  assert_int_equal(replay_ticks(kept), 150);
  assert_int_equal(kept->marks, REPLAY_PRACTICE);
  assert_true(kept->time > 1000);
  replay_free(kept);
}

static void watch_two_stages(void) {
  game_play_as_campaign(BRIEF_LEVEL, 1);
  game_run_until(&INITIALS_PAGE);
  app_go_to_title(game);
  open_list();
  TAP(RETURN);
}

TEST(it_plays_and_seeks_across_the_stages_of_a_campaign) {
  watch_two_stages();
  int length = timeline_length(game->run->tour->timeline);
  game_run(length + 10);
  assert_int_equal(game->run->tour->stage, 1);
  TAP(LEFT);
  assert_int_equal(game->run->tour->stage, 0);
  assert_int_equal(position(), length - 5 * TICKS_PER_SECOND);
}

TEST(the_list_explains_a_bad_file_and_is_come_back_to_where_it_was_left) {
  write_in(game->user_folder, "replays/a.squall", "not a replay");
  recording_save(recording_of(WALL_LEVEL(0), LENGTH), game->user_folder, "replays/b.squall");
  open_list();
  TAP(RETURN);
  assert_on(ERRORS_PAGE);
  TAP(ESCAPE);
  TAP(DOWN);
  TAP(RETURN);
  game_run(200);
  TAP(ESCAPE);
  assert_on(REPLAYS_PAGE);
  assert_int_equal(app_page(game)->row, 1);
  assert_int_equal(game->replays.count, 2);
}

TEST(an_idle_title_shows_a_demo_that_leaves_nothing_behind) {
  game_run(14 * TICKS_PER_SECOND);
  TAP(DOWN);
  game_run(14 * TICKS_PER_SECOND);
  assert_on(TITLE_PAGE);
  game_run(5 * TICKS_PER_SECOND);
  assert_on(DEMO_PAGE);
  assert_non_null(game->run->pilots[0]);
  TAP(RETURN);
  assert_on(TITLE_PAGE);
  assert_int_equal(game->scores.count[DIFFICULTY_NORMAL], 0);
  assert_int_equal(library_list(scratch_arena(), game->user_folder).count, 0);
}

TEST(the_demo_waits_while_the_window_is_in_the_background) {
  game_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  game_run(20 * TICKS_PER_SECOND);
  assert_on(TITLE_PAGE);
  game_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
  game_run(16 * TICKS_PER_SECOND);
  assert_on(DEMO_PAGE);
}

TEST(it_skips_from_stage_to_stage) {
  watch_two_stages();
  const Tour *tour = game->run->tour;
  TAP(PAGEDOWN);
  assert_true(tour->stage == 1 && position() == 0);
  TAP(PAGEDOWN);
  assert_true(tour->stage == 1 && position() == timeline_length(tour->timeline));
  TAP(PAGEUP);
  assert_true(tour->stage == 1 && position() == 0);
  TAPS(PAGEUP, 2);
  assert_true(tour->stage == 0 && position() == 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(paused_it_stands_still_and_steps_a_tick_either_way),
      IN_A_GAME(its_speed_runs_from_an_eighth_to_eight_times),
      IN_A_GAME(seeking_gives_the_world_that_playing_does),
      IN_A_GAME(it_stops_at_the_end_and_plays_again_in_step),
      IN_A_GAME(it_stops_before_the_second_that_is_out_of_step),
      IN_A_GAME(taking_over_makes_a_new_practice_run_from_that_moment),
      IN_A_GAME(it_plays_and_seeks_across_the_stages_of_a_campaign),
      IN_A_GAME(the_list_explains_a_bad_file_and_is_come_back_to_where_it_was_left),
      IN_A_GAME(an_idle_title_shows_a_demo_that_leaves_nothing_behind),
      IN_A_GAME(the_demo_waits_while_the_window_is_in_the_background),
      IN_A_GAME(it_skips_from_stage_to_stage),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
