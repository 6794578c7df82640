#pragma once

#include <array>

#include "native/grid/vector_set.hpp"

// This file must come before Highway's headers. The wanted targets are listed, since each release
// of Highway adds others. Only a file that gains from AVX-512 names it as its wide target.
#ifndef PUZZLESAT_WIDE_TARGET
#define PUZZLESAT_WIDE_TARGET HWY_AVX2
#endif
#define HWY_DISABLED_TARGETS                                                                    \
  (~(HWY_SSSE3 | HWY_AVX2 | PUZZLESAT_WIDE_TARGET | HWY_BASELINE_NEON | HWY_WASM | HWY_EMU128 | \
     HWY_SCALAR))

// On ARM this turns off Highway's choice at run time, and with it a demand for the AES
// instructions.
#define TOOLCHAIN_MISS_SYS_AUXV_H

// In a file that Highway compiles once for each target: whether the present one has vectors.
#define PUZZLESAT_HAS_VECTORS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)

// The version of such a file's function for a VectorSet that this processor has.
#define PUZZLESAT_VERSION_FOR(set, name)                                               \
  version_for<decltype(&HWY_STATIC_DISPATCH(name))>(                                   \
      set, {&HWY_STATIC_DISPATCH(name), HWY_CHOOSE_SSSE3(name), HWY_CHOOSE_AVX2(name), \
            HWY_CHOOSE_AVX3(name)})

// For a function that is called only on such a processor, and whose vectors are the compiler's own.
#if defined(__x86_64__) || defined(__i386__)
#define PUZZLESAT_FOR_AVX2 [[gnu::target("avx2")]]
#define PUZZLESAT_FOR_AVX512 [[gnu::target("avx512f,avx512vl,avx512bw,avx512dq,bmi,bmi2")]]
#else
#define PUZZLESAT_FOR_AVX2
#define PUZZLESAT_FOR_AVX512
#endif

namespace puzzlesat::native {

// `versions` has one for each VectorSet, or null. The first is for the processor that the compiler
// assumes, which on ARM and in WebAssembly has vectors already.
template <class Function>
Function version_for(VectorSet set, const std::array<Function, 4>& versions) {
  int best = static_cast<int>(set);
  while (versions[best] == nullptr) --best;
  return versions[best];
}

}  // namespace puzzlesat::native
