#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <span>
#include <utility>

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

  friend Term operator-(Term term);
  // One of the two is exact.
  Term& operator+=(const Term& other);
  // For an exact term.
  Term& operator*=(Number factor);
  // Rounds down; `divisor` is positive.
  Term& operator/=(Number divisor);
  // Puts the exact term `value` in place of the innermost axis.
  void Substitute(const Term& value);
  // The same value, given that the division leaves `remainder`, as an exact term.
  Term Less(Number remainder) const;

  // Drops the divisor and any factor common to all axes, which keeps the sign at every point.
  void ToLowestTerms();
  bool IsParallelTo(const Term& other) const { return factors_ == other.factors_; }

  bool operator==(const Term&) const = default;
  friend size_t hash_value(const Term& term);  // the name that boost::hash looks for

 private:
  void ScaleNumerator(Number by);
  void AddToNumerator(const Term& other, Number by);
  void Reduce();

  boost::container::small_vector<Number, 2> factors_;  // the last is not zero
  Number constant_;
  Number divisor_ = 1;  // positive, and coprime to the factors taken together
};

inline Term operator+(Term a, const Term& b) { return std::move(a += b); }
inline Term operator-(Term a, Number amount) { return std::move(a += Term(-amount)); }
inline Term operator*(Term a, Number factor) { return std::move(a *= factor); }
inline Term operator/(Term a, Number divisor) { return std::move(a /= divisor); }

// A sum whose parts are not yet added, since that may take cutting a cell into residue classes.
class Sum {
 public:
  void Add(Term term);

  const Term& whole() const { return whole_; }
  // The parts with a divisor, the greatest divisor first.
  std::span<const Term> rounded() const { return {rounded_.data(), rounded_.size()}; }
  // Replaces the last of those by the same value as an exact term.
  void SettleLast(const Term& exact);

 private:
  Term whole_;  // exact
  boost::container::small_vector<Term, 2> rounded_;
};

}  // namespace pile::query::proof
