// What a stage looks like, drawn by SDL's software renderer with no display.
#include <SDL_image.h>
#include <dirent.h>

#include "platform/display.h"
#include "support/campaign.h"
#include "view/stage_view.h"

// The picture is the view alone, with two pixels to the unit, as the art has.
enum { SCALE = 2, WIDTH = VIEW_WIDTH * SCALE, HEIGHT = VIEW_HEIGHT * SCALE };

#define COAST PROJECT_FOLDER "/levels/01-coast.yaml"
#define STILL "scroll: 0\nrules: {linger: 3600}\n"
#define EMPTY_LEVEL STILL "enemies: {speck: {layer: ground}}\nwaves: [{enemy: speck, x: 0, y: 20}]\n"
#define OWN_ART_LEVEL                                                                                                  \
  STILL "ground: land.png\nenemies: {own: {sprite: own.png, layer: ground}}\nwaves: [{enemy: own, x: 100, y: 300}]\n"

static Display display;
static Graphics *graphics;
static Settings settings;
static World *world;
static StageView *view;

static int open_display(void **state) {
  (void)state;
  settings = settings_default();
  if (!display_open_picture(&display, WIDTH, HEIGHT)) return 1;
  graphics = graphics_open(display.renderer);
  return 0;
}

static void end_stage(void) {
  stage_view_close(view);
  if (world) world_free(world);
  view = NULL, world = NULL;
}

static int close_display(void **state) {
  (void)state;
  end_stage();
  graphics_close(graphics);
  display_close(&display);
  return 0;
}

static void run(int ticks, Command command) {
  for (int i = 0; i < ticks; i++) {
    world_step(world, (Command[MAX_PLAYERS]){command});
    stage_view_update(view, world);
  }
}

static void begin_stage(const Level *level, int ticks, Command command) {
  end_stage();
  Setup setup = setup_for_watching(1, PLAYER_START);
  world = world_create(level, &setup);
  view = stage_view_open(graphics, level, &settings);
  run(ticks, command);
}

static void draw_with(const HudInfo *hud) {
  canvas_begin_frame(&graphics->canvas, 0);
  stage_view_draw(view, world, 1, hud);
  SDL_RenderFlush(display.renderer);
}

static void draw(void) { draw_with(NULL); }

static Uint32 colour_at(int x, int y) { return pixel_row(display.picture, y * SCALE)[(ptrdiff_t)x * SCALE] & 0xffffff; }

static double grey_of(Uint32 colour) {
  return 0.299 * (colour >> 16 & 255) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255);
}

static double mean_grey(void) {
  double total = 0;
  for (int y = 0; y < VIEW_HEIGHT; y++)
    for (int x = 0; x < VIEW_WIDTH; x++) total += grey_of(colour_at(x, y));
  return total / (VIEW_WIDTH * VIEW_HEIGHT);
}

static uint64_t hash_of_rows(int from, int to) {
  uint64_t hash = 0;
  for (int y = from; y < to; y++)
    for (int x = 0; x < WIDTH; x++) hash = hash_integer(hash, pixel_row(display.picture, y)[x] & 0xffffff);
  return hash;
}

static uint64_t drawn(void) {
  draw();
  return hash_of_rows(0, HEIGHT);
}

static uint64_t ground_drawn(double scrolled, double ticks) {
  canvas_begin_frame(&graphics->canvas, 0);
  ground_draw(graphics_ground(graphics, "coast"), &graphics->canvas, scrolled, ticks, WHITE);
  SDL_RenderFlush(display.renderer);
  return hash_of_rows(0, HEIGHT);
}

static void put_bullet(int kind, Vec2 at, Vec2 step) {
  BulletPool *pool = &world->bullets;
  pool->count = 1;
  pool->x[0] = at.x, pool->y[0] = at.y, pool->velocity_x[0] = step.x, pool->velocity_y[0] = step.y;
  pool->kind[0] = (uint16_t)kind;
}

// Each has a size of its own, so the file is seen to change even where its times are coarse.
static void write_plain_picture(const char *name, int side, Uint32 colour) {
  SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
  SDL_FillRect(picture, NULL, 0xff000000 | colour);
  assert_int_equal(IMG_SavePNG(picture, scratch_path(name)), 0);
  SDL_FreeSurface(picture);
}

static const Level *level_with_own_art(void) {
  write_plain_picture("own.png", 40, 0xff0000);
  write_plain_picture("land.png", 70, 0x0000ff);
  return level_from_path(scratch_write("own.yaml", OWN_ART_LEVEL));
}

