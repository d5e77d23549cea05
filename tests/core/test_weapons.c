// The stock weapons, missiles and bombs, measured by what they do to targets.
#include "core/stage.h"

#define TOUGH "health: 100000"

enum { VULCAN, LASER, BEAM, MISSILE, HOMING, WEAPON_COUNT };
static const char *const NAMES[] = {"vulcan", "laser", "beam", "missile", "homing"};

// A missile is measured beside a gun that does no harm.
#define BLANKS "weapons: {blanks: {levels: [{damage: 0, sprite: shot_laser, streams: [[0, 0]]}]}}\n"

static World *armed_with(const Level *level, int weapon, int power) {
  Setup setup = setup_for_watching(1, PLAYER_START);
  Standing *standing = &setup.standings[0];
  *standing = first_standing(level);
  int id = id_named(level, KIND_WEAPON, NAMES[weapon]), slot = level_weapon(level, id)->slot;
  standing->weapon[SLOT_MAIN] = id_named(level, KIND_WEAPON, "blanks");
  standing->weapon[slot] = id;
  standing->power[slot] = power;
  return start_with(level, setup);
}

static double damage_done(World *world, Command command, int ticks) {
  hold(world, command, ticks);
  double damage = 0;
  for (int i = 0; i < world->enemy_count; i++) damage += 100000 - world->enemies[i].health;
  return damage;
}

static double damage_to(const Level *level, int weapon, int power) {
  return damage_done(armed_with(level, weapon, power), PRESS(BUTTON_FIRE), 6 * TICKS_PER_SECOND);
}

static const Level *target_at(float x, float y, int radius) {
  return standing_enemy(TEXT(TOUGH ", radius: %d", radius), vec2(x, y), BLANKS);
}

static const Level *row_at(int y) {
  return lone_enemy("hold: screen, " TOUGH, TEXT("x: 240, y: %d, formation: {shape: line, size: 15, spacing: 30}", y),
                    BLANKS);
}

// At every power, and by a tenth at full power.
static void assert_best_gun(const Level *level, int best) {
  for (int power = 1; power <= 8; power++)
    for (int other = VULCAN; other <= BEAM; other++)
      if (other != best && damage_to(level, best, power) <= (power == 8 ? 1.1 : 1) * damage_to(level, other, power))
        fail_msg("at power %d the %s does not beat the %s", power, NAMES[best], NAMES[other]);
}

TEST(guns_have_eight_levels_and_missiles_four_each_stronger_than_the_last) {
  const Level *level = target_at(240, 300, 200); // no stream can miss it
  for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
    int levels = level_weapon(level, id_named(level, KIND_WEAPON, NAMES[weapon]))->levels.count;
    assert_int_equal(levels, weapon <= BEAM ? 8 : 4);
    for (int power = 2; power <= levels; power++)
      if (damage_to(level, weapon, power) <= 1.05 * damage_to(level, weapon, power - 1))
        fail_msg("level %d of the %s is no step up", power, NAMES[weapon]);
  }
}

TEST(the_vulcan_is_best_against_a_row_of_targets) { assert_best_gun(row_at(400), VULCAN); }
TEST(the_laser_is_best_against_one_far_ahead) { assert_best_gun(target_at(240, 100, 22), LASER); }
TEST(the_beam_is_best_against_one_to_the_side) { assert_best_gun(target_at(60, 480, 22), BEAM); }

TEST(straight_missiles_are_best_ahead_and_homing_ones_to_the_side) {
  const Level *ahead = target_at(240, 100, 40), *aside = target_at(60, 300, 22);
  for (int power = 1; power <= 4; power++) {
    assert_true(damage_to(ahead, MISSILE, power) > 1.1 * damage_to(ahead, HOMING, power));
    assert_true(damage_to(aside, HOMING, power) > 1 + damage_to(aside, MISSILE, power));
  }
}

TEST(the_beam_follows_a_moving_target_and_goes_out_on_release) {
  World *world =
      armed_with(lone_enemy(TOUGH ", path: {points: [[380, 0]], end: bounce}", "x: 50, y: 200", BLANKS), BEAM, 1);
  hold(world, PRESS(BUTTON_FIRE), 60);
  for (int i = 0; i < 200; i++) {
    hold(world, PRESS(BUTTON_FIRE), 1);
    assert_true(vec2_within(world->players[0].beam.tip, enemy_with_id(world, 1)->position, 1));
  }
  assert_int_equal(count_events(world, IDLE, 60, EVENT_SHOT_HIT), 0);
}

TEST(neither_the_beam_nor_a_missile_gives_away_a_secret) {
  const Level *level = standing_enemy(TOUGH ", hidden: true", vec2(30, 100), BLANKS);
  assert_near(damage_to(level, BEAM, 1) + damage_to(level, HOMING, 1), 0, 0);
}

static World *pistol_range(float target_y) {
  return start_watching(standing_enemy(
      TOUGH, vec2(240, target_y),
      "weapons: {gun: {speed: 600, salvos: 2, levels: [{every: 0.1, sprite: shot_laser, streams: [[0, 0]]}]}}\n"
      "rules: {ship: {weapon: gun}}"));
}

