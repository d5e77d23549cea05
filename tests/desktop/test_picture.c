// What reaches the screen: after the renderer is reset, when it is turned, and when the window changes size.
#include "desktop/game.h"

static const Uint8 *pixel(const SDL_Surface *picture, int x, int y) {
  return (const Uint8 *)picture->pixels + (ptrdiff_t)y * picture->pitch + (ptrdiff_t)x * 4;
}

// The mean difference, from 0 to 255, between `upright` and `turned`, which is `quarters` clockwise from it.
static double difference(const SDL_Surface *upright, const SDL_Surface *turned, int quarters) {
  double total = 0;
  for (int y = 0; y < upright->h; y++)
    for (int x = 0; x < upright->w; x++) {
      int right = upright->w - 1 - x, below = upright->h - 1 - y;
      const SDL_Point places[] = {{x, y}, {below, x}, {right, below}, {y, right}};
      for (int channel = 0; channel < 4; channel++)
        total += abs(pixel(upright, x, y)[channel] - pixel(turned, places[quarters].x, places[quarters].y)[channel]);
    }
  return total / (3.0 * upright->w * upright->h);
}

static double difference_now(const SDL_Surface *upright, int quarters) {
  SDL_Surface *now = game_picture();
  double mean = difference(upright, now, quarters);
  SDL_FreeSurface(now);
  return mean;
}

static SDL_Surface *picture_of_flight(void) {
  game_play(WALL_LEVEL(0), RUN_PLAY, 1);
  game_run(TICKS_PER_SECOND);
  return game_picture();
}

TEST(the_picture_comes_back_after_either_reset_of_the_renderer) {
  static const Uint32 RESETS[] = {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET};
  static const Uint32 BLANK[64 * 64];
  SDL_Surface *before = picture_of_flight();
  for (int i = 0; i < COUNT_OF(RESETS); i++) {
    SDL_UpdateTexture(game->graphics->canvas.white.texture, &(SDL_Rect){0, 0, 64, 64}, BLANK, 64 * sizeof *BLANK);
    assert_true(difference_now(before, 0) > 0);
    game_send((SDL_Event){RESETS[i]});
    WAIT_UNTIL(difference_now(before, 0) == 0); // the ground streams in on a thread of its own
  }
  SDL_FreeSurface(before);
}

// SDL's software renderer samples a turned texture differently, so the pictures are near and not the same.
TEST(rotation_turns_the_whole_picture_clockwise) {
  SDL_Surface *upright = picture_of_flight();
  for (int quarters = 1; quarters < 4; quarters++) {
    SDL_SetWindowSize(game->display.window, quarters % 2 ? upright->h : upright->w,
                      quarters % 2 ? upright->w : upright->h);
    game->settings.rotation = (quarters + 2) % 4;
    double upside_down = difference_now(upright, quarters);
    game->settings.rotation = quarters;
    assert_near(difference_now(upright, quarters), 0, upside_down / 2);
  }
  SDL_FreeSurface(upright);
}

TEST(the_view_fills_the_drawable_in_one_direction_at_any_size) {
  SDL_SetWindowSize(game->display.window, 1000, 320);
  game_run(0);
  assert_near(game->graphics->canvas.scale, 0.5, 0);
  SDL_SetWindowSize(game->display.window, 360, 900);
  game_run(0);
  assert_near(game->graphics->canvas.scale, 0.75, 0);
}

TEST(a_hidden_window_is_not_drawn) {
  SDL_HideWindow(game->display.window);
  game->graphics->canvas.draws = 0;
  game_run(1);
  assert_int_equal(game->graphics->canvas.draws, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      IN_A_GAME(the_picture_comes_back_after_either_reset_of_the_renderer),
      IN_A_GAME(rotation_turns_the_whole_picture_clockwise),
      IN_A_GAME(the_view_fills_the_drawable_in_one_direction_at_any_size),
      IN_A_GAME(a_hidden_window_is_not_drawn),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
