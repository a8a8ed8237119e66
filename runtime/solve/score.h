#pragma once

#include <compare>
#include <cstdint>

#include "compiler/ir/rules.h"

namespace pile::solve {

// The value of a position for the player to move, ordered so that greater is better:
//
//   L0 < L1 < L2 < ... < draw < ... < W2 < W1 < W0
//
// Its depth counts along W0, L0, W1, L1, W2, ... from 0, so each move back adds one to the depth
// of the best option, and an even depth is a win.
class Score {
 public:
  // No engine gives a higher level; it refuses instead.
  static constexpr int64_t kMaxLevel = (int64_t{1} << 61) - 1;

  constexpr Score() = default;  // a draw

  static constexpr Score AtDepth(int64_t depth) {
    return Score(depth % 2 == 0 ? kTop - depth : depth - kTop);
  }
  static constexpr Score Won(int64_t level) { return AtDepth(2 * level); }
  static constexpr Score Lost(int64_t level) { return AtDepth(2 * level + 1); }
  // `ending` is neither kNone nor kUnknown.
  static constexpr Score Of(ir::Ending ending) {
    if (ending == ir::Ending::kDrawn) return {};
    return ending == ir::Ending::kLost ? Lost(0) : Won(ending == ir::Ending::kWonInOne ? 1 : 0);
  }

  constexpr bool won() const { return code_ > 0; }
  constexpr bool lost() const { return code_ < 0; }
  constexpr bool drawn() const { return code_ == 0; }
  // 1 won, -1 lost, 0 drawn.
  constexpr int outcome() const { return static_cast<int>(won()) - static_cast<int>(lost()); }
  // These two are not for a draw.
  constexpr int64_t depth() const { return kTop - (won() ? code_ : -code_); }
  constexpr int64_t level() const { return depth() / 2; }

  // Whether it is decided at that depth or less, for the side that the depth stands for.
  constexpr bool DecidedWithin(int64_t limit) const {
    return (limit % 2 == 0 ? won() : lost()) && depth() <= limit;
  }

  // What moving to this position is worth; a position's score is the greatest over its options.
  constexpr Score Before() const { return drawn() ? *this : AtDepth(depth() + 1); }

  auto operator<=>(const Score&) const = default;

 private:
  static constexpr int64_t kTop = 2 * (kMaxLevel + 1);

  explicit constexpr Score(int64_t code) : code_(code) {}

  int64_t code_ = 0;
};

}  // namespace pile::solve
