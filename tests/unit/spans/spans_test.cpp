#include "runtime/solve/spans/spans.h"

#include <gmock/gmock.h>

#include "runtime/query/session.h"
#include "runtime/solve/planner.h"
#include "tests/support/random_rules.h"
#include "tests/support/test_game.h"

namespace pile::solve {
namespace {

using test::Position;
using test::RandomRules;
using test::TestGame;

constexpr unsigned kGames = 60;

std::string ShrinkingMove(RandomRules& random) {
  return random.OneOf(
      {"moves -k for k in @..h // (@ + 1)", "moves -k for k in 1..isqrt(h)",
       "moves -k for k in 0..h if (@ + 1) * k <= h", "moves -k for k in 1..h if k * k <= @ * h",
       "moves = m for m in h // (@ + 2)..h // 2", "moves = m for m in h // 3..h",
       "moves -k for k in 1..h % (@ + 17)", "moves -k for k in @..h // 4 if h % 3 == 1",
       "moves -k for k in 1..min(h // 2, 20 + @)", "moves = h - 2 - k for k in 0..h // 5"});
}

std::string GrowingMove(RandomRules& random) {
  return random.OneOf({"moves +k for k in @..h // @", "moves +k for k in 1..h - 1 if h % 2 == 1",
                       "moves = m for m in 2 * h..3 * h + @", "moves +k for k in 1..isqrt(h) + @"});
}

std::string ShrinkingGame(RandomRules& random) {
  std::string rules = ShrinkingMove(random) + "\n";
  rules += random.Lines(0, 2, [&] {
    return random.Between(0, 1) == 0 ? ShrinkingMove(random)
                                     : random.OneOf({"moves -@ if h % 2 == 0", "moves //(@ + 1)"});
  });
  return rules;
}

std::string RandomGame(unsigned seed) {
  RandomRules random(seed);
  std::string text = "param S in 1..200; heaps S\n";
  if (seed % 2 == 0) {
    text += ShrinkingGame(random);
    text += random.OneOf({"", "end when total <= @", "end when total % 31 == @: draw"});
  } else {
    text += random.Lines(1, 3, [&] { return GrowingMove(random); });
    text += random.OneOf({"end when total >= 200", "always total <= 200",
                          "end when total > 260: next move wins; end when total >= 200"});
  }
  return text + random.OneOf({"", "", "\nuse misere", "\nend when stuck and total % 2 == 1: draw"});
}

void ExpectSlowScores(TestGame& game) {
  const std::vector<Position> starts = game.Starts();
  const Problem for_outcomes = game.ProblemFor({.outcomes = true});
  const Problem for_levels = game.ProblemFor({.levels = true});
  const std::vector<int64_t> outcomes = test::OutcomesOf(*Solve(for_outcomes), starts);
  const std::vector<Score> scores = test::ScoresOf(*Solve(for_levels), starts);
  for (size_t i = 0; i < starts.size(); ++i) {
    ASSERT_EQ(scores[i], game.slow().ScoreOf(starts[i])) << starts[i][0];
    ASSERT_EQ(outcomes[i], scores[i].outcome()) << starts[i][0];
  }
}

TEST(Spans, AgreeWithTheSlowSolver) {
  for (unsigned seed = 1; seed <= kGames && !HasFailure(); ++seed) {
    SCOPED_TRACE(RandomGame(seed));
    TestGame game(RandomGame(seed));
    game.tuning().engine = "spans";
    ExpectSlowScores(game);
    EXPECT_FALSE(game.Used("retrograde"));
  }
}

TEST(Spans, GiveTheSlowSolversGrundyValues) {
  unsigned by_spans = 0;
  for (unsigned seed = 1; seed <= kGames && !HasFailure(); ++seed) {
    RandomRules random(seed);
    std::string text = "param S in 0..200; heaps S\n" + ShrinkingGame(random);
    if (seed % 3 == 0) text += "move remove h for h in heaps if h % 7 == 3";
    SCOPED_TRACE(text);
    TestGame game(text);
    game.tuning().engine = "sums";
    const std::vector<Position> starts = game.Starts();
    const auto values = test::GrundyValuesOf(*Solve(game.ProblemFor({.grundy = true})), starts);
    for (size_t i = 0; i < starts.size(); ++i)
      ASSERT_EQ(values[i], game.slow().GrundyOf(starts[i]));
    by_spans += game.Used("grundy-spans") ? 1 : 0;
  }
  EXPECT_GT(by_spans, kGames * 3 / 4);
}

TEST(Spans, CrossBatches) {
  TestGame game("param S in 0..2500; heaps S; moves -k for k in 1..isqrt(h), //3");
  game.tuning().engine = "spans";
  ExpectSlowScores(game);
}

TEST(Spans, RefuseWhatHasGapsOrNoOrder) {
  const auto takes = [](const std::string& rules) {
    TestGame game("param S in 1..300; heaps S; always total <= 300\n" + rules);
    const Bid bid = BidSpans(game.ProblemFor({.outcomes = true}));
    return bid.solve && bid.solve() != nullptr;
  };
  EXPECT_TRUE(takes("moves -k for k in 1..h // 2"));
  for (const char* rules :
       {"moves -(2 * k) for k in 1..h // 2", "moves -k for k in 1..h // 2 if k % 3 != 0",
        "moves -k for k in 1..h // 2 if k != 5", "moves -k for k in 1..h // 2\nmoves +1 if h == 77",
        "moves -k for k in -1..h // 2", "moves -k for k in 1..h // 2\nuse pass_once",
        "moves -k for k in 1..h // 2 + player", "moves -k for k in 1..900 // (h - 50)"}) {
    EXPECT_FALSE(takes(rules)) << rules;
  }
}

// From 2^19 the lost heaps are 2^18 - 1, 2^17 - 1, and so on down to 1.
TEST(Spans, AloneAnswerForALongHeap) {
  TestGame game("param S in 1..2 ** 19; heaps S; moves +k for k in 1..h; end when total >= 2 ** 19",
                "count(), max(S) where lost");
  query::Session session(game.module(), game.context(), game.tuning());
  EXPECT_EQ(query::Spell(session.Ask(game.task()).Row()), "18 262143");
  EXPECT_THAT(*game.tuning().used, testing::ElementsAre("enumeration", "spans"));
}

}  // namespace
}  // namespace pile::solve
