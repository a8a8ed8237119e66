#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "compiler/ir/fault.h"
#include "compiler/ir/op.h"

namespace pile::ir {

// Rounding down and its remainder, as in Python. The quotient must exist and fit.
template <typename T>
constexpr T FloorDiv(T a, T b) {
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}
template <typename T>
constexpr T FloorMod(T a, T b) {
  const T rest = a % b;
  return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}
template <typename T>
constexpr T CeilDiv(T a, T b) {
  return a / b + (a % b != 0 && (a < 0) == (b < 0));
}

constexpr uint64_t Magnitude(int64_t a) { return a < 0 ? 0 - static_cast<uint64_t>(a) : a; }

// `a` is not negative.
inline int64_t Isqrt(int64_t a) {
  auto root = static_cast<uint64_t>(std::sqrt(static_cast<double>(a)));
  while (root * root > static_cast<uint64_t>(a)) --root;
  while ((root + 1) * (root + 1) <= static_cast<uint64_t>(a)) ++root;
  return static_cast<int64_t>(root);
}

inline FaultKind Power(int64_t base, int64_t exponent, int64_t& result) {
  if (exponent < 0) return FaultKind::kNegativeExponent;
  for (result = 1;;) {
    if (exponent % 2 == 1 && __builtin_mul_overflow(result, base, &result)) break;
    exponent /= 2;
    if (exponent == 0) return FaultKind::kNone;
    if (__builtin_mul_overflow(base, base, &base)) break;
  }
  return FaultKind::kOverflow;
}

// The meaning of every arithmetic operation. One with a single operand ignores `b`.
[[gnu::always_inline]] inline FaultKind Apply(Op op, int64_t a, int64_t b, int64_t& result) {
  bool overflow = false;
  switch (op) {
    case Op::kAdd:
      overflow = __builtin_add_overflow(a, b, &result);
      break;
    case Op::kSub:
      overflow = __builtin_sub_overflow(a, b, &result);
      break;
    case Op::kMul:
      overflow = __builtin_mul_overflow(a, b, &result);
      break;
    case Op::kDiv:
      if (b == 0) return FaultKind::kDivisionByZero;
      overflow = a == INT64_MIN && b == -1;
      result = overflow ? 0 : FloorDiv(a, b);
      break;
    case Op::kMod:
      if (b == 0) return FaultKind::kDivisionByZero;
      result = b == -1 ? 0 : FloorMod(a, b);
      break;
    case Op::kPow:
      return Power(a, b, result);
    case Op::kMin:
      result = std::min(a, b);
      break;
    case Op::kMax:
      result = std::max(a, b);
      break;
    case Op::kGcd:
      result = static_cast<int64_t>(std::gcd(Magnitude(a), Magnitude(b)));
      overflow = result < 0;
      break;
    case Op::kXor:
      result = a ^ b;
      break;
    case Op::kIlog:
      if (a < 2 || b < 1) return FaultKind::kBadLogarithm;
      for (result = 0; b >= a; b /= a) ++result;
      break;
    case Op::kAbs:
      result = static_cast<int64_t>(Magnitude(a));
      overflow = result < 0;
      break;
    case Op::kIsqrt:
      if (a < 0) return FaultKind::kNegativeRoot;
      result = Isqrt(a);
      break;
    case Op::kEq:
      result = a == b;
      break;
    case Op::kNe:
      result = a != b;
      break;
    case Op::kLt:
      result = a < b;
      break;
    case Op::kLe:
      result = a <= b;
      break;
    default:
      result = a == 0;
  }
  return overflow ? FaultKind::kOverflow : FaultKind::kNone;
}

// What folding an empty list gives. Min and Max fault instead, and start from the far end.
constexpr int64_t FoldStart(Op op) {
  if (op == Op::kMin) return INT64_MAX;
  if (op == Op::kMax) return INT64_MIN;
  return op == Op::kMul ? 1 : 0;
}

}  // namespace pile::ir
