#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/solve/engine.h"

namespace pile::solve {

// All the winning moves of one family that is too long to list, such as taking any amount from a
// heap of 10^18: for each, the values of the family's loop variables in the order of its clauses.
// Nothing unless the game is a sum, the family takes from one heap an amount that its one loop over
// numbers gives, and the Grundy values have a proved period that rises.
std::optional<std::vector<std::vector<int64_t>>> WinningBindings(const Problem& problem,
                                                                 std::span<const int64_t> position,
                                                                 int move_index);

}  // namespace pile::solve
