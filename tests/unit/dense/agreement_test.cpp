#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "compiler/base/failure.h"
#include "compiler/messages/solve.h"
#include "runtime/query/demand.h"
#include "runtime/query/session.h"
#include "runtime/solve/dense/table_solution.h"
#include "runtime/solve/planner.h"
#include "tests/support/test_game.h"
#include "tests/unit/dense/random_game.h"

namespace pile::test {
namespace {

using ::testing::IsSupersetOf;

// PILE_DENSE_GAMES asks for a longer run.
uint64_t GameCount(uint64_t usual) {
  const char* wanted = std::getenv("PILE_DENSE_GAMES");
  return wanted == nullptr ? usual : std::strtoull(wanted, nullptr, 10);
}

// Each seed tries another mix of the switches that must not change an answer.
std::set<std::string> SwitchedOff(uint64_t seed) {
  const char* const others[] = {"skip-w1",     "ranking",  "rays",          "residues",
                                "move-shapes", "bit-rows", "symmetric-rows"};
  std::set<std::string> off;
  if (seed % 2 == 1) off.insert("long-tiles");
  if (seed % 5 == 3) off.insert("patient-threads");
  if (seed % 3 == 2) off.insert(others[seed / 3 % std::size(others)]);
  return off;
}

exec::Context::Options OptionsFor(uint64_t seed) {
  return {.executor = seed % 37 == 0 ? exec::Executor::kAuto : exec::Executor::kInterpreter,
          .threads = 1 + static_cast<int>(seed / 2 % 3)};
}

// Null if the engine does not take the game.
std::unique_ptr<solve::Solution> TrySolve(const solve::Problem& problem) {
  try {
    return solve::Solve(problem);
  } catch (const Failure& failure) {
    if (&failure.cause() != &msg::kEngineRefuses) throw;
    return nullptr;
  }
}

// Returns whether the engine took the game.
bool ExpectSlowAnswers(TestGame& game, bool levels) {
  const std::vector<Position> starts = game.Starts();
  const auto solution = TrySolve(game.ProblemFor({.outcomes = true, .levels = levels}));
  if (!solution) return false;
  const std::vector<int64_t> outcomes = OutcomesOf(*solution, starts);
  const auto scores = levels ? ScoresOf(*solution, starts) : std::vector<solve::Score>();
  for (size_t i = 0; i < starts.size() && !::testing::Test::HasFailure(); ++i) {
    const solve::Score slow = game.slow().ScoreOf(starts[i]);
    EXPECT_EQ(outcomes[i], slow.outcome()) << ::testing::PrintToString(starts[i]);
    EXPECT_EQ(levels ? scores[i] : slow, slow) << ::testing::PrintToString(starts[i]);
  }
  return true;
}

std::set<std::string> CheckRandomGames(const std::string& engine, uint64_t games) {
  const bool cyclic = engine != "sweep";
  std::set<std::string> used;
  uint64_t taken = 0;
  for (uint64_t seed = 0; seed < games && !::testing::Test::HasFailure(); ++seed) {
    const std::string text = RandomDenseGame(seed, cyclic);
    SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + text);
    TestGame game(text, "", OptionsFor(seed));
    game.tuning() = {engine, SwitchedOff(seed), &used};
    taken += ExpectSlowAnswers(game, false) && ExpectSlowAnswers(game, true);
  }
  EXPECT_GT(taken, games * (engine == "propagate" ? 2 : 4) / 5);
  return used;
}

TEST(Sweep, AgreesWithTheSlowSolver) {
  EXPECT_THAT(CheckRandomGames("sweep", GameCount(120)),
              IsSupersetOf({"bit-rows", "score-rows", "skip-w1", "ranking", "planes",
                            "symmetric-rows", "lookups", "rays", "gathers", "expansion",
                            "near-moves", "sweep-threads", "total-axis"}));
}

TEST(Propagate, AgreesWithTheSlowSolver) {
  EXPECT_THAT(CheckRandomGames("propagate", GameCount(60)),
              IsSupersetOf({"bit-rows", "score-rows"}));
}

TEST(Census, AgreesWithTheSlowSolver) {
  EXPECT_THAT(CheckRandomGames("census", GameCount(60)), IsSupersetOf({"census", "rounds"}));
}

TEST(Census, TurnsTheMovesRoundWhenRoundsDoNotSettle) {
  TestGame game("param S in 0..1008; heaps h = S; move h = h * 11 % 1009; end when total == 1");
  game.tuning().engine = "census";
  EXPECT_TRUE(ExpectSlowAnswers(game, false));
  EXPECT_FALSE(game.Used("rounds"));
}

void ExpectSlowGrundyValues(TestGame& game, solve::Solution& solution) {
  const std::vector<Position> starts = game.Starts();
  const std::vector<int64_t> values = GrundyValuesOf(solution, starts);
  const std::vector<int64_t> outcomes = OutcomesOf(solution, starts);
  for (size_t i = 0; i < starts.size(); ++i) {
    ASSERT_EQ(values[i], game.slow().GrundyOf(starts[i])) << ::testing::PrintToString(starts[i]);
    ASSERT_EQ(outcomes[i], values[i] == 0 ? -1 : 1);
  }
}

std::set<std::string> CheckGrundyValues(const std::string& engine, uint64_t games) {
  std::set<std::string> used;
  uint64_t taken = 0;
  for (uint64_t seed = 0; seed < games && !::testing::Test::HasFailure(); ++seed) {
    const std::string text = RandomDenseGame(seed, false);
    SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + text);
    TestGame game(text, "", OptionsFor(seed));
    game.tuning() = {engine, SwitchedOff(seed), &used};
    const solve::Problem problem = game.ProblemFor({.grundy = true});
    // Census has no ranks, so its table for heaps that only multiply is nearly all out of play.
    if (engine == "census" && solve::Plan(problem).front().bid.bytes > 1e6) continue;
    if (const auto solution = TrySolve(problem)) {
      ++taken;
      ExpectSlowGrundyValues(game, *solution);
    }
  }
  EXPECT_GT(taken, games / 5);
  return used;
}

