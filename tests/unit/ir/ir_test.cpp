#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "compiler/ir/arithmetic.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/printer.h"
#include "compiler/ir/rewrite.h"
#include "compiler/ir/verifier.h"
#include "compiler/messages/arithmetic.h"

namespace pile::ir {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Ir : public ::testing::Test {
 protected:
  Expr Binary(Op op, int64_t a, int64_t b) { return m.Binary(op, m.Const(a), m.Const(b)); }
  Expr Range(int64_t a, int64_t b) { return Binary(Op::kRange, a, b); }
  int64_t Value(Expr expr) { return Evaluator(m, bags).Integer(expr); }
  const Message* FaultOf(Expr expr) {
    try {
      Value(expr);
    } catch (const Fault& fault) {
      return &fault.cause();
    }
    return nullptr;
  }

  Module m;
  BagPool bags;
};

TEST_F(Ir, DivisionRoundsDown) {
  EXPECT_EQ(Value(Binary(Op::kDiv, -7, 2)), -4);
  EXPECT_EQ(Value(Binary(Op::kMod, -7, 2)), 1);
  EXPECT_EQ(Value(Binary(Op::kMod, 7, -2)), -1);
  EXPECT_EQ(Value(Binary(Op::kMod, INT64_MIN, -1)), 0);
}

TEST_F(Ir, ArithmeticIsExactUpToTheEndsOfTheType) {
  EXPECT_EQ(Value(Binary(Op::kPow, -2, 63)), INT64_MIN);
  EXPECT_EQ(Value(Binary(Op::kPow, 0, 0)), 1);
  EXPECT_EQ(Isqrt(INT64_MAX), 3'037'000'499);
  EXPECT_EQ(Isqrt(3'037'000'499LL * 3'037'000'499 - 1), 3'037'000'498);
  EXPECT_EQ(Value(Binary(Op::kIlog, 10, 999'999'999'999'999'999)), 17);
}

TEST_F(Ir, EachFaultHasItsMessage) {
  EXPECT_EQ(FaultOf(Binary(Op::kPow, 2, 63)), &msg::kOverflow);
  EXPECT_EQ(FaultOf(Binary(Op::kDiv, INT64_MIN, -1)), &msg::kOverflow);
  EXPECT_EQ(FaultOf(Binary(Op::kMod, 1, 0)), &msg::kDivisionByZero);
  EXPECT_EQ(FaultOf(Binary(Op::kPow, 2, -1)), &msg::kNegativeExponent);
  EXPECT_EQ(FaultOf(m.Make(Op::kIsqrt, {m.Const(-1)})), &msg::kNegativeRoot);
  EXPECT_EQ(FaultOf(Binary(Op::kIlog, 1, 5)), &msg::kBadLogarithm);
  EXPECT_EQ(FaultOf(m.Binary(Op::kIndex, Range(1, 3), m.Const(3))), &msg::kIndexOutsideList);
  EXPECT_EQ(FaultOf(m.Fold(Op::kMin, Range(1, 0))), &msg::kExtremeOfEmptyList);
  const auto fail = [&](FaultKind kind) {
    return m.Make(Op::kFail, {}, {}, static_cast<int>(kind));
  };
  EXPECT_EQ(FaultOf(fail(FaultKind::kSameTarget)), &msg::kHeapChangedTwice);
  EXPECT_EQ(FaultOf(fail(FaultKind::kLevelOfDraw)), &msg::kLevelOfDraw);
  EXPECT_EQ(FaultOf(fail(FaultKind::kListTooLong)), &msg::kListTooLong);
}

TEST_F(Ir, AnyStopsBeforeALaterFault) {
  const Var k = m.NewVar();
  const Expr quotients =
      m.For(k, Range(-1, 1), m.List({m.Binary(Op::kDiv, m.Const(6), m.Read(k))}));
  EXPECT_EQ(Value(m.Make(Op::kAny, {quotients})), 1);
  EXPECT_EQ(FaultOf(m.Make(Op::kAll, {quotients})), &msg::kDivisionByZero);
}

TEST_F(Ir, ASharedLoopCanStandInsideItsOwnVariable) {
  const Var k = m.NewVar();
  const Var j = m.NewVar();
  const Expr tens = m.For(k, Range(1, 2), m.List({m.Binary(Op::kMul, m.Read(k), m.Const(10))}));
  const Expr sums =
      m.For(k, Range(3, 4), m.For(j, tens, m.List({m.Binary(Op::kAdd, m.Read(j), m.Read(k))})));
  EXPECT_THAT(Evaluator(m, bags).List(sums), ElementsAre(13, 23, 14, 24));
  EXPECT_TRUE(FindReads(m, sums).nothing());
}

TEST_F(Ir, EqualBagsHaveOneNumber) {
  const int64_t bag = bags.Intern(std::vector<int64_t>{5, 0, 2});
  EXPECT_EQ(bags.Intern(std::vector<int64_t>{2, 5}), bag);
  EXPECT_NE(bags.Intern(std::vector<int64_t>{2, 5, 5}), bag);
  EXPECT_THAT(std::vector(bags[bag].begin(), bags[bag].end()), ElementsAre(2, 5));
}

TEST_F(Ir, SubstitutionIsSimultaneousAndFolds) {
  const Expr difference = m.Binary(Op::kSub, m.Slot(0), m.Slot(1));
  EXPECT_EQ(Print(m, Substitute(m, difference, {{m.Slot(0), m.Slot(1)}, {m.Slot(1), m.Slot(0)}})),
            "(s1 - s0)");
  EXPECT_EQ(AtPosition(m, difference, {{m.Const(7), m.Const(3)}}), m.Const(4));
}

TEST_F(Ir, PrintsASharedGraphInLinearSpace) {
  Expr doubled = m.Slot(0);
  for (int i = 0; i < 60; ++i) doubled = m.Binary(Op::kAdd, doubled, doubled);
  EXPECT_LT(Print(m, doubled).size(), 2000U);
}

TEST_F(Ir, TheVerifierFindsMalformedTasks) {
  Task task{.game = {.slots = {{Role::kHeap}}}, .starts = {{m.Const(3)}}, .where = {m.Const(1)}};
  EXPECT_THAT(Verify(m, task), ElementsAre());
  const auto with_rule = [&](Expr expr) {
    task.game.always = {{expr}};
    return Verify(m, task);
  };
  EXPECT_THAT(with_rule(m.Slot(1)), ElementsAre(HasSubstr("no such slot")));
  EXPECT_THAT(with_rule(m.Read(m.NewVar())), ElementsAre(HasSubstr("unbound")));
  EXPECT_THAT(with_rule(m.Make(Op::kOutcome, {m.Slot(0)})), ElementsAre(HasSubstr("a question")));
  EXPECT_THAT(with_rule(m.Binary(Op::kAdd, m.Slot(0), Range(1, 2))),
              ElementsAre(HasSubstr("wrong operands")));
}

}  // namespace
}  // namespace pile::ir
