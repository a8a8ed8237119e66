#include "runtime/solve/sums/periods.h"

#include <algorithm>

#include "compiler/analysis/reach.h"
#include "compiler/messages/sums.h"
#include "runtime/solve/sums/period_solution.h"

namespace pile::solve {
namespace {

// A shorter game is solved whole about as soon as its period could be proved.
constexpr int64_t kMinDistance = 2048;
// Each state that a game can start in may need a period of its own.
constexpr double kMaxStartStates = 4096;

constexpr double kSecondsToStart = 1e-4;
constexpr double kSecondsPerSearchedMove = 3e-8;

std::vector<Quantity> Wanted(const Demand& demand) {
  std::vector<Quantity> wanted;
  if (demand.outcomes) wanted.push_back(Quantity::kOutcome);
  if (demand.levels || demand.depth > kMaxSearchedDepth) wanted.push_back(Quantity::kDepth);
  if (demand.grundy) wanted.push_back(Quantity::kGrundy);
  return wanted;
}

}  // namespace

Bid BidPeriods(const Problem& problem) {
  const Demand& demand = problem.demand;
  if (Wanted(demand).empty()) return {.reason = msg::kPeriodsNotNeeded};
  Bid refusal{.reason = msg::kPeriodsNeedBoundedTakes};
  if (problem.game.Count(ir::Role::kHeap) != 1) return refusal;
  const analysis::Box states(demand.starts.begin() + 1, demand.starts.end());
  const double start_states = std::min(analysis::Volume(states), demand.start_count);
  if (start_states > kMaxStartStates) return refusal;

  // The greatest state stands for all: it is the likeliest to lead to many others.
  std::vector<int64_t> state;
  for (const analysis::Interval slot : states) state.push_back(slot.high);
  const auto machine = MachineFrom(problem, state, true);
  if (!machine || machine->Steps() == 0) return refusal;
  const analysis::Countdown countdown = machine->countdown;
  const int64_t distance =
      countdown.Flip(countdown.goal ? demand.starts[0].low : demand.starts[0].high);
  if (problem.tuning.engine.empty() && distance - machine->from < kMinDistance) {
    return {.reason = msg::kPeriodsNotNeeded};
  }

  // The heaps below `from` are searched, and that is the greater part of the work.
  const double searched = static_cast<double>(machine->from) * machine->Steps();
  return {.reason = {msg::kPeriodsPlan, machine->longest, machine->states.size()},
          .seconds = (kSecondsToStart + searched * kSecondsPerSearchedMove) * start_states,
          .solve = [problem, state]() -> std::unique_ptr<Solution> {
            auto solution = std::make_unique<PeriodSolution>(problem, true);
            const auto proved = [&](Quantity wanted) { return solution->Proves(wanted, state); };
            if (!std::ranges::all_of(Wanted(problem.demand), proved)) return nullptr;
            return solution;
          }};
}

}  // namespace pile::solve
