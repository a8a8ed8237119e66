#pragma once

#include "compiler/analysis/interval.h"
#include "compiler/analysis/sum_bounds.h"
#include "compiler/ir/game.h"

namespace pile::analysis {

// The positions of the box that keep to the bounds. No move leads out of them.
struct Reach {
  Box box;
  std::vector<SumBound> sums;  // only those without which a heap would have no bound
};

// Holds every position that play can reach from the box of starts, finished ones included.
// Nothing is known of a bag, whose slot gets the whole range.
Reach FindReach(ir::Module& module, const ir::Game& game, const Box& starts);
inline Box ReachableBox(ir::Module& module, const ir::Game& game, const Box& starts) {
  return FindReach(module, game, starts).box;
}

// Holds every position of `box` that no end rule finishes. Its intervals are empty if none.
Box UnfinishedBox(ir::Module& module, const ir::Game& game, const Box& box);

double Volume(const Box& box);

}  // namespace pile::analysis
