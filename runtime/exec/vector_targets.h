#pragma once

// Run-time choice among the Highway builds of a function. Include this before any Highway header,
// link pile_vectors, and call PILE_DISPATCH(Name)(arguments) where HWY_DYNAMIC_DISPATCH would
// stand.
//
// Highway's own dispatch lives in libhwy, which in 1.0.3 calibrates a timer as it is loaded: 5 ms,
// more than a whole exam task. So only its headers are used.

#if defined(__x86_64__)

// Only the baseline, AVX2 and AVX3 are ever chosen. Highway gives newer targets the lower bits.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX3 - 1))

namespace pile::exec {

inline bool HasAvx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
         __builtin_cpu_supports("fma");
}
inline bool HasAvx512() {
  return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512bw");
}

}  // namespace pile::exec

// HWY_CHOOSE_* is null for a target that the compiler's flags have left out.
#define PILE_DISPATCH(Name)                                                    \
  [] {                                                                         \
    using Function = decltype(&HWY_STATIC_DISPATCH(Name));                     \
    const Function builds[] = {                                                \
        ::pile::exec::HasAvx512() ? Function{HWY_CHOOSE_AVX3(Name)} : nullptr, \
        ::pile::exec::HasAvx2() ? Function{HWY_CHOOSE_AVX2(Name)} : nullptr};  \
    for (const Function build : builds) {                                      \
      if (build != nullptr) return build;                                      \
    }                                                                          \
    return &HWY_STATIC_DISPATCH(Name);                                         \
  }()

#else

#define HWY_COMPILE_ONLY_STATIC
#define PILE_DISPATCH(Name) HWY_STATIC_DISPATCH(Name)

#endif
