// Each thing that the mouse does in the workshop, and the exact text that it leaves.
#include "desktop/workshop_desk.h"

// The smallest step of the mouse is more than a unit of the field, so numbers that come from it are only near.
static const float PIXEL = 1.6f;

static const Wave *wave_at(int index) { return &desk->level->waves.items[index]; }
static const PathType *path_of(int wave) { return path_of_wave(desk->level, wave_at(wave)); }
static Vec2 on_desk(float x, float y) { return desk_from_field(desk, vec2(x, y)); }

#define assert_text_is(...) assert_text(arena_format(scratch_arena(), __VA_ARGS__))

static void pick_from_palette(const char *name) {
  int id = 1;
  while (strcmp(level_enemy(desk->level, id)->name, name) != 0) id++;
  desk_click(desk_find("pick this enemy", id), SDL_BUTTON_LEFT);
}

// Finds the inspector's row of a key that is typed, and leaves it ready for typing. Returns where it is.
static Vec2 open_row(InspectorTab tab, const char *key) {
  desk_click(vec2(desk->inspector.x + 40 + 72 * (float)tab, desk->inspector.y + 20), SDL_BUTTON_LEFT);
  for (int row = 0;; row++) {
    const char *before = arena_format(scratch_arena(), "%s", desk->document.text);
    Vec2 at = desk_find("change this", row);
    desk_click(at, SDL_BUTTON_LEFT);
    if (desk->typed_field && strcmp(desk->typed_field->key, key) == 0) return at;
    if (desk->typed_field) desk_press(SDLK_ESCAPE, 0);
    if (strcmp(before, desk->document.text) != 0) desk_press(SDLK_z, KMOD_LCTRL); // it was a switch
  }
}

static void enter(const char *text) {
  desk_type(text);
  desk_press(SDLK_RETURN, 0);
}

TEST(a_mirrored_waypoint_follows_the_mouse_and_a_whole_drag_is_one_undo) {
  const char *format = "waves: {enemy: dart, x: 240, mirror: true, path: [[%.0f, 2e2]]} # é\n";
  desk_open(arena_format(scratch_arena(), format, 50.0));
  desk_select(0);
  desk_drag_in_field(desk_find("move this waypoint", 0), 30, 0);
  assert_at(path_of(0)->points.items[0], 20, 200, PIXEL);
  assert_text_is(format, path_of(0)->points.items[0].x);
  desk_press(SDLK_z, KMOD_LCTRL);
  assert_text_is(format, 50.0);
  desk_press(SDLK_y, KMOD_LCTRL);
  assert_near(path_of(0)->points.items[0].x, 20, PIXEL);
}

TEST(waypoints_are_added_and_deleted_but_the_last_one_stays) {
  desk_open("waves: {enemy: dart, x: 240, path: [[0, 200]]}");
  desk_select(0);
  desk_click(desk_find("add a waypoint", 0), SDL_BUTTON_LEFT);
  assert_at(path_of(0)->points.items[0], 0, 100, PIXEL);
  desk_press(SDLK_DELETE, 0);
  desk_click(desk_find("move this waypoint", 0), SDL_BUTTON_RIGHT);
  assert_text("waves: {enemy: dart, x: 240, path: [[0, 200]]}");
  assert_contains(desk->message, "at least one point");
}

TEST(changing_a_stock_path_copies_it_for_that_wave_alone) {
  desk_open("waves:\n- {enemy: dart, x: 240, path: hook}\n- {enemy: kite, path: hook}\n");
  desk_select(0);
  desk_drag_in_field(desk_find("move this waypoint", 0), 40, 20);
  assert_contains(desk->document.text, "path: my_hook}\n- {enemy: kite, path: hook}\npaths:\n  my_hook: {points: [[");
  assert_at(vec2_sub(path_of(0)->points.items[0], path_of(1)->points.items[0]), 40, 20, PIXEL);
  assert_int_equal(path_of(0)->points.count, path_of(1)->points.count);
  assert_int_equal(path_of(0)->curve, path_of(1)->curve);
}

TEST(a_spawn_is_moved_and_widened_into_a_range) {
  desk_open("waves: {enemy: dart, x: 100}");
  desk_select(0);
  desk_drag_in_field(desk_find("where this wave appears", 0), 50, 0);
  desk_drag_in_field(desk_find("widen", 2), 60, 0);
  assert_at(vec2((float)wave_at(0)->x.low, (float)wave_at(0)->x.high), 150, 210, 2 * PIXEL);
  assert_text_is("waves: {enemy: dart, x: %.0f..%.0f}", wave_at(0)->x.low, wave_at(0)->x.high);
}

TEST(a_bar_is_moved_by_whichever_key_times_its_wave) {
  desk_open("scroll: 0\nwaves:\n- {at: 1, until: 3, enemy: dart, every: 1}\n- {after: 1..2, enemy: kite}\n");
  for (int wave = 0; wave < 2; wave++) {
    Vec2 bar = desk_find("select this wave", wave);
    desk_drag(bar, vec2(bar.x + (desk->timeline.width - 16) / 12, bar.y)); // five seconds of the sixty
  }
  assert_text("scroll: 0\nwaves:\n- {at: 6, until: 8, enemy: dart, every: 1}\n- {after: 6..7, enemy: kite}\n");
}

