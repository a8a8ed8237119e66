#include "runtime/report/positions/rules/speller.h"

#include <algorithm>

namespace pile::report {
namespace {

using ir::Expr;
using ir::Op;

// Longer than this, it is a library function written out, and the user's own text is clearer.
constexpr size_t kLongestSpelling = 90;
constexpr int kAtom = 10;

// How tightly an operator binds; 0 for an operation that is not one.
int BindingOf(Op op) {
  switch (op) {
    case Op::kOr:
      return 1;
    case Op::kAnd:
      return 2;
    case Op::kRange:
      return 5;
    case Op::kAdd:
    case Op::kSub:
      return 6;
    case Op::kMul:
    case Op::kDiv:
    case Op::kMod:
      return 7;
    case Op::kPow:
      return 9;
    default:
      return ir::IsComparison(op) || op == Op::kContains ? 4 : 0;
  }
}

std::string_view FoldName(Op op) {
  return op == Op::kAdd ? "sum" : op == Op::kMul ? "product" : ir::Info(op).spelling;
}

}  // namespace

Speller::Speller(const ir::Module& module, const ir::Task& task)
    : module_(module), game_(task.game) {
  for (int i = 0; i < game_.width(); ++i) {
    const ir::Slot& slot = game_.slots[i];
    const bool alone = game_.Count(ir::Role::kHeap) == 1;
    const std::string unnamed = alone ? "h" : "heaps[" + std::to_string(i) + ']';
    slot_names_[i] = slot.role == ir::Role::kPlayer ? "player"
                     : slot.name.empty()            ? unnamed
                                                    : slot.name;
  }
  for (const ir::Loop& loop : task.loops) var_names_[loop.var.id] = loop.name;
}

void Speller::NameHeap(Expr index, const std::string& name) {
  if (game_.is_bag()) {
    bag_heap_names_[index] = name;
  } else if (const std::optional<int64_t> slot = module_.AsConst(index)) {
    slot_names_[*slot] = name;
  }
}

std::optional<Op> Speller::OverAllHeaps(Expr expr) const {
  const Op op = module_[expr].op;
  if (op == Op::kFold && module_[module_[expr].operands[0]].op == Op::kBag) {
    return module_[expr].folded();
  }
  const auto is_heap = [&](Expr heap, int slot) {
    return module_[heap].op == Op::kSlot && module_[heap].immediate == slot;
  };
  const int heaps = game_.Count(ir::Role::kHeap);
  if (heaps == 1 && is_heap(expr, 0)) return Op::kAdd;
  if (heaps < 2 || (op != Op::kAdd && op != Op::kMul && op != Op::kMin && op != Op::kMax))
    return {};
  for (int slot = heaps - 1; slot > 0; --slot) {
    const ir::Node& node = module_[expr];
    if (node.op != op || !is_heap(node.operands[1], slot)) return {};
    expr = node.operands[0];
  }
  return is_heap(expr, 0) ? std::optional(op) : std::nullopt;
}

std::optional<std::string> Speller::NameOf(Expr expr) const {
  const auto look_up = [](const auto& names, auto key) {
    const auto found = names.find(key);
    return found == names.end() ? std::nullopt : std::optional(found->second);
  };
  const ir::Node& node = module_[expr];
  if (const auto name = look_up(names_, expr)) return name;
  if (node.op == Op::kSlot) return look_up(slot_names_, node.immediate);
  if (node.op == Op::kVar) return look_up(var_names_, node.immediate);
  if (node.op == Op::kBag) return "heaps";
  if (node.op == Op::kIndex && module_[node.operands[0]].op == Op::kBag) {
    return look_up(bag_heap_names_, node.operands[1]);
  }
  const std::optional<Op> over_all = OverAllHeaps(expr);
  if (!over_all) return std::nullopt;
  return over_all == Op::kAdd ? "total" : std::string(FoldName(*over_all)) + "(heaps)";
}

bool Speller::AppendCall(std::string_view function, std::span<const Expr> arguments,
                         std::string& text) const {
  text.append(function) += function.empty() ? '[' : '(';
  for (const Expr& argument : arguments) {
    if (&argument != arguments.data()) text += ", ";
    if (!Append(argument, 0, text)) return false;
  }
  text += function.empty() ? ']' : ')';
  return true;
}

bool Speller::AppendOperator(const ir::Node& node, int least_binding, std::string& text) const {
  const int binding = BindingOf(node.op);
  Expr left = node.operands[0];
  Expr right = node.operands[1];
  std::string sign(ir::Info(node.op).spelling);
  // People write `h >= 3` and `h in [2, 3]`, which the IR keeps the other way round.
  if (node.op == Op::kContains || (ir::IsComparison(node.op) && module_.AsConst(left))) {
    std::swap(left, right);
    std::ranges::replace(sign, '<', '>');
    if (node.op == Op::kContains) sign = "in";
  }
  const bool chains = !ir::IsComparison(node.op) && node.op != Op::kPow;
  if (binding < least_binding) text += '(';
  if (!Append(left, chains ? binding : binding + 1, text)) return false;
  text += node.op == Op::kRange ? sign : ' ' + sign + ' ';
  if (!Append(right, binding + 1, text)) return false;
  if (binding < least_binding) text += ')';
  return true;
}

bool Speller::Append(Expr expr, int least_binding, std::string& text) const {
  const ir::Node& node = module_[expr];
  if (text.size() > kLongestSpelling) return false;
  if (const std::optional<std::string> name = NameOf(expr)) {
    text += *name;
    return true;
  }
  if (node.op == Op::kConst) {
    const std::string digits = std::to_string(node.immediate);
    text += node.immediate < 0 && least_binding > BindingOf(Op::kAdd) ? '(' + digits + ')' : digits;
    return true;
  }
  if (BindingOf(node.op) > 0) return AppendOperator(node, least_binding, text);
  if (node.op == Op::kList) return AppendCall("", node.operands, text);
  if (node.op == Op::kFold) return AppendCall(FoldName(node.folded()), node.operands, text);
  if (node.op == Op::kIndex)
    return Append(node.operands[0], kAtom, text) && AppendCall("", {&node.operands[1], 1}, text);
  // `gcd(a, b)` is lowered to `gcd(gcd(0, a), b)`.
  if (node.op == Op::kGcd && module_[node.operands[0]].op == Op::kGcd &&
      module_.Is(module_[node.operands[0]].operands[0], 0)) {
    return AppendCall("gcd", std::vector{module_[node.operands[0]].operands[1], node.operands[1]},
                      text);
  }
  if (node.op == Op::kNot) return false;
  return (ir::IsArithmetic(node.op) || node.op == Op::kLen) &&
         AppendCall(ir::Info(node.op).spelling, node.operands, text);
}

std::optional<std::string> Speller::Spell(Expr expr) const {
  std::string text;
  return Append(expr, 0, text) ? std::optional(text) : std::nullopt;
}

}  // namespace pile::report
