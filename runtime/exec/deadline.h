#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "runtime/exec/budget.h"

namespace pile::exec {

// While it lives, Budget::Tick also fails once `seconds` have passed. Of nested ones the nearest
// counts. Make it between jobs, on the budget's own thread.
class Deadline {
 public:
  Deadline(Budget& budget, double seconds) : budget_(budget), outer_(budget.deadline()) {
    using Clock = std::chrono::steady_clock;
    // Far enough to mean never, and near enough for the clock's type.
    constexpr double kYear = 365 * 24 * 3600;
    const std::chrono::duration<double> span(std::min(seconds, kYear));
    const auto own = Clock::now() + std::chrono::duration_cast<Clock::duration>(span);
    budget.SetDeadline(std::min(own, outer_.value_or(own)));
  }
  Deadline(const Deadline&) = delete;
  ~Deadline() { budget_.SetDeadline(outer_); }

 private:
  Budget& budget_;
  std::optional<std::chrono::steady_clock::time_point> outer_;
};

}  // namespace pile::exec
