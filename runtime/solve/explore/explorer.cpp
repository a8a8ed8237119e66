#include "runtime/solve/explore/explorer.h"

#include <algorithm>

#include "compiler/analysis/symmetry.h"

namespace pile::solve::explore {
namespace {

// Deeper than any game that can be stored, and even.
constexpr int64_t kDeepEnough = kTopValue - 3;
// Up to this depth a search is over before the analysis of symmetry would be.
constexpr int64_t kShallow = 8;
// What a shallow search has learnt is of use only to nearby starts, so it is not kept for ever.
constexpr size_t kMostShallowPositions = size_t{1} << 18;

bool IsShallow(const Demand& demand) { return demand.bounded() && demand.depth <= kShallow; }

}  // namespace

Explorer::Explorer(Problem problem, EffortLimits limits)
    : problem_(std::move(problem)), limits_(limits), options_{.most_positions = limits.positions} {
  if (!IsShallow(problem_.demand) && problem_.tuning.Allows("symmetry")) {
    options_.symmetric_heaps = analysis::SymmetricHeaps(problem_.module, problem_.game);
  }
  if (!options_.symmetric_heaps.empty()) problem_.tuning.Record("symmetry");
}

template <typename Solver, typename Ask>
void Explorer::With(std::optional<Solver>& solver, Ask ask) {
  std::optional<Failure> failure;
  try {
    if (!solver) solver.emplace(problem_, options_, limits_);
    failure = ask(*solver);
  } catch (const Failure& thrown) {
    // The work was cut off half done, and later tasks may need its memory.
    solver.reset();
    failure = thrown;
  }
  if (!failure) return;
  if (failure->status() != ExitStatus::kBadInput || options_.symmetric_heaps.empty()) {
    throw Failure(*failure);
  }
  // An error must name a position that play reaches, and not its mirror image.
  options_.symmetric_heaps.clear();
  scores_.reset();
  grundy_.reset();
  With(solver, ask);
}

std::span<const Bounds> Explorer::Answer(Question question, exec::Batch positions) {
  const bool shallow = IsShallow(problem_.demand) && question.kind == Question::Kind::kWithin;
  if (shallow && scores_ && scores_->size() > kMostShallowPositions) scores_.reset();
  With(scores_, [&](ScoreSolver& solver) { return solver.Answer(question, positions, bounds_); });
  return bounds_;
}

void Explorer::Scores(exec::Batch positions, Score* scores) {
  std::ranges::transform(Answer({Question::Kind::kScore}, positions), scores,
                         [](Bounds bounds) { return ToScore(bounds.low); });
}

void Explorer::Outcomes(exec::Batch positions, int64_t* outcomes) {
  std::ranges::transform(Answer({Question::Kind::kOutcome}, positions), outcomes,
                         [](Bounds bounds) { return Sign(bounds.low); });
}

void Explorer::DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) {
  if (depth < 0) {
    std::fill_n(decided, positions.count, 0);
    return;
  }
  const auto capped = static_cast<int32_t>(std::min(depth, kDeepEnough + depth % 2));
  std::ranges::transform(Answer({Question::Kind::kWithin, capped}, positions), decided,
                         [&](Bounds bounds) { return bounds.Within(capped); });
}

void Explorer::GrundyValues(exec::Batch positions, int64_t* values) {
  With(grundy_, [&](GrundySolver& solver) { return solver.Answer(positions, values); });
}

}  // namespace pile::solve::explore
