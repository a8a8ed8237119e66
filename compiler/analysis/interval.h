#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace pile::analysis {

// The integers from `low` to `high`, both included. The default is all of them, and a bound at
// the end of the type stands for "no bound known".
struct Interval {
  int64_t low = INT64_MIN;
  int64_t high = INT64_MAX;

  static constexpr Interval Of(int64_t value) { return {value, value}; }
  static constexpr Interval Empty() { return {1, 0}; }

  bool empty() const { return low > high; }
  bool single() const { return low == high; }
  bool bounded() const { return low != INT64_MIN && high != INT64_MAX; }
  bool Holds(int64_t value) const { return low <= value && value <= high; }
  bool Within(Interval outer) const { return empty() || (outer.low <= low && high <= outer.high); }
  // As a real number, since it can pass 2^63.
  double count() const {
    return empty() ? 0 : static_cast<double>(static_cast<uint64_t>(high) - low) + 1;
  }

  Interval Meet(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
  Interval Hull(Interval other) const {
    if (empty() || other.empty()) return empty() ? other : *this;
    return {std::min(low, other.low), std::max(high, other.high)};
  }
  bool operator==(const Interval&) const = default;
};

// An interval for each slot.
using Box = std::vector<Interval>;

}  // namespace pile::analysis
