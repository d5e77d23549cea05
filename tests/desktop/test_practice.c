// Practice: where it starts and with what, rewinding, saved states and slow motion.
#include "desktop/game.h"
#include "desktop/recordings.h"

static const char SECTIONED_LEVEL[] = "name: Sections\n"
                                      "enemies:\n"
                                      "  speck: {layer: ground}\n"
                                      "  chief:\n"
                                      "    boss: true\n"
                                      "    health: 1000\n"
                                      "    glide: {to: [240, 100]}\n"
                                      "    moods:\n"
                                      "      calm: {exit: {health_below: 0.5}, next: angry}\n"
                                      "      angry: {}\n"
                                      "waves:\n"
                                      "  - {at: 1, enemy: speck}\n"
                                      "  - {at: 20, enemy: speck, section: Middle}\n"
                                      "  - {at: 40, enemy: chief, x: 240}\n";

static void open_page(void) {
  TAP(DOWN);
  TAP(RETURN);
}

// The user's own level is the last of the stages. It leaves the selection on the starting point.
static void choose_own_level(const char *text) {
  write_in(game->user_folder, "levels/own.yaml", text);
  open_page();
  TAP(LEFT);
  TAP(DOWN);
}

static uint64_t hash_now(void) { return world_hash(game->run->world); }
static int position(void) { return game->run->tour->timeline->position; }

TEST(it_starts_at_a_section) {
  choose_own_level(SECTIONED_LEVEL);
  assert_int_equal(game->practice.points.count, 4);
  TAP(RIGHT);
  TAP(RETURN);
  game_run(1);
  assert_near(game->run->world->schedule.stage_tick, 20 * TICKS_PER_SECOND, 2);
}

TEST(it_starts_at_a_later_phase_of_a_boss) {
  choose_own_level(SECTIONED_LEVEL);
  TAP(LEFT);
  TAP(RETURN);
  game_run(5);
  const World *world = game->run->world;
  assert_non_null(world_enemy(world, world->boss));
  assert_string_equal(enemy_mood(world->level, world_enemy(world, world->boss))->name, "angry");
}

TEST(it_starts_with_the_chosen_load_out) {
  choose_own_level(SECTIONED_LEVEL);
  for (int choice = PRACTICE_DIFFICULTY; choice < PRACTICE_CHOICES; choice++) {
    TAP(DOWN);
    TAP(RIGHT);
  }
  TAP(RETURN);
  const Standing *standing = &game_player(0)->standing;
  assert_int_equal(game->run->world->setup.difficulty, DIFFICULTY_HARD);
  assert_string_equal(level_weapon(game->run->world->level, standing->weapon[SLOT_MAIN])->name, "laser");
  assert_int_equal(standing->power[SLOT_MAIN], 4);
  assert_string_equal(level_weapon(game->run->world->level, standing->weapon[SLOT_MISSILE])->name, "missile");
  assert_int_equal(standing->power[SLOT_MISSILE], 2);
  assert_int_equal(standing->bomb_count, 4);
}

TEST(a_level_that_does_not_load_can_be_chosen_and_says_why) {
  choose_own_level(BROKEN_LEVEL);
  TAP(RIGHT);
  TAP(RETURN);
  assert_on(ERRORS_PAGE);
}

TEST(holding_rewind_goes_back_thirty_seconds_and_past_a_death) {
  game_play(WALL_LEVEL(0), RUN_PRACTICE, 1);
  game_run(100);
  uint64_t before = hash_now();
  game_run(28 * TICKS_PER_SECOND);
  game_crash(true);
  HOLD(Q);
  game_run(15 * TICKS_PER_SECOND); // at twice the speed
  assert_int_equal(position(), 100);
  assert_int_equal(hash_now(), before);
  game_run(TICKS_PER_SECOND);
  assert_int_equal(position(), 0);
  RELEASE(Q);
  game_run(200);
  app_go_to_title(game);
  Replay *replay = recording_kept_in(game->user_folder);
  assert_int_equal(replay_ticks(replay), 200);
  replay_free(replay);
}

TEST(the_world_waits_after_the_last_ship) {
  game_play(WALL_LEVEL(0), RUN_PRACTICE, 1);
  game_crash(false);
  game_run(60 * TICKS_PER_SECOND);
  assert_on(PLAY_PAGE);
  assert_true(position() < 4 * TICKS_PER_SECOND);
}

TEST(a_saved_state_comes_back_even_after_rewinding_past_it) {
  game_play(WALL_LEVEL(0), RUN_PRACTICE, 1);
  TAP(F9);
  assert_string_equal(game->announcement.text, "NO STATE IS SAVED");
  HOLD(A);
  game_run(30);
  RELEASE(A);
  TAP(F5);
  uint64_t saved = hash_now();
  HOLD(Q);
  game_run(10);
  RELEASE(Q);
  game_crash(true);
  TAP(F9);
  assert_int_equal(hash_now(), saved);

  game_run(50);
  TAP(ESCAPE);
  TAPS(DOWN, 3);
  TAP(RETURN);
  assert_on(PLAY_PAGE);
  assert_int_equal(hash_now(), saved);
}

