// Operators, literals and lists.
#include "compiler/sema/expression.h"

#include <charconv>
#include <ranges>

#include "compiler/messages/arithmetic.h"
#include "compiler/messages/expressions.h"
#include "compiler/sema/clauses.h"

namespace pile::sema {
namespace {

using ir::Expr;
using ir::Op;

// The type that two values have in common, of which `second` is the value of `node`.
Type CommonType(Value first, Value second, const Node& node, const Context& context) {
  if (first.type == second.type) return first.type;
  if (!first.is_number() || !second.is_number()) context.RejectType(first.type, second, node);
  return Type::kInteger;
}

// Children: value, condition, value, condition, ..., value.
Value LowerConditional(const Node& node, const Context& context) {
  std::vector<std::pair<Expr, Expr>> cases;
  Value result = context.Lower(node[0]);
  for (size_t i = 1; i < node.size(); i += 2) {
    cases.emplace_back(context.Condition(node[i]), result.expr);
    const Value next = context.Lower(node[i + 1]);
    result = {CommonType(result, next, node[i + 1], context), next.expr};
  }
  for (const auto& [condition, value] : std::views::reverse(cases)) {
    result.expr = context.module().Select(condition, value, result.expr);
  }
  return result;
}

Value LowerLogic(Op op, const Node& node, const Context& context) {
  Expr result = context.Condition(node[0]);
  for (const Node& operand : node.From(1)) {
    result = context.module().Binary(op, result, context.Condition(operand));
  }
  return {Type::kBoolean, result};
}

Value LowerNegation(const Node& node, const Context& context) {
  const Expr operand = context.Condition(node.back());
  return {Type::kBoolean, node.size() % 2 == 0 ? context.module().Not(operand) : operand};
}

Expr SameList(ir::Module& module, Expr a, Expr b, Span span) {
  const std::vector<Expr>& left = module[a].operands;
  const std::vector<Expr>& right = module[b].operands;
  if (module[a].op != Op::kList || module[b].op != Op::kList || left.size() > kMaxColumns) {
    return module.Binary(Op::kSameList, a, b, span);
  }
  Expr same = module.Const(left.size() == right.size() ? 1 : 0);
  for (size_t i = 0; i < std::min(left.size(), right.size()); ++i) {
    same = module.And(same, module.Binary(Op::kEq, left[i], right[i]));
  }
  return same;
}

// `nodes` are the left side, the comparator and the right side.
Expr Compare(Value left, Value right, std::span<const Node> nodes, const Context& context) {
  ir::Module& module = context.module();
  const std::string& sign = nodes[1].text;
  const Span span = context.scope->Blame(syntax::SpanOf(nodes));
  if (sign == "in" || sign == "not in") {
    if (left.type != Type::kWinner || right.type != Type::kWinnerList) {
      context.AsInteger(left, nodes[0]);
      context.AsList(right, nodes[2]);
    }
    const Expr contains = module.Binary(Op::kContains, right.expr, left.expr, span);
    return sign == "in" ? contains : module.Not(contains);
  }
  if (sign == "==" || sign == "!=") {
    if (nodes[0].text == "player" && right.type == Type::kWinner) {
      Reject(msg::kPlayerIsANumber, span, {}, "player == 1");
    }
    CommonType(left, right, nodes[2], context);
    const Expr same = left.is_list() ? SameList(module, left.expr, right.expr, span)
                                     : module.Binary(Op::kEq, left.expr, right.expr);
    return sign == "==" ? same : module.Not(same);
  }
  Expr less = context.AsInteger(left, nodes[0]);
  Expr greater = context.AsInteger(right, nodes[2]);
  if (sign.starts_with('>')) std::swap(less, greater);
  return module.Binary(sign.ends_with('=') ? Op::kLe : Op::kLt, less, greater);
}

Value LowerComparison(const Node& node, const Context& context) {
  Expr all = context.module().Const(1);
  Value left = context.Lower(node[0]);
  for (size_t i = 2; i < node.size(); i += 2) {
    const Value right = context.Lower(node[i]);
    all = context.module().And(all, Compare(left, right, node.From(i - 2).first(3), context));
    left = right;
  }
  return {Type::kBoolean, all};
}

Value LowerRange(const Node& node, const Context& context) {
  if (node.size() == 1) Reject(msg::kOpenRangeOutOfPlace, node.span, {}, "param S in 20..");
  const Expr first = context.Integer(node[0]);
  return {Type::kList, context.module().Binary(Op::kRange, first, context.Integer(node[1]),
                                               context.Where(node))};
}

// Children: operand, sign, operand, ...
Value LowerArithmetic(const Node& node, const Context& context) {
  Expr result = context.Integer(node[0]);
  for (size_t i = 2; i < node.size(); i += 2) {
    const Span span = context.scope->Blame({node.span.begin, node[i].span.end});
    result =
        context.module().Binary(ArithmeticOf(node[i - 1]), result, context.Integer(node[i]), span);
  }
  return {Type::kInteger, result};
}

// Children: signs and operands, with `**` between the operands. Both bind from the right.
Value LowerFactor(const Node& node, const Context& context) {
  ir::Module& module = context.module();
  // The least integer has no positive counterpart to negate.
  if (node.size() == 2 && node[0].text == "-" && node[1].kind == Kind::kNumber) {
    return {Type::kInteger, module.Const(NumberOf(node[1], true))};
  }
  Expr result;
  for (const Node& part : std::views::reverse(node.children)) {
    const Span span = context.scope->Blame({part.span.begin, node.span.end});
    if (part.kind != Kind::kSign) {
      const Expr base = context.Integer(part);
      result = result.present() ? module.Binary(Op::kPow, base, result, span) : base;
    } else if (part.text == "-") {
      result = module.Binary(Op::kSub, module.Const(0), result, span);
    }
  }
  return {Type::kInteger, result};
}

Value LowerIndexed(const Node& node, const Context& context) {
  const Expr list = context.List(node[0]);
  if (node.size() > 2) Reject(msg::kIndexOfNumber, context.Where(node));
  const bool of_heaps = context.frame->stage == Stage::kRules && !context.scope->in_library() &&
                        list == context.Heaps(node);
  if (of_heaps) context.frame->heaps_indexed = node.span;
  return {Type::kInteger,
          context.module().Binary(Op::kIndex, list, context.Integer(node[1]), context.Where(node))};
}

Value LowerBracketed(const Node& node, const Context& context) {
  if (node.size() == 1) return context.Lower(node[0]);
  const std::string items = context.Spelling(syntax::SpanOf(node.children));
  Reject(msg::kListNeedsSquareBrackets, node.span, {}, "[" + items + "]");
}

Value LowerList(const Node& node, const Context& context) {
  if (node.size() == 1 && node[0].kind == Kind::kComprehension) {
    const Value list = context.Lower(node[0]);
    return {list.type, context.unit->folder.ComputeIfCheap(list.expr)};
  }
  std::vector<Expr> items;
  Value first;
  for (const Node& child : node.children) {
    const Value item = context.Lower(child);
    if (item.is_list()) {
      Reject(msg::kListInsideList, context.Where(child), {},
             node.size() == 1
                 ? LineWith(context.unit->sources, node.span, context.Spelling(child.span))
                 : "");
    }
    if (items.empty()) first = item;
    CommonType(first, item, child, context);
    items.push_back(item.expr);
  }
  return {first.names_winners() ? Type::kWinnerList : Type::kList, context.module().List(items)};
}

Value Dispatch(const Node& node, const Context& context) {
  switch (node.kind) {
    case Kind::kExpression:
      return LowerConditional(node, context);
    case Kind::kDisjunction:
      return LowerLogic(Op::kOr, node, context);
    case Kind::kConjunction:
      return LowerLogic(Op::kAnd, node, context);
    case Kind::kNegation:
      return LowerNegation(node, context);
    case Kind::kComparison:
      return LowerComparison(node, context);
    case Kind::kRange:
      return LowerRange(node, context);
    case Kind::kSum:
    case Kind::kTerm:
      return LowerArithmetic(node, context);
    case Kind::kFactor:
      return LowerFactor(node, context);
    case Kind::kIndexed:
      return LowerIndexed(node, context);
    case Kind::kBracketed:
      return LowerBracketed(node, context);
    case Kind::kList:
      return LowerList(node, context);
    case Kind::kComprehension:
      return LowerComprehension(node, context);
    case Kind::kNumber:
      return {Type::kInteger, context.module().Const(NumberOf(node))};
    default:
      return LowerReference(node, context);
  }
}

}  // namespace

Value Context::Lower(const Node& node) const {
  const Effort::Level level(unit->effort, Where(node));
  const Value value = Dispatch(node, *this);
  CheckLimit(unit->folder.Depth(value.expr), kMaxDepth, msg::kExpressionTooDeep, Where(node));
  return value;
}

int64_t NumberOf(const Node& number, bool negative) {
  std::string digits = (negative ? "-" : "") + number.text;
  std::erase(digits, '_');
  int64_t value = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc()) {
    Reject(msg::kOverflow, number.span);
  }
  return value;
}

Op ArithmeticOf(const Node& sign) {
  switch (sign.text[0]) {
    case '+':
      return Op::kAdd;
    case '-':
      return Op::kSub;
    case '*':
      return Op::kMul;
    case '/':
      return Op::kDiv;
    default:
      return Op::kMod;
  }
}

Expr Concat(ir::Module& module, const std::vector<Expr>& lists) {
  std::vector<Expr> items;
  for (const Expr list : lists) {
    const ir::Node& node = module[list];
    // A long list is shared, not copied.
    if (node.op != Op::kList || node.operands.size() > kMaxColumns)
      return module.Make(Op::kConcat, lists);
    items.insert(items.end(), node.operands.begin(), node.operands.end());
  }
  return module.List(std::move(items));
}

}  // namespace pile::sema
