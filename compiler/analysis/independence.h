#pragma once

#include <optional>
#include <vector>

#include "compiler/analysis/interval.h"
#include "compiler/base/message.h"
#include "compiler/ir/game.h"

namespace pile::analysis {

// A family of legal moves in one heap. Slot 0 is the heap; the game's slots that follow its heaps,
// which no move changes, are slots 1, 2 and so on.
struct HeapMove {
  std::vector<ir::Clause> clauses;
  ir::Expr parts;  // the list of the heaps that take its place
};

using HeapRule = std::vector<HeapMove>;

// A game in which each move is played in one heap, whatever the others hold, and the last move
// wins. Unless a heap can cycle, a position's Grundy value is the xor of those of its heaps.
struct Sum {
  std::vector<HeapRule> rules;
  std::vector<int> rule_of_slot;  // for each heap's slot, or for the bag's
  // With several heaps: no end rule holds while some heap is this large.
  int64_t unfinished_from = 0;
};

struct Independence {
  std::optional<Sum> sum;
  Text obstacle;  // why there is none
};

// Whether an end rule that does not speak of `stuck` holds.
ir::Expr Finished(ir::Module& module, const ir::Game& game);

// The result holds for any heaps, while the other slots stay within `box`.
Independence FindIndependence(ir::Module& module, const ir::Game& game, const Box& box);

}  // namespace pile::analysis
