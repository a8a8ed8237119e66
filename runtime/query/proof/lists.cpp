// The half of the Evaluator that walks lists.
#include <algorithm>

#include "compiler/ir/divisors.h"
#include "compiler/messages/proof.h"
#include "runtime/query/proof/evaluator.h"
#include "runtime/query/proof/search.h"

namespace pile::query::proof {
namespace {

using ir::Op;

// A range of this many items is quicker written out, since its positions then recur.
constexpr int kShortRange = 6;

}  // namespace

Term Evaluator::FromList(const ir::Node& node, const Scope& scope) {
  const ir::Expr list = node.operands[0];
  const auto occurs = [&](const Visit& wanted) {
    return !Each(list, scope, Walking::kInBulk, [&](const Term& item) { return !wanted(item); });
  };
  switch (node.op) {
    case Op::kLen:
      return Length(list, scope);
    case Op::kIndex:
      return ItemAt(list, Integer(node.operands[1], scope), scope);
    case Op::kContains: {
      const Term wanted = Integer(node.operands[1], scope);
      return occurs([&](const Term& item) { return region_.Equal(item, wanted); });
    }
    case Op::kSameList: {
      const std::vector<Term> first = List(list, scope);
      return SameItems(first, List(node.operands[1], scope));
    }
    case Op::kAny:
      return occurs([&](const Term& item) { return NotZero(item); });
    case Op::kAll:
      return !occurs([&](const Term& item) { return !NotZero(item); });
    case Op::kFold:
      return Fold(node.folded(), list, scope);
    default:
      throw Obstacle{msg::kProofBag};
  }
}

std::vector<Term> Evaluator::List(ir::Expr list, const Scope& scope) {
  std::vector<Term> items;
  Each(list, scope, Walking::kInOrder, [&](const Term& item) {
    if (std::ssize(items) == kMaxListItems) throw Obstacle{{msg::kProofLongList, scope.source}};
    items.push_back(item);
    return true;
  });
  return items;
}

Term Evaluator::Length(ir::Expr list, const Scope& scope) {
  const ir::Node& node = module_[list];
  if (node.op == Op::kList) return std::ssize(node.operands);
  if (node.op != Op::kRange) return std::ssize(List(list, scope));
  const Term first = Integer(node.operands[0], scope);
  const Term last = Integer(node.operands[1], scope);
  return region_.LessEq(first, last) ? region_.Add(last, -first) + 1 : Term();
}

Term Evaluator::ItemAt(ir::Expr list, const Term& index, const Scope& scope) {
  if (!region_.LessEq({}, index) || region_.LessEq(Length(list, scope), index)) throw Flaw{};
  const ir::Node& node = module_[list];
  if (node.op == Op::kRange) return region_.Add(Integer(node.operands[0], scope), index);
  const int64_t at = *region_.Pin(index).constant().AsInt64();
  return node.op == Op::kList ? Integer(node.operands[at], scope) : List(list, scope)[at];
}

Term Evaluator::Fold(Op op, ir::Expr list, const Scope& scope) {
  if (op == Op::kMin || op == Op::kMax) return Extreme(op, list, scope);
  Term result = ir::FoldStart(op);
  for (const Term& item : List(list, scope)) result = Arithmetic(op, result, item, scope);
  return result;
}

Term Evaluator::Extreme(Op op, ir::Expr list, const Scope& scope) {
  const int first_axis = region_.axis_count();
  std::optional<Term> best;
  Each(list, scope, Walking::kInBulk, [&](const Term& items) {
    const Term item =
        *(op == Op::kMin ? region_.Least(items, first_axis) : region_.Greatest(items, first_axis));
    best = best ? Arithmetic(op, *best, item, scope) : item;
    return true;
  });
  if (!best) throw Flaw{};
  return *best;
}

std::vector<Term> Evaluator::Distinct(ir::Expr list, const Scope& scope) {
  const int first_axis = region_.axis_count();
  std::vector<Term> sorted;
  Each(list, scope, Walking::kInBulk, [&](const Term& items) {
    const Term item = OneItem(items, first_axis, scope);
    const auto place = std::ranges::partition_point(
        sorted, [&](const Term& other) { return !region_.LessEq(item, other); });
    if (place == sorted.end() || !region_.LessEq(*place, item)) sorted.insert(place, item);
    return true;
  });
  return sorted;
}

bool Evaluator::Each(ir::Expr list, const Scope& scope, Walking walking, const Visit& visit) {
  region_.effort().Step();
  const ir::Node& node = module_[list];
  const std::vector<ir::Expr>& operands = node.operands;
  switch (node.op) {
    case Op::kList:
      return std::ranges::all_of(operands, [&](ir::Expr item) {
        region_.effort().Step();
        return visit(Integer(item, scope));
      });
    case Op::kConcat:
      return std::ranges::all_of(operands,
                                 [&](ir::Expr part) { return Each(part, scope, walking, visit); });
    case Op::kSelect:
      return Each(operands[Holds(operands[0], scope) ? 1 : 2], scope, walking, visit);
    case Op::kRange:
      return EachOfRange(node, scope, walking, visit);
    case Op::kFor:
      return Each(operands[0], scope, walking, [&](const Term& item) {
        return Each(operands[1], With(scope, node.var(), {&item, 1}), walking, visit);
      });
    case Op::kForMoves:
      return EachOfMoves(node, scope, walking, visit);
    case Op::kDistinct:
      if (walking == Walking::kInBulk) return Each(operands[0], scope, walking, visit);
      return std::ranges::all_of(Distinct(operands[0], scope), visit);
    case Op::kDivisors:
    case Op::kPrimeDivisors: {
      const auto number = Constant(Integer(operands[0], scope), node.op, scope).AsInt64();
      if (!number) throw Flaw{};
      std::vector<int64_t> divisors;
      ir::ListDivisors(node.op, *number, divisors, [this] { region_.effort().Step(); });
      return std::ranges::all_of(divisors, [&](int64_t divisor) { return visit(divisor); });
    }
    default:
      throw Obstacle{{msg::kProofNotLinear, scope.source, ir::Info(node.op).spelling}};
  }
}

bool Evaluator::EachOfRange(const ir::Node& node, const Scope& scope, Walking walking,
                            const Visit& visit) {
  const Term first = Integer(node.operands[0], scope);
  const Term last = Integer(node.operands[1], scope);
  if (!region_.LessEq(first, last)) return true;
  const bool is_short =
      first.is_constant() && last.is_constant() && last.constant() - first.constant() < kShortRange;
  if (walking == Walking::kInBulk && !is_short) {
    const Term items = Term::OfAxis(region_.axis_count());
    return region_.Explore({{first, last}}, [&] { return visit(items); });
  }
  const Number width = OneItem(region_.Add(last, -first), 0, scope).constant();
  if (width >= kMaxListItems) throw Obstacle{{msg::kProofLongList, scope.source}};
  for (Number i = 0; i <= width; i = i + 1) {
    region_.effort().Step();
    if (!visit(first + i)) return false;
  }
  return true;
}

bool Evaluator::EachOfMoves(const ir::Node& node, const Scope& scope, Walking walking,
                            const Visit& visit) {
  const int first_axis = region_.axis_count();
  std::vector<Position> reached;
  const auto after_move = [&](Position& next, int kind) {
    const std::function<Term()> number_of_position = [&]() -> Term {
      Position one;
      for (size_t i = 0; i + 1 < next.size(); ++i)
        one.push_back(OneItem(next[i], first_axis, scope));
      const auto same = std::ranges::find_if(
          reached, [&](const Position& other) { return SameItems(one, other); });
      const int64_t number = same - reached.begin();
      if (same == reached.end()) reached.push_back(std::move(one));
      return number;
    };
    next.emplace_back(kind);
    Scope inner = With(scope, node.var(), next);
    inner.last = &number_of_position;
    return Each(node.operands[0], inner, walking, visit);
  };
  return search_->EachOption(Integers(std::span(node.operands).subspan(1), scope), walking,
                             after_move);
}

// One of the items that `items` stands for along the axes from `first_axis`; the rest come later.
Term Evaluator::OneItem(const Term& items, int first_axis, const Scope& scope) {
  if (const std::optional<Term> item = PinIfFew(items, first_axis)) return *item;
  throw Obstacle{{msg::kProofLongList, scope.source}};
}

bool Evaluator::SameItems(std::span<const Term> a, std::span<const Term> b) {
  return std::ranges::equal(a, b, [&](const Term& x, const Term& y) {
    region_.effort().Step();
    return region_.Equal(x, y);
  });
}

}  // namespace pile::query::proof
