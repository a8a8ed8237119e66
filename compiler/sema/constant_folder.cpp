#include "compiler/sema/constant_folder.h"

#include <algorithm>

#include "compiler/ir/evaluate.h"
#include "compiler/ir/fault.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

struct OutOfFuel : std::exception {};

}  // namespace

ir::Var ConstantFolder::NewTaskVar() {
  const ir::Var var = module_.NewVar();
  const Expr read = module_.Read(var);
  FactsOf(read);
  facts_[read.id].oldest_free_var = kOutside;
  return var;
}

const ConstantFolder::Facts& ConstantFolder::FactsOf(Expr expr) {
  while (std::ssize(facts_) <= expr.id) {
    const ir::Node& node = module_[{static_cast<int32_t>(facts_.size())}];
    Facts facts;
    if (node.op == Op::kVar) facts.oldest_free_var = node.var().id;
    if (node.op == Op::kSlot || ir::IsQuestion(node.op)) facts.oldest_free_var = kOutside;
    for (const Expr operand : node.operands) {
      const Facts& inner = facts_[operand.id];
      facts.depth = std::max(facts.depth, inner.depth + 1);
      facts.oldest_free_var = std::min(facts.oldest_free_var, inner.oldest_free_var);
    }
    if (node.op == Op::kFor && facts.oldest_free_var == node.immediate) {
      facts.oldest_free_var = kNone;
    }
    facts_.push_back(facts);
  }
  return facts_[expr.id];
}

Expr ConstantFolder::Compute(Expr expr) {
  int fuel = kFuel;
  return Evaluate(expr, module_[expr].type == ir::Type::kInt ? nullptr : &fuel);
}

Expr ConstantFolder::ComputeIfCheap(Expr expr) {
  if (optional_fuel_ <= 0 || !ReadsNothing(expr)) return expr;
  const auto [known, is_new] = computed_.emplace(expr, expr);
  try {
    if (is_new) known->second = Evaluate(expr, &optional_fuel_);
    return known->second;
  } catch (const ir::Fault&) {
    return expr;
  }
}

Expr ConstantFolder::Evaluate(Expr expr, int* fuel) {
  const ir::Node& node = module_[expr];
  const bool is_literal = Depth(expr) <= 2 && node.op == Op::kList;
  if (!ReadsNothing(expr) || node.op == Op::kConst || is_literal) return expr;
  if (fuel != nullptr) --*fuel;
  ir::BagPool bags;
  ir::Evaluator evaluator(module_, bags, {}, [&] {
    if (on_step_) on_step_();
    if (fuel != nullptr && --*fuel <= 0) throw OutOfFuel();
  });
  const auto integer = [&](Expr part) { return module_.Const(evaluator.Integer(part)); };
  try {
    if (node.type == ir::Type::kInt) return integer(expr);
    if (node.op == Op::kRange) {
      const Expr first = integer(node.operands[0]);
      return module_.Binary(Op::kRange, first, integer(node.operands[1]), node.span);
    }
    const std::vector<int64_t> values = evaluator.List(expr);
    if (values.size() > items_left_) return expr;
    items_left_ -= values.size();
    std::vector<Expr> items;
    items.reserve(values.size());
    for (const int64_t value : values) items.push_back(module_.Const(value));
    return module_.List(std::move(items));
  } catch (const OutOfFuel&) {
    return expr;
  }
}

}  // namespace pile::sema
