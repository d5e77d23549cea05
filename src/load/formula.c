#include "load/formula.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_DEPTH = 32, MAX_PARAMETER = 99 };

typedef struct {
  Arena *arena;
  Pattern *pattern;
  const char *next, *mistake;
  int depth;
} Parser;

static void emit(Parser *parser, Instruction instruction) {
  LIST_PUSH(parser->arena, parser->pattern->code, instruction);
}

static char peek(Parser *parser) {
  parser->next += strspn(parser->next, " \t\r\n");
  if (parser->mistake) return '\0';
  return *parser->next;
}

static void parse_variable(Parser *parser) {
  size_t length = 1;
  while (isalnum((unsigned char)parser->next[length])) length++;
  const char *name = arena_text(parser->arena, parser->next, length);
  parser->next += length;
  char *end;
  long parameter = strtol(name + 1, &end, 10);
  if (strcmp(name, "$rand") == 0) {
    emit(parser, (Instruction){.opcode = OP_RANDOM});
  } else if (strcmp(name, "$rank") == 0) {
    emit(parser, (Instruction){.opcode = OP_RANK});
  } else if (!*end && parameter >= 1 && parameter <= MAX_PARAMETER) {
    emit(parser, (Instruction){.opcode = OP_PARAMETER, .target = (int)parameter - 1});
  } else {
    parser->mistake =
        arena_format(parser->arena, "unknown variable '%.40s'; there are $rank, $rand, and $1, $2 and so on", name);
  }
}

static void parse_sum(Parser *parser);

static void parse_factor(Parser *parser) {
  char first = peek(parser);
  double number;
  if (++parser->depth > MAX_DEPTH) {
    parser->mistake = "it is nested too deeply";
  } else if (first == '-' || first == '+') {
    parser->next++;
    parse_factor(parser);
    if (first == '-') emit(parser, (Instruction){.opcode = OP_NEGATE});
  } else if (first == '(') {
    parser->next++;
    parse_sum(parser);
    if (peek(parser) == ')')
      parser->next++;
    else if (!parser->mistake)
      parser->mistake = "a ')' is missing";
  } else if (first == '$') {
    parse_variable(parser);
  } else if (text_number(&parser->next, &number)) {
    emit(parser, (Instruction){.opcode = OP_NUMBER, .number = number});
  } else if (!parser->mistake) {
    parser->mistake =
        first ? arena_format(parser->arena, "expected a number at '%.20s'", parser->next) : "a number is missing";
  }
  parser->depth--;
}

static void parse_product(Parser *parser) {
  parse_factor(parser);
  for (char sign = peek(parser); sign == '*' || sign == '/' || sign == '%'; sign = peek(parser)) {
    parser->next++;
    parse_factor(parser);
    emit(parser, (Instruction){.opcode = sign == '*' ? OP_MULTIPLY : sign == '/' ? OP_DIVIDE : OP_REMAINDER});
  }
}

static void parse_sum(Parser *parser) {
  parse_product(parser);
  for (char sign = peek(parser); sign == '+' || sign == '-'; sign = peek(parser)) {
    parser->next++;
    parse_product(parser);
    emit(parser, (Instruction){.opcode = sign == '+' ? OP_ADD : OP_SUBTRACT});
  }
}

const char *formula_compile(Arena *arena, const char *text, Pattern *pattern) {
  Parser parser = {.arena = arena, .pattern = pattern, .next = text};
  parse_sum(&parser);
  char stray = peek(&parser);
  if (stray == ',') return "it has a decimal comma; write a point";
  return stray ? arena_format(arena, "unexpected '%.20s'", parser.next) : parser.mistake;
}
