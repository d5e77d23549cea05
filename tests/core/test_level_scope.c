// Which definition a name means: `like`, the stock, included files, and the files that a level carries.
#include <sys/stat.h>
#include <unistd.h>

#include "core/example_level.h"
#include "core/mistakes.h"
#include "load/level_file.h"
#include "support/check.h"
#include "support/levels.h"
#include "support/scratch.h"

static const EnemyType *enemy_of_wave(const Level *level, int wave) {
  return level_enemy(level, level->waves.items[wave].enemy);
}

// Two files, one of them in a folder, that each include a third by a different route.
static const char *write_diamond(void) {
  mkdir(scratch_path("sub"), S_IRWXU);
  scratch_write("base.yaml", "enemies: {base: {health: 7, path: straight}}");
  scratch_write("left.yaml", "include: base.yaml\nenemies: {left: {like: base, speed: 11}}");
  scratch_write("sub/right.yaml",
                "include: ../base.yaml\nenemies: {right: {like: left, guns: {pattern: {bulletml: gun.xml}}}}");
  scratch_write("sub/gun.xml", EXAMPLE_BULLETML);
  return scratch_write("diamond.yaml",
                       "include: [left.yaml, sub\\right.yaml, ./left.yaml]\nwaves: {enemy: right, y: 99}");
}

TEST(like_starts_from_a_definition_wherever_either_stands) {
  const Level *level = level_from_text("waves: [{enemy: c}, {enemy: a}]\n"
                                       "enemies:\n"
                                       "  c: {speed: 3, steer: {chase: 1}, like: b}\n"
                                       "  b: {like: a, health: 2}\n"
                                       "  a: {speed: 1, health: 1, radius: 31, path: hook}\n");
  const EnemyType *c = enemy_of_wave(level, 0), *a = enemy_of_wave(level, 1);
  assert_string_equal(c->name, "c");
  assert_true(c->behaviour.speed.low == 3 && c->health == 2 && c->radius == 31 &&
              c->behaviour.movement.kind == MOVE_STEER);
  assert_true(a->behaviour.speed.low == 1 && a->health == 1 && a->behaviour.movement.kind == MOVE_PATH);
}

TEST(moods_taken_over_by_like_watch_the_new_enemys_parts) {
  const Level *level =
      level_from_text("enemies:\n"
                      "  a: {parts: {p: &p {enemy: dart}}, moods: {m: {exit: {parts_lost: P}, next: M}}}\n"
                      "  b: {like: a, parts: {o: *p, p: *p}}\n"
                      "  c: {like: b}\n"
                      "waves: [{enemy: a}, {enemy: b}, {enemy: c}]\n");
  for (int i = 0; i < 3; i++) assert_int_equal(enemy_of_wave(level, i)->moods.items[0].exit.lost_mask, i ? 2 : 1);
}

TEST(a_levels_definition_hides_a_stock_one_except_from_the_stock) {
  const Level *level = level_from_text("paths: {hook: [[0, 77]]}\n"
                                       "enemies: {DART: {radius: 99, path: hook}, mine: {like: dart}}\n"
                                       "waves: [{enemy: dart}, {enemy: mine}, {enemy: ace}]\n");
  assert_true(enemy_of_wave(level, 0)->radius == 99 && enemy_of_wave(level, 1)->radius == 99);
  assert_true(enemy_of_wave(level, 2)->radius < 99); // the stock ace is like the stock dart
  assert_near(level_path(level, enemy_of_wave(level, 0)->behaviour.movement.path)->length, 77, 0);
  level = level_from_text("paths: {hook: [[0, 77]]}\nwaves: {enemy: dart}");
  assert_true(level_path(level, enemy_of_wave(level, 0)->behaviour.movement.path)->length > 77);
}

TEST(a_definition_like_its_own_name_adjusts_the_stock_one) {
  const Level *level = level_from_text("enemies: {tank: {like: tank, health: 99}}\nwaves: {enemy: tank}");
  assert_true(enemy_of_wave(level, 0)->health == 99 && enemy_of_wave(level, 0)->layer == LAYER_GROUND);
}

