#pragma once

#include <algorithm>

namespace puzzlesat::native {

// Vector instructions, from the poorest to the richest. `bytes_16` is SSSE3, NEON, or the SIMD of
// WebAssembly. AVX-512 has 32 registers, and one instruction for any function of three vectors.
enum class VectorSet { none, bytes_16, avx2, avx512 };

// Highway's own dispatch needs its shared library, which spends milliseconds of each start of the
// program on calibrating a timer.
inline VectorSet vectors_of_this_processor() {
#if defined(__x86_64__) || defined(__i386__)
  if (!__builtin_cpu_supports("ssse3")) return VectorSet::none;
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2") ||
      !__builtin_cpu_supports("fma"))
    return VectorSet::bytes_16;
  const bool has_avx512 = __builtin_cpu_supports("avx512vl") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  return has_avx512 ? VectorSet::avx512 : VectorSet::avx2;
#elif defined(__ARM_NEON) || defined(__wasm_simd128__)
  return VectorSet::bytes_16;
#else
  return VectorSet::none;
#endif
}

inline VectorSet usable(VectorSet widest) { return std::min(widest, vectors_of_this_processor()); }

}  // namespace puzzlesat::native
