#pragma once

#include <chrono>
#include <cmath>

#include "runtime/query/route.h"
#include "runtime/query/sieve.h"

namespace pile::query {

// Visits a task's starts along its route, and keeps the tally.
class Walk {
 public:
  // How far to go before giving up.
  struct Patience {
    double values = INFINITY;  // of the route's axis
    double seconds = INFINITY;
  };
  enum class End { kWalkedAll, kSettled, kGaveUp };

  Walk(const Inquiry& inquiry, StartRows& rows, SolutionCache& cache);

  const Route& route() const { return route_; }
  double start_count() const { return start_count_; }

  End Run(Patience patience);
  // After Run has settled the answer, goes on to find more of the values that qualify.
  End RunOn(Patience patience);

  // How long the latest run has taken.
  double seconds() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }
  // The values of the axis whose starts the tally covers, even after a failure.
  analysis::Interval covered() const { return covered_; }
  const Tally& tally() const { return tally_; }
  // The answer for those starts. The tally of a plain task is used up.
  Answer Result();

 private:
  using Clock = std::chrono::steady_clock;

  End Go(Patience patience);
  bool TryWindow(analysis::Interval part);
  bool Visit(const Window& window, const Window* whole);
  int64_t NextWidth() const;
  bool Settled() const;
  bool OutOfTime() const;

  const Inquiry& inquiry_;
  StartRows& rows_;
  SolutionSupply supply_;
  Sieve sieve_;
  Route route_;
  double start_count_;
  Tally tally_;

  analysis::Interval covered_ = analysis::Interval::Empty();
  analysis::Interval rest_;                  // of the axis
  std::vector<analysis::Interval> to_come_;  // as in Tally::Settled
  bool stops_when_settled_ = true;
  bool has_failed_ = false;
  double walked_since_failure_ = 0;  // values of the axis
  double starts_seen_ = 0;
  Clock::time_point began_;
  double seconds_allowed_ = INFINITY;
};

}  // namespace pile::query
