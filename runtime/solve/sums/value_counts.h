#pragma once

#include <algorithm>
#include <set>

#include "runtime/solve/sums/grundy_table.h"

namespace pile::solve {

// The Grundy values in some sliding spans of heaps.
class ValueCounts {
 public:
  explicit ValueCounts(exec::Budget& budget) : budget_(budget) {}

  void Enter(uint32_t value) {
    Grow(counts_, budget_, size_t{value} + 1);
    for (; limit_ < value; ++limit_) absent_.insert(absent_.end(), limit_);
    if (counts_[value]++ == 0 && value < limit_) absent_.erase(value);
    limit_ = std::max(limit_, value + 1);
  }
  void Leave(uint32_t value) {
    if (--counts_[value] == 0) absent_.insert(value);
  }

  // The least value that is neither here nor `is_taken`.
  template <typename IsTaken>
  uint32_t FirstFree(IsTaken is_taken) const {
    for (const uint32_t value : absent_) {
      if (!is_taken(value)) return value;
    }
    uint32_t value = limit_;
    while (is_taken(value)) ++value;
    return value;
  }

 private:
  exec::Budget& budget_;
  exec::Buffer<uint32_t> counts_;
  uint32_t limit_ = 0;         // above every value so far
  std::set<uint32_t> absent_;  // below the limit
};

}  // namespace pile::solve
