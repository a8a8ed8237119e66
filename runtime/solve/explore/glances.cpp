#include "runtime/solve/explore/glances.h"

#include <algorithm>

#include "compiler/analysis/ranges.h"
#include "compiler/analysis/undefined.h"
#include "compiler/analysis/unroll.h"
#include "compiler/ir/clauses.h"
#include "compiler/ir/rewrite.h"

namespace pile::solve::explore {
namespace {

using ir::Ending;
using ir::Expr;
using ir::Op;

// kOneMove grows as the square of the number of moves.
constexpr size_t kMostSimpleMoves = 12;
// kLongMoves tries about 2 to this power of the moves of a family.
constexpr int kTriedMovesBits = 16;

Expr Is(ir::Module& module, Expr ending, Ending wanted) {
  return module.Binary(Op::kEq, ending, Code(module, wanted));
}

// Whether `holds` of the position after some move. It stops at the first such move.
Expr SomeMove(ir::Module& module, const ir::Routine& moves, Expr holds) {
  std::vector<Expr> families;
  for (const ir::Branch& move : moves.branches) {
    families.push_back(
        ir::SomeWay(module, move.clauses, ir::AtPosition(module, holds, move.outputs)));
  }
  // Joined in pairs, so that a game with thousands of families makes no deep expression.
  for (size_t step = 1; step < families.size(); step *= 2) {
    for (size_t i = 0; i + step < families.size(); i += 2 * step) {
      families[i] = module.Or(families[i], families[i + step]);
    }
  }
  return families.empty() ? module.Const(0) : families.front();
}

ir::Routine WithShortRanges(ir::Module& module, ir::Routine moves) {
  for (ir::Branch& move : moves.branches) {
    const auto loops = std::ranges::count_if(move.clauses, &ir::Clause::is_loop);
    for (ir::Clause& clause : move.clauses) {
      const ir::Node& list = module[clause.expr];
      if (list.op != Op::kRange) continue;
      const int64_t length = int64_t{1} << (kTriedMovesBits / loops);
      const Expr first = list.operands[0];
      const Expr roomy = module.Binary(Op::kMin, first, module.Const(INT64_MAX - length));
      const Expr last = module.Binary(Op::kAdd, roomy, module.Const(length));
      clause.expr =
          module.Binary(Op::kRange, first, module.Binary(Op::kMin, list.operands[1], last));
    }
  }
  return moves;
}

// The ending if the position is finished, and otherwise `going_on`.
Expr Finished(ir::Module& module, const ir::Game& game, const ir::Routine& moves, Expr going_on) {
  const Expr ending = ir::EndingOf(module, game);
  const Expr unfinished = module.Select(SomeMove(module, moves, module.Const(1)), going_on,
                                        ir::StuckEndingOf(module, game));
  return module.Select(Is(module, ending, Ending::kNone), unfinished, ending);
}

// Drops the guards that hold whenever the heaps are not negative, as most tests for that do.
ir::Routine WithoutIdleGuards(const ir::Module& module, const ir::Game& game, ir::Routine moves) {
  analysis::Box any_position(game.width());
  std::fill_n(any_position.begin(), game.Count(ir::Role::kHeap), analysis::Interval{.low = 0});
  analysis::Ranges ranges(module, any_position);
  for (ir::Branch& move : moves.branches) {
    std::erase_if(move.clauses, [&](const ir::Clause& clause) {
      return !clause.is_loop() && analysis::IsAlways(module, ranges, clause.expr, true);
    });
  }
  return moves;
}

Expr OneMoveHastily(ir::Module& module, const ir::Game& game, const ir::Routine& moves) {
  ir::Routine least_guarded = moves;
  std::ranges::stable_sort(least_guarded.branches, {},
                           [](const ir::Branch& move) { return move.clauses.size(); });
  least_guarded.branches.resize(std::min<size_t>(moves.branches.size(), 1));
  const Expr goes_on = SomeMove(module, least_guarded, module.Const(1));
  const Expr all_go_on = module.Not(SomeMove(module, moves, module.Not(goes_on)));
  const Expr no_win = module.Select(module.And(goes_on, all_go_on), module.Const(kNoQuickWin),
                                    module.Const(kUnsure));
  const Expr ending = ir::EndingOf(module, game);
  const Expr unfinished = module.Select(SomeMove(module, moves, Is(module, ending, Ending::kLost)),
                                        Code(module, Ending::kWonInOne), no_win);
  return module.Select(Is(module, ending, Ending::kNone), unfinished, ending);
}

}  // namespace

Expr GlanceAt(ir::Module& module, const ir::Game& game, const ir::Routine& moves, Glance glance) {
  const Expr none = Code(module, Ending::kNone);
  const auto win_or = [&](const ir::Routine& tried, Glance after, Expr otherwise) {
    const Expr lost = Is(module, GlanceAt(module, game, moves, after), Ending::kLost);
    return module.Select(SomeMove(module, tried, lost), Code(module, Ending::kWonInOne), otherwise);
  };
  switch (glance) {
    case Glance::kEndRules:
      return ir::EndingOf(module, game);
    case Glance::kAllRules:
      return Finished(module, game, moves, none);
    case Glance::kOneMove:
      return Finished(module, game, moves,
                      win_or(moves, Glance::kAllRules, module.Const(kNoQuickWin)));
    case Glance::kOneMoveHastily:
      return OneMoveHastily(module, game, WithoutIdleGuards(module, game, moves));
    case Glance::kLongMoves:
      break;
  }
  return win_or(WithShortRanges(module, moves), Glance::kEndRules, none);
}

bool HasSimpleMoves(const ir::Module& module, const ir::Game& game, const ir::Routine& moves) {
  if (game.is_bag() || moves.branches.size() > kMostSimpleMoves) return false;
  std::vector<Expr> parts;
  for (const ir::EndRule& rule : game.end_rules) parts.push_back(rule.when.expr);
  for (const ir::Branch& move : moves.branches) {
    if (analysis::HasLoops(move.clauses)) return false;
    for (const ir::Clause& clause : move.clauses) parts.push_back(clause.expr);
    parts.insert(parts.end(), move.outputs.begin(), move.outputs.end());
  }
  bool loops = false;
  ir::Walk(module, parts, [&](Expr part) { loops = loops || module[part].op == Op::kFor; });
  return !loops;
}

GlanceBounds BoundsOfGlances(const ir::Game& game) {
  const bool may_end_won = ir::MayEndWon(game);
  GlanceBounds bounds;
  for (const Ending ending : {Ending::kLost, Ending::kWon, Ending::kWonInOne, Ending::kDrawn}) {
    bounds[static_cast<size_t>(ending)] = Bounds::Exactly(ToValue(Score::Of(ending)));
  }
  const Value worst = ToValue(Score::Lost(may_end_won ? 0 : 1));
  bounds[static_cast<size_t>(Ending::kNone)] = {worst, ToValue(Score::Won(1))};
  bounds[kNoQuickWin] = {worst, ToValue(Score::Won(may_end_won ? 1 : 2))};
  return bounds;
}

}  // namespace pile::solve::explore
