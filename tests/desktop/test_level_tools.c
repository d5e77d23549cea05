// The commands for those who make levels: new, map, schema, the warnings of check, and campaigns and art of one's own.
#include <SDL_image.h>

#include "desktop/sample_levels.h"
#include "desktop/shell.h"
#include "support/check.h"

static Outcome squall(const char *arguments) { return shell("env -u DISPLAY \"$SQUALL\" %s", arguments); }

static const char *warnings_of(const char *level) {
  scratch_write("w.yaml", level);
  Outcome outcome = squall("check w.yaml");
  assert_int_equal(outcome.status, 0);
  return outcome.errors;
}

static const char *errors_of(const char *level) {
  scratch_write("e.yaml", level);
  Outcome outcome = squall("check e.yaml");
  assert_int_equal(outcome.status, 1);
  return outcome.errors;
}

TEST(new_writes_a_level_that_is_clean_and_can_be_cleared_with_its_schema_beside_it) {
  assert_int_equal(squall("new fresh.yaml").status, 0);
  assert_string_equal(squall("check fresh.yaml").errors, "");
  assert_contains(squall("autoplay fresh.yaml").out, "cleared yes");
  assert_contains(scratch_read(scratch_path("fresh.yaml"), NULL), "$schema=squall.schema.json");
  assert_string_equal(scratch_read(scratch_path("squall.schema.json"), NULL),
                      scratch_read(PROJECT_FOLDER "/levels/squall.schema.json", NULL));
}

TEST(new_never_writes_over_a_file) {
  scratch_write("mine.yaml", "precious");
  Outcome outcome = squall("new mine.yaml");
  assert_int_equal(outcome.status, 1);
  assert_contains(outcome.errors, "already there");
  assert_string_equal(scratch_read(scratch_path("mine.yaml"), NULL), "precious");
}

TEST(the_shipped_levels_have_no_warnings) {
  Outcome outcome = squall("check '" PROJECT_FOLDER "'/levels/*.yaml '" PROJECT_FOLDER "'/levels/examples/*.yaml");
  assert_string_equal(outcome.errors, "");
  assert_int_equal(outcome.status, 0);
}

TEST(check_warns_of_an_unused_definition) {
  assert_contains(warnings_of("paths:\n  spare: [[0, 9]]\nwaves: [enemy: dart]\n"),
                  "w.yaml:2:3: warning: nothing uses the path 'spare'");
  assert_contains(warnings_of("enemies: {spare: {like: dart}}\nwaves: [enemy: dart]\n"),
                  "nothing uses the enemy 'spare'");
  assert_string_equal(
      warnings_of("enemies: {a: &a {speed: 9}, b: {speed: 99}, c: {<<: *a, like: b}}\nwaves: [enemy: c]\n"), "");
  assert_string_equal(warnings_of("paths: {for_others: [[0, 9]]}\n"), "");
}

TEST(check_warns_of_an_enemy_that_never_comes_into_view) {
  assert_contains(warnings_of("waves:\n  - {enemy: dart}\n  - {enemy: dart, path: [[0, -200]]}\n"),
                  "w.yaml:3:5: warning: no 'dart' of this wave ever comes into view");
  assert_contains(warnings_of("waves: [{enemy: tank, x: 900}]\n"), "no 'tank' of this wave");
  assert_contains(warnings_of("scroll: 0\nwaves: [{enemy: bat}]\n"), "no 'bat' of this wave");
  assert_string_equal(warnings_of("waves: [{enemy: dart, x: -300, y: 90, path: [[500, 0]]}, {enemy: flak, x: -30}]\n"),
                      "");
}

TEST(check_warns_of_a_wave_that_can_never_start) {
  const char *warnings = warnings_of(
      "cues: [{at: 2, scroll: 0}]\nwaves:\n  - {enemy: tank, place: [100, -900]}\n  - {after: 1, enemy: dart}\n");
  assert_contains(warnings, "w.yaml:3:5: warning: this wave can never start: the ground never scrolls that far");
  assert_contains(warnings, "w.yaml:4:5: warning: this wave can never start: it comes 'after' a wave that never does");
  assert_contains(warnings_of("waves: [{at: 9, enemy: dart}, {after: 5, until: 10, enemy: dart}]\n"),
                  "this wave spawns nothing");
  assert_string_equal(warnings_of("waves: [{at: 900, enemy: dart}, {after: 1, wait_for: clear, enemy: dart}]\n"), "");
}

