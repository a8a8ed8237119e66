#include "compiler/analysis/ranges.h"

#include <utility>

#include "compiler/analysis/interval_arithmetic.h"
#include "compiler/ir/arithmetic.h"
#include "compiler/ir/divisors.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

// Nodes to visit for one question before branches stop being told apart: about a millisecond.
constexpr int kFuel = 10'000;

constexpr Interval kTruth{0, 1};
constexpr Interval kLengths{0, INT64_MAX};

Interval Apply(Op op, Interval a, Interval b) { return ApplyToIntervals(op, a, b).values; }

// ApplyToIntervals, with a bound at the end of the type read as no bound. Otherwise what only
// overflow rules out would pass for impossible: `2 ** x // 10 ** 18 > 10`, or a large x in
// `x * 10 ** 12 > 5`, and a wrong answer could stand in for the error.
Interval ApplyUnbounded(Op op, Interval a, Interval b) {
  Interval result = Apply(op, a, b);
  const bool has_own_bounds =
      ir::IsCondition(op) || op == Op::kMod || op == Op::kMin || op == Op::kMax;
  if (result.empty() || has_own_bounds || (a.bounded() && b.bounded())) return result;
  bool up = a.high == INT64_MAX;
  bool down = a.low == INT64_MIN;
  if (op == Op::kAdd || op == Op::kSub) {
    (op == Op::kAdd ? up : down) |= b.high == INT64_MAX;
    (op == Op::kAdd ? down : up) |= b.low == INT64_MIN;
  } else if ((op != Op::kDiv && op != Op::kMul) || b.low < 0) {
    up = true;
    down = result.low < 0;
  }
  return {down ? INT64_MIN : result.low, up ? INT64_MAX : result.high};
}

}  // namespace

Ranges::Ranges(const ir::Module& module, const Box& slots)
    : module_(&module), slots_(slots), fuel_(kFuel) {}

void Ranges::Bind(ir::Var var, Interval values) {
  // What was assumed of an outer variable of this name no longer applies.
  if (!vars_.insert_or_assign(var, values).second) assumed_.clear();
  impossible_ |= values.empty();
  known_.clear();
}

void Ranges::Assume(Expr condition, bool holds) { Narrow(condition, Interval::Of(holds ? 1 : 0)); }

void Ranges::Enter(const ir::Clause& clause) {
  if (clause.is_loop()) {
    Bind(clause.var, Of(clause.expr));
  } else {
    fuel_ = kFuel;
    Assume(clause.expr);
  }
}

Interval Ranges::Of(Expr expr) { return Ask(expr).values; }

Interval Ranges::LengthOf(Expr list) { return Ask(list).length; }

bool Ranges::CanFault(Expr expr) { return Ask(expr).can_fault; }

Ranges::Fact Ranges::Ask(Expr expr) {
  fuel_ = kFuel;
  return Find(expr);
}

Ranges::Fact Ranges::Find(Expr expr) {
  if (const auto known = known_.find(expr); known != known_.end()) return known->second;
  --fuel_;
  Fact fact = Derive((*module_)[expr]);
  if (const auto assumed = assumed_.find(expr); assumed != assumed_.end()) {
    fact.values = fact.values.Meet(assumed->second);
  }
  return known_[expr] = fact;
}

Ranges Ranges::Fork() {
  std::map<Expr, Fact> known = std::exchange(known_, {});
  Ranges fork = *this;
  known_ = std::move(known);
  fork.impossible_ = false;
  return fork;
}

Ranges::Fact Ranges::FindGiven(Expr condition, bool holds, Expr expr) {
  if (!Find(condition).values.Holds(holds ? 1 : 0)) return {Interval::Empty(), Interval::Empty()};
  if (fuel_ <= 0 || (*module_)[expr].op == Op::kConst) return Find(expr);
  Ranges branch = Fork();
  branch.Assume(condition, holds);
  const Fact fact =
      branch.impossible_ ? Fact{Interval::Empty(), Interval::Empty()} : branch.Find(expr);
  fuel_ = branch.fuel_;
  return fact;
}

