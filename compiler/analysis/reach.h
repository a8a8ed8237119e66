#pragma once

#include "compiler/analysis/interval.h"
#include "compiler/ir/game.h"

namespace pile::analysis {

// Holds every position that play can reach from the box of starts, finished ones included.
// Nothing is known of a bag, whose slot gets the whole range.
Box ReachableBox(ir::Module& module, const ir::Game& game, const Box& starts);

// Holds every position of `box` that no end rule finishes. Its intervals are empty if none.
Box UnfinishedBox(ir::Module& module, const ir::Game& game, const Box& box);

double Volume(const Box& box);

}  // namespace pile::analysis
