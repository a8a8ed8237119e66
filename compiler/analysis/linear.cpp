#include "compiler/analysis/linear.h"

#include <set>

#include "compiler/ir/rewrite.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

Linear LinearizeShared(const ir::Module& module, Expr expr, std::map<Expr, Linear>& known) {
  const ir::Node& node = module[expr];
  if (node.op == Op::kConst) return {.constant = node.immediate};
  if (const auto found = known.find(expr); found != known.end()) return found->second;
  Linear form;
  const auto add = [&](size_t operand, int64_t factor) {
    return form.Add(LinearizeShared(module, node.operands[operand], known), factor);
  };
  bool is_sum = false;
  if (node.op == Op::kAdd || node.op == Op::kSub) {
    is_sum = add(0, 1) && add(1, node.op == Op::kAdd ? 1 : -1);
  } else if (node.op == Op::kMul) {
    const size_t side = module.AsConst(node.operands[0]) ? 0 : 1;
    const auto factor = module.AsConst(node.operands[side]);
    is_sum = factor && add(1 - side, *factor);
  }
  return known[expr] = is_sum ? form : Linear{.terms = {{expr, 1}}};
}

void CollectChain(const ir::Module& module, Op op, Expr expr, std::set<Expr>& seen,
                  std::set<Expr>& leaves) {
  if (!seen.insert(expr).second) return;
  if (module[expr].op != op) {
    leaves.insert(expr);
    return;
  }
  for (const Expr operand : module[expr].operands) CollectChain(module, op, operand, seen, leaves);
}

// For an operation that ignores the order, grouping and repetition of its operands.
Expr SortedChain(ir::Module& module, Expr expr) {
  const Op op = module[expr].op;
  std::set<Expr> seen;
  std::set<Expr> leaves;
  CollectChain(module, op, expr, seen, leaves);
  Expr chain = *leaves.begin();
  for (const Expr leaf : leaves) chain = module.Binary(op, chain, leaf);
  return chain;
}

Expr NormalComparison(ir::Module& module, Expr expr) {
  const ir::Node& node = module[expr];
  Linear difference = Linearize(module, node.operands[1]);
  if (!difference.Add(Linearize(module, node.operands[0]), -1)) return expr;
  if (node.op == Op::kLt && !difference.Add({.constant = 1}, -1)) return expr;
  const bool is_order = node.op == Op::kLt || node.op == Op::kLe;
  if (!is_order && !difference.terms.empty() && difference.terms.begin()->second < 0) {
    Linear opposite;
    if (opposite.Add(difference, -1)) difference = opposite;
  }
  return module.Binary(is_order ? Op::kLe : node.op, module.Const(0), ToExpr(module, difference));
}

Expr NormalNode(ir::Module& module, Expr expr) {
  const ir::Node& node = module[expr];
  if (ir::IsComparison(node.op)) return NormalComparison(module, expr);
  if (node.op == Op::kMin || node.op == Op::kMax) return SortedChain(module, expr);
  std::vector<Expr> operands = node.operands;
  if (node.op == Op::kMul || node.op == Op::kGcd || node.op == Op::kXor)
    std::ranges::sort(operands);
  const Expr plain = module.Make(node.op, std::move(operands), {}, node.immediate);
  const bool is_sum = node.op == Op::kAdd || node.op == Op::kSub || node.op == Op::kMul;
  return is_sum ? ToExpr(module, Linearize(module, plain)) : plain;
}

// A name for the variable of this For that depends only on the loops inside it, and that no real
// variable has.
int64_t NameByNesting(const ir::Module& module, const ir::Node& loop) {
  int64_t name = -1;
  ir::Walk(module, loop.operands, [&](Expr inner) {
    if (module[inner].op == Op::kFor) name = std::min(name, module[inner].immediate - 1);
  });
  return name;
}

Expr SortedNode(ir::Module& module, Expr expr) {
  const Op op = module[expr].op;
  return op == Op::kAnd || op == Op::kOr ? SortedChain(module, expr) : NormalNode(module, expr);
}

}  // namespace

int64_t Linear::CoefficientOf(Expr atom) const {
  const auto term = terms.find(atom);
  return term == terms.end() ? 0 : term->second;
}

bool Linear::Add(const Linear& other, int64_t factor) {
  bool fits = true;
  const auto add = [&](int64_t& sum, int64_t value) {
    fits = fits && !__builtin_mul_overflow(value, factor, &value) &&
           !__builtin_add_overflow(sum, value, &sum) && sum != INT64_MIN;
  };
  add(constant, other.constant);
  for (const auto& [atom, coefficient] : other.terms) add(terms[atom], coefficient);
  std::erase_if(terms, [](const auto& term) { return term.second == 0; });
  return fits;
}

Linear Linearize(const ir::Module& module, Expr expr) {
  std::map<Expr, Linear> known;
  return LinearizeShared(module, expr, known);
}

Expr ToExpr(ir::Module& module, const Linear& form) {
  Expr sum = module.Const(0);
  for (const auto& [atom, coefficient] : form.terms) {
    const Expr multiple = module.Binary(Op::kMul, module.Const(std::abs(coefficient)), atom);
    sum = module.Binary(coefficient > 0 ? Op::kAdd : Op::kSub, sum, multiple);
  }
  return module.Binary(Op::kAdd, sum, module.Const(form.constant));
}

std::optional<Expr> SolveFor(ir::Module& module, ir::Var var, Expr expr, Expr wanted) {
  Linear others = Linearize(module, Normalize(module, expr));
  const int64_t sign = others.CoefficientOf(module.Read(var));
  others.terms.erase(module.Read(var));
  const Expr rest = ToExpr(module, others);
  if (std::abs(sign) != 1 || ir::FindReads(module, rest).vars.contains(var)) return {};
  return sign == 1 ? module.Binary(Op::kSub, wanted, rest) : module.Binary(Op::kSub, rest, wanted);
}

Expr Normalize(ir::Module& module, Expr expr) {
  return ir::Rewrite(module, expr, [&](Expr node) { return NormalNode(module, node); });
}

Expr Fingerprint(ir::Module& module, Expr expr) {
  const Expr renamed = ir::Rewrite(module, expr, [&](Expr next) {
    const ir::Node& node = module[next];
    if (node.op != Op::kFor) return next;
    const int64_t name = NameByNesting(module, node);
    const Expr body = ir::Substitute(
        module, node.operands[1],
        {{module.Make(Op::kVar, {}, {}, node.immediate), module.Make(Op::kVar, {}, {}, name)}});
    return module.Make(Op::kFor, {node.operands[0], body}, {}, name);
  });
  return ir::Rewrite(module, renamed, [&](Expr node) { return SortedNode(module, node); });
}

}  // namespace pile::analysis
