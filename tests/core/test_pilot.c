// The autopilot: what it can clear, and what it is not allowed to know.
#include "core/recordings.h"
#include "pilot/review.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

#define STAGE_ONE PROJECT_FOLDER "/levels/01-coast.yaml"

TEST(two_of_them_clear_it_together) {
  const Level *level = level_from_path(STAGE_ONE);
  World *world = world_create(level, &(Setup){1, DIFFICULTY_HARD, .players = 2});
  Pilot *one = pilot_create(level, 0, PILOT_ACE, 1), *other = pilot_create(level, 1, PILOT_ACE, 1);
  while (!world_is_cleared(world) && !world_is_lost(world))
    world_step(world, (Command[MAX_PLAYERS]){pilot_command(one, world), pilot_command(other, world)});
  assert_true(world_is_cleared(world));
  pilot_free(one);
  pilot_free(other);
  world_free(world);
}

TEST(the_novice_does_worse_on_a_harder_difficulty) {
  const Level *level = level_from_path(STAGE_ONE);
  assert_true(review_trial(scratch_arena(), level, DIFFICULTY_HARD, PILOT_NOVICE, 3).deaths >
              review_trial(scratch_arena(), level, DIFFICULTY_EASY, PILOT_NOVICE, 3).deaths);
}

TEST(its_commands_do_not_depend_on_draws_that_have_not_been_made) {
  Tour *tour = tour_of(scratch_write("busy.yaml", BUSY_LEVEL), (Setup){3, DIFFICULTY_INSANE, .players = 1});
  World *other_future = world_create(tour->level, &(Setup){0});
  Pilot *one = pilot_create(tour->level, 0, PILOT_ACE, 1), *other = pilot_create(tour->level, 0, PILOT_ACE, 1);
  while (tour->world->tick < 30 * TICKS_PER_SECOND) {
    world_copy(other_future, tour->world);
    world_reseed(other_future, (uint64_t)tour->world->tick);
    uint64_t before = world_hash(tour->world);
    Command command = pilot_command(one, tour->world), other_command = pilot_command(other, other_future);
    assert_memory_equal(&command, &other_command, sizeof command);
    assert_int_equal(world_hash(tour->world), before);
    timeline_record(tour->timeline, (Commands){{command}});
  }
  pilot_free(one);
  pilot_free(other);
  world_free(other_future);
  tour_free(tour);
}

// The first tick on which a pilot flies differently for the wave being there, or NEVER.
static int first_reaction(const char *wave, PilotSkill skill) {
  World *worlds[2];
  Pilot *pilots[2];
  for (int i = 0; i < 2; i++) {
    const Level *level = level_from_text(arena_format(
        scratch_arena(), "enemies: {rock: {hold: screen, health: 999}}\nwaves: [{at: 99, enemy: dart}, %s]",
        i ? wave : ""));
    worlds[i] = world_create(level, &(Setup){1, DIFFICULTY_NORMAL, .players = 1});
    pilots[i] = pilot_create(level, 0, skill, 1);
  }
  int reaction = NEVER;
  for (int tick = 0; tick < 3 * TICKS_PER_SECOND && reaction == NEVER; tick++) {
    Command commands[2][MAX_PLAYERS] = {{pilot_command(pilots[0], worlds[0])}, {pilot_command(pilots[1], worlds[1])}};
    if (commands[0][0].x != commands[1][0].x || commands[0][0].y != commands[1][0].y) reaction = tick;
    for (int i = 0; i < 2; i++) world_step(worlds[i], commands[i]);
  }
  for (int i = 0; i < 2; i++) {
    pilot_free(pilots[i]);
    world_free(worlds[i]);
  }
  return reaction;
}

TEST(the_novice_sees_a_quarter_of_a_second_late) {
  const char *wave = "{at: 1, enemy: rock, x: 100, y: 200}";
  assert_int_equal(first_reaction(wave, PILOT_ACE), 61);
  assert_in_range(first_reaction(wave, PILOT_NOVICE), 61 + 15, 61 + 30);
}

TEST(the_novice_knows_nothing_that_is_out_of_view) {
  const char *creeping_up = "{enemy: rock, x: 240, y: 645}";
  assert_int_equal(first_reaction(creeping_up, PILOT_NOVICE), NEVER);
  assert_int_not_equal(first_reaction(creeping_up, PILOT_ACE), NEVER);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(two_of_them_clear_it_together),
      cmocka_unit_test(the_novice_does_worse_on_a_harder_difficulty),
      cmocka_unit_test(its_commands_do_not_depend_on_draws_that_have_not_been_made),
      cmocka_unit_test(the_novice_sees_a_quarter_of_a_second_late),
      cmocka_unit_test(the_novice_knows_nothing_that_is_out_of_view),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
