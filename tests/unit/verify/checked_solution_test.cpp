#include "runtime/verify/checked_solution.h"

#include <gtest/gtest.h>

#include <map>

#include "compiler/messages/exec.h"
#include "compiler/messages/verify.h"
#include "runtime/solve/explore/explorer.h"
#include "runtime/solve/planner.h"
#include "tests/support/failures.h"
#include "tests/support/small_games.h"
#include "tests/support/test_game.h"

namespace pile::verify {
namespace {

using solve::Score;
using test::Position;
using test::SmallGame;
using test::TestGame;

constexpr uint32_t kGames = 60;

// The slow solver's values, but for those planted.
class Planted : public solve::Solution {
 public:
  explicit Planted(TestGame& game) : slow_(game.slow()) {}

  void Scores(exec::Batch positions, Score* answers) override {
    Fill(positions, scores, answers, [&](const Position& each) { return slow_.ScoreOf(each); });
  }
  void GrundyValues(exec::Batch positions, int64_t* answers) override {
    Fill(positions, grundy, answers, [&](const Position& each) { return *slow_.GrundyOf(each); });
  }

  std::map<Position, Score> scores;
  std::map<Position, int64_t> grundy;

 private:
  template <typename Value, typename Truth>
  void Fill(exec::Batch positions, const std::map<Position, Value>& planted, Value* answers,
            Truth truth) {
    for (size_t row = 0; row < positions.count; ++row) {
      Position position;
      for (const int64_t* const column : positions.columns) position.push_back(column[row]);
      answers[row] = planted.contains(position) ? planted.at(position) : truth(position);
    }
  }

  test::SlowSolver& slow_;
};

CheckedSolution Checking(TestGame& game, solve::Solution& solution) {
  return {game.module(), game.game(), game.context(), solution};
}

template <typename Ask>
void ExpectRefuted(TestGame& game, solve::Solution& solution, Ask ask) {
  CheckedSolution checked = Checking(game, solution);
  // A second try must not pass on the strength of the first.
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_EQ(&test::FailureOf([&] { ask(checked); }).cause(), &msg::kSelfCheckFailed);
  }
}

TEST(CheckedSolution, PassesOnRightAnswers) {
  for (uint32_t seed = 0; seed < kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed));
    TestGame game(SmallGame(seed));
    Planted right(game);
    CheckedSolution checked = Checking(game, right);
    const std::vector<Position> starts = game.Starts();
    const int64_t depth = seed % 40;
    EXPECT_EQ(test::DecidedWithin(checked, depth, starts),
              test::DecidedWithin(right, depth, starts));
    EXPECT_EQ(test::OutcomesOf(checked, starts), test::OutcomesOf(right, starts));
    EXPECT_EQ(test::ScoresOf(checked, starts), test::ScoresOf(right, starts));
    EXPECT_GE(checked.checked(), std::set(starts.begin(), starts.end()).size());
  }
}

TEST(CheckedSolution, RefutesEveryWrongScore) {
  for (uint32_t seed = 0; seed < kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed));
    TestGame game(SmallGame(seed));
    const std::vector<Position> starts = game.Starts();
    const Position& start = starts[seed % starts.size()];
    const Score right = game.slow().ScoreOf(start);
    const int64_t depth = right.drawn() ? 20 : right.depth();
    std::set<Score> lies{Score()};
    for (int64_t near = std::max<int64_t>(depth - 2, 0); near <= depth + 2; ++near) {
      lies.insert(Score::AtDepth(near));
    }
    lies.erase(right);
    for (const Score lie : lies) {
      Planted wrong(game);
      wrong.scores[start] = lie;
      ExpectRefuted(game, wrong, [&](auto& checked) { test::ScoresOf(checked, {start}); });
      if (lie.outcome() == right.outcome()) continue;
      ExpectRefuted(game, wrong, [&](auto& checked) { test::OutcomesOf(checked, {start}); });
      const int64_t asked = std::max(lie, right) > Score() ? 1000 : 1001;
      ExpectRefuted(game, wrong,
                    [&](auto& checked) { test::DecidedWithin(checked, asked, {start}); });
    }
  }
}

TEST(CheckedSolution, RefutesALieThatIsConsistentUntilTheEnd) {
  TestGame game("heaps 50; moves -1");
  Planted wrong(game);
  for (int64_t heap = 0; heap <= 50; ++heap) wrong.scores[{heap}] = Score::AtDepth(heap);
  ExpectRefuted(game, wrong, [](auto& checked) { test::OutcomesOf(checked, {{50}}); });
}

TEST(CheckedSolution, RefutesValuesThatOnlySupportEachOther) {
  TestGame game("heaps 0; moves = 1 - h");
  Planted wrong(game);
  wrong.scores = {{{0}, Score::Won(40)}, {{1}, Score::Lost(39)}};
  wrong.grundy = {{{0}, 1}, {{1}, 0}};
  ExpectRefuted(game, wrong, [](auto& checked) { test::OutcomesOf(checked, {{0}}); });
  ExpectRefuted(game, wrong, [](auto& checked) { test::GrundyValuesOf(checked, {{0}}); });
}

