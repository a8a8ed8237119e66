// The integer half of the Evaluator; lists.cpp has the other.
#include "runtime/query/proof/evaluator.h"

#include "compiler/messages/proof.h"
#include "runtime/query/demand.h"
#include "runtime/query/proof/search.h"

namespace pile::query::proof {
namespace {

using ir::Op;

// How far a comparison looks into sums. Shared operands would make a full look exponential.
constexpr int kSumDepth = 4;

Term ValueOf(int64_t var, const Scope& innermost) {
  for (const Scope* scope = &innermost;; scope = scope->outer) {
    const int64_t index = var - scope->first.id;
    if (index >= 0 && index < std::ssize(scope->values)) return scope->values[index];
    if (scope->last != nullptr && index == std::ssize(scope->values)) return (*scope->last)();
  }
}

Term Quotient(const Term& dividend, Number divisor) {
  if (divisor == 0) throw Flaw{};
  return divisor > 0 ? dividend / divisor : -dividend / -divisor;
}

Term ApplyToConstants(Op op, Number a, Number b) {
  int64_t result = 0;
  if (!a.AsInt64() || !b.AsInt64() ||
      ir::Apply(op, *a.AsInt64(), *b.AsInt64(), result) != ir::FaultKind::kNone) {
    throw Flaw{};
  }
  return result;
}

}  // namespace

Evaluator::Evaluator(ir::Module& module, const ir::Game& game, Region& region)
    : module_(module),
      region_(region),
      search_(std::make_unique<Search>(module, game, region, *this)) {}

Evaluator::~Evaluator() = default;

Scope Evaluator::At(std::span<const Term> slots, std::string_view source, const Scope* outer) {
  return {.slots = slots, .source = source, .outer = outer, .id = ++last_scope_};
}

Scope Evaluator::With(const Scope& outer, ir::Var first, std::span<const Term> values) {
  Scope scope = At(outer.slots, outer.source, &outer);
  scope.first = first;
  scope.values = values;
  return scope;
}

Term Evaluator::Integer(ir::Expr expr, const Scope& scope) {
  const ir::Node& node = module_[expr];
  if (node.op == Op::kConst) return node.immediate;
  if (node.op == Op::kSlot) return scope.slots[node.immediate];
  if (node.op == Op::kVar) return ValueOf(node.immediate, scope);
  if (expr.id >= std::ssize(known_)) known_.resize(expr.id + 1);
  if (known_[expr.id].scope != scope.id) {
    region_.effort().Step();
    Term value = Compute(node, scope);
    known_[expr.id] = {scope.id, std::move(value)};
  }
  return known_[expr.id].value;
}

bool Evaluator::Holds(ir::Expr expr, const Scope& scope) { return NotZero(Integer(expr, scope)); }

Term Evaluator::Compute(const ir::Node& node, const Scope& scope) {
  const std::vector<ir::Expr>& operands = node.operands;
  if (ir::IsComparison(node.op)) return Compare(node.op, operands[0], operands[1], scope);
  if (ir::IsArithmetic(node.op)) {
    const Term first = Integer(operands.front(), scope);
    return Arithmetic(node.op, first, Integer(operands.back(), scope), scope);
  }
  switch (node.op) {
    case Op::kFail:
      throw Flaw{};
    case Op::kAnd:
      return Holds(operands[0], scope) && Holds(operands[1], scope);
    case Op::kOr:
      return Holds(operands[0], scope) || Holds(operands[1], scope);
    case Op::kSelect:
      return Integer(operands[Holds(operands[0], scope) ? 1 : 2], scope);
    case Op::kWinsWithin:
    case Op::kLosesWithin:
      return Ask(node, scope);
    default:
      if (ir::IsQuestion(node.op)) throw Obstacle{msg::kProofAnyDepth};
      return FromList(node, scope);
  }
}

bool Evaluator::Compare(Op op, ir::Expr a, ir::Expr b, const Scope& scope) {
  const auto at_most = [&](ir::Expr low, ir::Expr high) {
    Sum difference;
    AddParts(low, true, kSumDepth, scope, difference);
    AddParts(high, false, kSumDepth, scope, difference);
    return region_.NotNegative(std::move(difference));
  };
  if (op == Op::kLe) return at_most(a, b);
  if (op == Op::kLt) return !at_most(b, a);
  return (at_most(a, b) && at_most(b, a)) == (op == Op::kEq);
}

void Evaluator::AddParts(ir::Expr expr, bool negated, int depth, const Scope& scope, Sum& sum) {
  const ir::Node& node = module_[expr];
  if (depth > 0 && (node.op == Op::kAdd || node.op == Op::kSub)) {
    AddParts(node.operands[0], negated, depth - 1, scope, sum);
    AddParts(node.operands[1], negated != (node.op == Op::kSub), depth - 1, scope, sum);
  } else {
    sum.Add(negated ? -Integer(expr, scope) : Integer(expr, scope));
  }
}

Term Evaluator::Arithmetic(Op op, const Term& a, const Term& b, const Scope& scope) {
  switch (op) {
    case Op::kAdd:
      return region_.Add(a, b);
    case Op::kSub:
      return region_.Add(a, -b);
    case Op::kMul:
      return Multiply(a, b, scope);
    case Op::kDiv:
      return Quotient(a, Constant(b, op, scope));
    case Op::kMod: {
      const Number divisor = Constant(b, op, scope);
      return region_.Add(a, region_.Exact(Quotient(a, divisor)) * -divisor);
    }
    case Op::kMin:
      return region_.LessEq(a, b) ? a : b;
    case Op::kMax:
      return region_.LessEq(b, a) ? a : b;
    case Op::kAbs:
      return region_.LessEq({}, a) ? a : -a;
    case Op::kNot:
      return !NotZero(a);
    default:
      const Number first = Constant(a, op, scope);
      return ApplyToConstants(op, first, Constant(b, op, scope));
  }
}

Term Evaluator::Multiply(const Term& a, const Term& b, const Scope& scope) {
  if (a.is_constant()) return region_.Scale(b, a.constant());
  if (b.is_constant()) return region_.Scale(a, b.constant());
  const std::optional<Number> spread_a = region_.Spread(a);
  const std::optional<Number> spread_b = region_.Spread(b);
  const bool fix_a = spread_a && (!spread_b || *spread_a < *spread_b);
  return region_.Scale(fix_a ? b : a, Constant(fix_a ? a : b, Op::kMul, scope));
}

bool Evaluator::Ask(const ir::Node& node, const Scope& scope) {
  const Number level = Constant(Integer(node.operands[0], scope), node.op, scope);
  if (!level.AsInt64()) throw Flaw{};
  return level >= 0 && search_->DecidedWithin(DepthOf(node.op, *level.AsInt64()),
                                              Integers(std::span(node.operands).subspan(1), scope));
}

std::vector<Term> Evaluator::Integers(std::span<const ir::Expr> exprs, const Scope& scope) {
  std::vector<Term> values;
  values.reserve(exprs.size());
  for (const ir::Expr expr : exprs) values.push_back(Integer(expr, scope));
  return values;
}

// For an operand in which `op` is not linear.
Number Evaluator::Constant(const Term& term, Op op, const Scope& scope) {
  if (term.is_constant()) return term.constant();
  if (const std::optional<Term> value = PinIfFew(term)) return value->constant();
  throw Obstacle{{msg::kProofNotLinear, scope.source, ir::Info(op).spelling}};
}

std::optional<Term> Evaluator::PinIfFew(const Term& term, int first_axis) {
  const std::optional<Number> spread = region_.Spread(term, first_axis);
  if (!spread || *spread >= kMaxPinnedValues) return std::nullopt;
  return region_.Pin(term, first_axis);
}

}  // namespace pile::query::proof
