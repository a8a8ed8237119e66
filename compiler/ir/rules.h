#pragma once

#include "compiler/ir/game.h"
#include "compiler/ir/routine.h"

namespace pile::ir {

// What the end rules say of a position, for the player to move.
enum class Ending : uint8_t { kNone, kLost, kWon, kWonInOne, kDrawn, kUnknown };

Expr Code(Module& module, Ending ending);

bool HasVerdict(const Game& game, Verdict verdict);

// Whether a finished position can be W0. Only then can one that has moves be L0.
bool MayEndWon(const Game& game);

// The Ending that a verdict means, which may depend on who is to move.
Expr EndingBy(Module& module, const Game& game, Verdict verdict);

// The Ending by the rules that do not speak of `stuck`.
Expr EndingOf(Module& module, const Game& game);

// The Ending of an unfinished position that has no legal move; never kNone.
Expr StuckEndingOf(Module& module, const Game& game);

// The legal moves of one family from an unfinished position: its clauses, then the tests for a
// negative heap, for no change and for `always`. The outputs are the slots after the move.
Branch Successors(Module& module, const Game& game, const Move& move);

// Successors of every family, in order: branch i is game.moves[i].
Routine MoveGenerator(Module& module, const Game& game);

}  // namespace pile::ir
