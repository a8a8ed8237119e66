#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/query/accumulator.h"

namespace pile::query {

// A set of tuples, summed up by their Grundy values: how many have each value, and for each weight
// its total over them. The arithmetic wraps, so the caller must know that its results fit.
class Spread {
 public:
  explicit Spread(size_t weights)
      : totals_(1 + weights, std::vector<Total>(1)), overall_(1 + weights) {}

  // A power of two above every value.
  size_t limit() const { return totals_[0].size(); }
  Wide Count(size_t value) const { return static_cast<Wide>(totals_[0][value]); }
  Wide Weight(size_t weight, size_t value) const {
    return static_cast<Wide>(totals_[1 + weight][value]);
  }

  // Adds one tuple or, with `times` -1, takes it out.
  void Add(size_t value, std::span<const int64_t> weights, int times = 1);
  // Adds each tuple of `shorter`, extended by a param with this value and these weights.
  void AddExtended(const Spread& shorter, size_t value, std::span<const int64_t> weights);
  // The same in constant time, but right only about which tuples have the value `wanted`.
  void AddExtendedRoughly(const Spread& shorter, size_t value, std::span<const int64_t> weights,
                          size_t wanted);
  // Becomes the set of each of its tuples joined with each of `other`.
  void Cross(Spread other);

 private:
  __extension__ using Total = unsigned __int128;

  void Widen(size_t limit);

  std::vector<std::vector<Total>> totals_;  // the count, then the weights; each by value
  std::vector<Total> overall_;              // the same over all values, until it is crossed
};

}  // namespace pile::query
