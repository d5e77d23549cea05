// Chooses the command and runs it.
#include <errno.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/options.h"
#include "platform/user_files.h"

static const CliCommand *const COMMANDS[] = {&PLAY_COMMAND,   &CHECK_COMMAND,  &TRACE_COMMAND,    &AUTOPLAY_COMMAND,
                                             &REVIEW_COMMAND, &VERIFY_COMMAND, &SNAPSHOT_COMMAND, &MAP_COMMAND,
                                             &NEW_COMMAND,    &EDIT_COMMAND,   &SCHEMA_COMMAND,   &BENCH_COMMAND};

// NULL after complaining, for a word that is no command, and neither is a file nor looks like a path.
static const CliCommand *command_for(const char *word) {
  Suggestion suggestion = {.word = word};
  for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
    if (!COMMANDS[i]->name) continue;
    if (strcmp(COMMANDS[i]->name, word) == 0) return COMMANDS[i];
    suggestion_offer(&suggestion, COMMANDS[i]->name);
  }
  if (*word == '-' || strpbrk(word, "./") || file_exists(word)) return &PLAY_COMMAND;
  if (suggestion.nearest)
    usage_error("unknown command '%s'; did you mean '%s'?", word, suggestion.nearest);
  else
    usage_error("'%s' is neither a command nor a file", word);
  return NULL;
}

static void print_help(const CliCommand *command) {
  if (command->name) {
    options_describe(stdout, command);
    return;
  }
  puts("Squall, a vertical-scrolling shooter.\n\nUsage:");
  for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
    options_describe(stdout, COMMANDS[i]);
    putchar('\n');
  }
  puts("Exit status: 0 for success, 1 for a bad file or a failed check, 2 for bad usage.");
}

int main(int count, char **arguments) {
  const CliCommand *command = count > 1 ? command_for(arguments[1]) : &PLAY_COMMAND;
  int skipped = command && command->name;
  Options options;
  if (!command || !options_parse(&options, command, count - skipped, arguments + skipped)) return EXIT_USAGE;

  int status = EXIT_SUCCESS;
  if (options.given & OPTION_HELP)
    print_help(command);
  else if (options.given & OPTION_VERSION)
    puts("squall " SQUALL_VERSION);
  else
    status = command->run(&options);
  if (fflush(stdout) == 0 && !ferror(stdout)) return status;
  fprintf(stderr, "squall: cannot write the output: %s\n", strerror(errno));
  return EXIT_FAILURE;
}
