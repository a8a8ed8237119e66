#include "compiler/ir/fold.h"

#include "compiler/ir/arithmetic.h"

namespace pile::ir {
namespace {

// A longer literal list stays a loop, which keeps the graph shallow.
constexpr size_t kMaxSpelledOut = 16;

std::optional<Expr> Negate(Module& module, const Node& operand) {
  const std::vector<Expr>& sides = operand.operands;
  switch (operand.op) {
    case Op::kNot:
      return sides[0];
    case Op::kEq:
      return module.Binary(Op::kNe, sides[0], sides[1]);
    case Op::kNe:
      return module.Binary(Op::kEq, sides[0], sides[1]);
    case Op::kLt:
      return module.Binary(Op::kLe, sides[1], sides[0]);
    case Op::kLe:
      return module.Binary(Op::kLt, sides[1], sides[0]);
    default:
      return {};
  }
}

std::optional<Expr> OfEqualOperands(Module& module, Op op, Expr operand) {
  if (op == Op::kMin || op == Op::kMax) return operand;
  if (op == Op::kEq || op == Op::kLe) return module.Const(1);
  if (op == Op::kSub || op == Op::kXor || op == Op::kNe || op == Op::kLt) return module.Const(0);
  return {};
}

std::optional<Expr> SimplifyArithmetic(Module& module, const Node& node) {
  const Op op = node.op;
  const Expr a = node.operands.front();
  const Expr b = node.operands.back();
  if (module.AsConst(a) && module.AsConst(b)) {
    int64_t value = 0;
    if (Apply(op, *module.AsConst(a), *module.AsConst(b), value) != FaultKind::kNone) return {};
    return module.Const(value);
  }
  if (op == Op::kNot) return Negate(module, module[a]);
  if (a == b) return OfEqualOperands(module, op, a);
  if (op == Op::kAdd || op == Op::kXor || op == Op::kMul) {
    if (module.Is(a, FoldStart(op))) return b;
    if (module.Is(b, FoldStart(op))) return a;
  }
  if (op == Op::kMul && (module.Is(a, 0) || module.Is(b, 0))) return module.Const(0);
  if (op == Op::kSub && module.Is(b, 0)) return a;
  if ((op == Op::kDiv || op == Op::kPow) && module.Is(b, 1)) return a;
  if (op == Op::kPow && module.Is(b, 2)) return module.Binary(Op::kMul, a, a, node.span);
  return {};
}

std::optional<Expr> SimplifyLazy(Module& module, const Node& node) {
  const std::vector<Expr>& operands = node.operands;
  if (node.op == Op::kSelect) {
    if (const auto condition = module.AsConst(operands[0])) return operands[*condition ? 1 : 2];
    if (operands[1] == operands[2]) return operands[1];
    return {};
  }
  const int64_t neutral = node.op == Op::kAnd ? 1 : 0;
  if (module.AsConst(operands[0])) return operands[module.Is(operands[0], neutral) ? 1 : 0];
  if (module.AsConst(operands[1])) return operands[module.Is(operands[1], neutral) ? 0 : 1];
  if (operands[0] == operands[1]) return operands[0];
  return {};
}

// A use of a short literal list, as a chain of binary operations.
std::optional<Expr> SpellOut(Module& module, const Node& node, const std::vector<Expr>& items) {
  if (items.size() > kMaxSpelledOut) return {};
  if (node.op == Op::kFold) {
    const auto op = node.folded();
    const bool needs_an_item = op == Op::kMin || op == Op::kMax;
    if (needs_an_item && items.empty()) return {};
    Expr result = needs_an_item ? items[0] : module.Const(FoldStart(op));
    for (const Expr item : items) result = module.Binary(op, result, item, node.span);
    return result;
  }
  Expr result = module.Const(node.op == Op::kAll ? 1 : 0);
  for (const Expr item : items) {
    const Expr test = node.op == Op::kContains ? module.Binary(Op::kEq, node.operands[1], item)
                      : IsCondition(module[item].op)
                          ? item
                          : module.Binary(Op::kNe, item, module.Const(0));
    result = module.Binary(node.op == Op::kAll ? Op::kAnd : Op::kOr, result, test);
  }
  return result;
}

std::optional<Expr> SimplifyListUse(Module& module, const Node& node) {
  const Node& list = module[node.operands[0]];
  if (node.op == Op::kContains && list.op == Op::kRange) {
    return module.And(module.Binary(Op::kLe, list.operands[0], node.operands[1]),
                      module.Binary(Op::kLe, node.operands[1], list.operands[1]));
  }
  if (list.op != Op::kList) return {};
  const auto length = static_cast<int64_t>(list.operands.size());
  if (node.op == Op::kLen) return module.Const(length);
  if (node.op != Op::kIndex) return SpellOut(module, node, list.operands);
  const auto index = module.AsConst(node.operands[1]);
  if (index && *index >= 0 && *index < length) return list.operands[*index];
  return {};
}

}  // namespace

std::optional<Expr> Simplify(Module& module, const Node& node) {
  if (IsArithmetic(node.op)) return SimplifyArithmetic(module, node);
  switch (node.op) {
    case Op::kAnd:
    case Op::kOr:
    case Op::kSelect:
      return SimplifyLazy(module, node);
    case Op::kLen:
    case Op::kIndex:
    case Op::kContains:
    case Op::kFold:
    case Op::kAny:
    case Op::kAll:
      return SimplifyListUse(module, node);
    case Op::kConcat:
      if (node.operands.size() == 1) return node.operands[0];
      return {};
    default:
      return {};
  }
}

}  // namespace pile::ir
