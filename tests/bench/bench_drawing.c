// Measures Squall's drawing beside its peers, in CPU time, so that other work on the machine matters little.
// It needs a display, a C compiler and chromium-bsu. With arguments, it runs only the rows that they name.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/trig.h"
#include "screens/pages.h"
#include "support/scratch.h"
#include "view/scene.h"

#define PEERS PROJECT_FOLDER "/tests/bench/drawing/"

static const RunPlan CAMPAIGN = {.setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = 1}, .has_seed = true};

// The first stage as the autopilot flies it. It is worked out beforehand, since a person's thinking costs no CPU.
static LIST(Commands) flight;

static void require(bool condition, const char *complaint) {
  if (condition) return;
  fprintf(stderr, "bench_drawing: %s\n", complaint);
  _exit(EXIT_FAILURE);
}

static double milliseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double all_threads(void) { return milliseconds(CLOCK_PROCESS_CPUTIME_ID); }
static double this_thread(void) { return milliseconds(CLOCK_THREAD_CPUTIME_ID); }

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(double *values, int count, double share) {
  qsort(values, (size_t)count, sizeof *values, ascending);
  return values[(int)(share * (count - 1))];
}

static void plan_flight(void) {
  Tour *tour = tour_begin(PROJECT_FOLDER, NULL, 0, CAMPAIGN.setup, &(Diagnostics){0});
  require(tour, "the campaign does not load");
  Pilot *pilot = pilot_create(tour->level, 0, PILOT_ACE, 1);
  for (int since_cleared = 0; since_cleared < 4 * TICKS_PER_SECOND; since_cleared += world_is_cleared(tour->world)) {
    require(!world_is_lost(tour->world), "the autopilot did not clear the stage");
    Commands commands = {{pilot_command(pilot, tour->world)}};
    LIST_PUSH(scratch_arena(), flight, commands);
    timeline_record(tour->timeline, commands);
  }
  pilot_free(pilot);
  tour_free(tour);
}

static void run_shell(const char *command, double figures[2]) {
  FILE *output = popen(command, "r");
  bool is_measured = !figures;
  for (char line[400], *end; output && fgets(line, sizeof line, output);) {
    if (!figures || strncmp(line, "measured ", strlen("measured ")) != 0) continue;
    figures[0] = strtod(line + strlen("measured "), &end);
    figures[1] = strtod(end, NULL);
    is_measured = true;
  }
  require(output && pclose(output) == 0 && is_measured, command);
}

static void build_peers(void) {
  run_shell(arena_format(scratch_arena(),
                         "cd '%s' && sdl=$(pkg-config --cflags --libs sdl2) && cc -O2 -o empty '" PEERS
                         "empty_window.c' $sdl && cc -shared -fPIC -o meter.so '" PEERS "frame_meter.c' $sdl -ldl",
                         scratch_path("")),
            NULL);
}

static void run_metered(const char *program, double figures[2]) {
  run_shell(arena_format(scratch_arena(),
                         "cd '%s' && HOME=$PWD PATH=$PATH:/usr/games LD_PRELOAD=./meter.so %s 2>/dev/null",
                         scratch_path(""), program),
            figures);
}

static App *open_on_title(int width, int height) {
  App *app = app_open(&(AppOptions){scratch_path("user"), width, height});
  require(app, SDL_GetError());
  app_frame(app, (Pace){1, 1});
  SDL_RenderPresent(app->display.renderer);
  return app;
}

// Returns the moment on this thread's clock when the frame was ready for the renderer.
static double draw(App *app) {
  canvas_begin_frame(&app->graphics->canvas, 0);
  play_draw(app, 1);
  canvas_end_layer(&app->graphics->canvas);
  double ready = this_thread();
  SDL_RenderPresent(app->display.renderer);
  SDL_PumpEvents();
  return ready;
}

