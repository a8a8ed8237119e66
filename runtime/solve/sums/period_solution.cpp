#include "runtime/solve/sums/period_solution.h"

#include <algorithm>
#include <utility>

#include "compiler/base/failure.h"
#include "compiler/messages/sums.h"
#include "runtime/solve/columns.h"

namespace pile::solve {
namespace {

// The effort on a period is a small share of what a table of all the heaps would cost, within
// these bounds: operations to read the rules, and cells of 8 bytes.
constexpr int64_t kShareOfHeaps = 64;
constexpr int64_t kMinSteps = 1 << 12;
constexpr int64_t kMaxSteps = 1 << 21;
constexpr int64_t kMinCells = 1 << 16;
constexpr int64_t kMaxCells = 1 << 25;
// The first window is searched move by move; this many take a few seconds.
constexpr double kMaxMovesInWindow = 1 << 27;
// A sequence lists the values before its table, which the general solver must find.
constexpr int64_t kMaxListedBeforeTable = 1 << 20;

int64_t Distance(const Problem& problem, analysis::Countdown countdown) {
  const analysis::Interval heap = problem.demand.starts[0];
  return countdown.goal ? *countdown.goal : heap.high;
}

std::optional<analysis::BoundedTakes> Find(const Problem& problem, std::span<const int64_t> state,
                                           analysis::Countdown countdown) {
  const int64_t steps =
      std::clamp(Distance(problem, countdown) / kShareOfHeaps, kMinSteps, kMaxSteps);
  auto machine = analysis::FindBoundedTakes(problem.module, problem.game, state, countdown, steps);
  if (machine && static_cast<double>(machine->longest) * machine->Steps() > kMaxMovesInWindow)
    return {};
  return machine;
}

}  // namespace

std::optional<analysis::BoundedTakes> MachineFrom(const Problem& problem,
                                                  std::span<const int64_t> state,
                                                  bool may_count_down) {
  std::optional<analysis::BoundedTakes> machine = Find(problem, state, {});
  if (!machine || machine->Steps() > 0 || !may_count_down) return machine;
  // Every heap past the goal must be worth the same.
  for (const auto& cells : machine->cells) {
    if (cells[0].ending != machine->cells[0][0].ending) return machine;
  }
  machine = Find(problem, state, {.goal = machine->from});
  // With no steps it tells only of the smallest heaps, and those need all the others solved.
  return machine && machine->Steps() > 0 ? machine : std::nullopt;
}

PeriodSolution::PeriodSolution(const Problem& problem, bool may_count_down)
    : problem_(problem), may_count_down_(may_count_down), general_(problem) {}

PeriodSolution::Place PeriodSolution::Locate(const std::vector<int64_t>& state) {
  if (const auto known = places_.find(state); known != places_.end()) return known->second;
  if (auto rules = MachineFrom(problem_, state, may_count_down_)) {
    Machine& machine = machines_.emplace_back(std::move(*rules));
    for (int64_t i = 0; i < std::ssize(machine.rules.states); ++i) {
      places_.try_emplace(machine.rules.states[i], Place{&machine, i});
    }
  }
  return places_[state];
}

const WindowTable* PeriodSolution::TableOf(Machine* machine, Quantity quantity) {
  if (machine == nullptr) return nullptr;
  auto& known = machine->tables[static_cast<size_t>(quantity)];
  if (known) return known->get();
  known = nullptr;
  auto table = std::make_unique<WindowTable>(machine->rules, quantity, problem_.context.budget());
  const int64_t rows =
      std::min(Distance(problem_, machine->rules.countdown) / kShareOfHeaps, kMaxCells);
  const int64_t cells = std::clamp(rows * std::ssize(machine->rules.states), kMinCells, kMaxCells);
  try {
    if (!table->Prove(general_.Get(), cells)) return nullptr;
  } catch (const Failure&) {
    // Play need not reach the position that failed. If it does, the search will say so.
    general_.Forget();
    return nullptr;
  }
  problem_.tuning.Record(machine->rules.countdown.goal ? "window-to-goal" : "window");
  known = std::move(table);
  return known->get();
}

bool PeriodSolution::Proves(Quantity quantity, const std::vector<int64_t>& state) {
  return TableOf(Locate(state).machine, quantity) != nullptr;
}

std::optional<Sequence> PeriodSolution::SequenceOf(Quantity quantity,
                                                   const std::vector<int64_t>& state) {
  const Place place = Locate(state);
  if (place.machine == nullptr || place.machine->rules.from > kMaxListedBeforeTable) return {};
  const WindowTable* table = TableOf(place.machine, quantity);
  if (table == nullptr) return {};
  Sequence sequence{.values = std::vector<int64_t>(table->first()),
                    .countdown = place.machine->rules.countdown};
  Columns positions(1 + state.size(), table->first());
  for (int64_t n = 0; n < table->first(); ++n) positions[0][n] = sequence.countdown.Flip(n);
  for (size_t slot = 0; slot < state.size(); ++slot)
    std::ranges::fill(positions[slot + 1], state[slot]);
  Measure(general_.Get(), quantity, positions.batch(), sequence.values.data());
  for (int64_t n = table->first(); n < table->last_period() + table->period(); ++n) {
    sequence.values.push_back(*table->At(n, place.state));
    if (n >= table->last_period()) sequence.steps.push_back(table->Step(n, place.state));
  }
  sequence.Shorten();
  return sequence;
}

void PeriodSolution::Fill(Quantity quantity, exec::Batch positions, int64_t* values) {
  Columns others(positions.columns.size());
  std::vector<size_t> other_rows;
  std::vector<int64_t> state(positions.columns.size() - 1);
  Place place;
  const WindowTable* table = nullptr;
  for (size_t row = 0; row < positions.count; ++row) {
    bool changed = row == 0;
    for (size_t slot = 0; slot < state.size(); ++slot) {
      const int64_t value = positions.columns[slot + 1][row];
      changed |= std::exchange(state[slot], value) != value;
    }
    if (changed) {
      place = Locate(state);
      table = TableOf(place.machine, quantity);
    }
    const int64_t heap = positions.columns[0][row];
    if (table == nullptr || place.machine->rules.countdown.Flip(heap) < table->first()) {
      others.Append(positions, row);
      other_rows.push_back(row);
      continue;
    }
    const auto value = table->At(place.machine->rules.countdown.Flip(heap), place.state);
    if (!value) throw Failure::Undecided({.cause = {msg::kValueTooLarge, heap}});
    values[row] = *value;
  }
  if (other_rows.empty()) return;
  std::vector<int64_t> found(others.count());
  Measure(general_.Get(), quantity, others.batch(), found.data());
  for (size_t i = 0; i < found.size(); ++i) values[other_rows[i]] = found[i];
}

void PeriodSolution::Scores(exec::Batch positions, Score* scores) {
  std::vector<int64_t> depths(positions.count);
  Fill(Quantity::kDepth, positions, depths.data());
  std::ranges::transform(depths, scores, ScoreAt);
}

void PeriodSolution::Outcomes(exec::Batch positions, int64_t* outcomes) {
  Fill(Quantity::kOutcome, positions, outcomes);
}

void PeriodSolution::DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) {
  if (depth <= kMaxSearchedDepth) return general_.Get().DecidedWithin(depth, positions, decided);
  Solution::DecidedWithin(depth, positions, decided);
}

void PeriodSolution::GrundyValues(exec::Batch positions, int64_t* values) {
  Fill(Quantity::kGrundy, positions, values);
}

}  // namespace pile::solve
