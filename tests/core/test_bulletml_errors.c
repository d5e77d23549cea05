// Mistakes in BulletML files. Each ^ marks where an error must point.
#include "core/mistakes.h"
#include "support/check.h"
#include "support/scratch.h"

#define assert_bulletml_mistakes(...) assert_each_mistake("pattern.xml", "pattern.xml", MISTAKES(__VA_ARGS__))
#define IN_TOP(actions) "<bulletml>\n<action label='top'>\n" actions "\n</action>\n</bulletml>\n"

TEST(broken_xml_is_explained) {
  assert_bulletml_mistakes({"^", {"the file is empty; a BulletML file begins with <bulletml>"}},
                           {IN_TOP("<wait>1</^wiat>"), {"expected </wait>, to close the tag on line 3"}},
                           {"<bulletml>\n  ^<action label='top'>\n", {"this <action> is never closed"}},
                           {"<bulletml type=^vertical/>", {"this is not valid XML"}},
                           {"\n^<?xml version='1.0'?><bulletml/>", {"nothing may stand before '<?xml'"}},
                           {"<?xml version='1.0' encoding='^UTF-16'?><bulletml/>", {"save it as UTF-8"}},
                           {IN_TOP("<!-- é caf^\xe9 -->"), {"this text is in another encoding"}});
}

TEST(elements_must_be_known_and_in_their_places) {
  assert_bulletml_mistakes(
      {"^<html/>", {"a BulletML file begins with <bulletml>, not <html>"}},
      {IN_TOP("^<changespeed/> ^<term>1</term>"),
       {"<changespeed> cannot stand inside <action>; did you mean 'changeSpeed'?",
        "<term> cannot stand inside <action>"}},
      {IN_TOP("<fire>^<bulet/></fire>"), {"did you mean 'bullet'?"}},
      {IN_TOP("^<fire/> ^<repeat><action/></repeat>"), {"<fire> needs <bullet>", "<repeat> needs <times>"}},
      {IN_TOP("^<fire><bullet/><bulletRef label='b'/></fire>"), {"<fire> has more than one <bullet>"}},
      {IN_TOP("<fire>^<bullet>2</bullet></fire>"), {"the value written straight inside it would be ignored"}});
}

TEST(attributes_must_be_spelt_right) {
  assert_bulletml_mistakes({IN_TOP("<fire>^<speed type='relativ'>1</speed><bullet/></fire>"),
                            {"<speed> has no type 'relativ'; did you mean 'relative'?"}},
                           {IN_TOP("<fire>^<direction Type='absolute'>1</direction><bullet/></fire>"),
                            {"has no attribute 'Type'; did you mean 'type'?"}},
                           {IN_TOP("^<actionRef lable='top'/>"), {"has no attribute 'lable'; did you mean 'label'?"}},
                           {IN_TOP("^<actionRef/>"), {"<actionRef> needs a label"}});
}

TEST(references_must_find_a_label_at_the_top_level) {
  assert_bulletml_mistakes(
      {IN_TOP("^<actionRef label='tpo'/>"),
       {"<actionRef> finds no label 'tpo' directly inside <bulletml>; did you mean 'top'?"}},
      {IN_TOP("<action label='inner'/>^<actionRef label='inner'/>"), {"finds no label 'inner'"}},
      {IN_TOP("^<fireRef label='top'/>"), {"<fireRef> finds no label 'top'"}},
      {"^<bulletml><action label='main'/></bulletml>", {"nothing would run; label an action 'top'"}});
}

TEST(every_wrong_formula_is_reported) {
  assert_bulletml_mistakes(
      {IN_TOP("^<wait/> ^<wait>1 +</wait>"), {"in the formula of <wait>: a number is missing", "a number is missing"}},
      {IN_TOP("^<wait>(1</wait> ^<wait>1 2</wait>"), {"a ')' is missing", "unexpected '2'"}},
      {IN_TOP("^<wait>0,5</wait> ^<wait>sin(1)</wait>"), {"it has a decimal comma", "expected a number at 'sin(1)'"}},
      {IN_TOP("^<wait>$rnak</wait> ^<wait>$0</wait>"),
       {"unknown variable '$rnak'; there are $rank, $rand", "unknown variable '$0'"}});
}

TEST(depth_and_parameters_are_limited) {
  assert_bulletml_mistakes(
      {TEXT("<bulletml>%s^<action>", repeated_text("<action>\n", 199)), {"nested more than 200 deep"}},
      {TEXT("<bulletml>%s^<vanish/>", repeated_text("<action>\n", 199)), {"nested more than 200 deep"}},
      {TEXT(IN_TOP("^<wait>%s</wait>"), repeated_text("(", 100000)), {"it is nested too deeply"}},
      {TEXT(IN_TOP("^<actionRef label='top'>%s</actionRef>"), repeated_text("<param>1</param>", 17)),
       {"at most 16 parameters"}});
}

TEST(a_byte_order_mark_takes_no_column) {
  assert_contains(printed_errors(errors_of(scratch_write("pattern.xml", "\xef\xbb\xbf<html/>"))), "pattern.xml:1:1: ");
}

TEST(a_mistake_in_a_levels_pattern_is_reported_in_its_own_file) {
  scratch_write("level.yaml", "patterns: {a: {bulletml: pattern.xml}, b: {bulletml: pattern.xml}}");
  assert_each_mistake("pattern.xml", "level.yaml", MISTAKES({IN_TOP("^<fire/>"), {"<fire> needs <bullet>"}}));
}

TEST(entities_cannot_multiply_past_memory_or_silently_vanish) {
  const char *const pieces[] = {"1+", "<a/>"};
  for (int i = 0; i < COUNT_OF(pieces); i++) {
    const char *text = TEXT("<!DOCTYPE bulletml [<!ENTITY a '%s'><!ENTITY b '%s'>]><bulletml>%s</bulletml>",
                            repeated_text(pieces[i], 200), repeated_text("&a;", 120), repeated_text("&b;", 120));
    assert_contains(printed_errors(errors_of(scratch_write("pattern.xml", text))), "holds more than 4 MiB");
  }
  assert_bulletml_mistakes(
      {"<!DOCTYPE bulletml SYSTEM 'a.dtd'>" IN_TOP("&nbsp;^<wait>1&point;5</wait>"), {"unexpected '&point;5'"}},
      {"<!DOCTYPE bulletml [<!ENTITY e SYSTEM 'a.txt'>]>" IN_TOP("^<wait>1&e;</wait>"), {"unexpected '&e;'"}});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(broken_xml_is_explained),
      cmocka_unit_test(elements_must_be_known_and_in_their_places),
      cmocka_unit_test(attributes_must_be_spelt_right),
      cmocka_unit_test(references_must_find_a_label_at_the_top_level),
      cmocka_unit_test(every_wrong_formula_is_reported),
      cmocka_unit_test(depth_and_parameters_are_limited),
      cmocka_unit_test(a_byte_order_mark_takes_no_column),
      cmocka_unit_test(a_mistake_in_a_levels_pattern_is_reported_in_its_own_file),
      cmocka_unit_test(entities_cannot_multiply_past_memory_or_silently_vanish),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
