#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "compiler/analysis/bounded_takes.h"
#include "runtime/solve/sums/period.h"

namespace pile::solve {

// A number for each n from 0, proved to go on for ever: the last values repeat, and each of them
// rises by its own step every time.
struct Sequence {
  std::vector<int64_t> values;
  std::vector<int64_t> steps;
  analysis::Countdown countdown;  // from a heap to its n

  static Sequence Of(std::span<const uint32_t> values, Period period);

  int64_t period() const { return std::ssize(steps); }
  int64_t preperiod() const { return std::ssize(values) - period(); }
  int64_t At(int64_t n) const;
  // Makes the period and then the preperiod as short as they can be.
  void Shorten();
};

// From Grundy values to the outcomes of single heaps, as in Solution::Outcomes.
Sequence OutcomesOf(const Sequence& grundy);

}  // namespace pile::solve
