#pragma once

#include <span>
#include <string>
#include <vector>

#include "compiler/ir/bag_pool.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/game.h"

namespace pile::solve {

// The heaps of a position; of a bag, ascending.
std::vector<int64_t> HeapsOf(const ir::Game& game, const ir::BagPool& bags,
                             std::span<const int64_t> position);

// `15`, `(7, 30)` or `(7, 30), limit = 4, player = 2`: every slot, in Pile's own words.
std::string PositionText(const ir::Game& game, const ir::BagPool& bags,
                         std::span<const int64_t> position);

// The fault of a routine whose first inputs are a position, with a note that names it.
Failure FaultInPosition(const ir::Fault& fault, const ir::Game& game, const ir::BagPool& bags);

// For an answer that needs the position with this text, which ends as `unknown`.
Failure BeyondFence(const ir::Game& game, const std::string& position);

}  // namespace pile::solve
