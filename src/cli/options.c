#include "cli/options.h"

#include <SDL.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>

#include "base/text.h"

enum { LONGEST_RUN_SECONDS = 36000, SMALLEST_WINDOW = 240, LARGEST_WINDOW = 16384 };
enum { USUAL_SEEDS = 20, MOST_SEEDS = 1000, MOST_FRAMES = 100 };

static bool parse_number(const char *text, char terminator, double low, double high, double *value) {
  return text_number(&text, value) && *text == terminator && *value >= low && *value <= high;
}

static bool parse_whole(const char *text, char terminator, int low, int high, int *value) {
  double number;
  if (!parse_number(text, terminator, low, high, &number) || number != floor(number)) return false;
  *value = (int)number;
  return true;
}

static bool parse_seed(const char *text, Options *options) {
  char *end;
  errno = 0;
  options->seed = strtoull(text, &end, 10);
  return *text >= '0' && *text <= '9' && !*end && !errno;
}

static bool parse_difficulty(const char *text, Options *options) {
  for (options->difficulty = 0; options->difficulty < DIFFICULTY_COUNT; options->difficulty++)
    if (SDL_strcasecmp(text, DIFFICULTY_NAMES[options->difficulty]) == 0) return true;
  return false;
}

static bool parse_window(const char *text, Options *options) {
  return parse_whole(text, 'x', SMALLEST_WINDOW, LARGEST_WINDOW, &options->width) &&
         parse_whole(strchr(text, 'x') + 1, '\0', SMALLEST_WINDOW, LARGEST_WINDOW, &options->height);
}

static bool parse_player(const char *text, Options *options) {
  double x, y;
  if (!parse_number(text, ',', FIELD.x, FIELD.x + FIELD.width, &x) ||
      !parse_number(strchr(text, ',') + 1, '\0', 0, FIELD.height, &y))
    return false;
  options->player = vec2((float)x, (float)y);
  return true;
}

static bool parse_at(const char *text, Options *options) {
  return parse_number(text, '\0', 0, LONGEST_RUN_SECONDS, &options->at);
}
static bool parse_rand(const char *text, Options *options) { return parse_number(text, '\0', 0, 1, &options->rand); }
static bool parse_players(const char *text, Options *options) {
  return parse_whole(text, '\0', 1, MAX_PLAYERS, &options->players);
}
static bool parse_ticks(const char *text, Options *options) {
  return parse_whole(text, '\0', 0, LONGEST_RUN_SECONDS * TICKS_PER_SECOND, &options->ticks);
}
static bool parse_seeds(const char *text, Options *options) {
  return parse_whole(text, '\0', 1, MOST_SEEDS, &options->seeds);
}
static bool parse_frames(const char *text, Options *options) {
  return parse_whole(text, '\0', 1, MOST_FRAMES, &options->frames);
}
static bool parse_every(const char *text, Options *options) {
  return parse_number(text, '\0', 0, 600, &options->every);
}
static bool parse_user_dir(const char *text, Options *options) { return *(options->user_dir = text); }
static bool parse_record(const char *text, Options *options) { return *(options->record = text); }
static bool parse_output(const char *text, Options *options) { return *(options->output = text); }

static const struct Option {
  OptionFlag flag;
  const char *name;
  char letter;
  const char *value, *help;
  bool (*parse)(const char *text, Options *options);
} OPTIONS[] = {
    {OPTION_SEED, "seed", 0, "N", "a whole number that fixes every random draw", parse_seed},
    {OPTION_AT, "at", 0, "SECONDS", "a time in the stage, from 0 to 36000", parse_at},
    {OPTION_SEEDS, "seeds", 0, "N", "how many runs each pilot flies, from 1 to 1000; 20 unless given", parse_seeds},
    {OPTION_FRAMES, "frames", 0, "N", "make a contact sheet of so many half-size frames, up to 100", parse_frames},
    {OPTION_EVERY, "every", 0, "SECONDS", "the time between those frames, up to 600; 1 unless given", parse_every},
    {OPTION_DIFFICULTY, "difficulty", 0, "NAME", "easy, normal, hard or insane", parse_difficulty},
    {OPTION_PLAYERS, "players", 0, "N", "1 or 2", parse_players},
    {OPTION_AUTOPILOT, "autopilot", 0, NULL, "the autopilot flies; with two players, it flies the second ship", NULL},
    {OPTION_NOVICE, "novice", 0, NULL, "fly as a model of a new player would", NULL},
    {OPTION_RECORD, "record", 0, "FILE", "the replay to write", parse_record},
    {OPTION_WINDOW, "window", 0, "WxH", "the window's size, such as 1280x960; each side from 240 to 16384",
     parse_window},
    {OPTION_USER_DIR, "user-dir", 0, "DIR", "the folder for settings, scores and your own levels", parse_user_dir},
    {OPTION_TICKS, "ticks", 0, "N", "how many ticks to run, at 60 a second, up to 2160000", parse_ticks},
    {OPTION_PLAYER, "player", 0, "X,Y", "where the player stands: x from -40 to 520, y from 0 to 640", parse_player},
    {OPTION_RAND, "rand", 0, "VALUE", "a number from 0 to 1 that BulletML's $rand always gives", parse_rand},
    {OPTION_SHOTS, "shots", 0, NULL, "list the enemy bullets fired instead", NULL},
    {OPTION_OUTPUT, "output", 'o', "FILE", "the PNG file to write", parse_output},
    {OPTION_HELP, "help", 'h', NULL, "show this help", NULL},
    {OPTION_VERSION, "version", 0, NULL, "show the version", NULL},
};

