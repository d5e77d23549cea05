// squall trace: where every enemy is on every tick, or every bullet that is fired, as CSV.
#include <stdlib.h>

#include "base/text.h"
#include "base/trig.h"
#include "cli/complaints.h"
#include "cli/options.h"
#include "sim/world.h"

enum { LONGEST_TRACE = 10 * 60 * TICKS_PER_SECOND };

// A name is the user's text, and must stay text: in the CSV, in a spreadsheet that would run a formula, and in a
// terminal.
static void print_name(const char *name) {
  bool is_formula = *name && strchr("=+-@", *name), needs_quotes = strpbrk(name, ",\"") != NULL;
  if (needs_quotes) putchar('"');
  if (is_formula) putchar('\'');
  while (*name) {
    const char *start = name;
    uint32_t character = text_next(&name);
    if (character == '"') putchar('"');
    if (is_control_character(character))
      putchar('?');
    else
      fwrite(start, 1, (size_t)(name - start), stdout);
  }
  if (needs_quotes) putchar('"');
}

// Rounded here so that nothing prints as -0.000, and no direction as 360.000.
static double thousandths(double value) { return rint(value * 1000) / 1000 + 0.0; }

static void print_enemies(const World *world, int tick) {
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    const Mood *mood = enemy_mood(world->level, enemy);
    printf("%d,%d,", tick, enemy->id);
    print_name(level_enemy(world->level, enemy->type)->name);
    printf(",%.3f,%.3f,", thousandths(enemy->position.x), thousandths(enemy->position.y));
    print_name(mood ? mood->name : "");
    putchar('\n');
  }
}

static void print_shots(const World *world, int tick) {
  for (const Launch *shot = world->bullets.launches; shot < world->bullets.launches + world->bullets.launch_count;
       shot++)
    printf("%d,%.3f,%.3f,%.3f,%.3f\n", tick, thousandths(shot->position.x), thousandths(shot->position.y),
           heading_wrap(thousandths(shot->direction)),
           thousandths(shot->speed * shot->speed_factor * TICKS_PER_SECOND));
}

static int trace(const Options *options) {
  Level *level = load_or_complain(options->files[0]);
  if (!level) return EXIT_BAD_FILE;
  Setup setup = options_watching(options);
  World *world = world_create(level, &setup);
  bool has_length = options->given & OPTION_TICKS, lists_shots = options->given & OPTION_SHOTS;
  puts(lists_shots ? "tick,x,y,direction,speed" : "tick,id,enemy,x,y,mood");
  for (int tick = 0; has_length ? tick < options->ticks : tick < LONGEST_TRACE && !world_is_cleared(world); tick++) {
    world_step(world, (Command[MAX_PLAYERS]){0});
    (lists_shots ? print_shots : print_enemies)(world, tick);
  }
  world_free(world);
  level_free(level);
  return EXIT_SUCCESS;
}

const CliCommand TRACE_COMMAND = {
    "trace",
    "FILE",
    "Prints a CSV row for each live enemy on each tick, while the player stands still and cannot be hit.",
    1,
    1,
    WATCHING_OPTIONS | OPTION_SHOTS,
    .run = trace};
