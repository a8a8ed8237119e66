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
Term Term::operator-() const {
  Term result = *this;
  for (Number& factor : result.factors_) factor = -factor;
  result.constant_ = divisor_ - 1 - constant_;
  return result;
}

Term Term::Plus(Number amount) const {
  Term result = *this;
  result.constant_ = constant_ + amount * divisor_;
  return result;
}

Term Term::Over(Number divisor) const {
  Term result = *this;
  result.divisor_ = divisor_ * divisor;
  result.Reduce();
  return result;
}

Term Term::Numerator() const {
  Term result = *this;
  result.divisor_ = 1;
  return result;
}

Term Term::Less(Number remainder) const {
  Term result = *this;
  result.constant_ = constant_ - remainder;
  return result;
}

Term Term::With(const Term& value) const {
  Term rest = *this;
  rest.factors_.pop_back();
  return Combine(rest, value.divisor_, value, factors_.back(), divisor_ * value.divisor_);
}

Term Term::Times(Number factor) const { return Combine(*this, factor, {}, 0, divisor_); }

Term Term::Plus(const Term& other) const {
  return Combine(*this, other.divisor_, other, divisor_, divisor_ * other.divisor_);
}

Term Gap(const Term& a, const Term& b) { return Term::Combine(a, b.divisor_, b, -a.divisor_, 1); }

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

Term Term::Combine(const Term& a, Number by_a, const Term& b, Number by_b, Number divisor) {
  Term sum(a.constant_ * by_a + b.constant_ * by_b);
  sum.factors_.resize(std::max(a.factors_.size(), b.factors_.size()));
  for (size_t i = 0; i < a.factors_.size(); ++i) sum.factors_[i] = a.factors_[i] * by_a;
  for (size_t i = 0; i < b.factors_.size(); ++i) {
    sum.factors_[i] = sum.factors_[i] + b.factors_[i] * by_b;
  }
  sum.divisor_ = divisor;
  sum.Reduce();
  return sum;
}

void Term::Reduce() {
  while (!factors_.empty() && factors_.back() == 0) factors_.pop_back();
  if (divisor_ == 1) return;
  Number common = divisor_;
  for (const Number factor : factors_) common = Gcd(factor, common);
  for (Number& factor : factors_) factor = factor / common;
  constant_ = constant_ / common;
  divisor_ = divisor_ / common;
}

}  // namespace pile::query::proof
