// Where a run begins, and how it gets from one stage to the next.
#include "desktop/game.h"

static void write_campaign(void) {
  scratch_write("brief.yaml", BRIEF_LEVEL);
  scratch_write("second.yaml", "name: Second\nwaves: [{at: 5, enemy: {layer: ground}}]\n");
  scratch_write("two.yaml", "stages: [brief.yaml, second.yaml]\n");
}

TEST(a_time_in_a_replay_counts_on_through_its_stages) {
  write_campaign();
  assert_int_equal(shell("\"$SQUALL\" autoplay two.yaml --record two.squall").status, 0);
  assert_true(app_play(game, &(RunPlan){RUN_REPLAY, scratch_path("two.squall"), .first_tick = 200}));
  const Tour *tour = game->run->tour;
  assert_string_equal(tour->level->name, "Second");
  assert_int_equal(tour->replay->stages.items[0]->commands.count + tour->timeline->position, 200);
}

TEST(the_next_stage_is_loaded_during_the_tally_and_an_error_in_it_is_shown_after) {
  write_campaign();
  assert_true(app_play(game, &(RunPlan){RUN_PLAY, scratch_path("two.yaml"), .setup = {.players = 1}}));
  game_run(2 * TICKS_PER_SECOND);
  job_wait(&game->run->next.loader);
  assert_string_equal(game->run->next.level->name, "Second");

  scratch_write("second.yaml", BROKEN_LEVEL);
  app_retry(game);
  game_run_until(&ERRORS_PAGE);
  assert_contains(game->errors.errors.items[0].message, "cuont");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(a_time_in_a_replay_counts_on_through_its_stages),
      IN_A_GAME(the_next_stage_is_loaded_during_the_tally_and_an_error_in_it_is_shown_after),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