TEST(Census, GivesTheSlowSolversGrundyValues) {
  EXPECT_THAT(CheckGrundyValues("census", GameCount(60)), ::testing::ElementsAre("census"));
}

TEST(Sweep, GivesTheSlowSolversGrundyValues) {
  EXPECT_THAT(CheckGrundyValues("sweep", GameCount(200)),
              IsSupersetOf({"grundy-layers", "ranking", "planes", "symmetric-rows", "lookups",
                            "rays", "gathers", "expansion", "near-moves", "sweep-threads"}));
}

TEST(Sweep, WidensItsCellsForGrundyValuesThatSamplesMiss) {
  TestGame game("param S in 0..9000; heaps S; moves -1; moves -k for k in 1..h * (h < 300)");
  game.tuning().engine = "sweep";
  const auto solution = solve::Solve(game.ProblemFor({.grundy = true}));
  ExpectSlowGrundyValues(game, *solution);
  EXPECT_TRUE(game.Used("wide-scores"));
}

TEST(Sweep, FindsGrundyValuesForLargeSetsOfMoves) {
  TestGame game("param S in 0..2500; heaps S; moves -(k * k) for k in 1..isqrt(h)");
  game.tuning().engine = "sweep";
  game.tuning().disabled = {"long-tiles"};
  ExpectSlowGrundyValues(game, *solve::Solve(game.ProblemFor({.grundy = true})));
  EXPECT_TRUE(game.Used("shift-sets") && game.Used("sieve") && game.Used("pushing"));
}

TEST(Sweep, FindsGrundyValuesWhereOnlyFinishedPositionsAreLost) {
  TestGame game("param S in 1..9; heaps S; moves +1, +9; end when total >= 10");
  game.tuning().engine = "sweep";
  const auto solution = solve::Solve(game.ProblemFor({.grundy = true}));
  EXPECT_THAT(GrundyValuesOf(*solution, {{9}, {8}, {7}}), ::testing::ElementsAre(1, 2, 1));
}

