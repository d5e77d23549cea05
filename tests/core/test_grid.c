// The grid, against looking at every point.
#include "base/random.h"
#include "motion/grid.h"
#include "support/check.h"

static Grid grid;
static uint16_t found[GRID_CAPACITY];

static Vec2 random_point(Random *random, double reach) {
  float x = (float)random_between(random, -reach, reach);
  return vec2(x, (float)random_between(random, -reach, reach));
}

static void assert_finds_exactly_those_inside(Rect area) {
  int times_found[GRID_CAPACITY] = {0};
  int count = grid_find(&grid, area, found, GRID_CAPACITY);
  for (int i = 0; i < count; i++) times_found[found[i]]++;
  for (int i = 0; i < GRID_CAPACITY; i++)
    assert_int_equal(times_found[i], i < grid.count && rect_contains(area, grid.points[i]));
}

// From one crowded cell to far past where the cells wrap round, reusing the grid each time.
TEST(it_finds_each_point_in_the_area_once_and_no_other) {
  Random random = random_stream(1, 0);
  for (int reach = 10; reach <= 100000000; reach *= 10) {
    grid_clear(&grid);
    int count = reach == 1000 ? GRID_CAPACITY : random_whole(&random, 100, 2000);
    for (int i = 0; i < count; i++) grid_add(&grid, random_point(&random, reach));
    for (int search = 0; search < 40; search++) {
      Vec2 corner = random_point(&random, reach);
      assert_finds_exactly_those_inside(rect_spanning(corner, random_point(&random, reach)));
    }
  }
}

TEST(points_on_the_edges_of_the_area_and_of_cells_count) {
  grid_clear(&grid);
  for (int x = -128; x <= 128; x += 64) grid_add(&grid, vec2((float)x, 64));
  assert_int_equal(grid_find(&grid, (Rect){-64, 0, 128, 64}, found, GRID_CAPACITY), 3);
  assert_int_equal(grid_find(&grid, (Rect){128, 64, 0, 0}, found, GRID_CAPACITY), 1);
  assert_int_equal(found[0], 4);
}

TEST(a_list_that_overflows_keeps_the_middle_and_is_never_overrun) {
  grid_clear(&grid);
  for (int i = 0; i < 10; i++) grid_add(&grid, vec2(-90, -90));
  grid_add(&grid, vec2(30, 30));
  found[2] = 999;
  assert_int_equal(grid_find(&grid, rect_around(vec2(32, 32), 128), found, 2), 2);
  assert_int_equal(found[0], 10);
  assert_int_equal(grid_find(&grid, rect_around(vec2(32, 32), 128), found + 2, 0), 0);
  assert_int_equal(found[2], 999);
}

TEST(points_that_are_nowhere_do_no_harm) {
  grid_clear(&grid);
  grid_add(&grid, vec2(NAN, INFINITY));
  grid_add(&grid, vec2(1, 1));
  assert_finds_exactly_those_inside(rect_around(vec2(0, 0), 1e9f));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_finds_each_point_in_the_area_once_and_no_other),
      cmocka_unit_test(points_on_the_edges_of_the_area_and_of_cells_count),
      cmocka_unit_test(a_list_that_overflows_keeps_the_middle_and_is_never_overrun),
      cmocka_unit_test(points_that_are_nowhere_do_no_harm),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