// Draws a second in every ten of the stage. Neither game has sound.
static void compare_frames(void) {
  enum { ROUNDS = 3, PERIOD = 10 * TICKS_PER_SECOND };
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
  App *app = open_on_title(800, 600);
  app_play(app, &CAMPAIGN);
  for (int i = 0; i < app->graphics->sprites.count; i++) sprite_finish(app->graphics->sprites.items[i]);
  double ours = 0, theirs = 0, their_rate = 0;
  int frames = 0;
  for (int round = 0, tick = 0; round < ROUNDS; round++) {
    double figures[2];
    run_metered("chromium-bsu --window --noaudio", figures);
    theirs += figures[0] / ROUNDS, their_rate += figures[1] / ROUNDS;
    for (; tick < flight.count * (round + 1) / ROUNDS; tick++) {
      double before = all_threads();
      play_step(app, flight.items[tick]);
      int phase = tick % PERIOD - PERIOD / 2;
      if (phase >= -1 && phase < TICKS_PER_SECOND) draw(app); // the first catches up with the ground
      if (phase >= 0 && phase < TICKS_PER_SECOND) ours += all_threads() - before, frames++;
    }
  }
  printf("frame    %.1f ms; chromium-bsu %.1f ms, at %.0f frames a second; ratio %.2f (target 0.67 or less)\n",
         ours / frames, theirs, their_rate, ours / frames / theirs);
}

static void compare_launches(void) {
  enum { ROUNDS = 9 };
  double ours[ROUNDS + 1], theirs[ROUNDS + 1];
  for (int i = 0; i < ROUNDS; i++) {
    run_metered("./empty", &theirs[i]);
    run_metered("'" SQUALL_PROGRAM "' --window 800x600 --user-dir user", &ours[i]);
  }
  double our_time = quantile(ours, ROUNDS, 0.5), their_time = quantile(theirs, ROUNDS, 0.5);
  printf("launch   %.0f ms; an empty program %.0f ms; ratio %.2f (target 2 or less)\n", our_time, their_time,
         our_time / their_time);
}

static void time_start(void) {
  App *app = open_on_title(800, 600);
  double before = all_threads();
  app_play(app, &CAMPAIGN);
  draw(app);
  printf("start    %.0f ms from choosing START to the first frame of play\n", all_threads() - before);
}

static void hand_over_one_by_one(SDL_Renderer *renderer, const Image *image, const BulletPool *pool,
                                 const double *headings) {
  int width, height;
  SDL_QueryTexture(image->texture, NULL, NULL, &width, &height);
  SDL_Rect source = {(int)(image->uv.x * (float)width), (int)(image->uv.y * (float)height),
                     (int)(image->area.width * 2), (int)(image->area.height * 2)};
  for (int i = 0; i < pool->count; i++)
    SDL_RenderCopyExF(
        renderer, image->texture, &source,
        &(SDL_FRect){pool->x[i] + image->area.x, pool->y[i] + image->area.y, image->area.width, image->area.height},
        headings[i], NULL, SDL_FLIP_NONE);
}

// The bullets turn, which is the dearer kind. The peer is given its angles ready made.
static void compare_bullets(void) {
  enum { BULLETS = 20000, ROUNDS = 41 };
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  App *app = open_on_title(800, 600);
  app_play(app, &CAMPAIGN);
  World *world = app->run->tour->world;
  const Sprite *oval = graphics_sprite(app->graphics, "bullet_oval");
  int kind = 1;
  while (app->run->view->art.of_level[level_bullet(world->level, kind)->sprite] != oval) kind++;
  static double headings[BULLETS];
  BulletPool *pool = &world->bullets;
  for (int i = pool->count = 0; i < BULLETS; pool->count = ++i) {
    Vec2 step = heading_vector(headings[i] = heading_wrap(i * 137.5));
    pool->x[i] = (float)(i % VIEW_WIDTH), pool->y[i] = (float)(i * 7 % VIEW_HEIGHT);
    pool->velocity_x[i] = step.x, pool->velocity_y[i] = step.y, pool->kind[i] = (uint16_t)kind;
  }
  Canvas *canvas = &app->graphics->canvas;
  double times[2][ROUNDS];
  for (int i = 0; i < 2 * ROUNDS; i++) {
    canvas_begin_frame(canvas, 0);
    canvas_clip(canvas, &(Rect){0, 0, 2, 2}); // the pixels are not what is measured
    double before = this_thread();
    if (i % 2)
      hand_over_one_by_one(canvas->renderer, oval->images, pool, headings);
    else
      draw_bullets(&(Scene){app->run->view, world, &app->run->view->art, canvas, 1});
    canvas_end_layer(canvas);
    times[i % 2][i / 2] = this_thread() - before;
    SDL_RenderPresent(canvas->renderer);
  }
  double ours = quantile(times[0], ROUNDS, 0.5), theirs = quantile(times[1], ROUNDS, 0.5);
  printf("bullets  %.2f ms; one SDL_RenderCopyExF each %.2f ms; %.2f times faster (target 1.5)\n", ours, theirs,
         theirs / ours);
}

