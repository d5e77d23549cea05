// Enemy bullets against all of every stage's ground, in greyscale, as the game draws both.
#include "platform/display.h"
#include "support/campaign.h"
#include "view/graphics.h"

// One pixel to the unit. A patch is about the size of the commonest bullet.
enum { PATCH = 12, LEVELS = 256 };

// The core must be this much lighter than the ground, and the ground have no more than this share of a bullet's own
// light and shade, on all but a few patches.
static const double CORE_MARGIN = 64, CLUTTER_SHARE = 0.6, EXCEPTED = 0.01;

static Display display;
static Graphics *graphics;

typedef struct {
  double mean, deviation, lightest;
} Patch;

static Patch patch_at(int left, int top) {
  double sum = 0, squares = 0, lightest = 0;
  for (int y = top; y < top + PATCH; y++)
    for (int x = left; x < left + PATCH; x++) {
      Uint32 colour = pixel_row(display.picture, y)[x];
      double grey = 0.299 * (colour >> 16 & 255) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255);
      sum += grey, squares += grey * grey, lightest = fmax(lightest, grey);
    }
  double mean = sum / (PATCH * PATCH);
  return (Patch){mean, sqrt(fmax(0, squares / (PATCH * PATCH) - mean * mean)), lightest};
}

static void finish_drawing(void) {
  canvas_end_layer(&graphics->canvas);
  SDL_RenderFlush(display.renderer);
}

static Patch bullet_on_grey(const char *sprite) {
  canvas_begin_frame(&graphics->canvas, 0);
  canvas_fill(&graphics->canvas, VIEW_AREA, RGB(0x606060));
  sprite_draw(&graphics->canvas, graphics_sprite(graphics, sprite),
              pose_at(vec2(100 + PATCH / 2.0f, 100 + PATCH / 2.0f), 1));
  finish_drawing();
  return patch_at(100, 100);
}

// The share of the ground's patches on which the bullet would not stand out.
static double share_that_hides(const char *ground, int screens, Patch bullet) {
  int patches = 0, hiding = 0;
  for (int screen = 0; screen < screens; screen++) {
    canvas_begin_frame(&graphics->canvas, 0);
    ground_draw(graphics_ground(graphics, ground), &graphics->canvas, screen * VIEW_HEIGHT, 0, WHITE);
    finish_drawing();
    for (int top = 0; top + PATCH <= VIEW_HEIGHT; top += PATCH)
      for (int left = 0; left + PATCH <= VIEW_WIDTH; left += PATCH, patches++) {
        Patch patch = patch_at(left, top);
        hiding += patch.mean > bullet.lightest - CORE_MARGIN || patch.deviation > bullet.deviation * CLUTTER_SHARE;
      }
  }
  return (double)hiding / patches;
}

TEST(every_bullet_stands_out_from_the_ground_of_every_stage) {
  int failing = 0;
  for (int stage = 0; stage < STAGES; stage++) {
    const Level *level = campaign_stage(stage);
    // The dimmest core and the flattest shading of any bullet that the stage fires.
    Patch weakest = {.deviation = LEVELS, .lightest = LEVELS};
    for (int id = 1; id <= level->definitions[KIND_BULLET].count; id++) {
      const BulletType *type = level_bullet(level, id);
      Patch bullet = bullet_on_grey(level_asset(level, ASSET_SPRITE, type->sprite));
      weakest.lightest = fmin(weakest.lightest, bullet.lightest);
      // The core of a large one fills the patch, and its size sets it apart instead.
      if (type->radius < PATCH / 2.0f) weakest.deviation = fmin(weakest.deviation, bullet.deviation);
    }
    const char *ground = level_asset(level, ASSET_GROUND, level->ground);
    double share = share_that_hides(ground, screens_of_ground(level), weakest);
    print_message("%s: %.2f%% of the ground hides a bullet (core %.0f, deviation %.0f)\n", ground, share * 100,
                  weakest.lightest, weakest.deviation);
    if (share > EXCEPTED) failing++;
  }
  assert_int_equal(failing, 0);
}

static int open_display(void **state) {
  (void)state;
  if (!display_open_picture(&display, VIEW_WIDTH, VIEW_HEIGHT)) return 1;
  graphics = graphics_open(display.renderer);
  return 0;
}

static int close_display(void **state) {
  (void)state;
  graphics_close(graphics);
  display_close(&display);
  return 0;
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_bullet_stands_out_from_the_ground_of_every_stage),
  };
  return cmocka_run_group_tests(tests, open_display, close_display);
}