TEST(shots_are_capped_in_number_so_getting_close_pays) {
  World *far = pistol_range(40);
  hold(far, PRESS(BUTTON_FIRE), 40);
  assert_int_equal(far->shots.count, 2);
  assert_between(count_events(far, PRESS(BUTTON_FIRE), 600, EVENT_SHOT_HIT), 22, 25); // two in each 50 ticks
  assert_int_equal(count_events(pistol_range(500), PRESS(BUTTON_FIRE), 600, EVENT_SHOT_HIT), 100);
}

TEST(a_tap_during_the_reload_is_not_lost) {
  World *world = pistol_range(500);
  hold(world, PRESS(BUTTON_FIRE), 1);
  hold(world, IDLE, 1);
  hold(world, PRESS(BUTTON_FIRE), 1);
  assert_int_equal(hold_until(world, IDLE, EVENT_SALVO), 6);
  assert_int_equal(count_events(world, IDLE, 60, EVENT_SALVO), 0);
}

static World *bombing(const char *bomb, const char *keys, const char *wave) {
  return start_playing(lone_enemy(TEXT("hold: screen, layer: ground, " TOUGH ", %s", keys), wave,
                                  TEXT("rules: {ship: {bomb: %s, bombs: 2}}", bomb)));
}

static int targets_reached(const char *bomb) {
  World *world = bombing(bomb, "", "x: 10..470, y: 10..630, count: 100, every: 0");
  run_to(world, 100);
  hold(world, PRESS(BUTTON_BOMB), 240);
  int reached = 0;
  for (int i = 0; i < world->enemy_count; i++) reached += world->enemies[i].last_hit != NEVER;
  return reached;
}

TEST(the_blast_does_more_to_one_place_and_the_cluster_reaches_more) {
  double blast = damage_done(bombing("blast", "", "x: 240, y: 360"), PRESS(BUTTON_BOMB), 240);
  assert_true(blast > 1.5 * damage_done(bombing("cluster", "", "x: 240, y: 360"), PRESS(BUTTON_BOMB), 240));
  assert_true(targets_reached("cluster") > 1.2 * targets_reached("blast"));
}

TEST(a_bomb_does_its_damage_for_each_second_that_it_lasts) {
  World *world = bombing("{ahead: 200, lasts: 2, damage: 30}", "", "x: 240, y: 360");
  assert_near(damage_done(world, PRESS(BUTTON_BOMB), 240), 60, 0.01);
}

TEST(a_bomb_swallows_the_bullets_inside_it_and_keeps_the_ship_safe) {
  World *world =
      bombing("{radius: 100, lasts: 2}",
              "radius: 99, guns: [{pattern: [fire: {speed: 0}]}, {pattern: [fire: {speed: 0}], at: [0, 460]}]",
              "x: 240, y: 100");
  assert_int_equal(count_events(world, PRESS(BUTTON_BOMB), 600, EVENT_PLAYER_DIED), 0);
  assert_int_equal(world->bullets.count, 1);
}

TEST(one_press_drops_one_bomb_and_none_falls_while_one_burns_or_when_none_is_left) {
  World *world = bombing("{lasts: 1}", "", "at: 99");
  assert_int_equal(count_events(world, PRESS(BUTTON_BOMB), 200, EVENT_BOMB_DROPPED), 1);
  world = bombing("{lasts: 1}", "", "at: 99");
  for (int tick = 0; tick < 200; tick += 2) {
    assert_int_equal(count_events(world, PRESS(BUTTON_BOMB), 1, EVENT_BOMB_DROPPED), tick == 0 || tick == 60);
    hold(world, IDLE, 1);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(guns_have_eight_levels_and_missiles_four_each_stronger_than_the_last),
      cmocka_unit_test(the_vulcan_is_best_against_a_row_of_targets),
      cmocka_unit_test(the_laser_is_best_against_one_far_ahead),
      cmocka_unit_test(the_beam_is_best_against_one_to_the_side),
      cmocka_unit_test(straight_missiles_are_best_ahead_and_homing_ones_to_the_side),
      cmocka_unit_test(the_beam_follows_a_moving_target_and_goes_out_on_release),
      cmocka_unit_test(neither_the_beam_nor_a_missile_gives_away_a_secret),
      cmocka_unit_test(shots_are_capped_in_number_so_getting_close_pays),
      cmocka_unit_test(a_tap_during_the_reload_is_not_lost),
      cmocka_unit_test(the_blast_does_more_to_one_place_and_the_cluster_reaches_more),
      cmocka_unit_test(a_bomb_does_its_damage_for_each_second_that_it_lasts),
      cmocka_unit_test(a_bomb_swallows_the_bullets_inside_it_and_keeps_the_ship_safe),
      cmocka_unit_test(one_press_drops_one_bomb_and_none_falls_while_one_burns_or_when_none_is_left),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
