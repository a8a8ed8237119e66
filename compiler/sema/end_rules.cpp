#include "compiler/sema/end_rules.h"

#include "compiler/analysis/linear.h"
#include "compiler/analysis/ranges.h"
#include "compiler/ir/rewrite.h"
#include "compiler/messages/rules.h"
#include "compiler/syntax/spelling.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;
using ir::Verdict;

constexpr std::pair<std::string_view, Verdict> kVerdicts[] = {
    {"last move wins", Verdict::kLastMoveWins},
    {"last move loses", Verdict::kLastMoveLoses},
    {"next move wins", Verdict::kNextMoveWins},
    {"first wins", Verdict::kFirstWins},
    {"second wins", Verdict::kSecondWins},
    {"draw", Verdict::kDraw},
    {"unknown", Verdict::kUnknown}};

// Comparing every rule with every earlier one is cubic, and a slip is among the first few.
constexpr size_t kMostRulesCompared = 32;

Verdict VerdictOf(const Node& node) {
  std::string words;
  for (const Node& word : node.children) words += (words.empty() ? "" : " ") + word.text;
  std::vector<std::string> known;
  for (const auto& [spelling, verdict] : kVerdicts) {
    if (syntax::LowerCase(words) == spelling) return verdict;
    known.emplace_back(spelling);
  }
  std::vector<Text> notes{Text(msg::kOutcomesAre, Text::Join({known.begin(), known.end()}, ", "))};
  if (auto suggestion = syntax::SuggestSpelling(words, known)) notes.push_back(*suggestion);
  Reject(Text(msg::kUnknownOutcome, words), syntax::SpanOf(node.children), notes,
         "end when total > 60: next move wins");
}

// The condition with each comparison as `sum <= constant` or `constant <= sum`, and one spelling
// for each sum, so that what one comparison says of the sum reaches the others.
Expr Comparable(ir::Module& module, Expr condition) {
  return ir::Rewrite(module, analysis::Normalize(module, condition), [&](Expr expr) {
    const ir::Node& node = module[expr];
    if (!ir::IsComparison(node.op) || !module.Is(node.operands[0], 0)) return expr;
    const analysis::Linear side = analysis::Linearize(module, node.operands[1]);
    const bool negated = !side.terms.empty() && side.terms.begin()->second < 0;
    analysis::Linear sum;
    if (!sum.Add({.terms = side.terms}, negated ? -1 : 1)) return expr;
    const Expr constant = module.Const(side.constant);
    if (negated) return module.Binary(node.op, analysis::ToExpr(module, sum), constant);
    return module.Binary(node.op, module.Binary(Op::kSub, module.Const(0), constant),
                         analysis::ToExpr(module, sum));
  });
}

analysis::Box AnyPosition(const ir::Game& game) {
  analysis::Box box(game.width());
  for (int slot = 0; slot < game.width(); ++slot) {
    if (game.slots[slot].role == ir::Role::kHeap) box[slot].low = 0;
    if (game.slots[slot].role == ir::Role::kPlayer) box[slot] = {1, 2};
  }
  return box;
}

class HidingProof {
 public:
  HidingProof(ir::Module& module, const ir::Game& game, size_t count)
      : module_(module), game_(game), box_(AnyPosition(game)) {
    for (size_t i = 0; i < count; ++i) {
      conditions_.push_back(Comparable(module, game.end_rules[i].when.expr));
    }
  }

  // One of the earlier rules with another outcome, if together they hide rule `later`.
  const ir::EndRule* HiderOf(size_t later) {
    hider_ = nullptr;
    return IsCovered(conditions_[later], later, 0) ? hider_ : nullptr;
  }

 private:
  static constexpr int kDeepestSplit = 4;

  bool IsCovered(Expr condition, size_t later, int splits) {
    if (const ir::Node& node = module_[condition]; node.op == Op::kOr && splits < kDeepestSplit) {
      return IsCovered(node.operands[0], later, splits + 1) &&
             IsCovered(node.operands[1], later, splits + 1);
    }
    const ir::EndRule& rule = game_.end_rules[later];
    analysis::Ranges left(module_, box_);
    left.Assume(condition);
    for (size_t i = 0; i < later && !left.impossible(); ++i) {
      const ir::EndRule& earlier = game_.end_rules[i];
      if (earlier.when_stuck != rule.when_stuck || earlier.verdict == rule.verdict) continue;
      if (left.Of(conditions_[i]).Holds(1)) hider_ = &earlier;
      left.Assume(conditions_[i], false);
    }
    return left.impossible();
  }

  ir::Module& module_;
  const ir::Game& game_;
  analysis::Box box_;
  std::vector<Expr> conditions_;
  const ir::EndRule* hider_ = nullptr;
};

}  // namespace

ir::EndRule LowerEndRule(const Node& statement, const Context& context) {
  ir::EndRule rule{.when = {.expr = context.module().Const(1), .span = context.Where(statement)},
                   .when_stuck = statement[0].kind == Kind::kStuckCondition};
  for (const Node& condition :
       rule.when_stuck ? statement[0].From(0) : statement.From(0).first(1)) {
    const bool is_loose =
        condition.kind == Kind::kDisjunction || condition.kind == Kind::kExpression;
    const std::string text = context.Spelling(condition.span);
    if (rule.when_stuck && is_loose) {
      Reject(msg::kStuckNeedsBrackets, condition.span, {msg::kStuckWaysOut},
             "end when stuck and (" + text + ")");
    }
    rule.when = {context.Condition(condition), text, context.Where(condition)};
  }
  if (const Node* verdict = statement.Find(Kind::kVerdict)) rule.verdict = VerdictOf(*verdict);
  context.frame->mover_read |=
      rule.verdict == Verdict::kFirstWins || rule.verdict == Verdict::kSecondWins;
  return rule;
}

void RejectHiddenEndRules(Unit& unit, const ir::Game& game) {
  const size_t count = std::min(game.end_rules.size(), kMostRulesCompared);
  if (count < 2) return;
  HidingProof proof(unit.module, game, count);
  for (size_t later = 1; later < count; ++later) {
    if (const ir::EndRule* hider = proof.HiderOf(later)) {
      Reject(Text(msg::kEndRuleHidden, unit.sources.Locate(hider->when.span).line),
             game.end_rules[later].when.span, {msg::kEndRulesGoInOrder},
             "end when total > 60: next move wins; end when total >= 36");
    }
  }
}

}  // namespace pile::sema