TEST(slow_motion_goes_to_a_half_a_quarter_and_back) {
  static const double SPEEDS[] = {0.5, 0.25, 1};
  game_play(WALL_LEVEL(0), RUN_PRACTICE, 1);
  for (int i = 0; i < COUNT_OF(SPEEDS); i++) {
    TAP(TAB);
    assert_near(app_speed_of_time(game), SPEEDS[i], 0);
  }
  game->settings.speed = 70;
  assert_near(app_speed_of_time(game), 0.7, 1e-9);
  TAP(ESCAPE);
  assert_near(app_speed_of_time(game), 1, 0);
}

TEST(none_of_its_tools_works_in_a_real_run) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  TAP(F5);
  game_run(10);
  TAP(F9);
  TAP(TAB);
  HOLD(Q);
  game_run(10);
  assert_int_equal(position(), 20);
  assert_near(app_speed_of_time(game), 1, 0);
}

TEST(it_stays_out_of_the_high_scores_and_the_best_replays) {
  game_play_as_campaign(WALL_LEVEL(0), 1);
  game->run->plan.mode = RUN_PRACTICE;
  game_crash(true);
  game_restart();
  assert_int_equal(game->scores.count[DIFFICULTY_NORMAL], 0);
  ReplayEntries kept = library_list(scratch_arena(), game->user_folder);
  assert_int_equal(kept.count, 1);
  assert_int_equal(kept.items[0].shelf, SHELF_RECENT);
}

TEST(every_phase_of_every_boss_in_the_campaign_starts_at_the_form_that_it_names) {
  const Practice *practice = &game->practice;
  open_page();
  for (int stage = 0; stage < practice->campaign_stages; stage++) {
    for (const StartingPoint *point = practice->points.items; point < practice->points.items + practice->points.count;
         point++) {
      const char *comma = strstr(point->name, ", phase");
      if (!comma) continue;
      World *world =
          world_create(practice->level, &(Setup){.players = 1, .first_wave = point->wave, .first_phase = point->phase});
      const Enemy *boss = world_enemy(world, world->boss);
      assert_string_equal(boss ? enemy_title(level_enemy(world->level, boss->type)) : "no boss",
                          arena_text(scratch_arena(), point->name, (size_t)(comma - point->name)));
      world_free(world);
    }
    TAP(RIGHT);
  }
}

TEST(the_weapons_follow_the_stages_kit_until_one_is_chosen) {
  write_in(game->user_folder, "levels/own.yaml",
           "rules: {ship: {kit: [laser, laser, missile]}}\nwaves: [enemy: dart]\n");
  open_page();
  const int *chosen = game->practice.chosen;
  TAP(LEFT);
  assert_true(chosen[PRACTICE_WEAPON] == 1 && chosen[PRACTICE_MISSILE] == 1);
  TAP(RIGHT);
  assert_true(chosen[PRACTICE_WEAPON] == 0 && chosen[PRACTICE_MISSILE] == 0);
  TAPS(DOWN, PRACTICE_POWER);
  TAP(RIGHT);
  TAPS(UP, PRACTICE_POWER);
  TAP(LEFT);
  assert_true(chosen[PRACTICE_WEAPON] == 0 && chosen[PRACTICE_POWER] == 3);
}

TEST(leaving_it_even_after_a_retry_comes_back_to_the_same_choices) {
  choose_own_level(SECTIONED_LEVEL);
  TAP(RIGHT);
  TAP(RETURN);
  TAP(ESCAPE);
  TAP(R);
  TAP(ESCAPE);
  TAP(UP);
  TAP(RETURN);
  assert_on(PRACTICE_PAGE);
  assert_int_equal(game->practice.chosen[PRACTICE_START], 1);
  TAP(ESCAPE);
  assert_on(TITLE_PAGE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(it_starts_at_a_section),
      IN_A_GAME(it_starts_at_a_later_phase_of_a_boss),
      IN_A_GAME(it_starts_with_the_chosen_load_out),
      IN_A_GAME(a_level_that_does_not_load_can_be_chosen_and_says_why),
      IN_A_GAME(holding_rewind_goes_back_thirty_seconds_and_past_a_death),
      IN_A_GAME(the_world_waits_after_the_last_ship),
      IN_A_GAME(a_saved_state_comes_back_even_after_rewinding_past_it),
      IN_A_GAME(slow_motion_goes_to_a_half_a_quarter_and_back),
      IN_A_GAME(none_of_its_tools_works_in_a_real_run),
      IN_A_GAME(it_stays_out_of_the_high_scores_and_the_best_replays),
      IN_A_GAME(every_phase_of_every_boss_in_the_campaign_starts_at_the_form_that_it_names),
      IN_A_GAME(the_weapons_follow_the_stages_kit_until_one_is_chosen),
      IN_A_GAME(leaving_it_even_after_a_retry_comes_back_to_the_same_choices),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
