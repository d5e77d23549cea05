// The levels in levels/examples/, each checked through what its enemies do.
#include "core/stage.h"

static const Level *example(const char *name) {
  return level_from_path(TEXT("%s/levels/examples/%s.yaml", PROJECT_FOLDER, name));
}

// The beam finds its own targets, so the ship can stand still.
static World *start_with_beam(const Level *level) {
  Setup setup = setup_for_watching(1, PLAYER_START);
  setup.standings[0] = first_standing(level);
  setup.standings[0].weapon[SLOT_MAIN] = id_named(level, KIND_WEAPON, "beam");
  setup.standings[0].power[SLOT_MAIN] = 8;
  return start_with(level, setup);
}

// Idles until there is an enemy of this type, and returns the id of the first.
static int await_enemy(World *world, const char *type) {
  for (; !world_is_cleared(world); hold(world, IDLE, 1))
    for (int i = 0; i < world->enemy_count; i++)
      if (strcmp(type_name(world, &world->enemies[i]), type) == 0) return world->enemies[i].id;
  fail_msg("no %s came", type);
  return 0;
}

// The names of the moods that it goes through, up to `count` of them or until it has gone.
static const char *moods_of(World *world, int id, Command command, int count) {
  const char *names = "", *last = "";
  for (; count && world_enemy(world, id); hold(world, command, 1)) {
    if (strcmp(mood_name(world, id), last) == 0) continue;
    last = mood_name(world, id);
    names = TEXT("%s%s ", names, last);
    count--;
  }
  return names;
}

TEST(each_example_lasts_twenty_to_forty_seconds_unattended) {
  const char *const names[] = {"paths", "steering", "camera", "tanks", "moods", "patterns", "boss"};
  for (int i = 0; i < COUNT_OF(names); i++)
    assert_between(hold_until(start_watching(example(names[i])), IDLE, EVENT_STAGE_CLEARED), 20 * 60, 40 * 60);
}

TEST(in_paths_the_curlers_mirror_each_other_at_a_constant_speed_and_the_guard_perches) {
  World *world = start_watching(example("paths"));
  int id = await_enemy(world, "curler");
  for (int tick = 0; tick < 240; tick++) {
    hold(world, IDLE, 1);
    const Enemy *left = enemy_with_id(world, id);
    assert_near(vec2_distance(left->position, left->previous) * TICKS_PER_SECOND, 230, 2.3);
    assert_at(enemy_with_id(world, id + 1)->position, 480 - left->position.x, left->position.y, 0.001);
  }
  id = await_enemy(world, "guard");
  float y = enemy_with_id(world, id)->position.y;
  hold(world, IDLE, 240);
  assert_at(enemy_with_id(world, id)->position, 100, y + 150, 0.001);
}

// How near the first enemy of this type comes to the player when left alone.
static float nearest_approach(const char *type) {
  World *world = start_watching(example("steering"));
  float nearest = INFINITY;
  for (int id = await_enemy(world, type); world_enemy(world, id); hold(world, IDLE, 1))
    nearest = least(nearest, vec2_distance(enemy_with_id(world, id)->position, PLAYER_START));
  return nearest;
}

TEST(in_steering_a_chaser_reaches_the_player_and_a_dodger_swerves_from_fire) {
  assert_true(nearest_approach("chaser") < 20);
  World *quiet = start_watching(example("steering")), *under_fire = start_watching(example("steering"));
  int middle = await_enemy(quiet, "dodger") + 3;
  await_enemy(under_fire, "dodger");
  hold(quiet, IDLE, 120);
  hold(under_fire, PRESS(BUTTON_FIRE), 120);
  assert_false(vec2_within(enemy_with_id(quiet, middle)->position, enemy_with_id(under_fire, middle)->position, 50));
}