// Every frame of the stage, in a small window since the pixels are the renderer's work; then the change of stage.
static void time_own_work(void) {
  App *app = open_on_title(320, 240);
  app_play(app, &CAMPAIGN);
  draw(app);
  int count = flight.count, worst = 0;
  double *times = arena_allocate(scratch_arena(), sizeof *times * (size_t)count), change = 0, loading = 0;
  for (int i = 0; i < count; i++) {
    double before = this_thread();
    play_step(app, flight.items[i]);
    times[i] = draw(app) - before;
    if (times[i] > times[worst]) worst = i;
  }
  for (int i = 0; i < TICKS_PER_SECOND; i++) {
    double before = this_thread();
    if (i == 0) {
      require(run_next_stage(app->run, &(Diagnostics){0}), "the next stage does not load");
      loading = this_thread() - before;
    }
    play_step(app, (Commands){0});
    change = fmax(change, draw(app) - before);
  }
  printf("work     median %.2f ms; 99.9%% under %.2f ms; worst %.2f ms, on tick %d (target %.2f)\n",
         quantile(times, count, 0.5), quantile(times, count, 0.999), quantile(times, count, 1), worst,
         1000.0 / TICKS_PER_SECOND / 4);
  printf("change   worst %.2f ms at the change of stage; opening its level takes %.2f ms\n", change, loading);
}

static double peak_mebibytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss / 1024;
}

// Plays the stage over and over, drawing a frame for every two seconds.
static void watch_memory(void) {
  enum { MINUTE = 60 * TICKS_PER_SECOND };
  App *app = open_on_title(800, 600);
  double early = 0;
  for (int tick = 0; tick < 60 * MINUTE; tick++) {
    if (tick % flight.count == 0) app_play(app, &CAMPAIGN);
    play_step(app, flight.items[tick % flight.count]);
    if (tick < 5 * TICKS_PER_SECOND || tick % (2 * TICKS_PER_SECOND) == 0) draw(app);
    if (tick == 10 * MINUTE) early = peak_mebibytes();
  }
  printf("memory   peak %.0f MiB after ten minutes of play, and %.0f MiB after an hour (target under 256)\n", early,
         peak_mebibytes());
}

int main(int count, char **arguments) {
  static const struct {
    const char *name;
    void (*measure)(void);
  } ROWS[] = {{"frame", compare_frames},    {"launch", compare_launches}, {"start", time_start},
              {"bullets", compare_bullets}, {"work", time_own_work},      {"memory", watch_memory}};
  setvbuf(stdout, NULL, _IOLBF, 0);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  build_peers();
  plan_flight();
  for (int row = 0; row < COUNT_OF(ROWS); row++) {
    bool is_wanted = count == 1;
    for (int i = 1; i < count; i++) is_wanted |= strcmp(arguments[i], ROWS[row].name) == 0;
    if (!is_wanted) continue;
    // Each has a process of its own, so that it finds nothing loaded and leaves nothing behind.
    if (fork() == 0) {
      ROWS[row].measure();
      _exit(EXIT_SUCCESS);
    }
    int status;
    if (wait(&status) < 0 || status != 0) return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
