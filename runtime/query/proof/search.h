#pragma once

#include <boost/container_hash/hash.hpp>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "compiler/ir/rules.h"
#include "runtime/query/proof/evaluator.h"

namespace pile::query::proof {

// The search recurses once for each move, on a few KB of stack. Level 100 takes 200 moves.
inline constexpr int kMaxMovesAhead = 256;

using Position = std::vector<Term>;

// The conditions of the end rules, as written.
std::string EndRulesText(const ir::Game& game);

// Looks a bounded number of moves ahead from a position whose slots are terms.
class Search {
 public:
  // Gets the position after a move, which it may change, and the move's kind. False stops.
  using VisitMove = std::function<bool(Position&, int)>;

  Search(ir::Module& module, const ir::Game& game, Region& region, Evaluator& evaluator);

  // As Solution::DecidedWithin. Throws an Obstacle if that depends on an `unknown` position.
  bool DecidedWithin(int64_t depth, const Position& position);
  // The legal moves; none if the position is finished. Returns false if `visit` did.
  bool EachOption(const Position& position, Walking walking, const VisitMove& visit);

 private:
  enum class Truth { kNo, kYes, kUnknown };

  struct Family {
    ir::Branch successors;
    int kind;
    std::string source;
  };

  struct Fact {
    Truth truth;
    Grounds grounds;
  };

  // A depth and a position.
  using Question = std::pair<int64_t, Position>;

  Truth Recall(const Question& question, int ahead);
  void Remember(const Question& question, Fact fact);
  Truth Decide(const Question& question, int ahead);
  ir::Ending EndingAt(ir::Expr ending, const Position& position);
  bool EachMove(const Position& position, Walking walking, const VisitMove& visit);
  bool Follow(const Family& family, size_t clause, const Scope& scope, Walking walking,
              const VisitMove& visit);

  Region& region_;
  Evaluator& evaluator_;
  ir::Expr ending_;
  ir::Expr stuck_ending_;
  std::string end_source_;
  bool may_end_won_;
  std::vector<Family> families_;
  std::unordered_map<Question, std::vector<Fact>, boost::hash<Question>> facts_;
  size_t bytes_ = 0;
  size_t most_bytes_ = 0;
};

}  // namespace pile::query::proof