// getopt_long returns this plus an option's index, which is past every letter.
enum { FIRST_CODE = 256, ALWAYS_ACCEPTED = OPTION_HELP | OPTION_VERSION };

void usage_error(const char *format, ...) {
  Arena scratch = {0};
  va_list arguments;
  va_start(arguments, format);
  fprintf(stderr, "squall: %s\nTry 'squall --help'.\n", arena_vformat(&scratch, format, arguments));
  va_end(arguments);
  arena_free(&scratch);
}

static const struct Option *option_for(int code) {
  for (int i = 0; i < COUNT_OF(OPTIONS); i++)
    if (code && (code == FIRST_CODE + i || code == OPTIONS[i].letter)) return &OPTIONS[i];
  return NULL;
}

static void report_unknown(const CliCommand *command, const char *argument) {
  char name[64];
  const char *start = argument + strspn(argument, "-");
  snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
  Suggestion suggestion = {.word = name};
  for (int i = 0; i < COUNT_OF(OPTIONS); i++)
    if (OPTIONS[i].flag & (command->accepted | ALWAYS_ACCEPTED)) suggestion_offer(&suggestion, OPTIONS[i].name);
  if (suggestion.nearest)
    usage_error("unknown option '%s'; did you mean '--%s'?", argument, suggestion.nearest);
  else
    usage_error("unknown option '%s'", argument);
}

static bool take_option(Options *options, const CliCommand *command, int code, const char *argument) {
  const struct Option *option = option_for(code == ':' || code == '?' ? optopt : code);
  if (!option)
    report_unknown(command, optopt ? (char[]){'-', (char)optopt, '\0'} : argument);
  else if (!(option->flag & (command->accepted | ALWAYS_ACCEPTED)))
    usage_error("--%s does not apply to %s", option->name, command->name ? command->name : "playing");
  else if (code == '?')
    usage_error("--%s takes no value", option->name);
  else if (code == ':')
    usage_error("--%s needs a value: %s", option->name, option->help);
  else if (option->parse && !option->parse(optarg, options))
    usage_error("--%s cannot be '%s'; it takes %s", option->name, optarg, option->help);
  else
    return (options->given |= option->flag);
  return false;
}

static bool is_complete(const Options *options, const CliCommand *command) {
  if (options->file_count < command->fewest_files) {
    usage_error("%s needs a file", command->name);
    return false;
  }
  if (options->file_count > command->most_files) {
    usage_error("unexpected argument '%s'", options->files[command->most_files]);
    return false;
  }
  for (int i = 0; i < COUNT_OF(OPTIONS); i++)
    if (OPTIONS[i].flag & command->required & ~options->given) {
      usage_error("%s needs --%s %s", command->name, OPTIONS[i].name, OPTIONS[i].value);
      return false;
    }
  return true;
}

bool options_parse(Options *options, const CliCommand *command, int count, char **arguments) {
  *options = (Options){
      .seed = 1, .difficulty = DIFFICULTY_NORMAL, .players = 1, .seeds = USUAL_SEEDS, .frames = 1, .every = 1};
  struct option table[COUNT_OF(OPTIONS) + 1] = {0};
  for (int i = 0; i < COUNT_OF(OPTIONS); i++)
    table[i] =
        (struct option){OPTIONS[i].name, OPTIONS[i].value ? required_argument : no_argument, NULL, FIRST_CODE + i};
  for (int code; (code = getopt_long(count, arguments, ":ho:", table, NULL)) != -1;)
    if (!take_option(options, command, code, arguments[optind - 1])) return false;
  options->files = arguments + optind;
  options->file_count = count - optind;
  return options->given & ALWAYS_ACCEPTED || is_complete(options, command);
}

Setup options_watching(const Options *options) {
  Setup setup = setup_for_watching(options->seed, options->given & OPTION_PLAYER ? options->player : PLAYER_START);
  setup.difficulty = options->difficulty;
  setup.holds_rand = options->given & OPTION_RAND;
  setup.rand = options->rand;
  return setup;
}

void options_describe(FILE *stream, const CliCommand *command) {
  fprintf(stream, "squall %s%s%s\n  %s\n", command->name ? command->name : "", command->name ? " " : "",
          command->operands, command->summary);
  for (const struct Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
    if (!(option->flag & (command->accepted | (command->name ? 0 : ALWAYS_ACCEPTED)))) continue;
    int width = option->letter ? fprintf(stream, "    -%c, ", option->letter) : fprintf(stream, "    ");
    width += fprintf(stream, "--%s %s", option->name, option->value ? option->value : "");
    fprintf(stream, "%*s%s\n", 24 - width, "", option->help);
  }
}
