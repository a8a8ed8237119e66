#pragma once

#include <vector>

#include "compiler/ir/game.h"
#include "compiler/sema/context.h"

namespace pile::sema {

// The families of all `move` and `moves` statements, with `each move` added to every one.
std::vector<ir::Move> LowerMoves(const Context& context);

// The memory that a family takes, as steps of Effort.
size_t SizeOf(const ir::Move& move);

}  // namespace pile::sema
