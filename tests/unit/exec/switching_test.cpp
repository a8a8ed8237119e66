// When the automatic executor compiles. The loops here end only once it has, however slow the
// machine is.

#include "compiler/messages/exec.h"
#include "runtime/exec/compiled/jit.h"
#include "tests/unit/exec/expressions.h"
#include "tests/unit/exec/harness.h"

namespace pile::exec {
namespace {

using ir::Op;

class SwitchingTest : public testing::Test, protected Expressions {
 protected:
  void SetUp() override {
    if (!Jit::IsBuilt()) GTEST_SKIP();
  }

  Context context_{{.threads = 2, .limits = {.seconds = 300}}};
};

TEST_F(SwitchingTest, SmallJobsAreNeverCompiled) {
  const auto kernel = context_.Compile(module_, CountUp());
  for (int i = 0; i < 100; ++i) EXPECT_EQ(ExpandRows(*kernel, {{100, 0}}, 1)[0].size(), 100);
  EXPECT_EQ(context_.compiled_routines(), 0);
}

TEST_F(SwitchingTest, SwitchInsideExpandLosesAndRepeatsNoRow) {
  int64_t seen = 0;
  int batches_since = 0;
  const auto check = [&](const Rows& rows) {
    EXPECT_EQ(rows.values.columns[0][0], seen + 1);
    seen = rows.values.columns[0][rows.values.count - 1];
    batches_since += context_.compiled_routines();
    return batches_since < 10;
  };
  // The guard keeps the batches of the two executors from lining up.
  ir::Routine routine = CountUp();
  const ir::Expr item = routine.branches[0].outputs[0];
  routine.branches[0].clauses.push_back({{}, Do(Op::kLt, {b_, item})});
  seen = 300;
  EXPECT_FALSE(
      context_.Compile(module_, routine)->Expand(Table({{INT64_MAX, 300}}).batch(), check));
}

TEST_F(SwitchingTest, ClonesShareOneCompilation) {
  const auto kernel = context_.Compile(module_, ir::Routine::Of(2, {Do(Op::kMod, {a_, b_})}));
  context_.InParallel(2, [&](int) {
    const auto clone = kernel->Clone();
    std::vector<int32_t> rests(100'000);
    int32_t* const outputs[] = {rests.data()};
    for (int calls_since = 0; calls_since < 3; calls_since += context_.compiled_routines()) {
      rests.back() = 0;
      clone->MapRun(Row{1, 7}, 0, rests.size(), outputs);
      ASSERT_EQ(rests.back(), 100'000 % 7);
    }
  });
  EXPECT_EQ(context_.compiled_routines(), 1);
}

TEST(WithoutJitTest, AskingForItFailsClearly) {
  const ir::Module module;
  Context context({.executor = Executor::kJit});
  EXPECT_EQ(FailureOf([&] { context.Compile(module, {}); }),
            Jit::IsBuilt() ? "" : msg::kJitUnavailable.name);
}

}  // namespace
}  // namespace pile::exec