TEST(a_file_reached_by_several_routes_is_included_once) {
  const EnemyType *right = enemy_of_wave(level_from_path(write_diamond()), 0);
  assert_true(right->health == 7 && right->behaviour.speed.low == 11);
}

TEST(mistakes_in_an_included_file_are_reported_there) {
  scratch_write("level.yaml", "include: [other.yaml, mine.yaml]");
  scratch_write("other.yaml", "enemies:\n  twin: {}");
  assert_each_mistake(
      "mine.yaml", "level.yaml",
      MISTAKES({"enemies: {^Twin: {}}", {"other.yaml on line 2; rename one of them"}},
               {"include: ^level.yaml", {"level.yaml' includes itself, directly or through other files"}},
               {"include: ^./mine.yaml", {"includes itself"}},
               {"^waves: []", {"unknown key 'waves' in an included file, which holds only definitions"}},
               {"enemies:\n^\ta: {}", {"a tab is used for indentation"}}));
}

TEST(a_file_that_cannot_be_read_is_reported_where_it_is_named) {
  scratch_write("foes.yaml", "");
  assert_level_mistakes(
      {"include: ^Foes.yml", {"No such file or directory; did you mean 'foes.yaml'?"}},
      {"include: ^foes", {"did you mean 'foes.yaml'?"}},
      {"include: [^gone.yaml, ^.]\nwaves: {enemy: theirs, at: ^-1}", {"cannot read", "it is a folder", "'at' must be"}},
      {"include: [^/tmp/a.yaml, ^C:\\a.yaml]", {"is an absolute path", "is an absolute path"}},
      {"include: ^{a: b}", {"'include' needs the name of a file, not a map"}},
      {"patterns: {a: {bulletml: ^gone.xml}}", {"cannot read"}});
  assert_contains(printed_errors(errors_of(scratch_path("gone.yaml"))),
                  "gone.yaml: error: cannot read this file: No such");
  assert_int_equal(mkfifo(scratch_path("pipe.yaml"), S_IRUSR), 0);
  assert_contains(printed_errors(errors_of(scratch_path("pipe.yaml"))), "it is not an ordinary file");
}

TEST(errors_are_grouped_by_file) {
  scratch_write("mine.yaml", "enemies: {a: {speed: -1}, a: {}}");
  const Diagnostics *found = errors_of(scratch_write("level.yaml", "include: mine.yaml\nname: a\nname: b\nscroll: -1"));
  assert_int_equal(found->errors.count, 4);
  for (int i = 0; i < 4; i++) assert_contains(found->errors.items[i].path, i < 2 ? "level.yaml" : "mine.yaml");
}

static void assert_loads_from_its_own_files(const char *path) {
  const Level *original = level_from_path(path);
  int deleted = 0;
  for (int i = 0; i < original->files.count; i++) {
    const char *name = original->files.items[i].name;
    if (strstr(name, "level/") == name)
      deleted += unlink(scratch_path(name + strlen("level/"))) == 0;
    else
      assert_ptr_equal(strstr(name, "stock/"), name);
  }
  assert_true(deleted > 0);
  Diagnostics diagnostics = {0};
  Level *carried = level_load_carried(original->file_name, &original->files, NULL, PROJECT_FOLDER, &diagnostics);
  assert_string_equal(printed_errors(&diagnostics), "");
  assert_true(level_fingerprint(carried, 20) == level_fingerprint(original, 20));
  assert_int_equal(carried->files.count, original->files.count);
  level_free(carried);
}

TEST(a_level_loads_again_from_the_files_that_it_carries) {
  assert_loads_from_its_own_files(example_level_write());
  assert_loads_from_its_own_files(write_diamond());
  assert_loads_from_its_own_files(scratch_write("alone.xml", EXAMPLE_BULLETML));
}

