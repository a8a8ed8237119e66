#include "runtime/solve/sums/sums.h"

#include <gmock/gmock.h>

#include "compiler/base/failure.h"
#include "runtime/solve/planner.h"
#include "runtime/solve/winning_bindings.h"
#include "tests/support/random_rules.h"
#include "tests/support/test_game.h"

namespace pile::solve {
namespace {

using test::Position;
using test::RandomRules;
using test::TestGame;

void ExpectLikeSlowSolver(TestGame& game) {
  game.tuning().engine = "sums";
  const auto solution = Solve(game.ProblemFor({.outcomes = true, .grundy = true}));
  const std::vector<Position> starts = game.Starts();
  const std::vector<int64_t> values = test::GrundyValuesOf(*solution, starts);
  const std::vector<int64_t> outcomes = test::OutcomesOf(*solution, starts);
  for (size_t i = 0; i < starts.size(); ++i) {
    ASSERT_EQ(values[i], game.slow().GrundyOf(starts[i])) << "start " << i;
    ASSERT_EQ(outcomes[i], values[i] == 0 ? -1 : 1) << "start " << i;
  }
}

// The values of the heaps up to `largest`; `used` gets the techniques that ran.
std::vector<int64_t> Values(const std::string& moves, int largest,
                            const std::set<std::string>& disabled,
                            std::multiset<std::string>& used) {
  TestGame game("param S in 0.." + std::to_string(largest) + "\nheaps S\n" + moves);
  game.tuning().engine = "sums";
  game.tuning().disabled = disabled;
  const auto solution = Solve(game.ProblemFor({.grundy = true}));
  std::vector<int64_t> values = test::GrundyValuesOf(*solution, game.Starts());
  used.insert(game.tuning().used->begin(), game.tuning().used->end());
  return values;
}

// Compares with the plainer way that is left without `technique`.
void ExpectSameWithout(const std::string& technique, const std::string& moves, int largest,
                       std::multiset<std::string>& used) {
  std::multiset<std::string> plain;
  EXPECT_TRUE(Values(moves, largest, {}, used) ==
              Values(moves, largest, {technique, "grundy-period"}, plain))
      << moves;
  EXPECT_FALSE(plain.contains(technique));
}

TEST(Sums, FixedHeapsAgreeWithTheSlowSolver) {
  std::multiset<std::string> used;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    RandomRules random(seed);
    const std::string text =
        "param A in 0..14; param B in 0..7; param M in 1..2; heaps a = A, b = B\n" +
        random.Lines(1, 2,
                     [&] { return seed % 2 == 0 ? random.BoundedTake() : random.OtherTake(); }) +
        random.OneOf(
            {"move a -= M + @", "move b -= k for k in M..b", "moves -M; end when total == 0"});
    SCOPED_TRACE(text);
    TestGame game(text);
    if (seed % 3 == 0) game.tuning().disabled = {"grundy-table"};
    ExpectLikeSlowSolver(game);
    used.insert(game.tuning().used->begin(), game.tuning().used->end());
  }
  for (const char* technique : {"grundy-table", "grundy-walk", "take-and-break"}) {
    EXPECT_GE(used.count(technique), 10) << technique;
  }
}

TEST(Sums, BagsAgreeWithTheSlowSolver) {
  for (unsigned seed = 1; seed <= 40; ++seed) {
    RandomRules random(seed);
    const std::string text =
        "param A in 0..9; param B in 0..3; heaps A, B\n" + random.Split() + "\n" +
        random.Lines(0, 2, [&] { return seed % 2 == 0 ? random.BagMove() : random.OtherTake(); }) +
        random.OneOf({"", "move split h into p for h in heaps for p in partitions(h - @)",
                      "move split h into (i, 1, h - i - 2) for h in heaps for i in 0..h"});
    SCOPED_TRACE(text);
    TestGame game(text);
    if (seed % 3 == 0) game.tuning().disabled = {"grundy-table"};
    ExpectLikeSlowSolver(game);
    EXPECT_FALSE(game.Used("explore"));
  }
}

TEST(Sums, WalksHeapsThatGrowOrAreHuge) {
  for (const char* text : {"param A in 0..9; heaps A, 4; moves +1 if h < 12, *2 if h < 9",
                           "heaps 10 ** 9, 70; moves //7, //30",
                           "param A in 1..9; heaps A; moves +2, *2; end when total > 40",
                           "heaps 40, 24; moves -(h // (h % 2 + 1)) if 10 // (h - 7) < 99"}) {
    SCOPED_TRACE(text);
    TestGame game(text);
    ExpectLikeSlowSolver(game);
    EXPECT_TRUE(game.Used("grundy-walk"));
  }
}

TEST(Sums, LeavesCyclesAndLevelsToTheGeneralSolver) {
  TestGame game(
      "param A in 0..6; param B in 0..6; heaps A, B; moves -2 if h < 4, +1 if h == 4, -1 if h >= "
      "5");
  game.tuning().engine = "sums";
  const auto solution = Solve(game.ProblemFor({.outcomes = true}));
  for (const Position& start : game.Starts()) {
    EXPECT_EQ(test::OutcomesOf(*solution, {start})[0], game.slow().ScoreOf(start).outcome());
    EXPECT_EQ(test::ScoresOf(*solution, {start})[0], game.slow().ScoreOf(start));
  }
  EXPECT_EQ(test::OutcomesOf(*solution, {{5, 0}})[0], 0);
  EXPECT_FALSE(BidSums(game.ProblemFor({.outcomes = true, .levels = true})).solve);
}

TEST(Sums, ReportsAnErrorThatPlayReaches) {
  TestGame game("heaps 9, 2; moves -1 if 10 // (h - 7) < 99");
  const auto solution = BidSums(game.ProblemFor({.outcomes = true})).solve();
  EXPECT_THROW(test::OutcomesOf(*solution, game.Starts()), Failure);
}

TEST(Sums, TakesAndTheirPeriodsAgreeWithTheRules) {
  std::multiset<std::string> used;
  for (unsigned seed = 1; seed <= 100; ++seed) {
    RandomRules random(seed);
    ExpectSameWithout("take-and-break",
                      random.Lines(1, 3, [&] { return random.BoundedTake(); }) +
                          random.Lines(0, 1, [&] { return random.BagMove(); }),
                      2000, used);
  }
  EXPECT_EQ(used.count("take-and-break"), 100);
  EXPECT_GE(used.count("grundy-period"), 90);
}

TEST(Sums, SplitsAndTheirPeriodsAgreeWithTheRules) {
  std::multiset<std::string> used;
  for (unsigned seed = 1; seed <= 100; ++seed) {
    RandomRules random(seed);
    // One statement each, since compilers draw the operands of `+` in different orders.
    const std::string others = random.Lines(0, 1, [&] { return random.BagMove(); });
    const std::string takes = random.Lines(0, 2, [&] { return random.BoundedTake(); });
    std::string rules = random.Lines(1, 2, [&] { return random.Split(); });
    ExpectSameWithout("take-and-break", rules.append(takes).append(others), 800, used);
  }
  EXPECT_EQ(used.count("take-and-break"), 100);
  EXPECT_GE(used.count("grundy-period"), 10);
  EXPECT_GE(used.count("split-blocks"), 20);
}

TEST(Sums, RisingPeriodsAgreeWithTheRules) {
  std::multiset<std::string> used;
  for (unsigned seed = 1; seed <= 150; ++seed) {
    RandomRules random(seed);
    ExpectSameWithout("take-and-break",
                      random.AnyTake() + "\n" + random.Lines(0, 1, [&] { return random.Split(); }) +
                          random.Lines(0, 1, [&] { return random.BoundedTake(); }) +
                          random.Lines(0, 1, [&] { return random.BagMove(); }),
                      600, used);
  }
  EXPECT_GE(used.count("grundy-period"), 50);
}

TEST(Sums, BlocksAgreeWithTryingEverySplit) {
  std::multiset<std::string> used;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    RandomRules random(seed);
    const std::string code = std::to_string(random.Between(0, 7)) + ", " +
                             std::to_string(random.Between(0, 7)) + ", " +
                             std::to_string(random.Between(4, 7));
    ExpectSameWithout("split-blocks", "use octal([" + code + "])", 5000, used);
  }
  EXPECT_GE(used.count("split-blocks"), 20);
  EXPECT_GE(used.count("rare-values"), 3);
  EXPECT_GE(used.count("tried-splits"), 3);
}

