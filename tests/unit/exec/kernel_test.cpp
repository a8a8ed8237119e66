// What every executor promises beyond giving the right values.

#include <gmock/gmock.h>

#include "compiler/ir/arithmetic.h"
#include "compiler/messages/exec.h"
#include "tests/unit/exec/expressions.h"
#include "tests/unit/exec/harness.h"

namespace pile::exec {
namespace {

using ir::Expr;
using ir::FaultKind;
using ir::Op;

constexpr int64_t kHuge = 1'000'000'000'000'000'000;

class KernelTest : public testing::TestWithParam<Executor>, protected Expressions {
 protected:
  std::unique_ptr<Kernel> Compile(Expr expr, const analysis::Box& box = {}) {
    return context_.Compile(module_, ir::Routine::Of(2, {expr}), {box});
  }
  int64_t ValueOf(Expr expr, int64_t a, int64_t b = 0) {
    return MapRows(*Compile(expr), {{a, b}}, 1)[0][0];
  }
  FaultKind FaultOf(Expr expr, int64_t a, int64_t b = 0) {
    try {
      ValueOf(expr, a, b);
      return FaultKind::kNone;
    } catch (const ir::Fault& fault) {
      EXPECT_EQ(fault.inputs(), (Row{a, b}));
      return fault.kind();
    }
  }

