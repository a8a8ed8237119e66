#pragma once

#include <set>

#include "runtime/report/positions/document.h"
#include "tests/support/slow_solver.h"

namespace pile::test {

// Plays a report's trees through again by the slow solver's rules, and so shares no code with the
// engines, the executors or the reports. Each fault is a failure of the running test.
class Replay {
 public:
  Replay(ir::Module& module, const ir::Game& game, ir::BagPool& bags) : slow_(module, game, bags) {}

  // Moves are legal, "every move" is every move, endings are right, and so are the values.
  void CheckTree(const report::GameTree& tree);
  // Also: one side makes one move, the other all, and each game ends as the root's value promises.
  void CheckStrategy(const report::GameTree& tree);
  void CheckGround(const report::Document::Ground& ground);

  int nodes() const { return nodes_; }
  // Nodes whose value the slow solver has found for itself. It is too slow for the largest games,
  // whose values are only held against each other.
  int solved_nodes() const { return solved_nodes_; }

 private:
  void CheckMoves(const report::GameTree& tree, const report::GameTree::Node& node);
  void CheckValue(const report::GameTree::Node& node);
  bool IsSmall(const Position& position);

  SlowSolver slow_;
  std::set<Position> small_;
  std::set<Position> large_;
  int nodes_ = 0;
  int solved_nodes_ = 0;
};

}  // namespace pile::test
