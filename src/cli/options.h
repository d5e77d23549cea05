// The command line: every option is described once, and each command says which it takes.
#pragma once

#include <stdio.h>

#include "sim/world.h"

enum { EXIT_BAD_FILE = 1, EXIT_USAGE = 2 };

typedef enum {
  OPTION_SEED = 1 << 0,
  OPTION_AT = 1 << 1,
  OPTION_DIFFICULTY = 1 << 2,
  OPTION_PLAYERS = 1 << 3,
  OPTION_WINDOW = 1 << 4,
  OPTION_USER_DIR = 1 << 5,
  OPTION_TICKS = 1 << 6,
  OPTION_PLAYER = 1 << 7,
  OPTION_SHOTS = 1 << 8,
  OPTION_OUTPUT = 1 << 9,
  OPTION_HELP = 1 << 10,
  OPTION_VERSION = 1 << 11,
  OPTION_AUTOPILOT = 1 << 12,
  OPTION_NOVICE = 1 << 13,
  OPTION_RECORD = 1 << 14,
  OPTION_RAND = 1 << 15,
  OPTION_SEEDS = 1 << 16,
  OPTION_FRAMES = 1 << 17,
  OPTION_EVERY = 1 << 18,
} OptionFlag;

typedef struct {
  unsigned given; // an OptionFlag for each that was
  char **files;
  int file_count;
  uint64_t seed;
  double at, every, rand;
  Difficulty difficulty;
  int players, width, height, ticks, seeds, frames;
  Vec2 player;
  const char *user_dir, *output, *record;
} Options;

typedef struct {
  const char *name; // NULL for playing, which needs none
  const char *operands, *summary;
  int fewest_files, most_files;
  unsigned accepted, required;
  int (*run)(const Options *options);
} CliCommand;

extern const CliCommand PLAY_COMMAND, CHECK_COMMAND, TRACE_COMMAND, AUTOPLAY_COMMAND, VERIFY_COMMAND, SNAPSHOT_COMMAND;
extern const CliCommand MAP_COMMAND, NEW_COMMAND, EDIT_COMMAND, SCHEMA_COMMAND, BENCH_COMMAND, REVIEW_COMMAND;

// `arguments[0]` is skipped. Returns false after saying what is wrong.
bool options_parse(Options *options, const CliCommand *command, int count, char **arguments);
void options_describe(FILE *stream, const CliCommand *command);

// The run that `trace` and `bench` watch, and the options that shape it.
enum { WATCHING_OPTIONS = OPTION_SEED | OPTION_TICKS | OPTION_PLAYER | OPTION_DIFFICULTY | OPTION_RAND };
Setup options_watching(const Options *options);

// Says what is wrong with the command line and where help is.
void usage_error(const char *format, ...) PRINTF_LIKE(1);