// Scaling a picture may round each channel down a little.
static void assert_colour(Uint32 actual, Uint32 expected) {
  for (int shift = 0; shift < 24; shift += 8) assert_near(actual >> shift & 255, expected >> shift & 255, 3);
}

TEST(every_sprite_in_the_assets_loads_and_has_something_to_show) {
  DIR *folder = opendir(PROJECT_FOLDER "/assets/sprites");
  int count = 0;
  for (const struct dirent *entry; folder && (entry = readdir(folder));) {
    const char *extension = strstr(entry->d_name, ".png");
    if (!extension) continue;
    const Sprite *sprite =
        graphics_sprite(graphics, arena_text(scratch_arena(), entry->d_name, (size_t)(extension - entry->d_name)));
    if (!sprite->images[sprite->frames / 2 * (ptrdiff_t)sprite->headings].texture)
      fail_msg("%s is blank", entry->d_name);
    count++;
  }
  if (folder) closedir(folder);
  assert_true(count > 50);
  assert_false(graphics->atlas.has_overflowed);
}

static int page_count(void) {
  int count = 0;
  for (int i = 0; i < graphics->atlas.bin_count; i++) count += !graphics->atlas.bins[i].left;
  return count;
}

static int bytes_after_the_first_page(void) {
  int bytes = 0;
  for (const Bin *bin = graphics->atlas.bins + 1; bin < graphics->atlas.bins + graphics->atlas.bin_count; bin++)
    if (!bin->left) bytes += bin->columns * ATLAS_COLUMN * bin->height * (int)sizeof(Uint32);
  return bytes;
}

static void stream_everything(void) {
  for (int i = 0; i < graphics->sprites.count; i++)
    while (graphics->sprites.items[i]->is_wanted && sprite_is_queued(graphics->sprites.items[i]))
      graphics_stream(graphics);
}

TEST(a_battleship_that_is_streamed_in_strips_is_the_same_as_one_loaded_at_once) {
  const Level *level = level_from_text(STILL "waves: [{enemy: leviathan, x: 240, y: 300}]\n");
  begin_stage(level, 1, (Command){0});
  stream_everything();
  uint64_t streamed = drawn();
  graphics_restore(graphics);
  assert_int_equal(drawn(), streamed);
}

TEST(a_stage_streams_in_on_one_page_and_a_busy_frame_takes_few_draws) {
  begin_stage(level_from_path(COAST), 60 * TICKS_PER_SECOND, (Command){.buttons = BUTTON_FIRE});
  stream_everything();
  assert_int_equal(page_count(), 1);
  assert_true(world->enemy_count + world->bullets.count + view->particles.count > 50);
  draw();
  // Two chunks of ground, paint and light in each of four layers, the points, and the bullets.
  assert_in_range(graphics->canvas.draws, 4, 12);
}

TEST(a_new_stage_takes_the_room_of_the_last_ones_enemies) {
  int pages = 0;
  for (int stage = 0; stage < 2 * STAGES; stage++) {
    if (stage % STAGES == 0) graphics_logo(graphics); // as the title does
    begin_stage(campaign_stage(stage % STAGES), 0, (Command){0});
    stream_everything();
    assert_in_range(bytes_after_the_first_page(), 0, 12 << 20);
    if (stage == STAGES - 1) pages = page_count();
  }
  assert_int_equal(page_count(), pages);
}

TEST(each_kind_of_weather_shows_and_is_the_same_after_a_jump) {
  static const char *const WEATHERS[] = {"clouds: 0",     "clouds: 4",     "falls: rain",   "falls: snow",
                                         "falls: sand",   "falls: leaves", "falls: embers", "falls: stars",
                                         "light: 8080ff", "lightning: 1"};
  uint64_t pictures[COUNT_OF(WEATHERS)];
  for (int i = 0; i < COUNT_OF(WEATHERS); i++) {
    begin_stage(level_from_text(arena_format(scratch_arena(), EMPTY_LEVEL "weather: {%s}\n", WEATHERS[i])), 63,
                (Command){0});
    pictures[i] = drawn();
    for (int other = 0; other < i; other++) assert_int_not_equal(pictures[i], pictures[other]);
    stage_view_jump(view, world);
    assert_int_equal(drawn(), pictures[i]);
  }
}

