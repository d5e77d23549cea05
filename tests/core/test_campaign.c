// What every stage of the campaign must contain, and that it can be flown from end to end.
#include "base/names.h"
#include "pilot/sortie.h"
#include "support/campaign.h"

typedef bool TypeTest(const EnemyType *type);

static int count_in_waves(const Level *level, TypeTest *passes) {
  int count = 0;
  for (int i = 0; i < level->waves.count; i++) count += passes(level_enemy(level, level->waves.items[i].enemy));
  return count;
}

static bool is_boss(const EnemyType *type) { return type->boss; }
static bool is_mid_boss(const EnemyType *type) { return !type->boss && type->health >= 400; }
static bool is_hidden(const EnemyType *type) { return type->hidden; }
static bool leaves_a_ruin(const EnemyType *type) { return type->wreck_sprite && !type->behaviour.movement.kind; }

TEST(each_stage_has_a_boss_with_parts_and_phases_a_mid_boss_a_secret_and_things_to_ruin) {
  for (int stage = 0; stage < STAGES; stage++) {
    const Level *level = campaign_stage(stage);
    TypeTest *const NEEDS[] = {is_boss, is_mid_boss, is_hidden, leaves_a_ruin};
    for (int i = 0; i < COUNT_OF(NEEDS); i++)
      if (!count_in_waves(level, NEEDS[i])) fail_msg("%s lacks what test %d looks for", level->name, i);
    for (int i = 0; i < level->waves.count; i++) {
      const EnemyType *type = level_enemy(level, level->waves.items[i].enemy);
      if (type->boss && (type->parts.count < 2 || boss_phase_count(level, type) < 3))
        fail_msg("%s is too plain a boss", type->name);
    }
  }
}

static bool is_new(Names *seen, const char *name) {
  bool was_seen = names_get(seen, name);
  names_set(seen, scratch_arena(), name, 1);
  return !was_seen;
}

TEST(each_stage_has_its_own_ground_music_and_boss_and_three_new_enemies) {
  Names grounds = {0}, tunes = {0}, sprites = {0};
  int all_kinds = 0;
  for (int stage = 0; stage < STAGES; stage++) {
    const Level *level = campaign_stage(stage);
    assert_true(is_new(&grounds, level_asset(level, ASSET_GROUND, level->ground)));
    assert_true(is_new(&tunes, level_asset(level, ASSET_MUSIC, level->music)));
    int kinds = 0;
    for (int i = 0; i < level->waves.count; i++) {
      const EnemyType *type = level_enemy(level, level->waves.items[i].enemy);
      bool looks_new = is_new(&sprites, level_asset(level, ASSET_SPRITE, type->behaviour.sprite));
      if (type->boss) assert_true(looks_new);
      kinds += looks_new && type->radius > 0 && !type->boss && !type->hidden && !is_mid_boss(type);
    }
    assert_true(kinds >= 3);
    all_kinds += kinds;
  }
  assert_true(all_kinds >= 30);
}

// A ship that never fires waits out every boss, and one that only stands and fires is slower than any pilot.
TEST(no_ground_shows_twice_however_slow_the_fight) {
  enum { AFTERMATH_TICKS = 15 * TICKS_PER_SECOND };
  for (int stage = 0; stage < STAGES; stage++)
    for (int fires = 0; fires <= 1; fires++) {
      const Level *level = campaign_stage(stage);
      Setup setup = setup_for_watching(1, PLAYER_START);
      World *world = world_create(level, &setup);
      while (world->tick - AFTERMATH_TICKS < world->cleared)
        world_step(world, (Command[MAX_PLAYERS]){{.buttons = fires ? BUTTON_FIRE : 0}});
      if (world->camera.scrolled + VIEW_HEIGHT > screens_of_ground(level) * VIEW_HEIGHT)
        fail_msg("%s scrolls to %.0f", level->name, world->camera.scrolled);
      world_free(world);
    }
}

TEST(the_autopilot_clears_it_on_one_credit_on_every_difficulty) {
  for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
    Diagnostics diagnostics = {0};
    Tour *tour = tour_begin(PROJECT_FOLDER, NULL, 0, (Setup){1, difficulty, .players = 1}, &diagnostics);
    for (int stage = 0; stage < STAGES; stage++) {
      if (stage) assert_true(tour_advance(tour, tour_load_stage(tour, stage, &diagnostics)));
      if (!sortie_fly(scratch_arena(), tour->timeline, PILOT_ACE).is_cleared)
        fail_msg("lost %s on %s", tour->level->name, DIFFICULTY_NAMES[difficulty]);
      assert_int_equal(tour->world->dropped, 0);
      assert_in_range(tour->world->effort, 0, MOST_UNATTENDED_EFFORT / 10);
    }
    tour_free(tour);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_stage_has_a_boss_with_parts_and_phases_a_mid_boss_a_secret_and_things_to_ruin),
      cmocka_unit_test(each_stage_has_its_own_ground_music_and_boss_and_three_new_enemies),
      cmocka_unit_test(no_ground_shows_twice_however_slow_the_fight),
      cmocka_unit_test(the_autopilot_clears_it_on_one_credit_on_every_difficulty),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
