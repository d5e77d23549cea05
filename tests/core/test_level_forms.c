// What a level's text means, and the many ways of writing the same level.
#include "base/text.h"
#include "core/example_level.h"
#include "load/campaign.h"
#include "motion/patrol.h"
#include "motion/steer.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

static const char PLAIN[] =
    "name: Café\n"
    "enemies:\n"
    "  ёж: {sprite: kite, layer: air, path: [[0, 200], [50.5, 300]], guns: [{pattern: aimed}]}\n"
    "waves:\n"
    "  - {enemy: ёж, count: 3, every: 0.5..1.5, mirror: true}\n"
    "  - {enemy: dart, count: 3, every: 0.5..1.5}\n";

// `text` with every `old` replaced.
static const char *with(const char *text, const char *old, const char *replacement) {
  const char *found = strstr(text, old);
  assert_non_null(found);
  const char *rest = found + strlen(old);
  return arena_format(scratch_arena(), "%.*s%s%s", (int)(found - text), text, replacement,
                      strstr(rest, old) ? with(rest, old, replacement) : rest);
}

static uint64_t fingerprint(const char *path) { return level_fingerprint(level_from_path(path), 3); }

static bool is_the_plain_level(const char *text) {
  uint64_t plain = fingerprint(scratch_write("level.yaml", PLAIN));
  return fingerprint(scratch_write("level.yaml", text)) == plain;
}

#define assert_same_with(old, replacement) assert_true(is_the_plain_level(with(PLAIN, old, replacement)))

// Enough for text of one and two bytes a character.
static const char *write_utf16(const char *name, const char *text, bool is_big_endian) {
  LIST(unsigned char) bytes = {0};
  for (unsigned character = 0xfeff; character;) {
    LIST_PUSH(scratch_arena(), bytes, (unsigned char)(is_big_endian ? character >> 8 : character));
    LIST_PUSH(scratch_arena(), bytes, (unsigned char)(is_big_endian ? character : character >> 8));
    character = text_next(&text);
  }
  return scratch_write_bytes(name, bytes.items, (size_t)bytes.count);
}

TEST(a_real_change_makes_another_level) {
  assert_false(is_the_plain_level(with(PLAIN, "50.5", "50.6")));
  assert_false(is_the_plain_level(with(PLAIN, "true", "false")));
  assert_false(is_the_plain_level(with(PLAIN, "1.5}", "1.6}")));
}

TEST(keys_and_names_ignore_letter_case) {
  assert_same_with("waves", "WAVES");
  assert_same_with("enemy: dart", "Enemy: DART");
  assert_same_with("enemy: ёж", "enemy: ЁЖ");
  assert_same_with("kite, layer: air", "Kite, layer: AIR");
  assert_same_with("true", "True");
}

TEST(line_endings_comments_and_blank_lines_change_nothing) {
  assert_same_with("\n", "\r\n");
  assert_same_with("\n", "\r");
  assert_same_with("\n", " \t# a note: {\n\n\t\n\t# another\n");
  assert_same_with("1.5}\n", "1.5}");
  assert_same_with("name", "---\nname");
  assert_same_with("1.5}\n", "1.5}\n---\n");
}

TEST(a_byte_order_mark_and_utf16_change_nothing) {
  assert_same_with("name", "\xef\xbb\xbfname");
  uint64_t plain = fingerprint(scratch_write("level.yaml", PLAIN));
  assert_true(fingerprint(write_utf16("level.yaml", with(PLAIN, "\n", "\r\n"), false)) == plain);
  assert_true(fingerprint(write_utf16("level.yaml", PLAIN, true)) == plain);
}

TEST(bulletml_saved_again_as_utf16_needs_no_new_declaration) {
  uint64_t plain = fingerprint(scratch_write("spiral.xml", EXAMPLE_BULLETML));
  assert_true(fingerprint(write_utf16("spiral.xml", EXAMPLE_BULLETML, false)) == plain);
}

TEST(numbers_and_ranges_have_many_spellings) {
  assert_same_with("count: 3", "count: \"3\"");
  assert_same_with("count: 3", "count: +3.0");
  assert_same_with("count: 3", "count: !!int 3");
  assert_same_with("0.5..1.5", "0.5 .. 1.5");
  assert_same_with("0.5..1.5", "' .50..15e-1 '");
  assert_same_with("true", "yes");
}

TEST(layout_order_shorthand_and_stated_defaults_change_nothing) {
  assert_same_with("{enemy: dart, count: 3, every: 0.5..1.5}", "every: 0.5..1.5\n    count: 3\n    enemy: dart");
  assert_same_with("[{pattern: aimed}]", "aimed");
  assert_same_with("[[0, 200], [50.5, 300]]", "{points: [[0, 200], [50.5, 300]], end: exit}");
  assert_same_with("enemy: dart", "enemy: dart, at: 0, x: 40..440, mirror: false");
  assert_same_with("waves:", "walls:\ncues: null\npaths: ~\ninclude: []\nwaves:");
}

