// The built-in constants, and functions of numbers and lists.
#include "compiler/ir/arithmetic.h"
#include "compiler/messages/tasks.h"
#include "compiler/sema/builtin.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

template <Type type, int64_t value>
Value Literal(const Call& call) {
  return {type, call.module().Const(value)};
}

template <Op op, Type type = Type::kInteger>
Value OfIntegers(const Call& call) {
  std::vector<Expr> operands;
  for (const Node& argument : call.arguments) operands.push_back(call.context.Integer(argument));
  return {type, call.module().Make(op, std::move(operands), call.span)};
}

// The only argument, as a list. One number in a task is an aggregate in the wrong place.
Expr OnlyList(const Call& call) {
  const Value value = call.context.Lower(call.arguments[0]);
  if (value.is_number() && call.context.frame->stage == Stage::kTask) {
    Reject(Text(msg::kFunctionOfOneNumber, call.name.text), call.span, {msg::kAggregateIsWholeItem},
           "min(S), max(S) where W2");
  }
  return call.context.AsList(value, call.arguments[0]);
}

// An unrolled comprehension with an `if` is a row of lists of one item or none. With `neutral`
// for each missing item it is one literal list, and so its fold needs no loop.
Expr Padded(ir::Module& module, Expr list, int64_t neutral) {
  const ir::Node& whole = module[list];
  if (whole.op == Op::kList) return list;
  std::vector<Expr> items;
  for (const Expr part : whole.op == Op::kConcat ? whole.operands : std::vector{list}) {
    const ir::Node& node = module[part];
    if (node.op == Op::kList) {
      items.insert(items.end(), node.operands.begin(), node.operands.end());
      continue;
    }
    if (node.op != Op::kSelect || node.operands[2] != module.List({})) return list;
    const ir::Node& present = module[node.operands[1]];
    if (present.op != Op::kList || present.operands.size() != 1) return list;
    items.push_back(module.Select(node.operands[0], present.operands[0], module.Const(neutral)));
  }
  return module.List(std::move(items));
}

// The sum, the least or the greatest of a range, however long it is.
Expr FoldRange(ir::Module& module, Op op, const ir::Node& range, Span span) {
  const Expr first = range.operands[0];
  const Expr last = range.operands[1];
  const Expr is_empty = module.Binary(Op::kLt, last, first);
  if (op != Op::kAdd) {
    const Expr fault =
        module.Make(Op::kFail, {}, span, static_cast<int64_t>(ir::FaultKind::kEmptyList));
    return module.Select(is_empty, fault, op == Op::kMin ? first : last);
  }
  // Whichever factor is even is halved first, so that neither overflows before the product does.
  const auto make = [&](Op operation, Expr a, Expr b) {
    return module.Binary(operation, a, b, span);
  };
  const Expr two = module.Const(2);
  const Expr count = make(Op::kAdd, make(Op::kSub, last, first), module.Const(1));
  const Expr half = make(Op::kDiv, count, two);
  const Expr sum = module.Select(make(Op::kEq, make(Op::kMod, count, two), module.Const(0)),
                                 make(Op::kMul, half, make(Op::kAdd, first, last)),
                                 make(Op::kMul, count, make(Op::kAdd, first, half)));
  return module.Select(is_empty, module.Const(0), sum);
}

template <Op op>
Value Fold(const Call& call) {
  ir::Module& module = call.module();
  if (call.arguments.size() == 1) {
    const Expr list = OnlyList(call);
    const bool needs_an_item = op == Op::kMin || op == Op::kMax;
    if (module[list].op == Op::kRange && (needs_an_item || op == Op::kAdd)) {
      return {Type::kInteger, FoldRange(module, op, module[list], call.span)};
    }
    return {
        Type::kInteger,
        module.Fold(op, needs_an_item ? list : Padded(module, list, ir::FoldStart(op)), call.span)};
  }
  std::vector<Expr> items;
  for (const Node& argument : call.arguments) items.push_back(call.context.Integer(argument));
  return {Type::kInteger, module.Fold(op, module.List(std::move(items)), call.span)};
}

template <Op op>
Value Quantify(const Call& call) {
  const Expr list = Padded(call.module(), OnlyList(call), op == Op::kAll ? 1 : 0);
  return {Type::kBoolean, call.module().Make(op, {list}, call.span)};
}

Value Length(const Call& call) {
  const Value list = call.context.Lower(call.arguments[0]);
  if (!list.is_list()) call.context.RejectType(Type::kList, list, call.arguments[0]);
  return {Type::kInteger, call.module().Make(Op::kLen, {list.expr}, call.span)};
}

constexpr Builtin kFunctions[] = {
    {"true", 0, 0, Literal<Type::kBoolean, 1>},
    {"false", 0, 0, Literal<Type::kBoolean, 0>},
    {"draw", 0, 0, Literal<Type::kWinner, 0>},
    {"first", 0, 0, Literal<Type::kWinner, 1>},
    {"second", 0, 0, Literal<Type::kWinner, 2>},
    {"abs(a - b)", 1, 1, OfIntegers<Op::kAbs>},
    {"isqrt(n)", 1, 1, OfIntegers<Op::kIsqrt>},
    {"ilog(2, n)", 2, 2, OfIntegers<Op::kIlog>},
    {"min(a, b)", 1, Builtin::kMany, Fold<Op::kMin>},
    {"max(a, b)", 1, Builtin::kMany, Fold<Op::kMax>},
    {"gcd(a, b)", 1, Builtin::kMany, Fold<Op::kGcd>},
    {"xor(a, b)", 1, Builtin::kMany, Fold<Op::kXor>},
    {"sum([a, b])", 1, 1, Fold<Op::kAdd>},
    {"product([a, b])", 1, 1, Fold<Op::kMul>},
    {"any(h > 9 for h in heaps)", 1, 1, Quantify<Op::kAny>},
    {"all(h > 9 for h in heaps)", 1, 1, Quantify<Op::kAll>},
    {"len(heaps)", 1, 1, Length},
    // For the library, since Pile has no way to divide each factor out as it is found.
    {"_divisors(n)", 1, 1, OfIntegers<Op::kDivisors, Type::kList>},
    {"_prime_divisors(n)", 1, 1, OfIntegers<Op::kPrimeDivisors, Type::kList>},
};

}  // namespace

std::span<const Builtin> FunctionBuiltins() { return kFunctions; }

}  // namespace pile::sema
