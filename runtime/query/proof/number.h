#pragma once

#include <compare>
#include <cstdint>
#include <optional>

#include "compiler/ir/arithmetic.h"
#include "runtime/query/accumulator.h"

namespace pile::query::proof {

// An integer that never wraps: past 128 bits it throws an Obstacle. Proofs need more than 64,
// since a threshold of 10^18 gets multiplied by the divisors of several moves.
class Number {
 public:
  constexpr Number(Wide value = 0) : value_(value) {}

  Wide wide() const { return value_; }
  std::optional<int64_t> AsInt64() const {
    const auto narrow = static_cast<int64_t>(value_);
    return narrow == value_ ? std::optional(narrow) : std::nullopt;
  }

  friend Number operator+(Number a, Number b) {
    if (__builtin_add_overflow(a.value_, b.value_, &a.value_)) ThrowTooLarge();
    return a;
  }
  friend Number operator-(Number a, Number b) {
    if (__builtin_sub_overflow(a.value_, b.value_, &a.value_)) ThrowTooLarge();
    return a;
  }
  friend Number operator*(Number a, Number b) {
    if (__builtin_mul_overflow(a.value_, b.value_, &a.value_)) ThrowTooLarge();
    return a;
  }
  Number operator-() const { return 0 - *this; }
  // These two round down, and `b` is positive.
  friend Number operator/(Number a, Number b) {
    return b == 1 ? a : ir::FloorDiv(a.value_, b.value_);
  }
  friend Number operator%(Number a, Number b) {
    return b == 1 ? 0 : ir::FloorMod(a.value_, b.value_);
  }
  friend auto operator<=>(const Number&, const Number&) = default;

 private:
  [[noreturn]] static void ThrowTooLarge();

  Wide value_;
};

// `b` is positive.
Number Gcd(Number a, Number b);

}  // namespace pile::query::proof