TEST(anchors_and_merges_stand_for_what_they_name) {
  assert_true(is_the_plain_level(with(with(PLAIN, "0.5..1.5,", "&gap 0.5..1.5,"), "0.5..1.5}", "*gap}")));
  const char *anchored = with(PLAIN, "{enemy: ёж", "&first {enemy: ёж"),
             *second = "enemy: dart, count: 3, every: 0.5..1.5";
  assert_true(is_the_plain_level(with(anchored, second, "enemy: dart, <<: *first, MIRROR: no")));
  assert_true(is_the_plain_level(with(anchored, second, "<<: [{enemy: dart, mirror: no}, *first]")));
}

TEST(merged_moods_keep_their_order) {
  const EnemyType *b = level_enemy(level_from_text("enemies:\n"
                                                   "  a: {moods: &both {one: {}, two: {}}}\n"
                                                   "  b: {moods: {<<: *both, three: {}, one: {speed: 7}}}\n"
                                                   "waves: {enemy: b}\n"),
                                   2);
  assert_int_equal(b->moods.count, 3);
  assert_string_equal(b->moods.items[0].name, "one");
  assert_near(b->moods.items[0].behaviour.speed.low, 7, 0);
  assert_string_equal(b->moods.items[2].name, "three");
}

TEST(what_is_left_out_has_its_default) {
  const Level *level = level_from_text("enemies: {a: }\nwaves: [{enemy: a}, {enemy: a, until: 9}]");
  const Wave *wave = level->waves.items;
  const EnemyType *enemy = level_enemy(level, wave->enemy);
  assert_true(wave->timing.at.high == 0 && wave->count.low == 1 && wave->count.high == 1 && wave->every.low == 1);
  assert_true(wave->x.low == 40 && wave->x.high == 440 && !wave->names_y && !range_is_set(wave[1].count));
  assert_true(enemy->behaviour.speed.low == 120 && enemy->health == 1 && enemy->radius == 14);
  assert_true(enemy->layer == LAYER_AIR && enemy->behaviour.movement.kind == MOVE_NONE);
  assert_true(enemy->behaviour.sprite && level->ground && level->music);
  assert_string_equal(level->name, "level");
}

TEST(the_example_level_says_what_is_written) {
  const Level *level = level_from_path(example_level_write());
  const Wave *waves = level->waves.items;
  assert_string_equal(level->name, "Example");
  assert_int_equal(level->waves.count, 4);
  assert_near(level->walls.items[0].y, -900, 0);
  assert_true(waves[1].timing.after.low == 7 && waves[1].together && waves[1].mirror && waves[2].until.low == 40);
  assert_at(waves[3].place, 120, -860, 0);

  const Behaviour *dart = &level_enemy(level, waves[0].enemy)->behaviour;
  assert_near(dart->speed.low, 150, 0);
  assert_near(level_path(level, dart->movement.path)->length, 541.421, 0.001);
  const SteerOrders *steer = &level_enemy(level, waves[2].enemy)->behaviour.movement.steer;
  assert_true(steer->chase == 5 && steer->avoid_shots == 8 && steer->sensor == 90 && steer->idle == IDLE_WANDER);
  const Behaviour *tank = &level_enemy(level, waves[3].enemy)->behaviour;
  assert_true(tank->movement.patrol.start == PATROL_DOWN && tank->guns.items[0].every.low == 2);
}

TEST(a_campaign_lists_its_levels_beside_itself_and_needs_one) {
  Diagnostics diagnostics = {0};
  PathList stages = {0};
  assert_true(campaign_load(scratch_arena(), scratch_write("campaign.yaml", "stages: [a.yaml, b.yaml]"), &stages,
                            &diagnostics));
  assert_string_equal(stages.items[1], scratch_path("b.yaml"));
  assert_false(campaign_load(scratch_arena(), scratch_write("campaign.yaml", "stages: []"), &stages, &diagnostics));
  assert_contains(diagnostics.errors.items[0].message, "a campaign needs at least one level");
  diagnostics_free(&diagnostics);
}

TEST(only_the_start_of_the_stock_ground_has_a_runway) {
  assert_true(level_has_runway(level_from_text("waves: []")));
  assert_true(level_has_runway(level_from_text("ground: coast")));
  assert_false(level_has_runway(level_from_text("ground: city")));
  assert_false(level_has_runway(level_from_text("start: -900")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_real_change_makes_another_level),
      cmocka_unit_test(keys_and_names_ignore_letter_case),
      cmocka_unit_test(line_endings_comments_and_blank_lines_change_nothing),
      cmocka_unit_test(a_byte_order_mark_and_utf16_change_nothing),
      cmocka_unit_test(bulletml_saved_again_as_utf16_needs_no_new_declaration),
      cmocka_unit_test(numbers_and_ranges_have_many_spellings),
      cmocka_unit_test(layout_order_shorthand_and_stated_defaults_change_nothing),
      cmocka_unit_test(anchors_and_merges_stand_for_what_they_name),
      cmocka_unit_test(merged_moods_keep_their_order),
      cmocka_unit_test(what_is_left_out_has_its_default),
      cmocka_unit_test(the_example_level_says_what_is_written),
      cmocka_unit_test(a_campaign_lists_its_levels_beside_itself_and_needs_one),
      cmocka_unit_test(only_the_start_of_the_stock_ground_has_a_runway),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
