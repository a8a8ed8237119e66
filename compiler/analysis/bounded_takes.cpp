#include "compiler/analysis/bounded_takes.h"

#include <algorithm>
#include <map>

#include "compiler/analysis/trend.h"

namespace pile::analysis {
namespace {

using Cell = BoundedTakes::Cell;

class MachineBuilder {
 public:
  MachineBuilder(ir::Module& module, const ir::Game& game, Countdown countdown)
      : module_(module),
        moves_(ir::MoveGenerator(module, game)),
        ending_(ir::EndingOf(module, game)),
        stuck_ending_(ir::StuckEndingOf(module, game)),
        machine_{.countdown = countdown} {
    for (const ir::Branch& move : moves_.branches) targets_.push_back(module.List(move.outputs));
  }

  std::optional<BoundedTakes> Build(std::span<const int64_t> start, int64_t steps) {
    Number({start.begin(), start.end()});
    // A later remainder can bring new states, which the earlier ones must then be run for.
    do {
      const auto settled =
          Trend::ForEachResidue(module_, machine_.countdown.goal.value_or(INT64_MAX), steps,
                                [&](Trend& trend) { AddResidue(trend); });
      if (!settled) return {};
      machine_.from = std::max(settled->from, machine_.longest);
      steps -= steps / 4;
    } while (machine_.cells[0].size() < machine_.states.size());
    if (!OrderStates()) return {};
    return std::move(machine_);
  }

 private:
  int64_t Number(const std::vector<int64_t>& state) {
    const auto [entry, fresh] = numbers_.try_emplace(state, machine_.states.size());
    if (fresh) machine_.states.push_back(state);
    return entry->second;
  }

  void AddResidue(Trend& trend) {
    const std::optional<int64_t> goal = machine_.countdown.goal;
    const Line heap = goal ? trend.Add({*goal}, trend.size(), -1) : trend.size();
    machine_.cells.resize(trend.size().constant);
    std::vector<Cell>& cells = machine_.cells.emplace_back();
    while (cells.size() < machine_.states.size() && !trend.failed()) {
      trend.SetSlots(heap, machine_.states[cells.size()]);
      cells.push_back(FindCell(trend, heap));
    }
  }

  Cell FindCell(Trend& trend, Line heap) {
    Cell cell{.ending = static_cast<ir::Ending>(trend.Integer(ending_).constant)};
    for (size_t move = 0; move < targets_.size() && cell.ending == ir::Ending::kNone; ++move) {
      for (const Trend::Row& row : trend.Rows(moves_.branches[move].clauses, targets_[move])) {
        AddSteps(trend, heap, row, cell);
      }
    }
    if (cell.ending == ir::Ending::kNone && cell.steps.empty()) {
      cell.ending = static_cast<ir::Ending>(trend.Integer(stuck_ending_).constant);
    }
    if (cell.ending == ir::Ending::kUnknown) trend.GiveUp();
    return cell;
  }

  void AddSteps(Trend& trend, Line heap, const Trend::Row& row, Cell& cell) {
    const Line more = trend.Add(row.last, row.first, -1);
    if (!more.fixed()) return trend.GiveUp();
    const auto number = [&](Line line) {
      if (!line.fixed()) trend.GiveUp();
      return line.constant;
    };
    for (int64_t i = 0; i <= more.constant && !trend.failed(); ++i) {
      trend.Spend(std::ssize(row.values));
      const Line item = trend.Add(row.first, {i});
      const int64_t taken = number(trend.Add(heap, trend.At(row.values[0], item), -1));
      const int64_t amount = machine_.countdown.goal ? -taken : taken;
      std::vector<int64_t> state;
      for (const Line slot : std::span(row.values).subspan(1)) {
        state.push_back(number(trend.At(slot, item)));
      }
      if (amount < 0 || trend.failed()) return trend.GiveUp();
      cell.steps.push_back({amount, Number(state)});
      machine_.longest = std::max(machine_.longest, amount);
    }
  }

  // False if passes can go round in a circle.
  bool OrderStates() {
    const size_t count = machine_.states.size();
    std::vector<std::vector<int64_t>> passed_from(count);
    std::vector<int64_t> waiting(count);
    for (const std::vector<Cell>& cells : machine_.cells) {
      for (size_t state = 0; state < count; ++state) {
        for (const BoundedTakes::Step& step : cells[state].steps) {
          if (step.amount != 0) continue;
          passed_from[step.state].push_back(state);
          ++waiting[state];
        }
      }
    }
    std::vector<int64_t>& order = machine_.order;
    for (size_t state = 0; state < count; ++state) {
      if (waiting[state] == 0) order.push_back(state);
    }
    for (size_t next = 0; next < order.size(); ++next) {
      for (const int64_t state : passed_from[order[next]]) {
        if (--waiting[state] == 0) order.push_back(state);
      }
    }
    return order.size() == count;
  }

  const ir::Module& module_;
  ir::Routine moves_;
  std::vector<ir::Expr> targets_;  // for each move, the list of the slots after it
  ir::Expr ending_;
  ir::Expr stuck_ending_;
  std::map<std::vector<int64_t>, int64_t> numbers_;
  BoundedTakes machine_;
};

}  // namespace

double BoundedTakes::Steps() const {
  size_t steps = 0;
  for (const std::vector<Cell>& row : cells) {
    for (const Cell& cell : row) steps += cell.steps.size();
  }
  return static_cast<double>(steps) / static_cast<double>(modulus());
}

std::optional<BoundedTakes> FindBoundedTakes(ir::Module& module, const ir::Game& game,
                                             std::span<const int64_t> start, Countdown countdown,
                                             int64_t steps) {
  if (game.Count(ir::Role::kHeap) != 1) return {};
  return MachineBuilder(module, game, countdown).Build(start, steps);
}

}  // namespace pile::analysis
