// Saving a level while it is played: the change shows at once, at the same moment of the stage.
#include "desktop/game.h"
#include "desktop/recordings.h"

#define LEVEL_WITH(x) "include: [side.yaml]\nrules: {linger: 600}\nwaves: [{at: 1, enemy: rock, x: " #x ", y: 100}]\n"
#define ROCK_OF(radius) "enemies: {rock: {hold: screen, health: 999999, radius: " #radius "}}\n"

static void play_for_three_seconds(void) {
  scratch_write("side.yaml", ROCK_OF(10));
  game_play_as_campaign(LEVEL_WITH(100), 1);
  HOLD(D);
  game_run(20);
  RELEASE(D);
  game_run(160);
}

// Frames with no ticks, so that the stage's moment stands still while the watcher looks.
#define WATCH_UNTIL(condition) WAIT_UNTIL((game_run(0), condition))

static const Enemy *rock(void) { return &game->run->world->enemies[0]; }

TEST(a_saved_change_appears_at_the_same_moment_with_the_ship_where_it_was) {
  play_for_three_seconds();
  Vec2 ship = game_player(0)->position;
  assert_true(ship.x > PLAYER_START.x && run_is_ranked(game->run));
  scratch_write("played.yaml", LEVEL_WITH(300));
  WATCH_UNTIL(rock()->position.x == 300);
  assert_int_equal(game->run->world->tick, 180);
  assert_at(game_player(0)->position, ship.x, ship.y, 0);
  assert_false(run_is_ranked(game->run));
}

TEST(an_included_file_is_watched_too_and_saving_by_renaming_is_seen) {
  play_for_three_seconds();
  assert_int_equal(rename(scratch_write("side.yaml.new", ROCK_OF(33)), scratch_path("side.yaml")), 0);
  WATCH_UNTIL(level_enemy(game->run->world->level, rock()->type)->radius == 33);
}

TEST(a_mistake_is_shown_and_the_last_good_version_keeps_running) {
  play_for_three_seconds();
  scratch_write("played.yaml", BROKEN_LEVEL);
  WATCH_UNTIL(game->run->errors.errors.count);
  assert_int_equal(game->run->errors.errors.items[0].line, 2);
  assert_contains(game->run->errors.errors.items[0].message, "did you mean 'count'?");
  game_run(60);
  assert_int_equal(game->run->world->tick, 240);
  assert_near(rock()->position.x, 100, 0);
  scratch_write("played.yaml", LEVEL_WITH(200));
  WATCH_UNTIL(rock()->position.x == 200);
  assert_int_equal(game->run->errors.errors.count, 0);
}

TEST(it_survives_a_file_that_is_half_written_or_gone) {
  play_for_three_seconds();
  scratch_write("played.yaml", "include: [side.yaml]\nwaves: [{at: 1, ene");
  WATCH_UNTIL(game->run->errors.errors.count);
  assert_int_equal(remove(scratch_path("played.yaml")), 0);
  WATCH_UNTIL(strstr(game->run->errors.errors.items[0].message, "cannot read"));
  scratch_write("played.yaml", LEVEL_WITH(50));
  WATCH_UNTIL(rock()->position.x == 50);
}

TEST(a_file_that_is_included_before_it_exists_is_taken_up_when_it_does) {
  play_for_three_seconds();
  scratch_write("played.yaml", "include: [later.yaml]\nwaves: [{enemy: rock, x: 70, y: 100}]\n");
  WATCH_UNTIL(game->run->errors.errors.count);
  scratch_write("later.yaml", ROCK_OF(10));
  WATCH_UNTIL(rock()->position.x == 70);
}

TEST(the_ghost_cannot_be_hit_on_the_way) {
  play_for_three_seconds();
  scratch_write("side.yaml", ROCK_OF(1000));
  WATCH_UNTIL(level_enemy(game->run->world->level, rock()->type)->radius == 1000);
  assert_int_equal(game_player(0)->deaths, 0);
  game_run(4 * TICKS_PER_SECOND);
  assert_int_equal(game_player(0)->deaths, 1);
}

TEST(saving_the_same_text_leaves_the_run_in_the_high_scores) {
  play_for_three_seconds();
  scratch_write("played.yaml", LEVEL_WITH(100));
  WATCH_UNTIL(strcmp(game->announcement.text, "RELOADED") == 0);
  assert_true(run_is_ranked(game->run));
}

TEST(it_reloads_while_paused_and_the_replay_still_verifies) {
  play_for_three_seconds();
  TAP(ESCAPE);
  scratch_write("played.yaml", LEVEL_WITH(300));
  WATCH_UNTIL(rock()->position.x == 300);
  assert_on(PAUSE_PAGE);
  app_go_to_title(game);
  Replay *replay = recording_kept_in(game->user_folder);
  assert_int_equal(replay_ticks(replay), 180);
  assert_true(replay->marks & REPLAY_PRACTICE);
  replay_free(replay);
}

TEST(a_bulletml_file_reloads) {
#define RING_OF(count)                                                                                                 \
  "<bulletml><action label='top'><repeat><times>" #count                                                               \
  "</times><action><fire><speed>0.1</speed><bullet/></fire></action></repeat></action></bulletml>"
  assert_true(app_play(game, &(RunPlan){.file = scratch_write("ring.xml", RING_OF(3)), .setup.players = 1}));
  game_run(30);
  assert_int_equal(game->run->world->bullets.count, 3);
  scratch_write("ring.xml", RING_OF(17));
  WATCH_UNTIL(game->run->world->bullets.count == 17);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(a_saved_change_appears_at_the_same_moment_with_the_ship_where_it_was),
      IN_A_GAME(an_included_file_is_watched_too_and_saving_by_renaming_is_seen),
      IN_A_GAME(a_mistake_is_shown_and_the_last_good_version_keeps_running),
      IN_A_GAME(it_survives_a_file_that_is_half_written_or_gone),
      IN_A_GAME(a_file_that_is_included_before_it_exists_is_taken_up_when_it_does),
      IN_A_GAME(the_ghost_cannot_be_hit_on_the_way),
      IN_A_GAME(saving_the_same_text_leaves_the_run_in_the_high_scores),
      IN_A_GAME(it_reloads_while_paused_and_the_replay_still_verifies),
      IN_A_GAME(a_bulletml_file_reloads),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
