#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "compiler/ir/bag_pool.h"
#include "compiler/ir/rules.h"
#include "runtime/solve/score.h"

namespace pile::test {

// Every slot of a game, in order.
using Position = std::vector<int64_t>;

// The definitions of the language, applied one position at a time with nothing clever: what the
// engines are checked against. It visits all that play can reach, so only DecidedWithin suits an
// infinite game. Throws ir::Fault.
class SlowSolver {
 public:
  SlowSolver(ir::Module& module, const ir::Game& game, ir::BagPool& bags);

  // By all the end rules, `stuck` included.
  ir::Ending EndingOf(const Position& position) { return Visit(position).ending; }
  // One for each legal move, in the order of the rules; none if the position is finished.
  const std::vector<Position>& OptionsOf(const Position& position) {
    return Visit(position).options;
  }

  // The score if every `unknown` ending goes against the player to move, and if every one goes
  // in that player's favour.
  struct Bounds {
    solve::Score low;
    solve::Score high;

    bool operator==(const Bounds&) const = default;
  };
  Bounds BoundsOf(const Position& position);
  // Throws std::logic_error if the score depends on an `unknown` ending.
  solve::Score ScoreOf(const Position& position);
  // As Solution::DecidedWithin; an `unknown` ending decides nothing.
  bool DecidedWithin(int64_t depth, const Position& position);
  // By the mex rule, whatever the endings; nothing if a cycle can be reached.
  std::optional<int64_t> GrundyOf(const Position& position);

 private:
  struct Node {
    ir::Ending ending = ir::Ending::kNone;
    std::vector<Position> options;
  };

  const Node& Visit(const Position& position);
  // What can be reached from `start` without passing a key of `known`, farthest first.
  template <typename Value>
  std::vector<Position> NewlyReached(const Position& start, const std::map<Position, Value>& known);
  Bounds FromOptions(const Position& position);

  const ir::Module& module_;
  ir::BagPool& bags_;
  ir::Expr ending_;
  ir::Expr stuck_ending_;
  ir::Routine moves_;
  std::map<Position, Node> nodes_;
  std::map<Position, Bounds> bounds_;
  std::map<std::pair<int64_t, Position>, bool> decided_;
  std::map<Position, std::optional<int64_t>> grundy_;
};

}  // namespace pile::test
