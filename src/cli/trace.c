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

// A comma and three decimals. printf's own %.3f takes most of a long trace's time, and would print -0.000.
static void print_number(double value) {
  if (!(fabs(value) < 1e15)) {
    printf(",%.3f", value);
    return;
  }
  long long thousandths = llrint(value * 1000);
  char text[32], *first = text + sizeof text;
  for (long long rest = llabs(thousandths), place = 0; rest || place <= 3; rest /= 10, place++) {
    if (place == 3) *--first = '.';
    *--first = (char)('0' + rest % 10);
  }
  if (thousandths < 0) *--first = '-';
  *--first = ',';
  fwrite(first, 1, (size_t)(text + sizeof text - first), stdout);
}

static void print_enemies(const World *world, int tick) {
  for (const Enemy *enemy = world->enemies; enemy < world->enemies + world->enemy_count; enemy++) {
    const Mood *mood = enemy_mood(world->level, enemy);
    printf("%d,%d,", tick, enemy->id);
    print_name(level_enemy(world->level, enemy->type)->name);
    print_number(enemy->position.x);
    print_number(enemy->position.y);
    putchar(',');
    print_name(mood ? mood->name : "");
    putchar('\n');
  }
}

static void print_shots(const World *world, int tick) {
  for (const Launch *shot = world->bullets.launches; shot < world->bullets.launches + world->bullets.launch_count;
       shot++) {
    printf("%d", tick);
    print_number(shot->position.x);
    print_number(shot->position.y);
    print_number(heading_wrap(rint(shot->direction * 1000) / 1000)); // rounded first, or it could print as 360.000
    print_number(shot->speed * shot->speed_factor * TICKS_PER_SECOND);
    putchar('\n');
  }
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
