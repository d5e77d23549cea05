// Good YAML that is not a good level. Each ^ marks where an error must point.
#include "core/mistakes.h"
#include "support/check.h"

TEST(an_unknown_key_gets_the_nearest_key_or_the_place_where_it_belongs) {
  assert_level_mistakes({"waves: [{enemy: dart, ^cuont: 3}]", {"unknown key 'cuont' in a wave; did you mean 'count'?"}},
                        {"waves: [{enemy: dart, ^wait for: clear}]", {"did you mean 'wait_for'?"}},
                        {"enemies: {a: {^hp: 3, ^image: dart}}", {"did you mean 'health'?", "did you mean 'sprite'?"}},
                        {"enemies: {a: {^chase: 5}}", {"unknown key 'chase' in an enemy; it belongs inside 'steer'"}},
                        {"enemies: {a: {^pattern: aimed}}", {"it belongs inside a '- ' item of 'guns'"}},
                        {"^lives: 5", {"it belongs inside 'ship' in 'rules'"}},
                        {"patterns:\n  a:\n    - fire:\n      ^speed: 100\n", {"it belongs inside 'fire'"}},
                        {"paths: {a: {points: [[0, 1]], ^colour: red}}",
                         {"unknown key 'colour' in a path; its keys are points, curve, end"}});
}

TEST(an_unknown_name_gets_the_nearest_name) {
  assert_level_mistakes(
      {"waves: [{enemy: ^Drat, path: ^hok}]",
       {"unknown enemy 'Drat'; did you mean 'dart'?", "unknown path 'hok'; did you mean 'hook'?"}},
      {"{enemies: {zeppelin: {}}, waves: [{enemy: ^zepelin}]}", {"did you mean 'zeppelin'?"}},
      {"waves: [{enemy: ^zeppelin}]", {"unknown enemy 'zeppelin'; define it under 'enemies:'"}},
      {"waves: [{enemy: ^figure_eight}]", {"that is the name of a path"}},
      {"waves: [{enemy: dart, wait_for: ^clera}]", {"did you mean 'clear'?"}},
      {"enemies: {a: {like: ^drat, guns: ^aimd, drops: ^medla}}", {"'dart'?", "'aimed'?", "'medal'?"}},
      {"enemies: {a: {guns: ^none}}", {"leave the key out or give an empty list"}},
      {"patterns: {a: [fire: {bullet: ^nedle}]}", {"unknown bullet 'nedle'; did you mean 'needle'?"}});
}

TEST(a_missing_asset_gets_the_nearest_that_there_is) {
  assert_level_mistakes(
      {"{ground: ^caost, music: ^boss.ogg}",
       {"unknown ground 'caost'; did you mean 'coast'?", "unknown music 'boss.ogg'; did you mean 'boss'?"}},
      {"enemies: {a: {sprite: ^dart.png}}", {"unknown sprite 'dart.png'; did you mean 'dart'?"}},
      {"enemies: {a: {sprite: ^../icon}}", {"unknown sprite '../icon'"}},
      {"enemies: {a: {moods: {b: {sound: ^xylophone}}}}",
       {"unknown sound 'xylophone'; the names are those in assets/sounds/"}});
}

TEST(a_mistyped_number_gets_its_right_spelling) {
  assert_level_mistakes(
      {"waves: [{enemy: dart, every: ^0,5}]", {"'0,5' has a decimal comma; write '0.5'"}},
      {"waves: [{every: ^0,5..1,5, enemy: dart}]", {"write '0.5..1.5'"}},
      {"scroll: ^4,5", {"has a decimal comma; write '4.5'"}},
      {"waves: [{enemy: dart, count: ^1,000}]", {"thousands with no separator"}},
      {"waves: [{enemy: dart, count: ^1_000, y: ^1\u00a0000}]", {"write '1000'", "has a no-break space; write '1000'"}},
      {"waves: [{enemy: dart, x: ^−5, y: ^–5}]",
       {"has a typographic minus; write '-5'", "has a dash for its minus; write '-5'"}},
      {"waves: [{enemy: dart, at: ^2s, every: ^1s..2s, until: ^9 seconds}]",
       {"needs no unit; write '2'", "write '1..2'", "write '9'"}},
      {"waves: [{enemy: dart, at: ^500ms, x: ^10px}]", {"times are plain seconds; write '0.5'", "write '10'"}},
      {"rules: {ship: {ramming: ^50%, speed: ^50%}}",
       {"this is a fraction; write '0.5'", "'speed' needs a number, not '50%'"}},
      {"waves: [{enemy: dart, x: ^random}]", {"'x' needs a number or a range such as 1..2, not 'random'"}},
      {"scroll: ^.nan", {"'scroll' needs a number, not '.nan'"}});
}

