#include "compiler/analysis/inequality.h"

#include "compiler/analysis/linear.h"
#include "compiler/analysis/undefined.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

Expr Minus(ir::Module& module, Expr value) {
  return module.Binary(Op::kSub, module.Const(0), value);
}

Expr Plus(ir::Module& module, Expr value, int64_t constant) {
  return module.Binary(Op::kAdd, value, module.Const(constant));
}

Expr DivideUp(ir::Module& module, Expr a, Expr b) {
  return Minus(module, module.Binary(Op::kDiv, Minus(module, a), b));
}

// 0 <= coefficient * atom + rest, as a bound on the atom.
AxisBound Isolate(ir::Module& module, int64_t coefficient, Expr rest) {
  const Expr quotient = module.Binary(Op::kDiv, rest, module.Const(std::abs(coefficient)));
  return {coefficient > 0, coefficient > 0 ? Minus(module, quotient) : quotient};
}

std::optional<Expr> ProductAtLeast(AlongAxis& axis, Expr a, Expr b, Expr least) {
  ir::Module& module = axis.module();
  const Expr zero = module.Const(0);
  const auto le = [&](Expr left, Expr right) { return module.Binary(Op::kLe, left, right); };
  if (a == b) {
    const Expr below = module.Binary(Op::kMax, Plus(module, least, -1), zero);
    const Expr root = Plus(module, module.Make(Op::kIsqrt, {below}), 1);
    return le(module.Select(le(least, zero), zero, root), module.Make(Op::kAbs, {a}));
  }
  if (axis.Varies(b)) std::swap(a, b);
  if (axis.Varies(b) || axis.ranges().Of(b).low < 0) return {};
  const Expr divisor = module.Binary(Op::kMax, b, module.Const(1));
  return module.Or(module.And(le(b, zero), le(least, zero)),
                   module.And(module.Not(le(b, zero)), le(DivideUp(module, least, divisor), a)));
}

// `node >= least`, said of the node's operand.
std::optional<Expr> AtLeast(AlongAxis& axis, const ir::Node& node, Expr least) {
  ir::Module& module = axis.module();
  const Expr a = node.operands.front();
  const Expr b = node.operands.back();
  if (node.op == Op::kDiv && !axis.Varies(b) && axis.ranges().Of(b).low >= 0 &&
      (module.AsConst(b) || !axis.Varies(least))) {
    return module.Binary(Op::kLe, module.Binary(Op::kMul, least, b), a);
  }
  if (axis.Varies(least)) return {};
  if (node.op == Op::kMul) return ProductAtLeast(axis, a, b, least);
  const Expr natural = module.Binary(Op::kMax, least, module.Const(0));
  if (node.op == Op::kIsqrt) {
    return module.Binary(Op::kLe, module.Binary(Op::kMul, natural, natural), a);
  }
  if (node.op == Op::kIlog && !axis.Varies(a)) {
    return module.Binary(Op::kLe, module.Binary(Op::kPow, a, natural), b);
  }
  return {};
}

// `condition ? then : otherwise` for conditions, without the half that a constant makes needless.
Expr ByCases(ir::Module& module, Expr condition, Expr then, Expr otherwise) {
  if (module.Is(then, 1)) return module.Or(condition, otherwise);
  if (module.Is(otherwise, 1)) return module.Or(module.Not(condition), then);
  return module.Or(module.And(condition, then), module.And(module.Not(condition), otherwise));
}

