// The pacer and the throttle, on fake clocks.
#include "base/random.h"
#include "base/units.h"
#include "platform/pacer.h"
#include "platform/throttle.h"
#include "support/check.h"

static const double JITTER = 0.001; // seconds either way, in when a frame is seen to begin

typedef struct {
  Pacer pacer;
  Random random;
  double lateness;
  int ticks;
} Clock;

static Pace frame(Clock *clock, double hertz, double jitter) {
  double before = clock->lateness;
  clock->lateness = random_between(&clock->random, -jitter, jitter);
  Pace pace = pacer_advance(&clock->pacer, 1 / hertz + clock->lateness - before);
  clock->ticks += pace.ticks;
  return pace;
}

static void assert_locked(Clock *clock, double hertz, double jitter, int frames, int ticks) {
  for (int i = 0; i < frames; i++) {
    Pace pace = frame(clock, hertz, jitter);
    assert_int_equal(pace.ticks, ticks);
    assert_near(pace.blend, 1, 0);
  }
}

TEST(every_display_from_30_to_240_hertz_gets_sixty_ticks_a_second) {
  for (int halves = 60; halves <= 480; halves++) {
    Clock clock = {.random = {(uint64_t)halves}};
    for (int i = 0; i < halves * 10; i++) frame(&clock, halves / 2.0, JITTER);
    bool may_lock = halves >= 119 && halves <= 121; // within 1% of 60
    assert_near(clock.ticks / 20.0, 60, may_lock ? 0.6 : 0.15);
  }
}

TEST(motion_is_even_on_a_display_of_any_other_rate) {
  static const double RATES[] = {40, 50, 62.5, 75, 90, 120, 144, 165, 240};
  for (int i = 0; i < COUNT_OF(RATES); i++) {
    Clock clock = {0};
    double shown = 0;
    for (int frames = 0; frames < 2000; frames++) {
      double before = shown, blend = frame(&clock, RATES[i], 0).blend;
      shown = clock.ticks + blend;
      if (frames > PACER_MEMORY) assert_near(shown - before, 60 / RATES[i], 1e-5);
    }
  }
}

TEST(near_60_or_30_hertz_every_frame_shows_the_newest_tick_despite_jitter) {
  static const double RATES[] = {59.94, 60, 60.05, 29.97, 30};
  for (int i = 0; i < COUNT_OF(RATES); i++) assert_locked(&(Clock){0}, RATES[i], JITTER, 36000, RATES[i] > 45 ? 1 : 2);
}

TEST(a_late_wake_up_is_not_taken_for_a_missed_refresh) {
  Clock clock = {0};
  assert_locked(&clock, 60, 0, 100, 1);
  assert_locked(&clock, 60 / 1.6, 0, 1, 1);
  assert_locked(&clock, 60 / 0.4, 0, 1, 1);
  assert_locked(&clock, 30, 0, 1, 2);
  assert_locked(&clock, 60, 0, 100, 1);
}

TEST(a_long_stall_drops_its_time_and_the_burst_after_it_keeps_the_lock) {
  Clock clock = {0};
  assert_locked(&clock, 60, JITTER, 100, 1);
  assert_locked(&clock, 0.2, 0, 1, 1);
  assert_locked(&clock, 1000, 0, 3, 1);
  assert_locked(&clock, 60, JITTER, 100, 1);
  for (int i = 0; i < 200; i++) frame(&clock, 144, 0);
  assert_in_range(frame(&clock, 0.2, 0).ticks, 0, 1);
  assert_in_range(frame(&clock, 144, 0).ticks, 0, 1);
}

TEST(the_throttle_never_sleeps_beside_a_working_vsync) {
  static const double TRUE_AND_REPORTED[][2] = {{60, 60}, {59.94, 60}, {59.94, 59}, {60.3, 60}, {144.4, 144}};
  for (int i = 0; i < COUNT_OF(TRUE_AND_REPORTED); i++) {
    Throttle throttle = {0};
    Random random = {1};
    for (int refresh = 0; refresh < 36000; refresh++) {
      // Now and then a stall, after which three frames are taken at once.
      if (refresh % 1000 >= 990) continue;
      double now = 100 + refresh / TRUE_AND_REPORTED[i][0] + random_between(&random, -JITTER, JITTER);
      for (int queued = 0; queued < (refresh % 1000 ? 1 : 3); queued++)
        assert_near(throttle_sleep(&throttle, now, 1 / TRUE_AND_REPORTED[i][1]), 0, 0);
    }
  }
}

TEST(the_throttle_holds_absent_or_imitated_vsync_to_the_displays_rate) {
  static const double FRAME_COSTS[] = {0.001, 0.016};
  for (int i = 0; i < COUNT_OF(FRAME_COSTS); i++) {
    Throttle throttle = {0};
    double now = 100, settled = 0;
    for (int frames = 0; frames < 1000; frames++) {
      now += FRAME_COSTS[i];
      now += floor(throttle_sleep(&throttle, now, 1.0 / 60) * 1000) / 1000;
      if (frames == 399) settled = now;
    }
    assert_near(now - settled, 10, 0.002);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_display_from_30_to_240_hertz_gets_sixty_ticks_a_second),
      cmocka_unit_test(motion_is_even_on_a_display_of_any_other_rate),
      cmocka_unit_test(near_60_or_30_hertz_every_frame_shows_the_newest_tick_despite_jitter),
      cmocka_unit_test(a_late_wake_up_is_not_taken_for_a_missed_refresh),
      cmocka_unit_test(a_long_stall_drops_its_time_and_the_burst_after_it_keeps_the_lock),
      cmocka_unit_test(the_throttle_never_sleeps_beside_a_working_vsync),
      cmocka_unit_test(the_throttle_holds_absent_or_imitated_vsync_to_the_displays_rate),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
