// cmocka, with the headers that it needs first and a few assertions of our own.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "base/vec2.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

// In doubles, which cmocka's own comparison is not. Written so that NaN fails.
#define assert_near(actual, expected, tolerance)                                                                       \
  do {                                                                                                                 \
    double actual_value = (actual), expected_value = (expected);                                                       \
    if (!(fabs(actual_value - expected_value) <= (tolerance)))                                                         \
      fail_msg("%s is %.6f, not %.6f", #actual, actual_value, expected_value);                                         \
  } while (0)

#define assert_at(point, expected_x, expected_y, tolerance)                                                            \
  do {                                                                                                                 \
    Vec2 actual_point = (point);                                                                                       \
    assert_near(actual_point.x, expected_x, tolerance);                                                                \
    assert_near(actual_point.y, expected_y, tolerance);                                                                \
  } while (0)

#define assert_contains(text, part)                                                                                    \
  do {                                                                                                                 \
    const char *whole_text = (text);                                                                                   \
    if (!strstr(whole_text, part)) fail_msg("\"%s\" is not in:\n%s", part, whole_text);                                \
  } while (0)
