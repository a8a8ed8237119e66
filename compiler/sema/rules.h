#pragma once

#include <deque>
#include <map>
#include <vector>

#include "compiler/ir/game.h"
#include "compiler/sema/variables.h"

namespace pile::sema {

// The game as one task sees it.
struct Rules {
  ir::Game game;
  int heap_slots = 0;
  std::vector<const Symbol*> params;  // those with a slot, in the slots' order
  Reads reads;
  // Each variable that the rules read: its constant value, or absent if it has a slot.
  std::map<const Symbol*, ir::Expr> variables;
  Span heaps_indexed;  // a place where the file's own rules index the heaps
};

// Lowers the rules once for each shape, so that tasks with the same rules get equal games and
// can share a solution.
class RuleBook {
 public:
  explicit RuleBook(Unit& unit) : unit_(unit) {}

  const Rules& For(int heap_slots, Variables& variables);
  // The rules as the file declares them, which are lowered first; null until then.
  const Rules* declared() const { return lowered_.empty() ? nullptr : &lowered_.front(); }

 private:
  Unit& unit_;
  std::deque<Rules> lowered_;
};

// The memory that a copy of the game takes, as steps of Effort.
size_t SizeOf(const ir::Game& game);

// The `player` of whoever moves first.
ir::Expr LowerStarter(const Context& context);

}  // namespace pile::sema