Ranges::Fact Ranges::Derive(const ir::Node& node) {
  if (ir::IsArithmetic(node.op)) {
    const Fact a = Find(node.operands.front());
    const Fact b = Find(node.operands.back());
    Bounds result = ApplyToIntervals(node.op, a.values, b.values);
    if ((a.can_fault && !a.values.bounded()) || (b.can_fault && !b.values.bounded())) {
      result.values = ApplyUnbounded(node.op, a.values, b.values);
    }
    if (node.op == Op::kMul && node.operands[0] == node.operands[1]) {
      result.values = result.values.Meet(kLengths);
    }
    return {.values = result.values, .can_fault = result.can_fault || a.can_fault || b.can_fault};
  }
  switch (node.op) {
    case Op::kConst:
      return {Interval::Of(node.immediate)};
    case Op::kSlot:
      return {node.immediate < std::ssize(slots_) ? slots_[node.immediate] : Interval{}};
    case Op::kVar: {
      const auto bound = vars_.find(node.var());
      return {bound == vars_.end() ? Interval{} : bound->second};
    }
    case Op::kFail:
      return {.values = Interval::Empty(), .can_fault = true};
    case Op::kAnd:
    case Op::kOr:
    case Op::kSelect:
      return DeriveLazy(node);
    case Op::kForMoves:
      return {.can_fault = true};
    default:
      return node.type == ir::Type::kInt ? DeriveFromList(node) : DeriveList(node);
  }
}

Ranges::Fact Ranges::DeriveLazy(const ir::Node& node) {
  const Expr condition = node.operands[0];
  const Fact test = Find(condition);
  const auto branch = [&](bool holds) -> Fact {
    if (node.op == Op::kSelect) return FindGiven(condition, holds, node.operands[holds ? 1 : 2]);
    if (holds == (node.op == Op::kAnd)) return FindGiven(condition, holds, node.operands[1]);
    return {test.values.Meet(Interval::Of(holds ? 1 : 0))};
  };
  const Fact yes = branch(true);
  const Fact no = branch(false);
  return {yes.values.Hull(no.values), yes.length.Hull(no.length),
          test.can_fault || yes.can_fault || no.can_fault};
}

Ranges::Fact Ranges::DeriveFor(const ir::Node& node) {
  const Fact list = Find(node.operands[0]);
  if (list.values.empty()) return {Interval::Empty(), Interval::Of(0), list.can_fault};
  if (fuel_ <= 0) return {.can_fault = true};
  Ranges inside = Fork();
  inside.Bind(node.var(), list.values);
  const Fact body = inside.Find(node.operands[1]);
  fuel_ = inside.fuel_;
  const Bounds length = ApplyToIntervals(Op::kMul, list.length, body.length);
  const Interval lengths = length.can_fault ? kLengths : length.values;
  return {body.values, list.length.Holds(0) ? lengths.Hull(Interval::Of(0)) : lengths,
          list.can_fault || body.can_fault};
}

Ranges::Fact Ranges::DeriveList(const ir::Node& node) {
  if (node.op == Op::kFor) return DeriveFor(node);
  Fact all{Interval::Empty(), Interval::Of(0)};
  for (const Expr operand : node.operands) {
    const Fact part = Find(operand);
    all.can_fault |= part.can_fault;
    if (node.op == Op::kWithout && operand != node.operands[0]) continue;
    all.values = all.values.Hull(part.values);
    const Bounds length = ApplyToIntervals(Op::kAdd, all.length, part.length);
    all.length = length.can_fault ? kLengths : length.values;
  }
  switch (node.op) {
    case Op::kList:
      return {all.values, Interval::Of(std::ssize(node.operands)), all.can_fault};
    case Op::kRange: {
      const Interval first = Find(node.operands[0]).values;
      const Interval last = Find(node.operands[1]).values;
      const auto length = [](__int128_t from, int64_t to) {
        return static_cast<int64_t>(std::clamp<__int128_t>(to - from + 1, 0, INT64_MAX));
      };
      if (first.empty() || last.empty()) return {Interval::Empty(), kLengths, all.can_fault};
      return {{first.low, last.high},
              {length(first.high, last.low), length(first.low, last.high)},
              all.can_fault};
    }
    case Op::kConcat:
      return all;
    case Op::kDivisors:
    case Op::kPrimeDivisors:
      return {{node.op == Op::kDivisors ? 1 : 2, all.values.high},
              {0, ir::MostDivisors(node.op, all.values.high)},
              all.can_fault};
    case Op::kBag:
      return {{1, INT64_MAX}, {0, ir::kMaxListLength}, all.can_fault};
    case Op::kWithout:
    case Op::kDistinct:
      return {
          all.values, {0, all.length.high}, all.can_fault || all.length.high > ir::kMaxListLength};
    default:
      return {all.values, kLengths, true};
  }
}

Ranges::Fact Ranges::DeriveFold(Op op, const Fact& list) {
  if (op == Op::kMin || op == Op::kMax) {
    return {.values = list.values, .can_fault = list.can_fault || list.length.low <= 0};
  }
  const Interval with_zero = list.values.Hull(Interval::Of(0));
  Bounds result{{}, true};
  if (op == Op::kAdd) result = ApplyToIntervals(Op::kMul, with_zero, {0, list.length.high});
  if (op == Op::kXor || op == Op::kGcd) result = ApplyToIntervals(op, with_zero, with_zero);
  return {.values = result.values, .can_fault = list.can_fault || result.can_fault};
}