TEST(waves_are_copied_to_the_cursor_and_deleted) {
  desk_open("waves:\n  - {after: 1, enemy: dart, section: A} # one\n");
  desk_select(0); // the cursor goes a second into it
  desk_press(SDLK_d, KMOD_LCTRL);
  assert_text("waves:\n  - {after: 1, enemy: dart, section: A} # one\n  - {enemy: dart, at: 2}\n");
  desk_click(desk_find("select this wave", 0), SDL_BUTTON_RIGHT);
  assert_text("waves:\n  - {enemy: dart, at: 2}\n");
}

TEST(a_click_in_the_same_frame_as_a_deletion_does_not_find_the_wave) {
  desk_open("waves: [{at: 9, enemy: dart}]");
  desk_select(0);
  desk_queue_key(SDLK_DELETE, 0);
  desk_click(desk_find("select this wave", 0), SDL_BUTTON_LEFT);
  assert_text("waves: []");
  assert_int_equal(desk->wave, NOTHING);
}

TEST(the_palette_fills_an_empty_file_with_aircraft_in_time_and_tanks_on_the_ground) {
  desk_open("");
  for (int i = 0; i < 4; i++) desk_press(SDLK_RIGHT, 0);
  pick_from_palette("kite");
  desk_click(on_desk(100, 300), SDL_BUTTON_LEFT);
  pick_from_palette("tank");
  desk_click(on_desk(300, 50), SDL_BUTTON_LEFT);
  Vec2 place = wave_at(1)->place;
  assert_near(wave_at(0)->x.low, 100, PIXEL);
  assert_at(place, 300, 50 - 2 * 45, PIXEL + 1);
  assert_text_is("waves:\n  - {at: 2, enemy: kite, x: %.0f}\n  - {enemy: tank, place: [%.0f, %.0f]}\n",
                 wave_at(0)->x.low, place.x, place.y);
}

TEST(walls_are_drawn_moved_and_deleted) {
  desk_open("waves: []\n");
  desk_press(SDLK_w, 0);
  desk_drag(on_desk(201, 142), on_desk(98, 101));
  assert_text("waves: []\nwalls:\n  - [100, 100, 100, 40]\n");
  desk_press(SDLK_ESCAPE, 0);
  desk_drag_in_field(on_desk(150, 120), 0, 50);
  assert_near(desk->level->walls.items[0].y, 150, PIXEL);
  desk_click(on_desk(150, 170), SDL_BUTTON_RIGHT);
  assert_text("waves: []\nwalls:\n");
}

TEST(the_inspector_sets_refuses_and_removes_values) {
  desk_open("waves: {enemy: dart, at: 1}");
  desk_select(0);
  Vec2 row = open_row(TAB_WAVE, "count");
  enter("many");
  assert_true(desk->message_is_trouble);
  assert_text("waves: {enemy: dart, at: 1}");
  for (int i = 0; i < 4; i++) desk_press(SDLK_BACKSPACE, 0);
  enter("3");
  assert_text("waves: {enemy: dart, at: 1, count: 3}");
  desk_click(row, SDL_BUTTON_RIGHT);
  open_row(TAB_WAVE, "after");
  enter("2");
  open_row(TAB_LEVEL, "name");
  enter("Été: 2");
  assert_text("waves: {enemy: dart, after: 2}\nname: \"Été: 2\"");
}

TEST(a_click_elsewhere_gives_up_on_a_refused_value) {
  desk_open("waves: []");
  open_row(TAB_LEVEL, "scroll");
  desk_type("fast");
  desk_click(on_desk(0, 0), SDL_BUTTON_LEFT);
  assert_null(desk->typed_field);
  assert_contains(desk->message, "fast");
  assert_text("waves: []");
}

TEST(a_stock_enemy_is_changed_by_one_like_it_which_still_shows_what_it_inherits) {
  desk_open("waves: {enemy: dart}\n");
  desk_select(0);
  open_row(TAB_ENEMY, "health");
  enter("7");
  assert_text("waves: {enemy: dart}\nenemies:\n  dart: {like: dart, health: 7}\n");
  open_row(TAB_ENEMY, "sprite");
  assert_string_equal(desk->typed.text, "dart");
}

TEST(a_refused_value_that_ends_in_spaces_can_still_be_mended) {
  desk_open("waves: []");
  open_row(TAB_LEVEL, "scroll");
  enter("9x  ");
  assert_true(desk->message_is_trouble);
  enter("y");
  assert_string_equal(desk->typed.text, "9x  y");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(a_mirrored_waypoint_follows_the_mouse_and_a_whole_drag_is_one_undo),
      IN_A_GAME(waypoints_are_added_and_deleted_but_the_last_one_stays),
      IN_A_GAME(changing_a_stock_path_copies_it_for_that_wave_alone),
      IN_A_GAME(a_spawn_is_moved_and_widened_into_a_range),
      IN_A_GAME(a_bar_is_moved_by_whichever_key_times_its_wave),
      IN_A_GAME(waves_are_copied_to_the_cursor_and_deleted),
      IN_A_GAME(a_click_in_the_same_frame_as_a_deletion_does_not_find_the_wave),
      IN_A_GAME(the_palette_fills_an_empty_file_with_aircraft_in_time_and_tanks_on_the_ground),
      IN_A_GAME(walls_are_drawn_moved_and_deleted),
      IN_A_GAME(the_inspector_sets_refuses_and_removes_values),
      IN_A_GAME(a_click_elsewhere_gives_up_on_a_refused_value),
      IN_A_GAME(a_stock_enemy_is_changed_by_one_like_it_which_still_shows_what_it_inherits),
      IN_A_GAME(a_refused_value_that_ends_in_spaces_can_still_be_mended),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