TEST(a_mistyped_range_gets_its_right_spelling) {
  assert_level_mistakes(
      {"waves: [{enemy: dart, x: ^60-420, y: ^-60--20}]",
       {"a range has two dots; write '60..420'", "'y' needs a number or a range"}},
      {"waves: [{enemy: dart, x: ^60...420, y: ^1…2, at: ^1 to 2}]",
       {"has three dots", "write '1..2'", "write '1..2'"}},
      {"waves: [{enemy: dart, x: ^60, 420}]", {"has a comma, and a range has two dots; write '60..420'"}},
      {"waves: [{enemy: dart, x: ^[60, 420]}]", {"'x' takes a range, not a list; write '60..420'"}},
      {"waves: [{enemy: dart, x: ^420..60}]", {"this range runs backwards; write '60..420'"}},
      {"scroll: ^1..2", {"'scroll' takes one number, not a range"}},
      {"scroll: ^1-2", {"'scroll' needs a number, not '1-2'"}});
}

TEST(a_value_out_of_range_is_told_the_range) {
  assert_level_mistakes(
      {"waves: [{enemy: dart, at: ^-1}]", {"'at' must be from 0 to 36000, not -1"}},
      {"waves: [{enemy: dart, speed: ^5..1e999}]", {"'speed' must be from 0 to 100000, not 5..1e999"}},
      {"waves: [{enemy: dart, count: ^2.5}]", {"'count' must be a whole number, not 2.5"}},
      {"walls: [[0, 0, ^0, ^-20]]", {"'width' must be from 1 to", "'height' must be from 1 to"}});
}

TEST(a_wrong_word_is_told_the_choices) {
  assert_level_mistakes(
      {"enemies: {a: {layer: ^gound}}", {"'layer' must be air, ground or water, not 'gound'; did you mean 'ground'?"}},
      {"waves: [{enemy: dart, mirror: ^ture}]", {"'mirror' must be true or false, not 'ture'; did you mean 'true'?"}},
      {"waves: [{enemy: dart, formation: ^circle}]", {"must be line, v, column or ring, not 'circle'"}},
      {"cues: [{pan: ^plyer}]", {"'pan' needs a number or player, not 'plyer'; did you mean 'player'?"}},
      {"patterns: {a: [fire: {aim: ^down}]}", {"'aim' needs a number, player, heading or previous, not 'down'"}},
      {"patterns: {a: [fire: {count: {^esay: 1}}]}",
       {"must be easy, normal, hard or insane, not 'esay'; did you mean 'easy'?"}},
      {"patterns: {a: [repeat: {times: ^forevr, do: [wait: 1]}]}", {"did you mean 'forever'?"}});
}

TEST(a_value_of_the_wrong_shape_is_told_the_right_one) {
  assert_level_mistakes(
      {"^- {enemy: dart}", {"a level is written as 'key: value' pairs, but this is a list"}},
      {"waves: [^dart]", {"a wave is written as 'key: value' pairs, but this is just 'dart'"}},
      {"waves: [{enemy: ^[dart, kite]}]", {"'enemy' needs a name, not a list"}},
      {"name: ^{a: 1}", {"'name' needs text, not a map"}}, {"scroll:^\n", {"'scroll' has no value; it needs a number"}},
      {"waves: [^{at: 1}]", {"a wave needs 'enemy'"}},
      {"waves: [{enemy: tank, place: ^120, -860}]", {"'place' needs [x, y] here, in square brackets"}},
      {"waves: [{enemy: tank, place: ^[120 -860]}]", {"this has 1 value; is a comma missing?"}},
      {"waves: [{enemy: tank, place: ^[120,5, -860]}]", {"this has 3 values; decimals take a point, not a comma"}},
      {"walls: [^[0, -900, 480]]", {"'walls' needs [x, y, width, height] here, but this has 3 values"}},
      {"walls: ^[0, -900, 480, 20]", {"each item in brackets of its own, as in [[0, -900, 480, 20]]"}},
      {"paths: {a: ^[0, 200]}", {"each item in brackets of its own"}},
      {"paths: {a: ^[]}", {"a path needs at least one point"}},
      {"enemies: {a: ^dart}", {"to start from another enemy, write {like: dart}"}});
}