TEST(a_cue_changes_the_weather_gradually) {
  begin_stage(level_from_text(EMPTY_LEVEL "cues: [{at: 1, over: 2, weather: {light: 202020}}]\n"), 0, (Command){0});
  double greys[4];
  for (int second = 0; second < COUNT_OF(greys); second++) {
    run(TICKS_PER_SECOND, (Command){0});
    draw();
    greys[second] = mean_grey();
  }
  assert_near(greys[1], (greys[0] + greys[2]) / 2, 3);
  assert_true(greys[2] < greys[0] / 4);
  assert_near(greys[3], greys[2], 1);
}

TEST(a_large_turned_sprite_far_down_the_atlas_shows_its_own_picture) {
  write_plain_picture("filler.png", 1900, 0x00ff00);
  write_plain_picture("large.png", 600, 0xff0000);
  begin_stage(level_from_path(
                  scratch_write("large.yaml", STILL
                                "enemies:\n  spare: {sprite: filler.png}\n"
                                "waves: [{enemy: {sprite: large.png, speed: 0.1, path: [[9, 9]]}, x: 240, y: 200}]\n")),
              1, (Command){0});
  draw();
  for (int y = 110; y <= 290; y += 10)
    for (int x = 150; x <= 330; x += 10) assert_colour(colour_at(x, y), 0xff0000);
}

TEST(the_view_never_changes_the_world) {
  const Command fire = {.buttons = BUTTON_FIRE};
  begin_stage(level_from_path(COAST), 0, fire);
  World *unwatched = world_create(world->level, &world->setup);
  for (int tick = 1; tick <= 30 * TICKS_PER_SECOND; tick++) {
    world_step(unwatched, (Command[MAX_PLAYERS]){fire});
    run(1, fire);
    if (tick % (5 * TICKS_PER_SECOND) == 0) draw_with(&(HudInfo){0});
    assert_int_equal(world_hash(world), world_hash(unwatched));
  }
  world_free(unwatched);
}

TEST(nothing_hides_an_enemy_bullet) {
  // On the ship, under the stage's title, and under the score.
  static const Vec2 PLACES[] = {{240, 560}, {240, 162}, {240, 29}};
  begin_stage(level_from_path(COAST), TICKS_PER_SECOND, (Command){0});
  put_bullet(1, vec2(100, 400), vec2(0, 1));
  draw();
  Uint32 core = colour_at(100, 400);
  assert_true(grey_of(core) > 220);
  view->whiteout = 1;
  for (int i = 0; i < COUNT_OF(PLACES); i++) {
    put_bullet(1, PLACES[i], vec2(0, 1));
    draw_with(&(HudInfo){.darkness = 0.5f});
    assert_colour(colour_at((int)PLACES[i].x, (int)PLACES[i].y), core);
  }
}

TEST(in_greyscale_each_bullet_has_a_bright_core_and_a_dark_rim) {
  // On a ground of middle grey, both must stand out by a quarter of the range.
  write_plain_picture("grey.png", 70, 0x808080);
  const Level *level = level_from_path(scratch_write(
      "grey.yaml",
      "ground: grey.png\n" STILL
      "patterns: {all: [fire: {bullet: round}, fire: {bullet: small}, fire: {bullet: oval}, fire: {bullet: needle},\n"
      "                 fire: {bullet: shell}, fire: {bullet: star}, fire: {bullet: orb}]}\n"
      "enemies: {e: {guns: [pattern: all]}}\nwaves: [{enemy: e, at: 100}]\n"));
  begin_stage(level, 1, (Command){0});
  assert_true(level->definitions[KIND_BULLET].count >= 7);
  for (int kind = 1; kind <= level->definitions[KIND_BULLET].count; kind++) {
    put_bullet(kind, vec2(240, 300), vec2(0, 1));
    draw();
    assert_true(grey_of(colour_at(240, 300)) > 128 + 64);
    for (ptrdiff_t side = -1; side <= 1; side += 2) {
      double darkest = 255;
      for (int x = 0; x < 20 * SCALE; x++)
        darkest = fmin(darkest, grey_of(pixel_row(display.picture, 300 * SCALE)[WIDTH / 2 + side * x]));
      if (darkest > 128 - 64) fail_msg("the rim of bullet %d is as light as %.0f", kind, darkest);
    }
  }
}

