#pragma once

#include <cstdint>
#include <span>

#include "compiler/base/message.h"
#include "compiler/ir/game.h"

namespace pile::report {

// One move in the user's own spelling: `*2 on heap 2`, `-3` for `-k`, `take (k = 3)`.
// `values` are those of the name's bindings, and `heaps` those before the move.
Text NameMove(const ir::Game& game, const ir::MoveName& name, std::span<const int64_t> values,
              std::span<const int64_t> heaps);

// A fixed heap's own name, or else its number from 1.
Text HeapName(const ir::Game& game, int64_t index);

}  // namespace pile::report
