#include "runtime/report/positions/rules/condition_words.h"

#include "compiler/ir/inspect.h"
#include "compiler/messages/rule_words.h"
#include "runtime/report/positions/phrases.h"

namespace pile::report {
namespace {

using ir::Expr;
using ir::Op;

std::optional<Text> Quantity(const ir::Game& game, const Speller& speller, Expr expr) {
  const std::optional<Op> op = speller.OverAllHeaps(expr);
  if (op == Op::kAdd) return game.Count(ir::Role::kHeap) == 1 ? msg::kSizeOfHeap : msg::kSumOfHeaps;
  if (op == Op::kMul) return msg::kProductOfHeaps;
  if (op == Op::kMax) return msg::kLargestHeap;
  if (op == Op::kMin) return msg::kSmallestHeap;
  return std::nullopt;
}

// For `==` and `!=` with a number on the right.
std::optional<Text> EqualityWords(const ir::Module& module, const ir::Game& game,
                                  const Speller& speller, const ir::Node& node) {
  const ir::Node& left = module[node.operands[0]];
  const std::optional<int64_t> right = module.AsConst(node.operands[1]);
  const bool equal = node.op == Op::kEq;
  if (left.op == Op::kSlot && left.immediate == game.player_slot() && (right == 1 || right == 2)) {
    return Text(msg::kIsToMove, Name((right == 1) == equal ? Player::kFirst : Player::kSecond));
  }
  if (left.op != Op::kMod || right != 0) return std::nullopt;
  const std::optional<std::string> number = speller.Spell(left.operands[0]);
  const std::optional<std::string> divisor = speller.Spell(left.operands[1]);
  if (!number || !divisor) return std::nullopt;
  return Text(equal ? msg::kIsDivisible : msg::kIsNotDivisible, *number, *divisor);
}

std::optional<Text> ComparisonWords(const ir::Module& module, const ir::Game& game,
                                    const Speller& speller, const ir::Node& node) {
  if (node.op == Op::kEq || node.op == Op::kNe) {
    if (auto words = EqualityWords(module, game, speller, node)) return words;
  }
  // For ==, !=, < and <=, with the heaps on the left and then on the right.
  constexpr const Message* kWords[2][4] = {
      {&msg::kIsExactly, &msg::kIsNotExactly, &msg::kIsLess, &msg::kIsAtMost},
      {&msg::kIsExactly, &msg::kIsNotExactly, &msg::kIsMore, &msg::kIsAtLeast}};
  for (const int side : {0, 1}) {
    const std::optional<Text> quantity = Quantity(game, speller, node.operands[side]);
    const std::optional<std::string> other = speller.Spell(node.operands[1 - side]);
    const int comparison = static_cast<int>(node.op) - static_cast<int>(Op::kEq);
    // `h < max(heaps)` is clearer as it stands.
    const bool against_a_heap =
        module[node.operands[1 - side]].op == Op::kSlot &&
        module[node.operands[1 - side]].immediate < game.Count(ir::Role::kHeap);
    if (quantity && other && !against_a_heap)
      return Text(*kWords[side][comparison], *quantity, *other);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Text> ConditionWords(const ir::Module& module, const ir::Game& game,
                                   const Speller& speller, Expr condition) {
  std::optional<Text> all;
  for (const Expr part : ir::Conjuncts(module, condition)) {
    const ir::Node& node = module[part];
    std::optional<Text> words;
    if (ir::IsComparison(node.op)) words = ComparisonWords(module, game, speller, node);
    if (const auto spelled = speller.Spell(part); spelled && !words) {
      words = node.op == Op::kOr && part != condition ? '(' + *spelled + ')' : *spelled;
    }
    if (!words) return std::nullopt;
    all = all ? Text(msg::kBothHold, *all, *words) : *words;
  }
  return all;
}

std::optional<Text> ListWords(const ir::Module& module, const Speller& speller, Expr list) {
  const std::optional<std::string> whole = speller.Spell(list);
  if (!whole) return std::nullopt;
  const ir::Node& node = module[list];
  if (node.op != Op::kRange) return Text(msg::kFromList, *whole);
  return Text(msg::kFromTo, *speller.Spell(node.operands[0]), *speller.Spell(node.operands[1]));
}

}  // namespace pile::report
