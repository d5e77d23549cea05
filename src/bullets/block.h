// The pool's hot loops each take one block of bullets, and answer a question about it with a bit for each bullet.
#pragma once

#include "base/avx2.h"

enum { BLOCK = 32 };

#define INLINED static inline __attribute__((always_inline))

// A table, because without AVX2 a vector cannot shift each lane by a different amount.
#define FOUR_BITS(first) 1u << (first), 2u << (first), 4u << (first), 8u << (first)
static const uint32_t LANE_BITS[BLOCK] = {FOUR_BITS(0),  FOUR_BITS(4),  FOUR_BITS(8),  FOUR_BITS(12),
                                          FOUR_BITS(16), FOUR_BITS(20), FOUR_BITS(24), FOUR_BITS(28)};

INLINED uint32_t lane_bit_if(int lane, uint32_t zero_or_one) { return LANE_BITS[lane] & -zero_or_one; }

// The bits of a block's first `count` lanes. Any count will do.
INLINED uint32_t first_lanes(int count) { return count >= BLOCK ? UINT32_MAX : count > 0 ? LANE_BITS[count] - 1 : 0; }

INLINED int lowest_lane(uint32_t lanes) { return __builtin_ctz(lanes); }
INLINED int highest_lane(uint32_t lanes) { return BLOCK - 1 - __builtin_clz(lanes); }

static inline int blocks_for(int count) { return (count + BLOCK - 1) / BLOCK; }