TEST(in_camera_the_view_looks_each_way_stops_for_the_fight_and_races_after_it) {
  World *world = start_watching(example("camera"));
  run_to(world, 4 * 60);
  assert_near(world->camera.pan, -40, 0);
  run_to(world, 7 * 60);
  assert_near(world->camera.pan, 40, 0);
  int last_hoverer = await_enemy(world, "hoverer") + 1;
  run_to(world, 14 * 60);
  assert_near(world->camera.pan + world->camera.scroll_speed, 0, 0);
  assert_true(rect_contains((Rect){90, 90, 300, 160}, enemy_with_id(world, last_hoverer)->position));
  run_until_gone(world, last_hoverer);
  hold(world, IDLE, 4 * 60);
  assert_near(world->camera.scroll_speed, 420, 0);
}

TEST(in_tanks_a_patroller_drives_all_four_ways_inside_its_yard) {
  World *world = start_watching(example("tanks"));
  int id = await_enemy(world, "patroller"), directions = 0;
  for (; world_enemy(world, id); hold(world, IDLE, 1)) {
    const Enemy *tank = enemy_with_id(world, id);
    assert_true(rect_contains((Rect){88.9f, -161.1f, 122.2f, 212.2f}, tank->on_ground));
    directions |= 1 << tank->patrol.direction;
  }
  assert_int_equal(directions, 15);
}

TEST(in_moods_each_enemy_goes_through_its_moods) {
  World *world = start_with_beam(example("moods"));
  int middle = await_enemy(world, "sleeper") + 2;
  assert_string_equal(moods_of(world, middle, IDLE, 4), "sleep seek attack sleep ");
  assert_string_equal(moods_of(world, await_enemy(world, "conjurer"), IDLE, 4), "sleep seek attack sleep ");
  int brawler = await_enemy(world, "brawler");
  hold(world, IDLE, 120);
  assert_string_equal(mood_name(world, brawler), "calm");
  assert_string_equal(moods_of(world, brawler, PRESS(BUTTON_FIRE), 2), "calm furious ");
}

static int largest_volley(World *world, const char *mood) {
  int largest = 0;
  for (; world_enemy(world, 1) && strcmp(mood_name(world, 1), mood) == 0; hold(world, IDLE, 1))
    largest = greatest_int(largest, world->bullets.launch_count);
  return largest;
}

TEST(in_patterns_the_battery_fires_each_of_its_four) {
  World *world = start_watching(example("patterns"));
  await_enemy(world, "battery");
  assert_int_equal(largest_volley(world, "fans"), 5);
  assert_int_equal(largest_volley(world, "whirl"), 5);
  assert_int_equal(largest_volley(world, "petals"), 36);
  assert_int_equal(largest_volley(world, "fireworks"), 14);
}

TEST(in_boss_the_albatross_goes_through_its_phases_under_fire_and_dies) {
  World *world = start_with_beam(example("boss"));
  int id = await_enemy(world, "albatross");
  assert_string_equal(moods_of(world, id, PRESS(BUTTON_FIRE), 4), "arrive guarded exposed desperate ");
  hold_until(world, PRESS(BUTTON_FIRE), EVENT_ENEMY_STRICKEN);
  assert_int_equal(enemy_with_id(world, id)->state, ENEMY_BURNING);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_example_lasts_twenty_to_forty_seconds_unattended),
      cmocka_unit_test(in_paths_the_curlers_mirror_each_other_at_a_constant_speed_and_the_guard_perches),
      cmocka_unit_test(in_steering_a_chaser_reaches_the_player_and_a_dodger_swerves_from_fire),
      cmocka_unit_test(in_camera_the_view_looks_each_way_stops_for_the_fight_and_races_after_it),
      cmocka_unit_test(in_tanks_a_patroller_drives_all_four_ways_inside_its_yard),
      cmocka_unit_test(in_moods_each_enemy_goes_through_its_moods),
      cmocka_unit_test(in_patterns_the_battery_fires_each_of_its_four),
      cmocka_unit_test(in_boss_the_albatross_goes_through_its_phases_under_fire_and_dies),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
