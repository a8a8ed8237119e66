// Every path of Explore against the slow solver, on seeded random games.

#include <gtest/gtest.h>

#include <random>

#include "compiler/messages/explore.h"
#include "runtime/solve/explore/explorer.h"
#include "runtime/solve/explore/proof_search.h"
#include "runtime/solve/explore/retrograde.h"
#include "tests/support/small_games.h"
#include "tests/support/test_game.h"

namespace pile::solve::explore {
namespace {

using test::Position;
using test::SmallGame;
using test::TestGame;

constexpr uint32_t kGames = 120;

// Asks a few questions of each kind in a random order, so that each starts from what others left.
void ExpectAgreement(TestGame& game, uint32_t seed) {
  Explorer explorer(game.ProblemFor({.levels = true}));
  std::vector<Position> starts = game.Starts();
  std::mt19937 random(seed);
  for (int question = 0; question < 8; ++question) {
    std::ranges::shuffle(starts, random);
    const size_t count = question % 2 == 0 ? 1 : 1 + random() % starts.size();
    const std::vector<Position> asked(starts.begin(), starts.begin() + static_cast<int>(count));
    const int64_t depth = question < 4 ? random() % 8 : random() % 300;
    const uint32_t kind = question < 2 ? 0 : random() % 3;
    if (kind == 2) {
      const std::vector<Score> scores = test::ScoresOf(explorer, asked);
      for (size_t i = 0; i < count; ++i) ASSERT_EQ(scores[i], game.slow().ScoreOf(asked[i]));
      continue;
    }
    const std::vector<int64_t> answers =
        kind == 0 ? test::DecidedWithin(explorer, depth, asked) : test::OutcomesOf(explorer, asked);
    for (size_t i = 0; i < count; ++i) {
      const Score score = game.slow().ScoreOf(asked[i]);
      const bool within = score.outcome() == (depth % 2 == 0 ? 1 : -1) && score.depth() <= depth;
      ASSERT_EQ(answers[i], kind == 0 ? within : score.outcome()) << "depth " << depth;
    }
  }
}

class WithoutTechnique : public testing::TestWithParam<std::string> {};

TEST_P(WithoutTechnique, AgreesWithTheSlowSolver) {
  std::map<std::string, int> uses{
      {"proof-search", 0}, {"retrograde", 0}, {"symmetry", 0}, {"won-in-one", 0}};
  const auto first = static_cast<uint32_t>(1000 * GetParam().size());
  for (uint32_t seed = first; seed < first + kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed));
    TestGame game(SmallGame(seed));
    game.tuning().disabled = {GetParam()};
    ASSERT_NO_FATAL_FAILURE(ExpectAgreement(game, seed));
    for (auto& [technique, count] : uses) count += game.Used(technique) ? 1 : 0;
  }
  for (const auto& [technique, count] : uses)
    EXPECT_EQ(count > 0, technique != GetParam()) << technique;
}

INSTANTIATE_TEST_SUITE_P(Explore, WithoutTechnique,
                         testing::Values("", "proof-search", "symmetry", "won-in-one"));

void ExpectHolds(Bounds bounds, Score score) {
  EXPECT_LE(ToScore(bounds.low), score);
  EXPECT_GE(ToScore(bounds.high), score);
}

// Small games are over in the first round, so the two methods are also run alone and cut short.
TEST(Explore, BoundsHoldWheneverWorkIsCutShort) {
  int searched = 0;
  for (uint32_t seed = 0; seed < kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed));
    TestGame game(SmallGame(seed));
    const Problem problem = game.ProblemFor({.levels = true});
    const std::vector<Position> starts = game.Starts();
    Graph graph(problem, {});
    const std::vector<NodeId> roots = graph.Add(test::ToColumns(starts).batch());
    for (size_t step = 0; step < 6; ++step) {
      const std::span<const NodeId> root(&roots[(seed + 7 * step) % roots.size()], 1);
      const Effort until = graph.effort() + (200U << step);
      if (step % 2 == 0) {
        const Region region(graph, root, {until, until}, [&](NodeId id, auto add) {
          std::ranges::for_each(graph.OptionsOf(graph[id]), add);
        });
        Retrograde(graph, region);
      } else if (ProofSearch(graph, {}).Run(root, {until, 1 << 16}) ==
                 ProofSearch::Result::kAnswered) {
        EXPECT_TRUE(graph[root.front()].bounds.exact());
        ++searched;
      }
      for (size_t i = 0; i < roots.size(); ++i) {
        ExpectHolds(graph[roots[i]].bounds, game.slow().ScoreOf(starts[i]));
      }
    }
  }
  EXPECT_GT(searched, kGames);
}

