// WITH_AVX2 compiles a function twice, and picks the AVX2 one at launch if the processor has it. Both do the same
// arithmetic in the same order. What it calls is compiled twice only if it is inlined.
#pragma once

#include <stdint.h> // says whether the C library is glibc, whose loader makes the choice

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(SQUALL_NO_AVX2) && __has_attribute(target_clones)
#define WITH_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define WITH_AVX2
#endif
