#include "runtime/solve/sums/sums.h"

#include <algorithm>

#include "compiler/analysis/ranges.h"
#include "compiler/analysis/reach.h"
#include "compiler/messages/spans.h"
#include "compiler/messages/sums.h"
#include "runtime/solve/general_solution.h"
#include "runtime/solve/planner.h"
#include "runtime/solve/sums/heap_sum.h"

namespace pile::solve {
namespace {

constexpr double kSecondsToStart = 5e-5;
constexpr double kSecondsPerPlayedMove = 3e-9;
constexpr double kSecondsPerListedMove = 1e-9;
constexpr double kSecondsPerSplittingHeap = 2e-7;
constexpr double kSecondsPerSpan = 4e-8;
// A period usually shows within this many times the largest take.
constexpr double kHeapsPerTake = 64;

class SumSolution : public Solution {
 public:
  SumSolution(const Problem& problem, analysis::Sum sum)
      : problem_(problem), sum_(problem, std::move(sum)), general_(problem) {}

  HeapSum& sum() { return sum_; }

  void Scores(exec::Batch positions, Score* scores) override {
    general_.Get().Scores(positions, scores);
  }
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override {
    general_.Get().DecidedWithin(depth, positions, decided);
  }
  void GrundyValues(exec::Batch positions, int64_t* values) override {
    if (!Xor(positions, values)) Others().GrundyValues(positions, values);
  }
  void Outcomes(exec::Batch positions, int64_t* outcomes) override {
    if (!Xor(positions, outcomes)) return Others().Outcomes(positions, outcomes);
    for (int64_t& outcome : std::span(outcomes, positions.count)) outcome = outcome == 0 ? -1 : 1;
  }

 private:
  bool Xor(exec::Batch positions, int64_t* values) {
    gave_up_ = gave_up_ || !sum_.Values(positions, values);
    return !gave_up_;
  }

  // A heap has turned out to cycle, which a table may well cope with.
  Solution& Others() {
    if (problem_.tuning.under_test()) return general_.Get();
    if (!others_) {
      without_sums_.disabled.insert("sums");
      others_ =
          Solve({problem_.module, problem_.game, problem_.demand, problem_.context, without_sums_});
    }
    return *others_;
  }

  Problem problem_;
  HeapSum sum_;
  GeneralSolution general_;
  Tuning without_sums_ = problem_.tuning;
  std::unique_ptr<Solution> others_;
  bool gave_up_ = false;
};

// What it would take to find the values of one rule.
struct Estimate {
  Text method;
  double seconds;
  bool hopes_for_period = false;
};

Estimate ByForm(const analysis::TakeAndBreak& form, double heaps) {
  if (!form.splits.empty()) {
    return {msg::kSumByRareValues,
            std::min(heaps, static_cast<double>(Effort{}.heaps)) * kSecondsPerSplittingHeap};
  }
  const auto moves = static_cast<double>(form.residues[0].takes.size() + 32 * form.runs.size() + 4);
  const double until_period = kHeapsPerTake * static_cast<double>(form.from);
  return {msg::kSumByTakes, std::min(heaps, until_period) * moves * kSecondsPerListedMove, true};
}

Estimate ByRules(const ir::Module& module, const analysis::HeapRule& rule,
                 const analysis::Box& slots) {
  const double heaps = slots[0].count();
  double moves = 1;
  for (const analysis::HeapMove& move : rule) {
    analysis::Ranges ranges(module, slots);
    double count = 1;
    for (const ir::Clause& clause : move.clauses) {
      if (clause.is_loop()) {
        count *= std::min(static_cast<double>(ranges.LengthOf(clause.expr).high), heaps) / 2 + 1;
      }
      ranges.Enter(clause);
    }
    moves += count;
  }
  return {msg::kSumByRules, heaps * moves * kSecondsPerPlayedMove};
}

Estimate EstimateRule(const Problem& problem, const analysis::HeapRule& rule,
                      const analysis::Box& slots, std::span<const int64_t> constants) {
  const double heaps = slots[0].count();
  if (const auto form = FormOf(problem.module, rule, constants, problem.tuning))
    return ByForm(*form, heaps);
  if (const auto spans = SpansOf(problem.module, rule, constants, slots[0].high, problem.tuning)) {
    return {msg::kSumBySpans, heaps * static_cast<double>(spans->count()) * kSecondsPerSpan};
  }
  return ByRules(problem.module, rule, slots);
}

Estimate EstimateSum(const Problem& problem, const analysis::Sum& sum) {
  const analysis::Box& starts = problem.demand.starts;
  analysis::Box slots(starts.begin() + std::ssize(sum.rule_of_slot) - 1, starts.end());
  slots[0] = {0, LargestHeap(problem)};
  const analysis::Box params(slots.begin() + 1, slots.end());
  std::vector<int64_t> constants;
  for (const analysis::Interval param : params) constants.push_back(param.high);

  Estimate all{msg::kSumByRules, 0};
  for (const analysis::HeapRule& rule : sum.rules) {
    const double before = all.seconds;
    all = EstimateRule(problem, rule, slots, constants);
    all.seconds += before;
  }
  all.seconds *= std::min(analysis::Volume(params), problem.demand.start_count);
  return all;
}

bool MayGrow(const Problem& problem) {
  const analysis::Box& starts = problem.demand.starts;
  return analysis::ReachableBox(problem.module, problem.game, starts)[0].high > starts[0].high;
}

// For the outcomes of one heap, a table of Grundy values pays only if it soon repeats.
bool FindsPeriodSoon(const Problem& problem, HeapSum& sum) {
  constexpr int64_t kAlwaysCheap = 1 << 16;
  constexpr int64_t kShareOfHeaps = 64;
  const int64_t largest = LargestHeap(problem);
  if (largest <= kAlwaysCheap) return true;
  std::vector<int64_t> constants;
  for (const auto& param : std::span(problem.demand.starts).subspan(1)) {
    constants.push_back(param.high);
  }
  const int64_t heaps = std::clamp(largest / kShareOfHeaps, kAlwaysCheap, Effort{}.heaps);
  return sum.OfSlot(0, constants).SeekPeriod({.heaps = heaps}).has_value();
}

}  // namespace

Bid BidSums(const Problem& problem) {
  const Demand& demand = problem.demand;
  if (demand.levels || demand.bounded()) return {.reason = msg::kSumGivesNoLevels};
  analysis::Independence found =
      analysis::FindIndependence(problem.module, problem.game, demand.starts);
  if (!found.sum) return {.reason = found.obstacle};

  const bool alone = problem.game.Count(ir::Role::kHeap) == 1;
  const bool needless = alone && !demand.grundy && problem.tuning.engine.empty();
  if (needless && MayGrow(problem)) return {.reason = msg::kSumOfOneGrowingHeap};
  Estimate estimate = EstimateSum(problem, *found.sum);
  // Any other way visits tuples of what is here visited a heap at a time, so the sum is never
  // much worse than its rival even where the estimate, which is for a full table, says so.
  if (!alone) estimate.seconds = std::min(estimate.seconds, kSecondsToStart);
  const bool on_trial = needless && estimate.hopes_for_period;
  return {.reason = {msg::kSumPlan, estimate.method},
          .seconds = kSecondsToStart + estimate.seconds,
          .solve = [problem, sum = std::move(*found.sum), on_trial]() -> std::unique_ptr<Solution> {
            auto solution = std::make_unique<SumSolution>(problem, sum);
            if (on_trial && !FindsPeriodSoon(problem, solution->sum())) return nullptr;
            return solution;
          }};
}

}  // namespace pile::solve