// Whether `ask` gives an answer; anything but a fence in its way fails the test.
template <typename Ask>
bool IsDecided(Ask ask) {
  try {
    ask();
    return true;
  } catch (const Failure& failure) {
    EXPECT_EQ(&failure.cause(), &msg::kBeyondFence);
    EXPECT_EQ(failure.status(), ExitStatus::kUndecided);
    return false;
  }
}

TEST(Explore, DecidesExactlyWhatNoFenceCanChange) {
  int only_outcomes = 0;
  for (uint32_t seed = 0; seed < kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed, {.fenced = true}));
    TestGame game(SmallGame(seed, {.fenced = true}));
    Explorer explorer(game.ProblemFor({.levels = true}));
    const std::vector<Position> starts = game.Starts();
    for (size_t i = seed % 5; i < starts.size(); i += 5) {
      const test::SlowSolver::Bounds bounds = game.slow().BoundsOf(starts[i]);
      const auto depth = static_cast<int64_t>(i % 9);
      const auto within = [&](Score score) {
        return depth % 2 == 0 ? score >= Score::AtDepth(depth) : score <= Score::AtDepth(depth);
      };
      const bool has_depth = IsDecided([&] {
        EXPECT_EQ(test::DecidedWithin(explorer, depth, {starts[i]})[0], within(bounds.low));
      });
      const bool has_outcome = IsDecided(
          [&] { EXPECT_EQ(test::OutcomesOf(explorer, {starts[i]})[0], bounds.low.outcome()); });
      const bool has_score =
          IsDecided([&] { EXPECT_EQ(test::ScoresOf(explorer, {starts[i]})[0], bounds.low); });
      ASSERT_EQ(has_depth, within(bounds.low) == within(bounds.high));
      ASSERT_EQ(has_outcome, bounds.low.outcome() == bounds.high.outcome());
      ASSERT_EQ(has_score, bounds.low == bounds.high);
      only_outcomes += has_outcome && !has_score ? 1 : 0;
    }
  }
  EXPECT_GT(only_outcomes, 0);
}

TEST(Explore, GrundyValuesAgreeWithTheSlowSolver) {
  for (uint32_t seed = 0; seed < kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed, {.impartial = true}));
    TestGame game(SmallGame(seed, {.impartial = true}));
    Explorer explorer(game.ProblemFor({.grundy = true}));
    const std::vector<Position> starts = game.Starts();
    const Position& middle = starts[starts.size() / 2];
    ASSERT_EQ(test::GrundyValuesOf(explorer, {middle})[0], game.slow().GrundyOf(middle));
    const std::vector<int64_t> values = test::GrundyValuesOf(explorer, starts);
    for (size_t i = 0; i < starts.size(); ++i)
      ASSERT_EQ(values[i], game.slow().GrundyOf(starts[i]));
  }
}

// Too large for the slow solver, so the search is held against the retrograde analysis.
TEST(Explore, SearchesABushyGameForItsLevel) {
  const auto solve = [](const std::string& text, bool search) {
    TestGame game(text);
    if (!search) game.tuning().disabled = {"proof-search"};
    Explorer explorer(game.ProblemFor({.levels = true}));
    const std::vector<Score> scores = test::ScoresOf(explorer, game.Starts());
    EXPECT_EQ(game.Used("proof-search"), search);
    return scores;
  };
  for (const std::string verdict : {"last move wins", "last move loses", "next move wins"}) {
    const std::string text =
        "param B in 2..4; heaps a = 1, b = B; move a += 2 * b; move b += 3 * a\n"
        "moves *3; end when total >= 1500: " +
        verdict;
    EXPECT_EQ(solve(text, true), solve(text, false)) << verdict;
  }
}

TEST(Explore, StoresTheSamePositionsOnAnyNumberOfThreads) {
  const auto solve = [](int threads) {
    TestGame game("heaps a = 0, b = 0; moves +1, +5; move a += b; end when total >= 300", "",
                  {.threads = threads});
    const Problem problem = game.ProblemFor({.levels = true});
    std::vector<Position> starts;
    for (int64_t i = 0; i < 5000; ++i) starts.push_back({i % 100, i / 50});
    ScoreSolver solver(problem, {}, {});
    std::vector<Bounds> bounds;
    EXPECT_FALSE(solver.Answer({}, test::ToColumns(starts).batch(), bounds));
    EXPECT_EQ(game.Used("threads"), game.context().threads() > 1);
    std::vector<int64_t> result{static_cast<int64_t>(solver.size())};
    for (const Bounds each : bounds) result.push_back(each.low);
    return result;
  };
  EXPECT_EQ(solve(1), solve(3));
}

}  // namespace
}  // namespace pile::solve::explore
