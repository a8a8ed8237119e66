#pragma once

#include <optional>

#include "runtime/solve/explore/region.h"

namespace pile::solve::explore {

// How long one question is worked on before it is called undecided.
struct EffortLimits {
  // For a game that may well be endless: some seven million positions, seconds and half a gigabyte.
  Effort usual = Effort{1} << 27;
  // For a finite game whose end is in sight: half a minute and a few gigabytes.
  Effort hopeful = Effort{1} << 30;
  // For one that is sure to fit, or when the user names the memory to spend. The lists of options,
  // whose places are 32 bits, cannot hold much more.
  Effort greatest = Effort{3} << 30;
  size_t positions = kMaxPositions;
};

// Deals out the effort for a question in rounds. Each is several times the last, so going over the
// earlier ground again costs little.
class Patience {
 public:
  Patience(const Problem& problem, const Graph& graph, EffortLimits limits, size_t roots);

  Effort round() const { return round_; }
  Region::Reach Reach();
  // The value of Graph::effort at which to stop, for work that may take up to `effort`.
  Effort Until(Effort effort);
  // Goes on to the next round, or returns false if the question has had its share.
  bool NextRound();

 private:
  Effort Left();
  Effort LimitForLongWork();

  const Problem& problem_;
  const Graph& graph_;
  EffortLimits limits_;
  Effort start_;
  Effort round_;
  std::optional<double> volume_;
};

}  // namespace pile::solve::explore
