#include "runtime/query/proof/term.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>

namespace pile::query::proof {

Term Term::OfAxis(int axis) {
  Term term;
  term.factors_.resize(axis + 1);
  term.factors_.back() = 1;
  return term;
}

Number Term::At(std::span<const Number> point) const {
  Number sum = constant_;
  for (size_t i = 0; i < factors_.size(); ++i) sum = sum + factors_[i] * point[i];
  return sum / divisor_;
}

// -floor(n / d) is ceil(-n / d).
Term operator-(Term term) {
  for (Number& factor : term.factors_) factor = -factor;
  term.constant_ = term.divisor_ - 1 - term.constant_;
  return term;
}

Term& Term::operator+=(const Term& other) {
  if (other.is_constant()) {
    constant_ = constant_ + other.constant_ * divisor_;
  } else {
    AddToNumerator(other, divisor_);
  }
  return *this;
}

Term& Term::operator*=(Number factor) {
  ScaleNumerator(factor);
  Reduce();
  return *this;
}

Term& Term::operator/=(Number divisor) {
  divisor_ = divisor_ * divisor;
  Reduce();
  return *this;
}

void Term::Substitute(const Term& value) {
  const Number factor = factors_.back();
  factors_.pop_back();
  AddToNumerator(value, factor);
}

void Term::ToLowestTerms() {
  divisor_ = std::max(factors_.back(), -factors_.back());
  for (int i = 0; i < axis(); ++i) divisor_ = Gcd(factors_[i], divisor_);
  Reduce();
}

Term Term::Less(Number remainder) const {
  Term result = *this;
  result.constant_ = constant_ - remainder;
  return result;
}

size_t hash_value(const Term& term) {
  size_t hash = 0;
  const auto mix = [&](Number part) {
    boost::hash_combine(hash, static_cast<size_t>(part.wide()));
  };
  std::ranges::for_each(term.factors_, mix);
  mix(term.constant_);
  mix(term.divisor_);
  return hash;
}

void Term::ScaleNumerator(Number by) {
  if (by == 1) return;
  for (Number& factor : factors_) factor = factor * by;
  constant_ = constant_ * by;
}

// Adds `other` times `by`, unrounded.
void Term::AddToNumerator(const Term& other, Number by) {
  ScaleNumerator(other.divisor_);
  divisor_ = divisor_ * other.divisor_;
  constant_ = constant_ + other.constant_ * by;
  for (size_t i = 0; i < other.factors_.size(); ++i) {
    if (i == factors_.size()) factors_.emplace_back();
    factors_[i] = factors_[i] + other.factors_[i] * by;
  }
  Reduce();
}

void Term::Reduce() {
  while (!factors_.empty() && factors_.back() == 0) factors_.pop_back();
  Number common = divisor_;
  for (size_t i = 0; i < factors_.size() && common != 1; ++i) common = Gcd(factors_[i], common);
  if (common == 1) return;
  for (Number& factor : factors_) factor = factor / common;
  constant_ = constant_ / common;
  divisor_ = divisor_ / common;
}

void Sum::Add(Term term) {
  if (term.divisor() == 1) {
    whole_ += term;
  } else {
    const auto place =
        std::ranges::upper_bound(rounded_, term.divisor(), std::greater(), &Term::divisor);
    rounded_.insert(place, std::move(term));
  }
}

void Sum::SettleLast(const Term& exact) {
  whole_ += exact;
  rounded_.pop_back();
}

}  // namespace pile::query::proof
