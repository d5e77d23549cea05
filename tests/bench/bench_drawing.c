// Measures Squall's drawing beside its peers, in CPU time, so that other work on the machine matters little.
// It needs a display, a C compiler and chromium-bsu. With arguments, it runs only the rows that they name.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/trig.h"
#include "screens/pages.h"
#include "support/campaign.h"
#include "view/scene.h"

#define PEERS PROJECT_FOLDER "/tests/bench/drawing/"

static const RunPlan CAMPAIGN = {.setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = 1}, .has_seed = true};

// Each stage as the autopilot flies it, with its tally. It is worked out beforehand, since a person's thinking costs no
// CPU.
static LIST(Commands) flights[STAGES];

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

static void plan_flights(void) {
  Tour *tour = tour_begin(PROJECT_FOLDER, NULL, 0, CAMPAIGN.setup, &(Diagnostics){0});
  require(tour, "the campaign does not load");
  for (int stage = 0; stage < STAGES; stage++) {
    require(!stage || tour_advance(tour, tour_load_stage(tour, stage, &(Diagnostics){0})), "a stage does not load");
    Pilot *pilot = pilot_create(tour->level, 0, PILOT_ACE, 1);
    for (int since_cleared = 0; since_cleared < 4 * TICKS_PER_SECOND; since_cleared += world_is_cleared(tour->world)) {
      require(!world_is_lost(tour->world), "the autopilot did not clear a stage");
      Commands commands = {{pilot_command(pilot, tour->world)}};
      LIST_PUSH(scratch_arena(), flights[stage], commands);
      timeline_record(tour->timeline, commands);
    }
    pilot_free(pilot);
  }
  tour_free(tour);
}

static void enter_stage(App *app, int stage) {
  require(stage ? run_next_stage(app->run, &(Diagnostics){0}) : app_play(app, &CAMPAIGN), "a stage does not load");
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

// Draws a fifth of a second in every four, and gives the mean time of those frames.
static double time_frames(App *app, int stage) {
  enum { PERIOD = 4 * TICKS_PER_SECOND, DRAWN = TICKS_PER_SECOND / 5 };
  enter_stage(app, stage);
  for (int i = 0; i < app->graphics->sprites.count; i++)
    if (app->graphics->sprites.items[i]->is_wanted) sprite_finish(app->graphics->sprites.items[i]);
  double spent = 0;
  int frames = 0;
  for (int tick = 0; tick < flights[stage].count; tick++) {
    double before = all_threads();
    play_step(app, flights[stage].items[tick]);
    int phase = tick % PERIOD - PERIOD / 2;
    if (phase >= -1 && phase < DRAWN) draw(app); // the first catches up with the ground
    if (phase >= 0 && phase < DRAWN) spent += all_threads() - before, frames++;
  }
  return spent / frames;
}

// The peer takes a turn after every second stage. Neither game has sound.
static void compare_frames(void) {
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
  App *app = open_on_title(800, 600);
  double ours[STAGES], theirs = 0, figures[2];
  for (int stage = 0; stage < STAGES; stage++) {
    ours[stage] = time_frames(app, stage);
    if (stage % 2) continue;
    run_metered("chromium-bsu --window --noaudio", figures);
    theirs += figures[0] * 2 / STAGES;
  }
  for (int stage = 0; stage < STAGES; stage++)
    printf("frame    stage %d: %.1f ms; chromium-bsu %.1f ms; ratio %.2f (target %s or less)\n", stage + 1, ours[stage],
           theirs, ours[stage] / theirs, stage ? "1" : "0.67");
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

// Every frame of the campaign, clipped to one pixel since the pixels are the renderer's work.
static void time_own_work(void) {
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
  App *app = open_on_title(320, 240);
  SDL_RenderSetViewport(app->display.renderer, &(SDL_Rect){0, 0, 1, 1});
  enter_stage(app, 0);
  draw(app);
  for (int stage = 0; stage < STAGES; stage++) {
    int count = flights[stage].count, worst = 0;
    double *times = arena_allocate(scratch_arena(), sizeof *times * (size_t)count);
    for (int i = 0; i < count; i++) {
      double before = this_thread();
      if (stage && i == 0) enter_stage(app, stage);
      play_step(app, flights[stage].items[i]);
      times[i] = draw(app) - before;
      if (times[i] > times[worst]) worst = i;
    }
    double change = times[0];
    printf(
        "work     stage %d: first frame %.2f ms; median %.2f; 99.9%% under %.2f; worst %.2f, on tick %d (target %.2f)\n",
        stage + 1, change, quantile(times, count, 0.5), quantile(times, count, 0.999), quantile(times, count, 1), worst,
        1000.0 / TICKS_PER_SECOND / 4);
  }
}

static double resident_mebibytes(void) {
  FILE *file = fopen("/proc/self/statm", "r");
  char line[200] = "";
  require(file && fgets(line, sizeof line, file), "cannot read the process's size");
  fclose(file);
  return strtod(strchr(line, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / (1 << 20);
}

static double peak_mebibytes(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return (double)usage.ru_maxrss / 1024;
}

// Plays the campaign three times, which is over an hour, drawing the start of each stage and then a frame in every
// eight seconds.
static void watch_memory(void) {
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
  App *app = open_on_title(800, 600);
  for (int round = 1; round <= 3; round++) {
    for (int stage = 0; stage < STAGES; stage++) {
      enter_stage(app, stage);
      for (int tick = 0; tick < flights[stage].count; tick++) {
        play_step(app, flights[stage].items[tick]);
        if (tick < 5 * TICKS_PER_SECOND ? tick < 10 || tick % 20 == 0 : tick % (8 * TICKS_PER_SECOND) == 0) draw(app);
        if (tick >= 10) graphics_stream(app->graphics);
      }
    }
    printf("memory   after campaign %d: %.0f MiB resident, peak %.0f (target under 256)\n", round, resident_mebibytes(),
           peak_mebibytes());
  }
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
  plan_flights();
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
