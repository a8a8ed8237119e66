#include <gtest/gtest.h>

#include <random>

#include "compiler/analysis/linear.h"
#include "compiler/analysis/row_set.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/fault.h"
#include "compiler/ir/printer.h"

namespace pile::analysis {
namespace {

using ir::Expr;
using ir::Op;

// Random expressions over two slots, each checked at every point of a small box.
class RandomExpressions : public ::testing::Test {
 protected:
  int Below(int bound) { return static_cast<int>(random_() % bound); }

  Expr Number(int depth) {
    constexpr Op kOps[] = {Op::kAdd, Op::kSub, Op::kMul, Op::kMin, Op::kMax, Op::kDiv,
                           Op::kMod, Op::kGcd, Op::kXor, Op::kPow, Op::kIlog};
    if (depth == 0) return Below(3) == 0 ? m.Const(Below(13) - 4) : m.Slot(Below(2));
    const Expr a = Number(depth - 1);
    switch (Below(10)) {
      case 0:
        return m.Select(Condition(depth - 1), a, Number(depth - 1));
      case 1:
        return m.Make(Below(2) == 0 ? Op::kAbs : Op::kIsqrt, {a});
      case 2: {
        const ir::Var k = m.NewVar();
        const Expr items =
            m.For(k, m.Make(Op::kRange, {m.Const(1), m.Binary(Op::kMin, a, m.Const(5))}),
                  m.List({m.Binary(Op::kSub, m.Read(k), Number(0))}));
        return m.Fold(std::array{Op::kAdd, Op::kMul, Op::kMax}[Below(3)], items);
      }
      case 3:
      case 4:
        return m.Binary(kOps[5 + Below(2)], a, m.Const(2 + Below(4)));
      default:
        return m.Binary(kOps[Below(Below(4) == 0 ? std::size(kOps) : 5)], a, Number(Below(depth)));
    }
  }

  Expr Condition(int depth) {
    constexpr Op kComparisons[] = {Op::kLe, Op::kLt, Op::kEq, Op::kNe};
    if (depth == 0 || Below(3) > 0)
      return m.Binary(kComparisons[Below(4)], Number(depth), Number(Below(2)));
    const Expr first = Condition(depth - 1);
    return m.Binary(Below(2) == 0 ? Op::kAnd : Op::kOr, Below(4) == 0 ? m.Not(first) : first,
                    Condition(depth - 1));
  }

  // Nothing if it faults.
  std::optional<int64_t> At(Expr expr, const std::vector<int64_t>& point) {
    try {
      return ir::Evaluator(m, bags_, point).Integer(expr);
    } catch (const ir::Fault&) {
      return {};
    }
  }

  void AtEachPoint(const std::function<void(const std::vector<int64_t>&)>& check) {
    for (int64_t a = box[0].low; a <= box[0].high && !HasFailure(); ++a) {
      for (int64_t x = box[1].low; x <= box[1].high; ++x) check({a, x});
    }
  }

  bool Holds(const RowSet& set, const std::vector<int64_t>& point) {
    const auto value = [&](Expr expr) { return ir::Evaluator(m, bags_, point).Integer(expr); };
    const auto in_part = [&](const RowSet& part) { return Holds(part, point); };
    const int64_t x = point[1];
    if (value(set.hull.when) == 0 || x < value(set.hull.first) || x > value(set.hull.last))
      return false;
    switch (set.kind) {
      case RowSet::Kind::kAll:
        return std::ranges::all_of(set.parts, in_part);
      case RowSet::Kind::kAny:
        return std::ranges::any_of(set.parts, in_part);
      case RowSet::Kind::kPeriodic:
        return (value(set.pattern[x % set.period / kPatternBits]) >>
                    (x % set.period % kPatternBits) &
                1) != 0;
      default:
        return set.is_span() || value(set.condition) != 0;
    }
  }

  ir::Module m;
  const Box box{{-2, 4}, {0, 13}};

 private:
  std::mt19937 random_{1};
  ir::BagPool bags_;
};

TEST_F(RandomExpressions, RangesHoldEveryValueAndForeseeEveryFault) {
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    const Expr given = Condition(2);
    const Expr expr = Number(3);
    Ranges ranges(m, box);
    ranges.Assume(given);
    SCOPED_TRACE(Print(m, expr) + " given " + Print(m, given));
    AtEachPoint([&](const auto& point) {
      if (At(given, point) != 1) return;
      const auto value = At(expr, point);
      EXPECT_FALSE(ranges.impossible());
      EXPECT_TRUE(value ? ranges.Of(expr).Holds(*value) : ranges.CanFault(expr));
    });
  }
}

TEST_F(RandomExpressions, TheNormalFormKeepsTheValue) {
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    const Expr expr = Number(3);
    const Expr normal = Normalize(m, expr);
    AtEachPoint([&](const auto& point) {
      const auto value = At(expr, point);
      EXPECT_TRUE(!value || At(normal, point) == value) << Print(m, expr);
    });
  }
}

TEST_F(RandomExpressions, ARowSetIsItsCondition) {
  AlongAxis axis(m, box);
  std::set<RowSet::Kind> kinds;
  int faulting = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    const Expr condition = Condition(2);
    if (axis.ranges().CanFault(condition)) continue;
    const RowSet set = DescribeRows(axis, condition);
    kinds.insert(set.kind);
    try {
      AtEachPoint([&](const auto& point) {
        EXPECT_EQ(Holds(set, point), At(condition, point) == 1) << Print(m, condition);
      });
    } catch (const ir::Fault&) {
      // A bound can lose the guard that shielded it. The engines then give way to another.
      ++faulting;
    }
  }
  EXPECT_EQ(kinds.size(), 5U);
  EXPECT_LT(faulting, 10);
}

}  // namespace
}  // namespace pile::analysis