TEST(Sweep, DoesNotTakeGrundyValuesForLevels) {
  TestGame game("param S in 0..300; heaps S; moves -1, -2");
  game.tuning().engine = "sweep";
  const auto solution = solve::Solve(game.ProblemFor({.grundy = true}));
  EXPECT_EQ(ScoresOf(*solution, {{299}})[0], solve::Score::Won(100));
}

TEST(Dense, GivesNoGrundyValuesWhereThereAreNone) {
  for (const char* engine : {"sweep", "census"}) {
    for (const char* rules :
         {"use misere", "moves -2 if player == 1", "moves +7 if h == 1234", "moves +7 if h == 1235",
          "moves +1 if h < 9", "move pass if total == 777",
          "moves +(1 + xor(h, 5) % 3) if h == 1235"}) {
      TestGame game(std::string("param S in 0..3000; heaps S; moves -1\n") + rules);
      game.tuning().engine = engine;
      EXPECT_FALSE(TrySolve(game.ProblemFor({.grundy = true}))) << engine << ": " << rules;
    }
  }
}

TEST(Dense, PassesOnAPositionThatHasMoreStonesThanItsStarts) {
  for (const char* engine : {"sweep", "propagate", "census"}) {
    TestGame game(
        "param A in 0..20; param B in 0..20; heaps a = A, b = B\n"
        "move a -= 1 and b += 1; move b -= 3");
    game.tuning().engine = engine;
    const auto solution = solve::Solve(game.ProblemFor({.levels = true}));
    EXPECT_EQ(ScoresOf(*solution, {{10, 30}})[0], game.slow().ScoreOf({10, 30})) << engine;
    EXPECT_FALSE(game.Used("retrograde")) << engine;
    EXPECT_EQ(ScoresOf(*solution, {{19, 39}})[0], game.slow().ScoreOf({19, 39})) << engine;
  }
}

TEST(Sweep, HasNoCellForAHeapPastItsRangeWithinTheTotal) {
  TestGame game(
      "param A in 0..20; param B in 0..40; heaps a = A, b = B\n"
      "move a -= 2 and b += 1; move b -= 2 and a += 1 if a < 20");
  game.tuning().engine = "sweep";
  const auto solution = solve::Solve(game.ProblemFor({.levels = true}));
  EXPECT_TRUE(game.Used("total-axis"));
  EXPECT_EQ(ScoresOf(*solution, {{20, 30}})[0], game.slow().ScoreOf({20, 30}));
  EXPECT_FALSE(game.Used("retrograde"));
  EXPECT_EQ(ScoresOf(*solution, {{30, 20}})[0], game.slow().ScoreOf({30, 20}));
}

TEST(Sweep, GivesUpWhenAnUnsampledMoveBreaksItsOrder) {
  TestGame game("param S in 0..3000; heaps h = S; moves -1, -2; move h += 7 if h == 1234");
  game.tuning().engine = "sweep";
  EXPECT_FALSE(ExpectSlowAnswers(game, false));
  game.tuning().engine = "propagate";
  EXPECT_TRUE(ExpectSlowAnswers(game, false));
}

TEST(Sweep, TakesAGameWhoseEndRuleOverflowsOutsidePlay) {
  TestGame game("heaps 1, 7; moves *10, *300; end when product(heaps) >= 10 ** 16");
  game.tuning().engine = "sweep";
  EXPECT_TRUE(ExpectSlowAnswers(game, true));
}

