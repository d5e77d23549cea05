// How runs end: continues, initials, the second loop, victory, and what reaches the high scores.
#include "desktop/game.h"
#include "desktop/recordings.h"

static const Score *best(int rank) { return &game->scores.best[DIFFICULTY_NORMAL][rank]; }
static int scores_kept(void) { return game->scores.count[DIFFICULTY_NORMAL]; }

static void await_listening(const PageType *page) {
  game_run_until(page);
  game_run(DEAF_TICKS);
}

TEST(a_continue_resets_the_score_and_the_best_credit_is_recorded) {
  game_play_as_campaign(WALL_LEVEL(1), 1);
  game_crash(true);
  game_run_until(&CONTINUE_PAGE);
  TAP(Z); // still hammering fire
  assert_on(CONTINUE_PAGE);
  game_run(DEAF_TICKS);
  TAP(1); // the key that the HUD has been offering
  assert_int_equal(game_player(0)->state, PLAYER_FLYING);
  assert_int_equal(game_player(0)->standing.score, 0);
  game_crash(false);
  await_listening(&INITIALS_PAGE);
  TAP(R);
  TAP(X);
  TAP(BACKSPACE);
  TAP(W);
  TAP(2);
  TAP(RETURN);
  assert_on(GAME_OVER_PAGE);
  game_restart();
  assert_int_equal(scores_kept(), 1);
  assert_string_equal(best(0)->initials, "RW2");
  assert_int_equal(best(0)->points, 1000);
  assert_false(best(0)->cleared || best(0)->assisted);
  replay_free(recording_kept_in(game->user_folder));
}

TEST(the_offer_to_continue_lasts_ten_seconds_of_the_players_attention) {
  game_play(WALL_LEVEL(1), RUN_PLAY, 1);
  game_crash(false);
  game_run_until(&CONTINUE_PAGE);
  game_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  game_run(20 * TICKS_PER_SECOND);
  TAP(ESCAPE);
  game_run(9 * TICKS_PER_SECOND);
  assert_on(CONTINUE_PAGE);
  game_run(TICKS_PER_SECOND);
  assert_on(GAME_OVER_PAGE);
}

TEST(one_press_retries_from_the_moment_the_last_ship_falls) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  game_run(5);
  TAP(R);
  assert_int_equal(game->run->world->tick, 5);
  game_crash(false);
  TAP(R);
  assert_int_equal(game->run->world->tick, 0);
}

TEST(a_retry_of_a_level_that_has_been_broken_says_why_and_keeps_the_run) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  game_run(5);
  scratch_write("played.yaml", BROKEN_LEVEL);
  TAP(ESCAPE);
  TAP(R);
  assert_on(ERRORS_PAGE);
  TAPS(ESCAPE, 2);
  game_run(1);
  assert_int_equal(game->run->world->tick, 6);
}

static void play_two_stage_campaign(void) {
  scratch_write("brief.yaml", BRIEF_LEVEL);
  scratch_write("bossed.yaml",
                "rules: {linger: 1}\nwaves: [{enemy: {like: condor, leave: 0.1, speed: 900}, x: 240, y: 10}]\n");
  game_play("stages: [brief.yaml, bossed.yaml]\n", RUN_PLAY, 1);
}

TEST(an_epilogue_follows_the_last_of_several_stages_and_leads_to_the_second_loop) {
  play_two_stage_campaign();
  game_run_until(&EPILOGUE_PAGE);
  assert_int_equal(game->run->tour->stage, 1);
  assert_string_equal(game->epilogue.level->name, "bossed");
  game_run(7 * TICKS_PER_SECOND);
  assert_string_equal(game->epilogue.level->name, "Brief");
  game_run_until(&PLAY_PAGE);
  assert_true(game->run->world->setup.second_loop);
  game_run_until(&EPILOGUE_PAGE);
  game_run_until(&VICTORY_PAGE);
}

TEST(the_epilogue_is_skipped_by_escape_and_not_by_fire) {
  play_two_stage_campaign();
  await_listening(&EPILOGUE_PAGE);
  TAPS(Z, 5);
  assert_int_equal(app_page(game)->row, 0);
  TAP(ESCAPE);
  game_run(DEAF_TICKS);
  TAP(ESCAPE);
  assert_on(PLAY_PAGE);
}

