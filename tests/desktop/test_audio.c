// Sound and music, on SDL's dummy device. Pausing the mixer's channels holds them, so nothing here races the device.
#include <SDL.h>
#include <SDL_mixer.h>

#include "base/units.h"
#include "desktop/shell.h"
#include "platform/audio.h"
#include "support/check.h"

static Audio *audio;

static int open_audio(void **state) {
  (void)state;
  SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
  SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
  audio = audio_open();
  return 0;
}

static int close_audio(void **state) {
  (void)state;
  audio_close(audio);
  SDL_Quit();
  return 0;
}

static void play_and_hold(const char *sound) {
  audio_play(audio, sound, 0);
  Mix_Pause(-1);
}

// A paused fade never ends, so this would wait for ever if starting a tune waited for one.
TEST(music_starts_during_a_fade_without_waiting_for_it) {
  audio_music(audio, "title", true);
  audio_pause(audio, true);
  audio_music(audio, NULL, false);
  assert_int_equal(Mix_FadingMusic(), MIX_FADING_OUT);
  audio_music(audio, "boss", true);
  assert_int_equal(Mix_FadingMusic(), MIX_NO_FADING);
  assert_true(Mix_PlayingMusic() && !Mix_PausedMusic());
}

static bool is_playing(const Mix_Chunk *chunk) {
  for (int i = 0; i < Mix_AllocateChannels(-1); i++)
    if (Mix_Playing(i) && Mix_GetChunk(i) == chunk) return true;
  return false;
}

static const Mix_Chunk *chunk_of(const char *sound) {
  play_and_hold(sound);
  const Mix_Chunk *chunk = Mix_GetChunk(Mix_AllocateChannels(-1) - 1); // channels fill from the last
  assert_non_null(chunk);
  Mix_HaltChannel(-1);
  return chunk;
}

static void play_each(const char *const *sounds) {
  for (; *sounds; sounds++) play_and_hold(*sounds);
}

static bool is_full_of(const char *const *sounds) {
  play_each(sounds);
  return Mix_Playing(-1) == Mix_AllocateChannels(-1);
}

TEST(a_sound_takes_a_full_mixers_channel_only_from_a_lesser_one) {
  static const char *const MIDDLING[] = {"enemy_shot",
                                         "enemy_cannon",
                                         "explosion_small",
                                         "explosion_medium",
                                         "explosion_large",
                                         "splash",
                                         "bomb_drop",
                                         "pickup",
                                         "medal",
                                         "bat_wake",
                                         "bat_swoop",
                                         "warp",
                                         "orb",
                                         "tally",
                                         "menu_move",
                                         "charge",
                                         NULL};
  const Mix_Chunk *least = chunk_of("vulcan"), *greatest = chunk_of("pause");
  assert_true(Mix_AllocateChannels(-1) >= 32);
  WAIT_UNTIL(is_full_of(MIDDLING));
  SDL_Delay(200); // longer than either one's gap
  play_each((const char *[]){"vulcan", "pause", NULL});
  assert_false(is_playing(least));
  assert_true(is_playing(greatest));
}

TEST(a_sound_has_no_more_copies_than_its_voices) {
  for (int i = 0; i < 4; i++) {
    play_and_hold("player_death");
    SDL_Delay(250); // longer than its gap
  }
  assert_int_equal(Mix_Playing(-1), 2);
}

TEST(the_mixer_finds_the_loop_in_each_looping_tune) {
#if SDL_MIXER_VERSION_ATLEAST(2, 6, 0)
  static const char *const TUNES[] = {"title", "coast", "boss"};
  for (int i = 0; i < COUNT_OF(TUNES); i++) {
    audio_music(audio, TUNES[i], true);
    assert_true(Mix_GetMusicLoopStartTime(NULL) > 0);
    assert_true(Mix_GetMusicLoopLengthTime(NULL) > 10);
  }
#else
  skip();
#endif
}

#define WITH_A_DEVICE(test) cmocka_unit_test_setup_teardown(test, open_audio, close_audio)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_A_DEVICE(music_starts_during_a_fade_without_waiting_for_it),
      WITH_A_DEVICE(a_sound_takes_a_full_mixers_channel_only_from_a_lesser_one),
      WITH_A_DEVICE(a_sound_has_no_more_copies_than_its_voices),
      WITH_A_DEVICE(the_mixer_finds_the_loop_in_each_looping_tune),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