TEST(a_swarm_is_drawn_as_its_sprites_would_be_one_by_one) {
  const Sprite *needle = graphics_sprite(graphics, "bullet_needle");
  Canvas *canvas = &graphics->canvas;
  canvas_begin_frame(canvas, 1);
  canvas->shift = vec2(7, -3);
  // Half a step of (3, -4) back from (100, 200), and pointing atan(3 / 4) clockwise of up.
  sprite_draw(canvas, needle, (Pose){{98.5f, 202}, 36.8699f, {1, 1}, 0, WHITE, PAINT});
  sprite_draw_swarm(canvas, needle, 0, &(Swarm){1, &(float){100}, &(float){200}, &(float){3}, &(float){-4}, -0.5f});
  assert_int_equal(canvas->paint.count, 2);
  for (const SDL_Vertex *one = canvas->paint.vertices; one < canvas->paint.vertices + 4; one++)
    assert_at(vec2(one[4].position.x, one[4].position.y), one->position.x, one->position.y, 0.01);
}

TEST(light_falls_on_earlier_paint_even_when_its_texture_changes) {
  Canvas *canvas = &graphics->canvas;
  canvas_begin_frame(canvas, 0);
  canvas_fill(canvas, (Rect){0, 0, 10, 10}, RGB(0x400000));
  canvas_stretch(canvas, &canvas->white, (Rect){0, 0, 10, 10}, RGB(0x004000), LIGHT);
  Image other = {texture_create(display.renderer, 1, 1), {0, 0, 1, 1}};
  SDL_UpdateTexture(other.texture, NULL, &(Uint32){0xffffffff}, sizeof(Uint32));
  canvas_stretch(canvas, &other, (Rect){0, 0, 10, 10}, RGB(0x000040), LIGHT);
  canvas_end_layer(canvas);
  SDL_RenderFlush(display.renderer);
  assert_colour(colour_at(5, 5), 0x404040);
}

TEST(the_ground_loops_without_running_out) {
  // The coast has 13 chunks and loops from the 12th, so from there it repeats every two screens. The water's sheets
  // of 256 and 410 units are both back in place after 82 screens.
  uint64_t first = ground_drawn(11.5 * VIEW_HEIGHT, 0);
  assert_true(mean_grey() > 20);
  assert_int_equal(ground_drawn((11.5 + 82 * 1000) * VIEW_HEIGHT, 0), first);
  assert_int_not_equal(ground_drawn((11.5 + 41) * VIEW_HEIGHT, 0), first);
}

TEST(the_ground_is_the_same_after_scrolling_there_as_after_a_jump) {
  uint64_t jumped = ground_drawn(3 * VIEW_HEIGHT + 100, 500);
  for (int back = 12; back > 0; back--) ground_drawn(3 * VIEW_HEIGHT + 100 - back * 150, 500 - back);
  assert_int_equal(ground_drawn(3 * VIEW_HEIGHT + 100, 500), jumped);
  graphics_restore(graphics);
  assert_int_equal(ground_drawn(3 * VIEW_HEIGHT + 100, 500), jumped);
}

TEST(the_water_moves_and_the_land_does_not) {
  // In the seventh chunk a river crosses near the bottom.
  uint64_t before = ground_drawn(6 * VIEW_HEIGHT, 0), land = hash_of_rows(0, HEIGHT / 2);
  assert_int_not_equal(ground_drawn(6 * VIEW_HEIGHT, 8), before);
  assert_int_equal(hash_of_rows(0, HEIGHT / 2), land);
}

TEST(textures_come_back_after_they_are_restored) {
  static const Uint32 BLANK[512 * 512];
  begin_stage(level_from_path(COAST), 10 * TICKS_PER_SECOND, (Command){.buttons = BUTTON_FIRE});
  draw_with(&(HudInfo){0});
  double before = mean_grey();
  Uint32 ship = colour_at(240, 560);
  SDL_UpdateTexture(graphics->atlas.bins[0].page, &(SDL_Rect){0, 0, 512, 512}, BLANK, 512 * sizeof *BLANK);
  draw_with(&(HudInfo){0});
  assert_true(fabs(mean_grey() - before) > 0.1);
  graphics_restore(graphics);
  draw_with(&(HudInfo){0});
  assert_near(mean_grey(), before, 0.02);
  assert_colour(colour_at(240, 560), ship);
}

