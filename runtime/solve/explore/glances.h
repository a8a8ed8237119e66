#pragma once

#include <array>

#include "compiler/ir/rules.h"
#include "runtime/solve/explore/bounds.h"

namespace pile::solve::explore {

// What can be told of a position from the rules alone, without storing any other. Each is an
// expression whose value is an ir::Ending, or one of the two below.
enum class Glance {
  kEndRules,  // ir::EndingOf
  kAllRules,  // `stuck` too, so kNone means that there is a move
  kOneMove,   // as kAllRules, but for kNone it gives kWonInOne or kNoQuickWin
  // As kOneMove at a fraction of the cost: to rule out `stuck` it tries one family of moves only,
  // and gives kUnsure where that is not enough.
  kOneMoveHastily,
  kLongMoves,  // of a position that has a move: kWonInOne if a win shows early in its loops
};
inline constexpr size_t kGlanceCount = 5;

// The position has moves, and none of them finishes the game with a win.
inline constexpr int64_t kNoQuickWin = static_cast<int64_t>(ir::Ending::kUnknown) + 1;
inline constexpr int64_t kUnsure = kNoQuickWin + 1;

ir::Expr GlanceAt(ir::Module& module, const ir::Game& game, const ir::Routine& moves,
                  Glance glance);

// Whether the moves are so few and simple that kOneMove costs less than storing a position.
bool HasSimpleMoves(const ir::Module& module, const ir::Game& game, const ir::Routine& moves);

// For each value of a glance, what it proves.
using GlanceBounds = std::array<Bounds, kNoQuickWin + 1>;
GlanceBounds BoundsOfGlances(const ir::Game& game);

}  // namespace pile::solve::explore