static long count_pixels_unlike(const char *one_name, const char *other_name) {
  SDL_Surface *one = IMG_Load(scratch_path(one_name)), *other = IMG_Load(scratch_path(other_name));
  assert_true(one && other && one->w == other->w && one->h == other->h);
  long unlike = 0;
  for (long i = 0; i < (long)one->pitch * one->h; i += one->format->BytesPerPixel)
    unlike += ((Uint8 *)one->pixels)[i] != ((Uint8 *)other->pixels)[i];
  SDL_FreeSurface(one);
  SDL_FreeSurface(other);
  return unlike;
}

TEST(the_map_shows_where_enemies_fly) {
  scratch_write("m.yaml", "waves: [{at: 4, enemy: dart, x: 100, path: straight, count: 3}]\n");
  assert_int_equal(squall("map m.yaml -o left.png").status, 0);
  assert_int_equal(squall("map m.yaml -o again.png").status, 0);
  scratch_write("m.yaml", "waves: [{at: 4, enemy: dart, x: 400, path: straight, count: 3}]\n");
  assert_int_equal(squall("map m.yaml -o right.png").status, 0);
  assert_int_equal(count_pixels_unlike("left.png", "again.png"), 0);
  assert_true(count_pixels_unlike("left.png", "right.png") > 2000);
  assert_int_equal(squall("map missing.yaml -o none.png").status, 1);
}

TEST(several_levels_make_a_campaign_that_carries_the_score) {
  scratch_write("one.yaml", BRIEF_LEVEL);
  scratch_write("tour.yaml", "stages: [one.yaml, one.yaml, one.yaml]\n");
  const char *played = squall("autoplay tour.yaml --record tour.squall").out,
             *verified = squall("verify tour.squall").out;
  assert_contains(played, "cleared yes");
  assert_contains(played, verified);
  assert_in_range(strtol(verified + strlen("score "), NULL, 10), 3 * 7000, 3 * 7400);
  scratch_write("two.yaml", BROKEN_LEVEL);
  assert_contains(errors_of("stages: [one.yaml, two.yaml]\n"), "two.yaml:2:");
}

TEST(a_level_brings_its_own_art_and_its_replay_outlives_it) {
  assert_int_equal(
      shell("mkdir art && cd '" PROJECT_FOLDER
            "/assets' && cp sprites/glow.png sounds/orb.wav music/clear.ogg ground/coast/05.jpg \"$OLDPWD/art\"")
          .status,
      0);
  assert_string_equal(
      warnings_of(
          "ground: art/05.jpg\nmusic: art/clear.ogg\n"
          "enemies: {e: {sprite: {file: art/glow.png, frames: 4}, speed: 300, path: straight, guns: [{pattern: aimed, sound: art/orb.wav}]}}\n"
          "waves: [enemy: e]\n"),
      "");
  assert_int_equal(squall("autoplay w.yaml --record art.squall").status, 0);
  assert_int_equal(squall("snapshot art.squall --at 0.5 -o with.png").status, 0);
  assert_contains(errors_of("enemies: {e: {sprite: {file: art/glow.png, frames: 5}}}\n"),
                  "does not divide into 5 frames");
  assert_contains(errors_of("enemies: {e: {sprite: art/05.jpg}}\n"), "is not a PNG picture");
  assert_contains(errors_of("music: art/glow.png\n"), "is not a WAV or Ogg Vorbis file");
  assert_int_equal(shell("head -c 500 art/glow.png > art/cut.png").status, 0);
  assert_contains(errors_of("ground: art/cut.png\n"), "is cut off");

  assert_int_equal(shell("rm -r art").status, 0);
  assert_contains(errors_of("ground: art/05.jpg\n"), "e.yaml:1:9: error: cannot read 'art/05.jpg'");
  assert_int_equal(squall("verify art.squall").status, 0);
  assert_int_equal(squall("snapshot art.squall --at 0.5 -o without.png").status, 0);
  assert_true(count_pixels_unlike("with.png", "without.png") > 500000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(new_writes_a_level_that_is_clean_and_can_be_cleared_with_its_schema_beside_it),
      cmocka_unit_test(new_never_writes_over_a_file),
      cmocka_unit_test(the_shipped_levels_have_no_warnings),
      cmocka_unit_test(check_warns_of_an_unused_definition),
      cmocka_unit_test(check_warns_of_an_enemy_that_never_comes_into_view),
      cmocka_unit_test(check_warns_of_a_wave_that_can_never_start),
      cmocka_unit_test(the_map_shows_where_enemies_fly),
      cmocka_unit_test(several_levels_make_a_campaign_that_carries_the_score),
      cmocka_unit_test(a_level_brings_its_own_art_and_its_replay_outlives_it),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