  Context context_{{.executor = GetParam(), .limits = {.memory_bytes = 4 << 20}}};
};

TEST_P(KernelTest, DividesExactlyAtTheEdgesOfEachMethod) {
  for (const int bits : {15, 16, 21, 24, 31, 32, 50, 62}) {
    const int64_t top = (int64_t{1} << bits) - 1;
    for (const int64_t low : {int64_t{0}, -top - 1}) {
      const ir::Routine routine = ir::Routine::Of(
          2, {Do(Op::kDiv, {a_, N(7)}), Do(Op::kMod, {a_, N(641)}), Do(Op::kDiv, {a_, b_})});
      std::vector<Row> inputs;
      std::vector<Row> expected;
      for (int64_t i = 0; i < 700; ++i) {
        for (const int64_t a : {top - i, low + i}) {
          const int64_t b = i % 2 == 0 ? 1 + i % 13 : top - i / 3;
          inputs.push_back({a, b});
          expected.push_back(
              {ir::FloorDiv<int64_t>(a, 7), ir::FloorMod<int64_t>(a, 641), ir::FloorDiv(a, b)});
        }
      }
      const auto kernel = context_.Compile(module_, routine, {{{low, top}, {1, top}}});
      ASSERT_EQ(MapRows(*kernel, inputs, 3), expected) << low << ".." << top;
    }
  }
}

TEST_P(KernelTest, RootsAreExactNearSquares) {
  const auto kernel = Compile(Do(Op::kIsqrt, {a_}));
  for (const int64_t last : {int64_t{1} << 25, int64_t{1} << 27, int64_t{3'037'000'499}}) {
    std::vector<Row> inputs;
    std::vector<Row> expected;
    for (int64_t root = last - 40; root < last; ++root) {
      inputs.insert(inputs.end(), {{root * root - 1, 0}, {root * root, 0}});
      expected.insert(expected.end(), {{root - 1}, {root}});
    }
    EXPECT_EQ(MapRows(*kernel, inputs, 1), expected);
  }
}

TEST_P(KernelTest, RangesAreNotWalkedToBeMeasured) {
  const Expr range = Do(Op::kRange, {a_, b_});
  EXPECT_EQ(ValueOf(Do(Op::kLen, {range}), 1, kHuge), kHuge);
  EXPECT_EQ(ValueOf(Do(Op::kIndex, {range, N(kHuge - 1)}), 1, kHuge), kHuge);
  EXPECT_EQ(ValueOf(Do(Op::kContains, {range, N(kHuge)}), 1, kHuge), 1);
  EXPECT_EQ(FaultOf(Do(Op::kLen, {range}), 0, INT64_MAX), FaultKind::kOverflow);
  EXPECT_EQ(FaultOf(Do(Op::kIndex, {range, N(kHuge)}), 1, kHuge), FaultKind::kBadIndex);
}

TEST_P(KernelTest, AnyStopsBeforeAFaultAndBeforeALongLoop) {
  const Expr faulty = Do(Op::kAny, {Each(N(1), N(kHuge), [&](Expr k) {
                           return Do(Op::kEq, {Do(Op::kDiv, {N(60), Do(Op::kSub, {a_, k})}), b_});
                         })});
  EXPECT_EQ(ValueOf(faulty, 5000, 60), 1);
  EXPECT_EQ(FaultOf(faulty, 5000, 61), FaultKind::kDivisionByZero);
  const Expr slow =
      Do(Op::kAny, {Each(a_, N(18), [&](Expr k) {
           return module_.Fold(Op::kXor, Do(Op::kRange, {N(1), Do(Op::kPow, {N(1000), k})}));
         })});
  EXPECT_EQ(ValueOf(slow, 1), 1);
}

TEST_P(KernelTest, LongLoopsNeedLittleMemory) {
  constexpr int64_t kLength = 3'000'000;
  const Expr doubled = Each(N(1), a_, [&](Expr k) { return Do(Op::kMul, {k, N(2)}); });
  EXPECT_EQ(ValueOf(module_.Fold(Op::kAdd, doubled), kLength), kLength * (kLength + 1));
  int64_t seen = 0;
  const auto count = [&](const Rows& rows) {
    EXPECT_EQ(rows.values.columns[0][0], seen + 1);
    seen += static_cast<int64_t>(rows.values.count);
    return seen < kLength;
  };
  EXPECT_FALSE(context_.Compile(module_, CountUp())->Expand(Table({{kHuge, 0}}).batch(), count));
  EXPECT_LT(seen, kLength + kBatch);
}

TEST_P(KernelTest, EndlessLoopsTick) {
  context_.budget().SetDeadline(std::chrono::steady_clock::now());
  const Expr endless = module_.Fold(Op::kXor, Do(Op::kRange, {N(1), a_}));
  EXPECT_EQ(FailureOf([&] { ValueOf(endless, kHuge); }), msg::kOverTime.name);
}

TEST_P(KernelTest, LoopsReachTheLastInteger) {
  EXPECT_EQ(ValueOf(module_.Fold(Op::kMax, Do(Op::kRange, {a_, b_})), INT64_MAX - 2047, INT64_MAX),
            INT64_MAX);
}

TEST_P(KernelTest, BuiltListsAreLimited) {
  const Expr length = Do(Op::kLen, {Do(Op::kDistinct, {Do(Op::kRange, {N(1), a_})})});
  EXPECT_EQ(ValueOf(length, 50'000), 50'000);
  EXPECT_EQ(FailureOf([&] { ValueOf(length, ir::kMaxListLength); }), msg::kOverMemory.name);
  EXPECT_EQ(FaultOf(length, ir::kMaxListLength + 1), FaultKind::kListTooLong);
}

TEST_P(KernelTest, WhatALoopDoesNotChangeIsComputedOnce) {
  // Otherwise this takes 10^12 steps.
  const Expr inner = module_.Fold(Op::kMax, Do(Op::kRange, {N(1), a_}));
  const Expr outer = module_.Fold(Op::kAdd, Each(N(1), a_, [&](Expr k) {
                                    return module_.Select(Do(Op::kLt, {N(1), k}), inner, N(0));
                                  }));
  EXPECT_EQ(ValueOf(outer, 1'000'000), int64_t{999'999} * 1'000'000);
}

TEST_P(KernelTest, SharedOperandsAreComputedOnce) {
  // As a tree this has 2^60 nodes, and division by zero keeps it from being computed ahead.
  const Expr safe = Do(Op::kNe, {b_, N(0)});
  Expr value = Do(Op::kDiv, {a_, b_});
  for (int i = 0; i < 60; ++i) {
    value = Do(Op::kAdd, {module_.Select(safe, value, N(0)), module_.Select(safe, value, N(1))});
  }
  EXPECT_EQ(MapRows(*Compile(value), {{3, 3}, {3, 0}}, 1),
            (std::vector<Row>{{int64_t{1} << 60}, {1}}));
}

TEST_P(KernelTest, BatchesMayBeLong) {
  std::vector<Row> inputs;
  std::vector<Row> expanded;
  for (int64_t i = 0; i < 2 * static_cast<int64_t>(kBatch) + 37; ++i) {
    inputs.push_back({i % 4, i});
    for (int64_t k = 1; k <= i % 4; ++k) expanded.push_back({i, k, i % 4});
  }
  EXPECT_EQ(ExpandRows(*context_.Compile(module_, CountUp()), inputs, 1)[0], expanded);
  const auto copy = context_.Compile(module_, ir::Routine::Of(2, {a_, b_}))->Clone();
  EXPECT_EQ(MapRows(*copy, inputs, 2), inputs);
  EXPECT_EQ(MapRunRows(*copy, {7, -5}, 1, inputs.size(), 2).back(), (Row{7, inputs.back()[1] - 5}));
}

TEST_P(KernelTest, AVisitorsExceptionPassesThrough) {
  const auto kernel = context_.Compile(module_, CountUp());
  const auto fail = [](const Rows&) -> bool { throw std::range_error(""); };
  EXPECT_THROW(kernel->Expand(Table({{5000, 0}}).batch(), fail), std::range_error);
  EXPECT_EQ(ExpandRows(*kernel, {{1, 0}}, 1)[0], (std::vector<Row>{{0, 1, 1}}));
}

TEST_P(KernelTest, AHugeRoutineStillRuns) {
  std::vector<Expr> items;
  for (int i = 1; i <= 25'000; ++i) items.push_back(Do(Op::kAdd, {a_, N(i)}));
  EXPECT_EQ(ValueOf(module_.Fold(Op::kMax, module_.List(items)), 5), 25'005);
  EXPECT_EQ(context_.compiled_routines(), 0);
}

INSTANTIATE_TEST_SUITE_P(Each, KernelTest, testing::ValuesIn(FixedExecutors()), NameOf);

}  // namespace
}  // namespace pile::exec
