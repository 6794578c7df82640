#pragma once

// The vector code is laid out for AVX2, which every processor with a wider set also has. This file
// must come before Highway's own.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL)

// For a function that is called only if has_avx2(), and whose vectors are the compiler's own.
#if defined(__x86_64__) || defined(__i386__)
#define PUZZLESAT_FOR_AVX2 [[gnu::target("avx2")]]
#define PUZZLESAT_FOR_AVX512 [[gnu::target("avx512f,avx512vl,avx512bw,avx512dq,bmi,bmi2")]]
#else
#define PUZZLESAT_FOR_AVX2
#define PUZZLESAT_FOR_AVX512
#endif

namespace puzzlesat::native {

// Highway's own dispatch needs its shared library, which spends milliseconds of each start of the
// program on calibrating a timer.
inline bool has_avx2() {
#if defined(__x86_64__) || defined(__i386__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma");
#else
  return false;
#endif
}

// It has 32 registers, and one instruction for any function of three vectors.
inline bool has_avx512() {
#if defined(__x86_64__) || defined(__i386__)
  return has_avx2() && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512dq");
#else
  return false;
#endif
}

}  // namespace puzzlesat::native
