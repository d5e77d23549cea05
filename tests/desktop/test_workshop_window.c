// The workshop in a real window, worked with real mouse events.
#include "desktop/workshop_desk.h"
#include "desktop/x_desktop.h"

static const char BEFORE[] = "# Été\r\npaths:\r\n  bend:   [[0, 100],   # première\r\n    [", WAYPOINT[] = "60,  300",
                  AFTER[] = "], [0.0, 500]]\r\n\r\nwaves: {at: 1, enemy: dart, x: 240, path: bend}";

// Where things are is asked of the same workshop inside the test, in a window of the same size.
TEST(dragging_a_waypoint_and_saving_changes_only_its_numbers) {
  enum { WIDTH = 760, HEIGHT = 520, ACROSS = 20, UP = 10 };
  const char *level = arena_format(scratch_arena(), "%s%s%s", BEFORE, WAYPOINT, AFTER);
  game_start(NULL);
  desk_open(level);
  SDL_SetWindowSize(game->display.window, WIDTH, HEIGHT);
  game_run(0);
  desk_select(0);
  Vec2 bar = vec2_scale(desk_find("select this wave", 0), desk->desk_scale);
  Vec2 handle = vec2_scale(desk_find("move this waypoint", 1), desk->desk_scale);
  float pixels_per_unit = desk->desk_scale * desk->field_scale;
  game_stop(NULL);

  desktop_start(&(void *){NULL});
  write_in(window_user_folder(), "level.yaml", level);
  window_open_command("edit", arena_format(scratch_arena(), "level.yaml --window %dx%d", WIDTH, HEIGHT));
  window_await("Workshop - level.yaml");
  window_point((int)bar.x, (int)bar.y);
  window_button(true);
  window_button(false);
  window_point((int)handle.x, (int)handle.y);
  window_button(true);
  window_point((int)handle.x + ACROSS, (int)handle.y - UP);
  window_await("Workshop - level.yaml *"); // the level follows the mouse before the button is let go
  window_button(false);
  window_go("ctrl+s", "Workshop - level.yaml");
  assert_string_equal(read_in(window_user_folder(), "level.yaml"),
                      arena_format(scratch_arena(), "%s%.0f,  %.0f%s", BEFORE, 60 + ACROSS / pixels_per_unit,
                                   300 - UP / pixels_per_unit, AFTER));
  window_close();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_teardown(dragging_a_waypoint_and_saving_changes_only_its_numbers, desktop_stop),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