TEST(Sweep, WidensItsCellsForLongGames) {
  TestGame game("param S in 0..200_000; heaps S; moves -1, -2");
  game.tuning().engine = "sweep";
  const auto solution = solve::Solve(game.ProblemFor({.levels = true}));
  EXPECT_THAT(ScoresOf(*solution, {{381}, {199'998}, {200'000}}),
              ::testing::ElementsAre(solve::Score::Lost(127), solve::Score::Lost(66'666),
                                     solve::Score::Won(66'667)));
  EXPECT_TRUE(game.Used("wide-scores"));
}

TEST(Sweep, PullsAndPushesLargeSetsOfMoves) {
  for (const auto& [takes, technique] :
       {std::pair("-(k * k) for k in 1..isqrt(h)", "shift-sets"),
        std::pair("-k for k in 1..200 if k != 150", "pushing"),
        std::pair("-k for k in 1..170 if k % 50 != 49", "sieve")}) {
    TestGame game(std::string("param S in 0..2500; heaps S; moves ") + takes);
    game.tuning().engine = "sweep";
    game.tuning().disabled = {"long-tiles"};
    EXPECT_TRUE(ExpectSlowAnswers(game, false));
    EXPECT_TRUE(game.Used(technique)) << technique;
  }
}

std::vector<ir::Cell> RowOf(TestGame& game, const solve::Tuning& tuning) {
  return query::Session(game.module(), game.context(), tuning).Ask(game.task()).Row();
}

TEST(Rows, DoNotReadATableThatWasMadeForFewerStarts) {
  TestGame game("param A in 3..12; param B in 0..12; heaps A, B; moves -6");
  game.tuning().engine = "sweep";
  game.tuning().disabled = {"proof"};
  query::Session session(game.module(), game.context(), game.tuning());
  const auto ask = [&](const std::string& question) {
    return query::Spell(session.Ask(game.program().Ask("t", question)).Row());
  };
  EXPECT_EQ(ask("argmin(A, A) where W1 and A <= 9"), "3");
  EXPECT_EQ(ask("A, B where L2"), "12 12");
}

TEST(Rows, ReadATableThatGoesByTheTotal) {
  // Such a game is lost exactly when the heaps differ by at most one.
  TestGame game(
      "param A in 3..200; param B in 0..300; heaps A, B\n"
      "move x -= 2 * k and y += k for x in heaps for y in heaps for k in 1..x // 2",
      "count(), sum(B - A), max(B), min(A) where lost");
  game.tuning().engine = "sweep";
  EXPECT_EQ(query::Spell(RowOf(game, game.tuning())), "594 0 201 3");
  EXPECT_TRUE(game.Used("total-axis") && game.Used("rays") && game.Used("rows"));
}

// Returns whether the question was answered by rows.
bool ExpectAnswerOfAWalk(uint64_t seed, bool cyclic, const std::string& question) {
  const std::string text = RandomDenseGame(seed, cyclic);
  SCOPED_TRACE(text + question);
  TestGame game(text, question, OptionsFor(seed));
  std::set<std::string> used;
  const char* const for_cycles = seed % 4 == 1 ? "census" : "propagate";
  game.tuning() = {cyclic ? for_cycles : "sweep", {"sums", "proof"}, &used};
  if (!TrySolve(game.ProblemFor(query::DemandOf(game.module(), game.task())))) return false;
  EXPECT_EQ(RowOf(game, game.tuning()), RowOf(game, {"explore", {"sums", "proof", "rows"}}));
  return used.contains("rows");
}

TEST(Rows, AgreeWithAWalkOverTheStarts) {
  uint64_t by_rows = 0;
  const uint64_t games = GameCount(150);
  for (uint64_t seed = 0; seed < games && !HasFailure(); ++seed) {
    by_rows += ExpectAnswerOfAWalk(seed, seed % 5 == 0, RandomRowQuestion(seed, seed % 2 == 0));
  }
  EXPECT_GT(by_rows, games / 2);
}

TEST(Rows, AgreeWithAWalkAboutGrundyValues) {
  uint64_t by_rows = 0;
  const uint64_t games = GameCount(100);
  for (uint64_t seed = 0; seed < games && !HasFailure(); ++seed) {
    by_rows += ExpectAnswerOfAWalk(seed, false, RandomGrundyQuestion(seed));
  }
  EXPECT_GT(by_rows, games / 4);
}

}  // namespace
}  // namespace pile::test
