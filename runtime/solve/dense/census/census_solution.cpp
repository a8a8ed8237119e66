#include "runtime/solve/dense/census/census_solution.h"

#include <algorithm>

#include "compiler/ir/fault.h"
#include "runtime/solve/dense/census/depths.h"
#include "runtime/solve/dense/census/rounds.h"
#include "runtime/solve/general_solution.h"
#include "runtime/solve/sums/rule_sweep.h"

namespace pile::solve::dense {
namespace {

class CensusSolution : public Solution {
 public:
  CensusSolution(const Problem& problem, const Numbering& numbering)
      : number_of_(problem.context.Compile(
            problem.module, ir::Routine::Of(problem.game.width(), {numbering.of_position}))),
        general_(problem) {}

  bool Fill(const Problem& problem, const Numbering& numbering) {
    HeapOptions options(problem.module, numbering.moves, {}, problem.context);
    if (problem.demand.grundy && !FindGrundyValues(problem, numbering.size, options)) return false;
    if (!NeedsDepths(problem.demand)) return true;
    depths_ = Depths::Find(problem, numbering, options);
    return depths_.has_value();
  }

  void Scores(exec::Batch positions, Score* scores) override {
    if (!depths_ || !Number(positions)) return general_.Get().Scores(positions, scores);
    std::ranges::transform(numbers_, scores, [&](int64_t number) { return (*depths_)[number]; });
  }
  void Outcomes(exec::Batch positions, int64_t* outcomes) override {
    if (!Number(positions)) return general_.Get().Outcomes(positions, outcomes);
    std::ranges::transform(numbers_, outcomes, [&](int64_t number) {
      if (depths_) return (*depths_)[number].outcome();
      return (*grundy_)[number] == 0 ? -1 : 1;
    });
  }
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override {
    if (!depths_ || !Number(positions))
      return general_.Get().DecidedWithin(depth, positions, decided);
    std::ranges::transform(numbers_, decided,
                           [&](int64_t number) { return (*depths_)[number].DecidedWithin(depth); });
  }
  void GrundyValues(exec::Batch positions, int64_t* values) override {
    if (!grundy_ || !Number(positions)) return general_.Get().GrundyValues(positions, values);
    std::ranges::transform(numbers_, values, [&](int64_t number) { return (*grundy_)[number]; });
  }

 private:
  bool FindGrundyValues(const Problem& problem, int64_t size, HeapOptions& options) {
    exec::Budget& budget = problem.context.budget();
    GrundyTable& table = grundy_.emplace(budget, size);
    table.Reserve(size);
    for (RuleSweep sweep(options, {}, table, budget); table.size() < size;) {
      if (!sweep.Step(size)) return false;
      budget.Tick(static_cast<double>(table.size()) / static_cast<double>(size));
    }
    return true;
  }

  // Fills `numbers_`. False if the tables lack one of the positions.
  bool Number(exec::Batch positions) {
    numbers_.resize(positions.count);
    int64_t* const column = numbers_.data();
    try {
      number_of_->Map(positions, {&column, 1});
    } catch (const ir::Fault&) {
      return false;
    }
    return std::ranges::count(numbers_, Numbering::kUnknown) == 0;
  }

  std::unique_ptr<exec::Kernel> number_of_;
  std::vector<int64_t> numbers_;
  std::optional<GrundyTable> grundy_;
  std::optional<Depths> depths_;
  GeneralSolution general_;
};

}  // namespace

std::unique_ptr<Solution> TakeCensus(const Problem& problem, const Numbering& numbering) {
  const Demand& demand = problem.demand;
  try {
    if (!demand.grundy && !demand.needs_scores() && problem.tuning.Allows("rounds")) {
      if (auto table = SettleInRounds(problem, numbering)) {
        return std::make_unique<TableSolution>(problem, std::move(*table));
      }
    }
    auto solution = std::make_unique<CensusSolution>(problem, numbering);
    if (solution->Fill(problem, numbering)) return solution;
  } catch (const ir::Fault&) {
    return nullptr;  // play may never reach that cell
  }
  return nullptr;
}

}  // namespace pile::solve::dense