TEST(a_levels_own_sprite_and_ground_show_and_follow_their_files) {
  const Level *level = level_with_own_art();
  begin_stage(level, 2, (Command){0});
  draw();
  assert_colour(colour_at(100, 300), 0xff0000);
  assert_colour(colour_at(100, 280), 0x0000ff); // 40 pixels reach 10 units each way
  write_plain_picture("own.png", 100, 0x00ff00);
  write_plain_picture("land.png", 140, 0xffff00);
  begin_stage(level, 2, (Command){0});
  draw();
  assert_colour(colour_at(100, 280), 0x00ff00);
  assert_colour(colour_at(100, 260), 0xffff00);
}

TEST(a_plain_picture_stands_in_for_one_that_is_damaged_after_the_level_is_loaded) {
  const Level *level = level_with_own_art();
  scratch_write("own.png", "\x89PNG\r\n\x1a\n and no more");
  assert_int_equal(remove(scratch_path("land.png")), 0);
  begin_stage(level, 2, (Command){0});
  draw();
  assert_colour(colour_at(100, 300), 0x607080);
  assert_colour(colour_at(300, 100), 0x607080);
}

static void set_off_a_bomb(void) {
  begin_stage(level_from_text(EMPTY_LEVEL), 4 * TICKS_PER_SECOND, (Command){0});
  run(1, (Command){.buttons = BUTTON_BOMB});
  for (int i = 0; i < 2 * TICKS_PER_SECOND && view->whiteout == 0; i++) run(1, (Command){0});
  assert_true(view->whiteout > 0 && !vec2_is_zero(view->jolt));
}

TEST(with_flashes_off_a_bomb_does_not_light_up_the_screen) {
  settings.shake = false;
  begin_stage(level_from_text(EMPTY_LEVEL), 4 * TICKS_PER_SECOND, (Command){0});
  draw();
  double calm = grey_of(colour_at(470, 10));
  for (int flashes = 0; flashes < 2; flashes++) {
    settings.flashes = flashes;
    set_off_a_bomb();
    draw();
    double rise = grey_of(colour_at(470, 10)) - calm;
    assert_true(flashes ? rise > 100 : rise < 20);
  }
}

TEST(with_shake_off_a_bomb_does_not_move_the_picture) {
  set_off_a_bomb();
  uint64_t shaken = drawn();
  settings.shake = false;
  uint64_t steady = drawn();
  settings.shake = true;
  view->jolt = vec2(0, 0);
  assert_int_equal(drawn(), steady);
  assert_int_not_equal(shaken, steady);
}

#define ON_A_PICTURE(test) cmocka_unit_test_setup_teardown(test, open_display, close_display)

int main(void) {
  const struct CMUnitTest tests[] = {
      ON_A_PICTURE(every_sprite_in_the_assets_loads_and_has_something_to_show),
      ON_A_PICTURE(a_stage_streams_in_on_one_page_and_a_busy_frame_takes_few_draws),
      ON_A_PICTURE(a_new_stage_takes_the_room_of_the_last_ones_enemies),
      ON_A_PICTURE(each_kind_of_weather_shows_and_is_the_same_after_a_jump),
      ON_A_PICTURE(a_cue_changes_the_weather_gradually),
      ON_A_PICTURE(a_large_turned_sprite_far_down_the_atlas_shows_its_own_picture),
      ON_A_PICTURE(a_battleship_that_is_streamed_in_strips_is_the_same_as_one_loaded_at_once),
      ON_A_PICTURE(the_view_never_changes_the_world),
      ON_A_PICTURE(nothing_hides_an_enemy_bullet),
      ON_A_PICTURE(in_greyscale_each_bullet_has_a_bright_core_and_a_dark_rim),
      ON_A_PICTURE(a_swarm_is_drawn_as_its_sprites_would_be_one_by_one),
      ON_A_PICTURE(light_falls_on_earlier_paint_even_when_its_texture_changes),
      ON_A_PICTURE(the_ground_loops_without_running_out),
      ON_A_PICTURE(the_ground_is_the_same_after_scrolling_there_as_after_a_jump),
      ON_A_PICTURE(the_water_moves_and_the_land_does_not),
      ON_A_PICTURE(textures_come_back_after_they_are_restored),
      ON_A_PICTURE(a_levels_own_sprite_and_ground_show_and_follow_their_files),
      ON_A_PICTURE(a_plain_picture_stands_in_for_one_that_is_damaged_after_the_level_is_loaded),
      ON_A_PICTURE(with_flashes_off_a_bomb_does_not_light_up_the_screen),
      ON_A_PICTURE(with_shake_off_a_bomb_does_not_move_the_picture),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
