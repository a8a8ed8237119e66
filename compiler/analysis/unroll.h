#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "compiler/ir/routine.h"

namespace pile::analysis {

// Branches that together give the rows of `branch`, in any order and maybe twice, and are plain:
// comprehensions become clauses, short loops are written out, each guard is a single condition,
// and everything is in normal form.
std::vector<ir::Branch> Unroll(ir::Module& module, const ir::Branch& branch);

// Substitutes throughout the branch and brings it to normal form.
ir::Branch Substitute(ir::Module& module, ir::Branch branch,
                      const std::map<ir::Expr, ir::Expr>& replacements);

bool HasLoops(std::span<const ir::Clause> clauses);
// Whether any of these branches, or moves of a game, has one.
template <typename Moves>
bool AnyHasLoops(const Moves& moves) {
  return std::ranges::any_of(moves, [](const auto& move) { return HasLoops(move.clauses); });
}

}  // namespace pile::analysis