// 0 `op` coefficient * atom + rest.
std::optional<Expr> PeelAtom(AlongAxis& axis, Op op, int64_t coefficient, Expr atom, Expr rest) {
  ir::Module& module = axis.module();
  const ir::Node& node = module[atom];
  if (const auto cases = CasesOf(module, atom)) {
    const auto with = [&](Expr value) {
      const Expr term = module.Binary(Op::kMul, module.Const(coefficient), value);
      return module.Binary(op, module.Const(0), module.Binary(Op::kAdd, term, rest));
    };
    const Expr then = with(cases->then);
    const Expr otherwise = with(cases->otherwise);
    if (node.op == Op::kSelect || ir::IsCondition(node.op)) {
      return ByCases(module, cases->condition, then, otherwise);
    }
    if (op != Op::kLe) return {};
    return module.Binary((node.op == Op::kMin) == (coefficient > 0) ? Op::kAnd : Op::kOr, then,
                         otherwise);
  }
  if (op != Op::kLe || (std::abs(coefficient) != 1 && axis.Varies(rest))) return {};
  const AxisBound bound = Isolate(module, coefficient, rest);
  if (bound.is_least) return AtLeast(axis, node, bound.value);
  const auto above = AtLeast(axis, node, Plus(module, bound.value, 1));
  return above ? std::optional(module.Not(*above)) : std::nullopt;
}

// The right side of `0 op sum`.
std::optional<Linear> SumOf(const ir::Module& module, Expr condition) {
  const ir::Node& node = module[condition];
  const bool normal = ir::IsComparison(node.op) && node.op != Op::kLt;
  if (!normal || !module.Is(node.operands[0], 0)) return {};
  return Linearize(module, node.operands[1]);
}

Expr Without(ir::Module& module, Linear sum, Expr atom) {
  sum.terms.erase(atom);
  return ToExpr(module, sum);
}

}  // namespace

std::optional<AxisBound> BoundOnAxis(AlongAxis& axis, Expr condition) {
  ir::Module& module = axis.module();
  const auto sum = SumOf(module, condition);
  if (!sum || module[condition].op != Op::kLe || sum->CoefficientOf(axis.x()) == 0) return {};
  const Expr rest = Without(module, *sum, axis.x());
  if (axis.Varies(rest)) return {};
  const AxisBound bound = Isolate(module, sum->CoefficientOf(axis.x()), rest);
  return AxisBound{bound.is_least, Normalize(module, bound.value)};
}

std::optional<Expr> PeelComparison(AlongAxis& axis, Expr condition, bool keep_faults) {
  ir::Module& module = axis.module();
  const ir::Node& node = module[condition];
  if (node.op == Op::kSelect) {
    return ByCases(module, node.operands[0], node.operands[1], node.operands[2]);
  }
  const auto sum = SumOf(module, condition);
  if (!sum) return {};
  for (const auto& [atom, coefficient] : sum->terms) {
    if (atom == axis.x() || !axis.Varies(atom)) continue;
    if (keep_faults && MayBeUndefined(module, axis.ranges(), atom)) continue;
    const auto peeled = PeelAtom(axis, node.op, coefficient, atom, Without(module, *sum, atom));
    if (peeled) return peeled;
  }
  if (node.op == Op::kLe) return {};
  const Expr equal = module.And(module.Binary(Op::kLe, node.operands[0], node.operands[1]),
                                module.Binary(Op::kLe, node.operands[1], node.operands[0]));
  return node.op == Op::kEq ? equal : module.Not(equal);
}

std::optional<Cases> CasesOf(ir::Module& module, Expr value) {
  const ir::Node& node = module[value];
  if (node.type != ir::Type::kInt || node.operands.empty()) return {};
  const Expr a = node.operands.front();
  const Expr b = node.operands.back();
  if (ir::IsComparison(node.op)) return Cases{value, module.Const(1), module.Const(0)};
  switch (node.op) {
    case Op::kSelect:
      return Cases{a, node.operands[1], b};
    case Op::kMin:
      return Cases{module.Binary(Op::kLe, a, b), a, b};
    case Op::kMax:
      return Cases{module.Binary(Op::kLe, b, a), a, b};
    case Op::kAbs:
      return Cases{module.Binary(Op::kLe, module.Const(0), a), a, Minus(module, a)};
    default:
      return {};
  }
}

}  // namespace pile::analysis
