// Reads or writes a stream of numbers and text through the same calls, so that a format is described only once.
// Numbers take seven bits a byte, lowest first, whatever the machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct {
  Arena *arena; // holds what is written, or the text that is read
  bool is_reading;
  bool has_failed;    // the bytes ran out or a value was out of range; every later read gives its lowest value
  const char *excess; // if it failed at a count past its limit, that limit in words
  LIST(uint8_t) bytes;
  int position;
} Codec;

// Each takes the value to write, and returns the value that was written or read.
uint64_t codec_bits(Codec *codec, uint64_t value);
int64_t codec_number(Codec *codec, int64_t value, int64_t highest);
uint8_t codec_byte(Codec *codec, uint8_t value);
const char *codec_block(Codec *codec, const char *bytes, size_t *length);
const char *codec_text(Codec *codec, const char *text);

// A number of things to come. Each takes at least a byte, so a count that the stream cannot hold fails here.
int codec_count(Codec *codec, int count, int highest, const char *things);
