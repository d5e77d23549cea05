// Seeded random streams (SplitMix64), and the ranges that files write as `a..b`.
// Never put two draws in one expression: C leaves their order to the compiler.
#pragma once

#include "base/hash.h"

typedef struct {
  uint64_t state;
} Random;

typedef struct {
  double low, high;
} Range;

// Streams with different keys are independent of each other.
static inline Random random_stream(uint64_t seed, uint64_t key) {
  return (Random){hash_integer(hash_integer(0, seed), key)};
}

static inline uint64_t random_bits(Random *random) { return hash_scramble(random->state += 0x9e3779b97f4a7c15u); }

// A stream of its own for something new, so that its draws never disturb its maker's.
static inline Random random_fork(Random *random) { return (Random){random_bits(random)}; }

// In [0, 1).
static inline double random_fraction(Random *random) { return (double)(random_bits(random) >> 11) * 0x1p-53; }

static inline double random_between(Random *random, double low, double high) {
  return low + (high - low) * random_fraction(random);
}

static inline double random_in(Random *random, Range range) { return random_between(random, range.low, range.high); }

// Both ends can come up.
static inline int random_whole(Random *random, int low, int high) {
  return low + (int)(random_fraction(random) * (high - low + 1.0));
}
