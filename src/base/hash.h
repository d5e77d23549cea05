// A 64-bit hash that is fed values, not memory, so that padding and byte order never matter.
#pragma once

#include <stdint.h>
#include <string.h>

// The SplitMix64 finaliser.
static inline uint64_t hash_scramble(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
  return bits ^ (bits >> 31);
}

static inline uint64_t hash_integer(uint64_t hash, uint64_t value) {
  return hash_scramble(hash * 31 + hash_scramble(value + 1));
}

static inline uint64_t hash_number(uint64_t hash, double value) {
  double unsigned_zero = value + 0.0; // -0 and 0 are one number
  uint64_t bits;
  memcpy(&bits, &unsigned_zero, sizeof bits);
  return hash_integer(hash, bits);
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
  for (; *text; text++) hash = (hash ^ (unsigned char)*text) * 0x100000001b3u;
  return hash_integer(hash, 0);
}