TEST(the_keys_of_a_wave_must_agree) {
  assert_level_mistakes(
      {"waves: [{enemy: dart, at: 1, ^after: 2}]", {"'at' and 'after' both say when it starts; keep one of them"}},
      {"waves: [{enemy: tank, place: [0, 0], ^x: 1, ^y: 1}]", {"'place' and 'x' both say", "'place' and 'y' both say"}},
      {"waves: [{enemy: dart, at: 5, until: ^5}]", {"'until' is not later than 'at'"}});
}

TEST(an_enemy_or_a_mood_has_one_movement) {
  assert_level_mistakes(
      {"enemies: {a: {path: hook, ^steer: {chase: 1}}}", {"two movements, 'path' and 'steer'; keep one"}},
      {"enemies: {a: {moods: {b: {swoop: {}, ^warp: {}, ^hold: screen}}}}",
       {"'swoop' and 'warp'", "'swoop' and 'hold'"}});
}

TEST(a_mood_must_lead_somewhere) {
  assert_level_mistakes(
      {"enemies: {a: {moods: {b: {for: 1, next: ^atack}, attack: {}}}}",
       {"this enemy has no mood 'atack'; did you mean 'attack'?"}},
      {"enemies: {a: {moods: {b: {^when: {player_within: 9}}}}}",
       {"leads nowhere when its condition is met; add 'next'"}},
      {"enemies: {a: {moods: {b: {^exit: {health_below: 0.5}}}}}", {"leads nowhere when it is left; add 'next'"}},
      {"enemies: {a: {moods: {b: {^exit_to: b}}}}", {"'exit_to' is never used without 'exit'"}},
      {"enemies: {a: {moods: {b: {^next: b}}}}", {"never goes on to its 'next'"}},
      {"enemies: {a: {moods: {b: {when: ^{}, next: b}}}}", {"this condition is empty"}});
}

TEST(parts_must_exist_and_have_none_of_their_own) {
  assert_level_mistakes(
      {"enemies: {a: {parts: {left: {enemy: dart}}, moods: {b: {exit: {parts_lost: ^lfet}, next: b}}}}",
       {"no part 'lfet'; did you mean 'left'?"}},
      {"enemies: {a: {moods: {b: {exit: {parts_lost: ^all}, next: b}}}}", {"this enemy has no part 'all'"}},
      {"enemies: {a: {parts: {^self: {enemy: a}}}}", {"the part 'self' has parts of its own"}},
      {"enemies:\n  a: {parts: {p: {enemy: dart}}, moods: {b: {exit: {parts_lost: p}, next: b}}}\n  c: {like: a, ^parts: {}}",
       {"the moods that come with 'like' need a part 'p'"}});
}

TEST(like_must_not_go_round_in_a_circle) {
  assert_level_mistakes({"enemies: {a: {like: ^a}}", {"'like' goes round in a circle"}},
                        {"enemies: {a: {like: b}, b: {like: c}, c: {like: ^a}}", {"'a' ends up being like itself"}});
}

TEST(a_pattern_cannot_loop_without_waiting) {
  assert_level_mistakes({"patterns: {a: [repeat: ^{do: [fire: {}]}]}",
                         {"this repeats forever without waiting; add a step such as 'wait: 0.1'"}},
                        {"patterns: {a: [repeat: ^{times: forever, do: [repeat: {times: 2, do: [fire: {}]}]}]}",
                         {"repeats forever without waiting"}},
                        {"patterns: {a: [repeat: ^{times: 2, do: []}]}", {"this repeats nothing"}});
}

TEST(the_keys_of_a_step_must_agree) {
  assert_level_mistakes(
      {"patterns: {a: [{wait: 1, ^fire: {}}]}", {"a step does one thing"}},
      {"patterns: {a: [^{}]}", {"this step is empty"}},
      {"patterns: {a: [fire: {ring: 8, ^count: 3, speed: 1, ^faster: 1}]}",
       {"both say how many bullets", "both say how fast"}},
      {"patterns: {a: [fire: {^spread: 30}]}", {"'spread' is the width of a fan, so it needs 'count'"}},
      {"patterns: {a: [fire: {count: ^{}}]}", {"'count' has no value"}},
      {"patterns: {a: [turn: ^{over: 1}, accelerate: {to: 1, ^by: 2}]}", {"needs 'to' or 'by'", "both say how far"}},
      {"patterns: {a: [vanish: ^false]}", {"to keep the bullet, leave this step out"}},
      {"patterns: {a: ^{bullet: round}}", {"a pattern is a list of steps"}},
      {"patterns: {a: ^spiral.xml}", {"to use a BulletML file, write {bulletml: spiral.xml}"}},
      {"patterns: {a: {steps: [], ^bulletml: ^[]}}",
       {"each make a whole pattern", "needs the name of a file, not a list"}});
}