TEST(a_carried_level_needs_no_stock_or_art_on_disk) {
  const Level *original = level_from_text("waves: {enemy: wasp}");
  Diagnostics diagnostics = {0};
  Level *carried =
      level_load_carried(original->file_name, &original->files, NULL, scratch_path("nowhere"), &diagnostics);
  assert_non_null(carried);
  assert_true(level_fingerprint(carried, 5) == level_fingerprint(original, 5));
  level_free(carried);
}

static void assert_carried_error(const LevelFiles *files, const char *error) {
  Diagnostics diagnostics = {0};
  assert_null(level_load_carried("level.yaml", files, NULL, PROJECT_FOLDER, &diagnostics));
  assert_contains(printed_errors(&diagnostics), error);
  diagnostics_free(&diagnostics);
}

TEST(carried_files_that_lack_something_are_refused) {
  LevelFile files[] = {{"stock/rules.yaml", "scroll: 1", 9}, {"level/level.yaml", "waves: []", 9}};
  assert_carried_error(&(LevelFiles){files, 1}, "level/level.yaml: error: the replay does not carry this file");
  assert_carried_error(&(LevelFiles){files, 2}, "error: the rules need 'ground' and 'music'");
}

TEST(second_names_for_a_file_do_not_count_against_a_carried_level) {
  scratch_write("common.yaml", "enemies: {foe: {}}");
  const char *names = "";
  for (int i = 0; i < 300; i++) names = TEXT("%s%scommon.yaml, ", names, repeated_text("./", i));
  assert_loads_from_its_own_files(scratch_write("many.yaml", TEXT("include: [%s]\nwaves: {enemy: foe}", names)));
}

TEST(a_level_cannot_carry_off_a_file_that_holds_no_definitions) {
  mkdir(scratch_path("sub"), S_IRWXU);
  const char *path = scratch_write("sub/nosy.yaml", "include: ../notes\nwaves: []");
  scratch_write("notes", "diary: private");
  errors_of(path);
  scratch_write("notes", "# private");
  const LevelFiles *files = &level_from_path(path)->files;
  assert_string_equal(files->items[files->count - 1].name, "level/../notes");
  assert_int_equal(files->items[files->count - 1].length, 0);
}

TEST(a_carried_level_never_takes_rules_from_the_disk) {
  const Level *original = level_from_path(example_level_write());
  for (int gone = 0; gone < original->files.count; gone++) {
    LevelFiles files = {0};
    for (int i = 0; i < original->files.count; i++)
      if (i != gone) LIST_PUSH(scratch_arena(), files, original->files.items[i]);
    Diagnostics diagnostics = {0};
    assert_null(level_load_carried(original->file_name, &files, scratch_path(""), PROJECT_FOLDER, &diagnostics));
    assert_contains(printed_errors(&diagnostics), "the replay does not carry this file");
    diagnostics_free(&diagnostics);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(like_starts_from_a_definition_wherever_either_stands),
      cmocka_unit_test(moods_taken_over_by_like_watch_the_new_enemys_parts),
      cmocka_unit_test(a_levels_definition_hides_a_stock_one_except_from_the_stock),
      cmocka_unit_test(a_definition_like_its_own_name_adjusts_the_stock_one),
      cmocka_unit_test(a_file_reached_by_several_routes_is_included_once),
      cmocka_unit_test(mistakes_in_an_included_file_are_reported_there),
      cmocka_unit_test(a_file_that_cannot_be_read_is_reported_where_it_is_named),
      cmocka_unit_test(errors_are_grouped_by_file),
      cmocka_unit_test(a_level_loads_again_from_the_files_that_it_carries),
      cmocka_unit_test(a_carried_level_needs_no_stock_or_art_on_disk),
      cmocka_unit_test(carried_files_that_lack_something_are_refused),
      cmocka_unit_test(second_names_for_a_file_do_not_count_against_a_carried_level),
      cmocka_unit_test(a_level_cannot_carry_off_a_file_that_holds_no_definitions),
      cmocka_unit_test(a_carried_level_never_takes_rules_from_the_disk),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
