#include "runtime/solve/planner.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "compiler/base/failure.h"
#include "compiler/messages/exec.h"
#include "compiler/messages/solve.h"
#include "runtime/query/demand.h"
#include "runtime/solve/trial.h"
#include "tests/support/failures.h"
#include "tests/support/run_pilec.h"
#include "tests/support/test_game.h"

namespace pile::test {
namespace {

using ::testing::ElementsAre;

constexpr const char* kTwoHeaps =
    "param A in 1..4000; param B in 1..4000; heaps A, B; moves +1, *2; end when total >= 4000\n";

std::string Chosen(const std::string& text, const std::string& question) {
  TestGame game(text, question);
  return solve::Plan(game.ProblemFor(query::DemandOf(game.module(), game.task())))[0].engine;
}

TEST(Planner, ChoosesByTheGameAndTheQuestion) {
  EXPECT_EQ(Chosen(kTwoHeaps, "count() where lost"), "sweep");
  EXPECT_EQ(Chosen(kTwoHeaps, "S from (7, S) for S in 1..3000 where W2"), "explore");
  EXPECT_EQ(Chosen("param A in 0..900; param B in 0..900; heaps A, B; moves +3, -5; always "
                   "max(heaps) <= 900\n"
                   "end when total == 77",
                   "count() where drawn"),
            "propagate");
  const std::string pair = "param A in 0..900; param B in 0..900; heaps a = A, b = B; moves -1\n";
  EXPECT_EQ(Chosen(pair + "move a -= 3 and b += 2", "count() where lost"), "sweep");
  EXPECT_EQ(Chosen(pair + "move a -= 3 and b -= 2", "sum(grundy)"), "sweep");
  EXPECT_EQ(Chosen(pair + "move a -= 3 and b -= 2", "sum(grundy + level)"), "census");
  EXPECT_EQ(Chosen(pair + "move a -= 3 and b += 2; move b -= 2 and a += 1", "sum(won)"), "sweep");
  EXPECT_EQ(Chosen(pair + "move a = xor(a, b) % 901", "count() where drawn"), "census");
}

TEST(Planner, RefusesATableOverTheMemoryLimitWithItsSize) {
  const auto run = [](const char* memory) {
    return RunPilec({"run", "-", "-q", "--ask", "sum(level) where lost", "--memory", memory},
                    kTwoHeaps);
  };
  const Ran refused = run("1M");
  EXPECT_EQ(refused.status, 3);
  EXPECT_TRUE(Says(refused.err, msg::kOverMemory)) << refused.err;
  EXPECT_EQ(run("30M").status, 0);
}

TEST(Planner, StopsAnalysingWhenInterrupted) {
  std::atomic<bool> interrupted = false;
  std::string text = kTwoHeaps;
  for (int i = 2; i < 40; ++i) text += "moves +" + std::to_string(i) + "\n";
  TestGame game(text, "count() from (1, 1) where lost",
                {.threads = 1, .limits = {.interrupted = &interrupted}});
  // This engine refuses the game without running its rules.
  game.tuning().engine = "sums";
  const solve::Problem problem = game.ProblemFor({.outcomes = true});
  interrupted = true;
  EXPECT_EQ(&FailureOf([&] { solve::Plan(problem); }).cause(), &msg::kRunInterrupted);
  interrupted = false;
  EXPECT_FALSE(solve::Plan(problem).front().bid.solve);
}

TEST(Planner, CountsBagsAgainstTheMemoryLimit) {
  const Ran ran = RunPilec({"run", "-", "--memory", "8M", "--ask", "winner"},
                           "heaps 10 ** 6; use misere\nmove split h into [h - 5000 if i == 0 else "
                           "1 for i in 0..5000]\n for h in heaps if h > 5000");
  EXPECT_EQ(ran.status, 3);
  EXPECT_TRUE(Says(ran.err, msg::kOverMemory)) << ran.err;
}

TEST(Planner, NamesASolverThatIsUnknownOrUnfit) {
  const std::string kayles = "heaps 9; use octal([7, 7])";
  const Ran unknown = RunPilec({"run", "-", "--solver", "magic"}, kayles);
  EXPECT_EQ(unknown.status, 2);
  EXPECT_TRUE(Says(unknown.err, msg::kNoSuchSolver));
  const Ran unfit = RunPilec({"run", "-", "--solver", "sweep"}, kayles);
  EXPECT_EQ(unfit.status, 3);
  EXPECT_TRUE(Says(unfit.err, msg::kEngineRefuses));
}

TEST(Planner, TriesASearchBeforeAHugeTable) {
  TestGame game(
      "heaps 100003, 7777; move a -= k * b for a in heaps for b in heaps for k in 1..a // b\n"
      "end when min(heaps) == 0");
  EXPECT_THAT(OutcomesOf(*solve::Solve(game.ProblemFor({.outcomes = true})), game.Starts()),
              ElementsAre(1));
  EXPECT_TRUE(game.Used("trial"));
  EXPECT_FALSE(game.Used("sweep"));
}

TEST(Planner, TriesASearchFromManyStartsBeforeATableThatCannotFit) {
  const Ran ran = RunPilec({"run", "-", "-q", "--ask", "count() where lost", "--memory", "1G"},
                           "param S in 0..9999; heaps a = S, b = 0, c = 0\n"
                           "move a -= 4000 and b += 4000; move b -= 4000 and c += 4000");
  EXPECT_EQ(ran.out, "10000\n") << ran.err;
}

TEST(Planner, TriesASearchBeforeACensusForFewStarts) {
  TestGame game("heaps a = 200, b = 100; moves -1; move a = xor(a, b) % 201; end when total == 9");
  const solve::Problem problem = game.ProblemFor({.levels = true});
  ASSERT_EQ(solve::Plan(problem).front().engine, "census");
  EXPECT_THAT(ScoresOf(*solve::Solve(problem), game.Starts()),
              ElementsAre(game.slow().ScoreOf({200, 100})));
  EXPECT_TRUE(game.Used("retrograde"));
}

TEST(Planner, TurnsToATableWhenIndependentHeapsCycle) {
  TestGame game(
      "param A in 0..120; param B in 0..120; heaps A, B; moves -5\n"
      "moves +3 if 7 <= h <= 110");
  const solve::Problem problem = game.ProblemFor({.outcomes = true});
  ASSERT_EQ(solve::Plan(problem).front().engine, "sums");
  const std::vector<Position> starts = {{5, 0}, {7, 0}, {8, 14}};
  const std::vector<int64_t> outcomes = OutcomesOf(*solve::Solve(problem), starts);
  for (size_t i = 0; i < starts.size(); ++i) {
    EXPECT_EQ(outcomes[i], game.slow().ScoreOf(starts[i]).outcome());
  }
  EXPECT_TRUE(game.Used("propagate"));
}

TEST(Trial, HandsOverWhenItsTimeIsUp) {
  TestGame game("heaps 300_000; moves -1, -2");
  const solve::Problem problem = game.ProblemFor({.outcomes = true});
  const auto by = [&](const char* engine) {
    game.tuning().engine = engine;
    return solve::Solve(problem);
  };
  const auto trial =
      solve::TryFirst(game.context().budget(), by("explore"), 0, [&] { return by("sweep"); });
  EXPECT_THAT(OutcomesOf(*trial, game.Starts()), ElementsAre(-1));
  EXPECT_TRUE(game.Used("sweep"));
}

}  // namespace
}  // namespace pile::test
