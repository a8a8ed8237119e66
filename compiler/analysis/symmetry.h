#pragma once

#include <vector>

#include "compiler/ir/game.h"

namespace pile::analysis {

// Groups of two or more heaps, ascending, that the rules treat alike: reordering the heaps of a
// group never changes a position's value.
std::vector<std::vector<int>> SymmetricHeaps(ir::Module& module, const ir::Game& game);

}  // namespace pile::analysis
