#include "runtime/solve/sums/periods.h"

#include <gmock/gmock.h>

#include "runtime/solve/sums/period_solution.h"
#include "tests/support/random_rules.h"
#include "tests/support/test_game.h"

namespace pile::solve {
namespace {

using test::Position;
using test::RandomRules;
using test::TestGame;

std::string Variant(RandomRules& random) {
  return random.OneOf(
      {"", "use misere", "use pass_once", "moves -@ if player == 1", "moves -(@ + player)",
       "state last = 0; move h -= k and last = k for h in heaps for k in 1..@ if k != last",
       "state odd = 0; each move odd = 1 - odd; end when stuck and odd == 1: last move loses",
       "state fuel = @; move h -= 6 and fuel -= 1 for h in heaps if fuel > 0",
       "state mood = 0; each move mood = (mood + total) % 3; end when mood == 2 and total % 7 == 0",
       "end when total <= @: draw", "end when total == 2 * @: next move wins",
       "end when total % 11 == @: first wins"});
}

// The slow solver's heaps reach several times as far as the table from which the period is proved.
bool ProvesWhatTheSlowSolverFinds(const std::string& text, const std::string& technique) {
  SCOPED_TRACE(text);
  TestGame game(text);
  game.tuning().engine = "periods";
  const Bid bid = BidPeriods(game.ProblemFor({.outcomes = true, .levels = true}));
  const auto solution = bid.solve ? bid.solve() : nullptr;
  if (!solution) return false;
  const std::vector<Position> starts = game.Starts();
  std::vector<Score> scores;
  std::vector<int64_t> outcomes;
  for (const Position& start : starts) {
    scores.push_back(game.slow().ScoreOf(start));
    outcomes.push_back(scores.back().outcome());
  }
  EXPECT_TRUE(test::ScoresOf(*solution, starts) == scores);
  EXPECT_TRUE(test::OutcomesOf(*solution, starts) == outcomes);
  return game.Used(technique);
}

TEST(Periods, OutcomesAndLevelsAgreeWithTheSlowSolver) {
  int proved = 0;
  for (unsigned seed = 1; seed <= 80; ++seed) {
    RandomRules random(seed);
    const std::string takes = random.Lines(1, 2, [&] {
      return random.OneOf({"moves -@", "moves -@ if h % 2 == 0", "moves -k for k in $..$ + 1"});
    });
    proved += ProvesWhatTheSlowSolverFinds("param S in 0..500; heaps S\n" + takes + Variant(random),
                                           "window");
  }
  EXPECT_GE(proved, 75);
}

TEST(Periods, CountsDownToAGoal) {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    RandomRules random(seed);
    EXPECT_TRUE(ProvesWhatTheSlowSolverFinds(
        "param S in 0..400; heaps S\n" + random.Fill("moves +@, +(@ + 1)\n") +
            random.OneOf({"", "use no_repeat\n", "moves +@ if h % 3 == 0\n"}) +
            random.OneOf({"end when total >= 390", "always total <= 400",
                          "end when total > 395: last move loses"}),
        "window-to-goal"));
  }
}

TEST(Periods, GrundyValuesWithStateAgreeWithTheSlowSolver) {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    RandomRules random(seed);
    const std::string text = "param S in 0..400; heaps S\n" + random.Fill("moves -@, -@, -6\n") +
                             random.OneOf({"use no_repeat", "use pass_once"});
    TestGame game(text);
    PeriodSolution solution(game.ProblemFor({.grundy = true}), false);
    const std::vector<Position> starts = game.Starts();
    const auto sequence =
        solution.SequenceOf(Quantity::kGrundy, {starts[0].begin() + 1, starts[0].end()});
    ASSERT_TRUE(sequence) << text;
    const std::vector<int64_t> values = test::GrundyValuesOf(solution, starts);
    for (const Position& start : starts) {
      ASSERT_EQ(values[start[0]], game.slow().GrundyOf(start)) << text;
      ASSERT_EQ(values[start[0]], sequence->At(start[0])) << text;
    }
  }
}

TEST(Periods, RefusesWhatNoWindowDecides) {
  for (const char* text :
       {"heaps 9000; moves -1, //2", "heaps 9000; use nim", "heaps 9000; moves -1, +1",
        "heaps 9000; moves -1; move pass", "heaps 9000, 1; moves -1",
        "heaps h = 9000; state most = 1; move h -= k and most = 2 * k for k in 1..most",
        "heaps 9000; moves -1; end when total % 5 == 1: unknown"}) {
    TestGame game(text);
    EXPECT_FALSE(BidPeriods(game.ProblemFor({.outcomes = true})).solve) << text;
  }
}

TEST(Periods, LimitsTheWindow) {
  const auto bids = [](const std::string& most) {
    TestGame game("heaps 10 ** 18; use take(1.." + most + ")");
    return BidPeriods(game.ProblemFor({.levels = true})).solve != nullptr;
  };
  EXPECT_TRUE(bids("11585"));
  EXPECT_FALSE(bids("11586"));
}

TEST(Sequence, ShortensToTheLeastPeriodAndPreperiod) {
  Sequence rising{{7, 1, 5, 2, 8, 3, 11, 4}, {6, 2, 6, 2}};
  rising.Shorten();
  EXPECT_THAT(rising.values, testing::ElementsAre(7, 1, 5));
  EXPECT_THAT(rising.steps, testing::ElementsAre(1, 3));
}

TEST(FindRepeat, AgreesWithTryingEveryLength) {
  RandomRules random(1);
  for (int round = 0; round < 3000; ++round) {
    const int period = random.Between(1, 7);
    std::vector<int> items;
    for (int i = random.Between(2, 40); i > 0; --i) {
      const bool fresh = std::ssize(items) < period || random.Between(0, 15) == 0;
      items.push_back(fresh ? random.Between(0, 1) : items.end()[-period]);
    }
    const int64_t size = std::ssize(items);
    std::optional<int64_t> least;
    for (int64_t length = size / 2; length >= 1; --length) {
      const auto half = items.end() - size / 2;
      if (std::equal(half, items.end(), half - length)) least = length;
    }
    const auto found = FindRepeat(size, [&](int64_t a, int64_t b) { return items[a] == items[b]; });
    ASSERT_EQ(found ? std::optional(found->length) : std::nullopt, least);
  }
}

}  // namespace
}  // namespace pile::solve
