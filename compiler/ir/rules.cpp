#include "compiler/ir/rules.h"

#include <algorithm>
#include <ranges>

#include "compiler/ir/rewrite.h"

namespace pile::ir {
namespace {

Expr FirstRuleThatHolds(Module& module, const Game& game, bool when_stuck, Ending otherwise) {
  Expr ending = Code(module, otherwise);
  for (const EndRule& rule : std::views::reverse(game.end_rules)) {
    if (rule.when_stuck != when_stuck) continue;
    ending = module.Select(rule.when.expr, EndingBy(module, game, rule.verdict), ending);
  }
  return ending;
}

Expr NotNegative(Module& module, Expr value) {
  return module.Binary(Op::kLe, module.Const(0), value);
}

}  // namespace

Expr Code(Module& module, Ending ending) { return module.Const(static_cast<int64_t>(ending)); }

bool HasVerdict(const Game& game, Verdict verdict) {
  return std::ranges::count(game.end_rules, verdict, &EndRule::verdict) > 0;
}

bool MayEndWon(const Game& game) {
  return std::ranges::any_of(game.end_rules, [](const EndRule& rule) {
    return rule.verdict != Verdict::kLastMoveWins && rule.verdict != Verdict::kNextMoveWins &&
           rule.verdict != Verdict::kDraw;
  });
}

Expr EndingBy(Module& module, const Game& game, Verdict verdict) {
  switch (verdict) {
    case Verdict::kLastMoveWins:
      return Code(module, Ending::kLost);
    case Verdict::kLastMoveLoses:
      return Code(module, Ending::kWon);
    case Verdict::kNextMoveWins:
      return Code(module, Ending::kWonInOne);
    case Verdict::kDraw:
      return Code(module, Ending::kDrawn);
    case Verdict::kUnknown:
      return Code(module, Ending::kUnknown);
    case Verdict::kFirstWins:
    case Verdict::kSecondWins:
      break;
  }
  const Expr winner = module.Const(verdict == Verdict::kFirstWins ? 1 : 2);
  return module.Select(module.Binary(Op::kEq, module.Slot(game.player_slot().value()), winner),
                       Code(module, Ending::kWon), Code(module, Ending::kLost));
}

Expr EndingOf(Module& module, const Game& game) {
  return FirstRuleThatHolds(module, game, false, Ending::kNone);
}

Expr StuckEndingOf(Module& module, const Game& game) {
  return FirstRuleThatHolds(module, game, true, Ending::kLost);
}

Branch Successors(Module& module, const Game& game, const Move& move) {
  Branch branch{.clauses = move.clauses};
  const auto require = [&](Expr condition) {
    if (!module.Is(condition, 1)) branch.clauses.push_back({.expr = condition});
  };
  for (int slot = 0; slot < game.width(); ++slot) branch.outputs.push_back(module.Slot(slot));

  Expr changes = module.Const(move.is_pass() ? 1 : 0);
  const auto apply = [&](int slot, Expr value) {
    changes = module.Or(changes, module.Binary(Op::kNe, value, module.Slot(slot)));
    branch.outputs[slot] = value;
  };
  for (const Effect& effect : move.effects) {
    if (game.slots[effect.slot].role == Role::kHeap) require(NotNegative(module, effect.value));
    apply(effect.slot, effect.value);
  }
  if (const auto& change = move.bag_change) {
    const Expr padded = module.Make(Op::kConcat, {module.List({module.Const(0)}), change->parts});
    const bool literal = module[change->parts].op == Op::kList;
    if (!literal) require(NotNegative(module, module.Fold(Op::kMin, padded)));
    for (size_t i = 0; literal && i < module[change->parts].operands.size(); ++i) {
      require(NotNegative(module, module[change->parts].operands[i]));
    }
    std::vector<Expr> without{module.Make(Op::kBag, {module.Slot(0)})};
    without.insert(without.end(), change->taken.begin(), change->taken.end());
    const Expr kept = module.Make(Op::kWithout, std::move(without));
    apply(0, module.Make(Op::kMakeBag, {module.Make(Op::kConcat, {kept, change->parts})}));
  }
  require(changes);

  for (const Effect& effect : move.each_move_effects) branch.outputs[effect.slot] = effect.value;
  if (const auto player = game.player_slot()) {
    branch.outputs[*player] = module.Binary(Op::kSub, module.Const(3), module.Slot(*player));
  }
  for (const Condition& rule : game.always) require(AtPosition(module, rule.expr, branch.outputs));
  return branch;
}

Routine MoveGenerator(Module& module, const Game& game) {
  Routine routine{.inputs = game.width()};
  for (const Move& move : game.moves) routine.branches.push_back(Successors(module, game, move));
  return routine;
}

}  // namespace pile::ir