TEST(equipment_must_be_usable) {
  assert_level_mistakes(
      {"weapons: {a: {^levels: []}}", {"a weapon needs at least one level"}},
      {"weapons: {a: {levels: [^{sprite: missile}]}}", {"a weapon's level needs 'streams'"}},
      {"weapons: {a: ^{flight: beam, slot: missile, levels: [{sprite: missile}]}}",
       {"a beam can only be a main weapon"}},
      {"weapons: {a: {colour: ^red, flight: beam, levels: [{sprite: missile}]}}", {"needs six hex digits"}},
      {"rules: {ship: {^sprites: [jet]}}", {"'sprites' needs one for each of the 2 players"}});
}

TEST(one_slip_gives_one_error) {
  assert_level_mistakes({"weapons: {a: {^flihgt: beam, levels: [{sprite: missile}]}}", {"did you mean 'flight'?"}},
                        {"weapons: {a: {levels: [{sprite: missile, streams: ^[0, 0]}]}}", {"brackets of its own"}},
                        {"waves: [{^enmy: dart}]", {"did you mean 'enemy'?"}},
                        {"^enemy: {a: {}}\nwaves: [{enemy: a}, {enemy: a}]", {"did you mean 'enemies'?"}},
                        {"^includes: mine.yaml\nwaves: [{enemy: a}]", {"did you mean 'include'?"}},
                        {"enemies: ^[a: {}]\nwaves: [{enemy: a}]", {"'enemies' is written as 'key: value' pairs"}},
                        {"waves: [&a {enemy: ^drat, at: ^-1}, *a, {<<: *a}]", {"'drat'", "'at'"}},
                        {"enemies: {a: {moods: {b: {^fro: 1, next: b}}}}", {"did you mean 'for'?"}},
                        {"patterns: {a: [repeat: {do: [fire: {}, ^wiat: 1]}]}", {"did you mean 'wait'?"}},
                        {"patterns: {a: [repeat: {^tims: 3, do: [fire: {}]}]}", {"did you mean 'times'?"}},
                        {"patterns: {a: [fire: {spread: 30, ^cont: 3}]}", {"did you mean 'count'?"}});
}

TEST(all_errors_come_at_once_in_the_order_of_the_file) {
  assert_level_mistakes(
      {"enemies:\n  a: {sprite: ^drat, ^helth: 2}\nscroll: ^-1\nwaves:\n  - {enemy: ^zeppelin, at: 1, ^at: 2}\n  - {enemy: a, every: ^0,5, x^:3}\nground: ^moon\n",
       {"sprite", "'health'", "'scroll'", "zeppelin", "repeated", "decimal comma", "missing space", "moon"}});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_unknown_key_gets_the_nearest_key_or_the_place_where_it_belongs),
      cmocka_unit_test(an_unknown_name_gets_the_nearest_name),
      cmocka_unit_test(a_missing_asset_gets_the_nearest_that_there_is),
      cmocka_unit_test(a_mistyped_number_gets_its_right_spelling),
      cmocka_unit_test(a_mistyped_range_gets_its_right_spelling),
      cmocka_unit_test(a_value_out_of_range_is_told_the_range),
      cmocka_unit_test(a_wrong_word_is_told_the_choices),
      cmocka_unit_test(a_value_of_the_wrong_shape_is_told_the_right_one),
      cmocka_unit_test(the_keys_of_a_wave_must_agree),
      cmocka_unit_test(an_enemy_or_a_mood_has_one_movement),
      cmocka_unit_test(a_mood_must_lead_somewhere),
      cmocka_unit_test(parts_must_exist_and_have_none_of_their_own),
      cmocka_unit_test(like_must_not_go_round_in_a_circle),
      cmocka_unit_test(a_pattern_cannot_loop_without_waiting),
      cmocka_unit_test(the_keys_of_a_step_must_agree),
      cmocka_unit_test(equipment_must_be_usable),
      cmocka_unit_test(one_slip_gives_one_error),
      cmocka_unit_test(all_errors_come_at_once_in_the_order_of_the_file),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
