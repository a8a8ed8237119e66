#include "runtime/solve/explore/patience.h"

#include <algorithm>
#include <cmath>

#include "compiler/analysis/reach.h"

namespace pile::solve::explore {
namespace {

constexpr Effort kFirstRound = 1 << 14;
constexpr Effort kFirstRoundPerRoot = 1 << 8;
constexpr Effort kGrowth = 4;

}  // namespace

Patience::Patience(const Problem& problem, const Graph& graph, EffortLimits limits, size_t roots)
    : problem_(problem),
      graph_(graph),
      limits_(limits),
      start_(graph.effort()),
      round_(kFirstRound + kFirstRoundPerRoot * roots) {}

Effort Patience::Left() {
  const Effort spent = graph_.effort() - start_;
  const Effort limit = spent < limits_.usual ? limits_.usual : LimitForLongWork();
  return limit - std::min(limit, spent);
}

Region::Reach Patience::Reach() { return {.size = round_, .until = Until(round_)}; }

Effort Patience::Until(Effort effort) { return graph_.effort() + std::min(effort, Left()); }

bool Patience::NextRound() {
  const bool was_last = round_ >= limits_.greatest;
  round_ *= kGrowth;
  return !was_last && Left() > 0;
}

Effort Patience::LimitForLongWork() {
  if (graph_.budget().memory_was_given()) return limits_.greatest;
  if (!volume_) {
    const analysis::Box box =
        analysis::ReachableBox(problem_.module, problem_.game, problem_.demand.starts);
    volume_ =
        std::ranges::all_of(box, &analysis::Interval::bounded) ? analysis::Volume(box) : INFINITY;
  }
  if (*volume_ * kEffortOfPosition <= static_cast<double>(limits_.greatest))
    return limits_.greatest;
  // A game with a threshold of 10^18 is finite too, but play from a small start meets no end.
  return std::isfinite(*volume_) && graph_.met_an_end() ? limits_.hopeful : limits_.usual;
}

}  // namespace pile::solve::explore