TEST(the_campaign_goes_round_twice_and_ends_in_victory) {
  game_play_as_campaign(BRIEF_LEVEL, 1);
  assert_false(game->run->world->setup.second_loop);
  game_run(10 * TICKS_PER_SECOND);
  assert_on(PLAY_PAGE);
  assert_true(game->run->world->setup.second_loop);
  await_listening(&INITIALS_PAGE);
  TAP(RETURN);
  await_listening(&VICTORY_PAGE);
  assert_int_equal(best(0)->points, 14000);
  assert_int_equal(best(0)->stage, 2);
  assert_true(best(0)->cleared);
  TAP(ESCAPE);
  assert_on(TITLE_PAGE);
  Replay *replay = recording_kept_in(game->user_folder);
  assert_int_equal(replay->stages.count, 2);
  replay_free(replay);
}

TEST(a_custom_level_is_played_once_and_stays_out_of_the_scores) {
  game_play(BRIEF_LEVEL, RUN_PLAY, 1);
  game_run(10 * TICKS_PER_SECOND);
  assert_on(VICTORY_PAGE);
  game_restart();
  assert_int_equal(scores_kept(), 0);
}

TEST(two_players_each_sign_their_own_score) {
  game_play_as_campaign(BRIEF_LEVEL, 2);
  for (int player = 0; player < MAX_PLAYERS; player++) {
    await_listening(&INITIALS_PAGE);
    assert_int_equal(app_page(game)->player, player);
    TAP(RETURN);
  }
  assert_on(VICTORY_PAGE);
  assert_int_equal(scores_kept(), 2);
}

TEST(one_slowed_tick_marks_the_score_as_assisted) {
  game_play_as_campaign(WALL_LEVEL(0), 1);
  game->settings.speed = 90;
  game_run(1);
  game->settings.speed = FULL_SPEED;
  game_crash(true);
  game_restart();
  assert_int_equal(scores_kept(), 1);
  assert_true(best(0)->assisted);
}

TEST(closing_the_window_keeps_the_initials_typed_so_far) {
  game_play_as_campaign(WALL_LEVEL(0), 1);
  game_crash(true);
  await_listening(&INITIALS_PAGE);
  TAP(Q);
  game_send((SDL_Event){SDL_QUIT});
  assert_true(game->is_quitting);
  game_restart();
  assert_string_equal(best(0)->initials, "QAA");
}

TEST(the_autopilot_as_wingman_is_assistance_and_gives_way_to_a_person) {
  TAP(RETURN);
  TAP(LEFT);
  TAP(RETURN);
  game_run(5);
  assert_non_null(game->run->pilots[1]);
  TAP(2);
  HOLD(RIGHT);
  game_run(1);
  assert_null(game->run->pilots[1]);
  assert_int_equal(game_player(1)->command.x, STICK_RANGE);
  assert_true(run_is_assisted(game->run));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(a_continue_resets_the_score_and_the_best_credit_is_recorded),
      IN_A_GAME(the_offer_to_continue_lasts_ten_seconds_of_the_players_attention),
      IN_A_GAME(one_press_retries_from_the_moment_the_last_ship_falls),
      IN_A_GAME(a_retry_of_a_level_that_has_been_broken_says_why_and_keeps_the_run),
      IN_A_GAME(the_campaign_goes_round_twice_and_ends_in_victory),
      IN_A_GAME(an_epilogue_follows_the_last_of_several_stages_and_leads_to_the_second_loop),
      IN_A_GAME(the_epilogue_is_skipped_by_escape_and_not_by_fire),
      IN_A_GAME(a_custom_level_is_played_once_and_stays_out_of_the_scores),
      IN_A_GAME(two_players_each_sign_their_own_score),
      IN_A_GAME(one_slowed_tick_marks_the_score_as_assisted),
      IN_A_GAME(closing_the_window_keeps_the_initials_typed_so_far),
      IN_A_GAME(the_autopilot_as_wingman_is_assistance_and_gives_way_to_a_person),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
