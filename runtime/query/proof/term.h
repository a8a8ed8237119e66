#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <span>

#include "runtime/query/proof/number.h"

namespace pile::query::proof {

// A number that depends on the start, as a function of the axes x0, x1, ... of a Region:
//
//   floor((constant + factor0 * x0 + factor1 * x1 + ...) / divisor)
//
// The form is closed under division, so any chain of halvings stays one term. A term is *exact*
// where its division leaves no remainder; only then can it be scaled or added to another.
class Term {
 public:
  Term() = default;
  Term(Number constant) : constant_(constant) {}
  Term(int64_t constant) : constant_(constant) {}
  static Term OfAxis(int axis);

  // The innermost axis that it reads; -1 for a constant.
  int axis() const { return static_cast<int>(factors_.size()) - 1; }
  bool is_constant() const { return factors_.empty(); }
  Number factor(int axis) const { return factors_[axis]; }
  Number constant() const { return constant_; }
  Number divisor() const { return divisor_; }
  Number At(std::span<const Number> point) const;

  Term operator-() const;
  Term Plus(Number amount) const;
  // Rounds down; `divisor` is positive.
  Term Over(Number divisor) const;
  Term Numerator() const;
  // The same value, given that the division leaves `remainder`, as an exact term.
  Term Less(Number remainder) const;
  // With the exact term `value` in place of the innermost axis.
  Term With(const Term& value) const;
  // These two are for an exact term.
  Term Times(Number factor) const;
  Term Plus(const Term& other) const;

  // A term without a divisor that has the sign of `a - b` before either is rounded.
  friend Term Gap(const Term& a, const Term& b);

  bool operator==(const Term&) const = default;
  friend size_t hash_value(const Term& term);  // the name that boost::hash looks for

 private:
  // The numerator `a * by_a + b * by_b`, over `divisor`.
  static Term Combine(const Term& a, Number by_a, const Term& b, Number by_b, Number divisor);
  void Reduce();

  boost::container::small_vector<Number, 2> factors_;  // the last is not zero
  Number constant_;
  Number divisor_ = 1;  // positive, and coprime to the factors taken together
};

}  // namespace pile::query::proof