// Between them: a colouring that reads the heap's parity, rare heaps beyond the planes, several
// kinds of split, a least part and a gap.
TEST(Sums, RareValuesAgreeWithTryingEverySplit) {
  const std::pair<const char*, int> games[] = {
      {"use octal([1, 2, 7])", 30000},
      {"use octal([3, 7, 6])", 20000},
      {"move split h into (i, h - i) for h in heaps for i in 1..(h - 1) // 2", 45000},
      {"moves -1; move split h into (i, h - 2 - i) for h in heaps for i in 1..(h - 4) // 2", 20000},
      {"use octal([1, 6]); move split h into (i, h - 2 - i) for h in heaps for i in 3..h - 5",
       9000},
  };
  for (const auto& [moves, largest] : games) {
    std::multiset<std::string> used;
    ExpectSameWithout("split-blocks", moves, largest, used);
    EXPECT_TRUE(used.contains("rare-values")) << moves;
  }
}

TEST(WinningBindings, FindsTheWinningTakesFromHugeHeaps) {
  const auto bindings = [](const std::string& text, int move) {
    TestGame game(text);
    return WinningBindings(game.ProblemFor({.outcomes = true}), game.Starts()[0], move);
  };
  using Rows = std::vector<std::vector<int64_t>>;
  constexpr int64_t kHuge = int64_t{1} << 60;
  EXPECT_EQ(bindings("heaps 2 ** 60 + 1, 6; use nim", 0), (Rows{{kHuge - 5}}));
  EXPECT_EQ(bindings("heaps 2 ** 60 + 1, 6; use nim", 1), Rows{});
  EXPECT_EQ(bindings("heaps 2 ** 60, 5; moves = m for m in 0..h - 2", 0), (Rows{{4}, {5}}));
  const std::string lasker =
      "heaps 2 ** 60, 3; use nim; move split h into (i, h - i) for h in heaps for i in 1..h - 1";
  EXPECT_EQ(bindings(lasker, 0), (Rows{{1, kHuge - 3}}));
  EXPECT_EQ(bindings(lasker, 1), std::nullopt);
  EXPECT_EQ(bindings("heaps 9, 6; use nim; use misere", 0), std::nullopt);
}

}  // namespace
}  // namespace pile::solve