// Knows every outcome, but has no room to work out a level.
class OnlyOutcomes : public Planted {
 public:
  OnlyOutcomes(TestGame& game, exec::Budget& budget) : Planted(game), budget_(budget) {}

  void Scores(exec::Batch /*positions*/, Score* /*answers*/) override {
    budget_.Reserve(SIZE_MAX / 2);
  }
  void Outcomes(exec::Batch positions, int64_t* outcomes) override {
    std::vector<Score> known(positions.count);
    Planted::Scores(positions, known.data());
    std::ranges::transform(known, outcomes, &Score::outcome);
  }
  void DecidedWithin(int64_t depth, exec::Batch positions, int64_t* decided) override {
    if (positions.columns[0][0] != 7) return Solution::DecidedWithin(depth, positions, decided);
    decided[0] = 1;
  }

 private:
  exec::Budget& budget_;
};

TEST(CheckedSolution, NamesTheObstacleWhereItCannotCheckARightAnswer) {
  TestGame game("heaps 7; moves -1, -2");
  OnlyOutcomes solution(game, game.context().budget());
  CheckedSolution checked = Checking(game, solution);
  EXPECT_EQ(&test::FailureOf([&] { test::OutcomesOf(checked, {{6}}); }).cause(), &msg::kOverMemory);
  EXPECT_EQ(&test::FailureOf([&] { test::DecidedWithin(checked, 6, {{7}}); }).cause(),
            &msg::kOverMemory);
}

TEST(CheckedSolution, ChecksGrundyValues) {
  for (uint32_t seed = 0; seed < kGames; ++seed) {
    SCOPED_TRACE(SmallGame(seed, {.impartial = true}));
    TestGame game(SmallGame(seed, {.impartial = true}));
    Planted planted(game);
    const std::vector<Position> starts = game.Starts();
    CheckedSolution checked = Checking(game, planted);
    EXPECT_EQ(test::GrundyValuesOf(checked, starts), test::GrundyValuesOf(planted, starts));

    const Position& start = starts[seed % starts.size()];
    const std::vector<Position>& options = game.slow().OptionsOf(start);
    const Position& spoilt = options.empty() ? start : options.back();
    planted.grundy[spoilt] = *game.slow().GrundyOf(spoilt) + 1;
    ExpectRefuted(game, planted, [&](auto& again) { test::GrundyValuesOf(again, {start}); });
  }
}

TEST(CheckedSolution, ChecksALargeBagHeapByHeap) {
  TestGame game("heaps 300, 41; use kayles");
  const auto solution = solve::Solve(game.ProblemFor({.outcomes = true, .grundy = true}));
  CheckedSolution checked = Checking(game, *solution);
  EXPECT_EQ(test::GrundyValuesOf(checked, game.Starts())[0], 4 ^ 4);
  EXPECT_EQ(test::OutcomesOf(checked, game.Starts())[0], -1);
  EXPECT_EQ(checked.checked(), 301U);

  Planted wrong(game);
  wrong.grundy[game.Starts()[0]] = 1;
  wrong.scores[game.Starts()[0]] = Score::Won(1);
  ExpectRefuted(game, wrong, [&](auto& again) { test::GrundyValuesOf(again, game.Starts()); });
  ExpectRefuted(game, wrong, [&](auto& again) { test::OutcomesOf(again, game.Starts()); });
}

TEST(CheckedSolution, ChecksOtherBagsMoveByMove) {
  for (const char* rule : {"use misere", "move h += 1 for h in heaps if h == 1",
                           "move h -= 5 for h in heaps if len(heaps) == 2"}) {
    TestGame game(std::string("heaps 22, 1; move split h into (h - 9, 7) for h in heaps\n") + rule);
    Planted right(game);
    CheckedSolution checked = Checking(game, right);
    EXPECT_EQ(test::OutcomesOf(checked, game.Starts()), test::OutcomesOf(right, game.Starts()));
  }
}

TEST(CheckedSolution, ChecksEachPositionOfALongGameOnce) {
  TestGame game("heaps 20000; moves -1, -2");
  solve::explore::Explorer explorer(game.ProblemFor({.levels = true}));
  CheckedSolution checked = Checking(game, explorer);
  EXPECT_EQ(test::ScoresOf(checked, {{20000}})[0], Score::Won(6667));
  EXPECT_LE(checked.checked(), 20001U);
}

TEST(CheckedSolution, NeedsOnlyWhatTheAnswerRestsOn) {
  TestGame endless("heaps 1; moves +k for k in 1..10 ** 15; end when total == 500");
  solve::explore::Explorer first(endless.ProblemFor({.levels = true}));
  CheckedSolution checked = Checking(endless, first);
  EXPECT_EQ(test::OutcomesOf(checked, {{1}, {2}}), (std::vector<int64_t>{1, 1}));
  EXPECT_EQ(checked.checked(), 3U);

  TestGame fenced("heaps h = 5; moves -1; move h = 9 if h == 5; end when h == 9: unknown");
  solve::explore::Explorer second(fenced.ProblemFor({.outcomes = true}));
  CheckedSolution won_at_some_level = Checking(fenced, second);
  EXPECT_EQ(test::OutcomesOf(won_at_some_level, {{5}})[0], 1);
}

}  // namespace
}  // namespace pile::verify