Ranges::Fact Ranges::DeriveFromList(const ir::Node& node) {
  bool can_fault = false;
  for (const Expr operand : node.operands) can_fault |= Find(operand).can_fault;
  if (node.op == Op::kOutcome) return {.values = {-1, 1}, .can_fault = true};
  if (ir::IsQuestion(node.op)) {
    return {.values = ir::IsCondition(node.op) ? kTruth : kLengths, .can_fault = true};
  }
  const Fact list = Find(node.operands[0]);
  const bool too_long = list.length.high > ir::kMaxListLength;
  switch (node.op) {
    case Op::kLen:
      return {.values = list.length, .can_fault = can_fault || list.length.high == INT64_MAX};
    case Op::kIndex: {
      const bool inside = Find(node.operands[1]).values.Within({0, list.length.low - 1});
      return {.values = list.values, .can_fault = can_fault || too_long || !inside};
    }
    case Op::kFold:
      return DeriveFold(node.folded(), list);
    case Op::kMakeBag:
      return {.values = kLengths, .can_fault = can_fault || too_long};
    case Op::kSameList:
      can_fault |= too_long || Find(node.operands[1]).length.high > ir::kMaxListLength;
      [[fallthrough]];
    default:
      return {.values = kTruth, .can_fault = can_fault};
  }
}

void Ranges::Narrow(Expr expr, Interval values) {
  const Interval before = Find(expr).values;
  values = values.Meet(before);
  impossible_ |= values.empty();
  if (values.empty() || values == before) return;
  assumed_[expr] = values;
  known_.clear();
  const ir::Node& node = (*module_)[expr];
  if (fuel_ <= 0 || node.operands.empty()) return;
  if (ir::IsComparison(node.op)) {
    NarrowComparison(node, values.low == 1);
  } else {
    NarrowOperands(node, values);
  }
}

void Ranges::NarrowComparison(const ir::Node& node, bool holds) {
  Expr a = node.operands[0];
  Expr b = node.operands[1];
  if (node.op == Op::kLt || node.op == Op::kLe) {
    if (!holds) std::swap(a, b);
    const Interval gap{(node.op == Op::kLt) == holds ? 1 : 0, INT64_MAX};
    Narrow(a, {INT64_MIN, Apply(Op::kSub, Find(b).values, gap).high});
    Narrow(b, {Apply(Op::kAdd, Find(a).values, gap).low, INT64_MAX});
    return;
  }
  for (int side = 0; side < 2; ++side, std::swap(a, b)) {
    const Interval own = Find(a).values;
    const Interval other = Find(b).values;
    if ((node.op == Op::kEq) == holds) {
      Narrow(a, other);
    } else if (other.single() && own.low < own.high) {
      Narrow(a, {own.low + (own.low == other.low), own.high - (own.high == other.low)});
    }
  }
}

void Ranges::NarrowOperands(const ir::Node& node, Interval values) {
  Expr a = node.operands.front();
  Expr b = node.operands.back();
  const auto of = [&](Expr expr) { return Find(expr).values; };
  for (int side = 0; side < 2; ++side, std::swap(a, b)) {
    switch (node.op) {
      case Op::kNot:
        return Assume(a, values.low == 0);
      case Op::kAnd:
      case Op::kOr:
        // Only the first operand is sure to have been evaluated.
        if (values.low == (node.op == Op::kAnd ? 1 : 0)) {
          Narrow(a, values);
        } else if (side == 0 && !of(a).Holds(values.low)) {
          Narrow(b, values);
        }
        break;
      case Op::kAdd:
        Narrow(a, ApplyUnbounded(Op::kSub, values, of(b)));
        break;
      case Op::kSub:
        Narrow(a, side == 0 ? ApplyUnbounded(Op::kAdd, values, of(b))
                            : ApplyUnbounded(Op::kSub, of(b), values));
        break;
      case Op::kMul:
        if (a == b && values.high >= 0 && values.high < INT64_MAX)
          Narrow(a, {-ir::Isqrt(values.high), ir::Isqrt(values.high)});
        if (of(b).low > 0) Narrow(a, ApplyUnbounded(Op::kDiv, values, of(b)));
        break;
      case Op::kMin:
        Narrow(a, {values.low, INT64_MAX});
        break;
      case Op::kMax:
        Narrow(a, {INT64_MIN, values.high});
        break;
      case Op::kAbs:
        return Narrow(a, {-values.high, values.high});
      default:
        return;
    }
  }
}

}  // namespace pile::analysis
