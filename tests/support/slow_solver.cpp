#include "tests/support/slow_solver.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "compiler/ir/evaluate.h"

namespace pile::test {

using ir::Ending;
using solve::Score;

SlowSolver::SlowSolver(ir::Module& module, const ir::Game& game, ir::BagPool& bags)
    : module_(module),
      bags_(bags),
      ending_(ir::EndingOf(module, game)),
      stuck_ending_(ir::StuckEndingOf(module, game)),
      moves_(ir::MoveGenerator(module, game)) {}

const SlowSolver::Node& SlowSolver::Visit(const Position& position) {
  if (const auto known = nodes_.find(position); known != nodes_.end()) return known->second;
  ir::Evaluator evaluator(module_, bags_, position);
  Node node{.ending = static_cast<Ending>(evaluator.Integer(ending_))};
  if (node.ending == Ending::kNone) {
    for (const ir::Branch& move : moves_.branches) {
      for (Position& option : evaluator.Rows(move)) node.options.push_back(std::move(option));
    }
    if (node.options.empty()) node.ending = static_cast<Ending>(evaluator.Integer(stuck_ending_));
  }
  return nodes_[position] = std::move(node);
}

template <typename Value>
std::vector<Position> SlowSolver::NewlyReached(const Position& start,
                                               const std::map<Position, Value>& known) {
  if (known.contains(start)) return {};
  std::vector<Position> reached{start};
  std::set<Position> seen{start};
  for (size_t i = 0; i < reached.size(); ++i) {
    for (const Position& option : OptionsOf(reached[i])) {
      if (!known.contains(option) && seen.insert(option).second) reached.push_back(option);
    }
  }
  std::ranges::reverse(reached);
  return reached;
}

SlowSolver::Bounds SlowSolver::FromOptions(const Position& position) {
  const Node& node = Visit(position);
  if (node.ending == Ending::kUnknown) return {Score::Lost(0), Score::Won(0)};
  if (node.ending != Ending::kNone) return {Score::Of(node.ending), Score::Of(node.ending)};
  Bounds best{Score::Lost(0), Score::Lost(0)};
  for (const Position& option : node.options) {
    best.low = std::max(best.low, bounds_.at(option).high.Before());
    best.high = std::max(best.high, bounds_.at(option).low.Before());
  }
  return best;
}

// Everything starts as a draw, and is worked out again from its options until nothing changes.
SlowSolver::Bounds SlowSolver::BoundsOf(const Position& position) {
  const std::vector<Position> reached = NewlyReached(position, bounds_);
  for (const Position& each : reached) bounds_[each] = {};
  for (bool changed = true; changed;) {
    changed = false;
    for (const Position& each : reached) {
      const Bounds bounds = FromOptions(each);
      changed |= std::exchange(bounds_[each], bounds) != bounds;
    }
  }
  return bounds_.at(position);
}

Score SlowSolver::ScoreOf(const Position& position) {
  const Bounds bounds = BoundsOf(position);
  if (bounds.low != bounds.high) throw std::logic_error("the score depends on an unknown ending");
  return bounds.low;
}

bool SlowSolver::DecidedWithin(int64_t depth, const Position& position) {
  if (depth < 0) return false;
  if (const auto known = decided_.find({depth, position}); known != decided_.end()) {
    return known->second;
  }
  const Node& node = Visit(position);
  const bool to_win = depth % 2 == 0;
  bool decided = false;
  if (node.ending == Ending::kNone) {
    const auto sooner = [&](const Position& option) { return DecidedWithin(depth - 1, option); };
    decided = to_win ? std::ranges::any_of(node.options, sooner)
                     : std::ranges::all_of(node.options, sooner);
  } else if (node.ending != Ending::kUnknown) {
    const Score score = Score::Of(node.ending);
    decided = (to_win ? score.won() : score.lost()) && score.depth() <= depth;
  }
  return decided_[{depth, position}] = decided;
}

// A position gets its value once all its options have theirs; those left over reach a cycle.
std::optional<int64_t> SlowSolver::GrundyOf(const Position& position) {
  const std::vector<Position> reached = NewlyReached(position, grundy_);
  for (const Position& each : reached) grundy_[each] = std::nullopt;
  for (bool changed = true; changed;) {
    changed = false;
    for (const Position& each : reached) {
      if (grundy_[each]) continue;
      std::set<std::optional<int64_t>> values;
      for (const Position& option : OptionsOf(each)) values.insert(grundy_.at(option));
      if (values.contains(std::nullopt)) continue;
      int64_t mex = 0;
      while (values.contains(mex)) ++mex;
      grundy_[each] = mex;
      changed = true;
    }
  }
  return grundy_.at(position);
}

}  // namespace pile::test
