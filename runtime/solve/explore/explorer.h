#pragma once

#include <optional>

#include "runtime/solve/explore/grundy_solver.h"
#include "runtime/solve/explore/score_solver.h"

namespace pile::solve::explore {

// The Solution of the Explore engine. It works when asked, and remembers what it has proved.
class Explorer final : public Solution {
 public:
  explicit Explorer(Problem problem, EffortLimits limits = {});

  void Scores(exec::Batch positions, Score* scores) override;
  void Outcomes(exec::Batch positions, int64_t* outcomes) override;
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override;
  void GrundyValues(exec::Batch positions, int64_t* values) override;

 private:
  std::span<const Bounds> Answer(Question question, exec::Batch positions);
  template <typename Solver, typename Ask>
  void With(std::optional<Solver>& solver, Ask ask);

  Problem problem_;
  EffortLimits limits_;
  Graph::Options options_;
  std::optional<ScoreSolver> scores_;
  std::optional<GrundySolver> grundy_;
  std::vector<Bounds> bounds_;
};

}  // namespace pile::solve::explore
