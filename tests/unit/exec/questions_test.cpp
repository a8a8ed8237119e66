// How the interpreter talks to an Oracle.

#include <gmock/gmock.h>

#include <algorithm>

#include "compiler/ir/fault.h"
#include "tests/unit/exec/expressions.h"
#include "tests/unit/exec/harness.h"

namespace pile::exec {
namespace {

using ir::Expr;
using ir::Op;
using testing::ElementsAre;

// Every question about a heap is answered with the heap's size. The first kind of move takes 1 or
// 2, and the second takes 3.
class EchoOracle : public Oracle {
 public:
  void Answer(Op, Batch operands, int64_t* answers) override {
    std::copy_n(operands.columns.back(), operands.count, answers);
    asked.emplace_back(answers, answers + operands.count);
  }

  void EachMove(Batch positions, const std::function<void(const Rows&)>& visit) override {
    for (const int branch : {0, 1}) {
      std::vector<uint32_t> sources;
      std::vector<Row> moves;
      for (size_t i = 0; i < positions.count; ++i) {
        for (const int64_t take : branch == 0 ? Row{1, 2} : Row{3}) {
          const int64_t left = positions.columns[0][i] - take;
          if (left < 0) continue;
          sources.push_back(i);
          moves.push_back({left, branch + 1, left});
        }
      }
      if (!moves.empty()) visit({branch, sources.data(), Table(moves).batch()});
    }
  }

  std::vector<Row> asked;  // a row for each call
};

class QuestionsTest : public testing::Test, protected Expressions {
 protected:
  Row Run(Expr expr, const Row& heaps) {
    std::vector<Row> inputs;
    for (const int64_t heap : heaps) inputs.push_back({heap});
    const auto kernel = context_.Compile(module_, ir::Routine::Of(1, {expr}), {.oracle = &oracle_});
    Row values;
    for (const Row& row : MapRows(*kernel, inputs, 1)) values.push_back(row[0]);
    return values;
  }
  Expr Ask(Expr heap) { return Do(Op::kGrundy, {heap}); }
  Expr AfterMoves(Expr heap, const std::function<Expr(Expr)>& item) {
    const ir::Var after = module_.NewVar(3);
    return module_.Make(Op::kForMoves, {module_.List({item(module_.Read(after))}), heap}, {},
                        after.id);
  }

  EchoOracle oracle_;
  Context context_{{}};
};

TEST_F(QuestionsTest, OnlyRowsThatNeedAnAnswerAsk) {
  const Expr guarded = module_.Select(Do(Op::kLt, {a_, N(10)}), Ask(a_), N(-1));
  EXPECT_THAT(Run(guarded, {4, 40, 5}), ElementsAre(4, -1, 5));
  EXPECT_THAT(oracle_.asked, ElementsAre(Row{4, 5}));
}

TEST_F(QuestionsTest, NoRowAsksTwice) {
  const Expr guarded = module_.Select(Do(Op::kLt, {a_, N(10)}), Ask(a_), N(0));
  EXPECT_THAT(Run(Do(Op::kAdd, {guarded, Ask(a_)}), {4, 40}), ElementsAre(8, 40));
  EXPECT_THAT(oracle_.asked, ElementsAre(Row{4}, Row{40}));
}

TEST_F(QuestionsTest, ALoopAsksInOneBatch) {
  const Expr sum = module_.Fold(Op::kAdd, Each(N(1), a_, [&](Expr k) { return Ask(k); }));
  EXPECT_THAT(Run(sum, {2, 0, 3}), ElementsAre(3, 0, 6));
  EXPECT_THAT(oracle_.asked, ElementsAre(Row{1, 2, 1, 2, 3}));
}

TEST_F(QuestionsTest, AnyAsksAllRowsTogetherAndStopsEach) {
  const Expr any = Do(Op::kAny, {AfterMoves(a_, [&](Expr heap) {
                        return Do(Op::kEq, {Do(Op::kMod, {Ask(heap), N(10)}), N(0)});
                      })});
  EXPECT_THAT(Run(any, {11, 22, 33, 44, 0}), ElementsAre(1, 1, 1, 0, 0));
  EXPECT_THAT(oracle_.asked, ElementsAre(Row{10, 21, 32, 43}, Row{20, 31, 42}, Row{30, 41}));
}

TEST_F(QuestionsTest, MovesNest) {
  const Expr replies = AfterMoves(a_, [&](Expr heap) {
    return Do(Op::kLen, {AfterMoves(heap, [](Expr reply) { return reply; })});
  });
  EXPECT_THAT(Run(module_.Fold(Op::kAdd, replies), {1, 3, 9}), ElementsAre(0, 3, 9));
  EXPECT_THAT(Run(Do(Op::kLen, {Do(Op::kDistinct, {replies})}), {1, 3, 9}), ElementsAre(1, 3, 1));
}

TEST_F(QuestionsTest, ADrawHasNoLevel) {
  try {
    Run(Do(Op::kLevel, {a_}), {3, -1});
    FAIL();
  } catch (const ir::Fault& fault) {
    EXPECT_EQ(fault.kind(), ir::FaultKind::kLevelOfDraw);
    EXPECT_EQ(fault.inputs(), Row{-1});
  }
}

}  // namespace
}  // namespace pile::exec
