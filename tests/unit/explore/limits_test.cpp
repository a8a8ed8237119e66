// Games that are endless, huge, long or faulty.

#include <gmock/gmock.h>

#include "compiler/messages/exec.h"
#include "compiler/messages/explore.h"
#include "runtime/solve/explore/explore.h"
#include "runtime/solve/explore/explorer.h"
#include "tests/support/failures.h"
#include "tests/support/test_game.h"

namespace pile::solve::explore {
namespace {

using test::FailureOf;
using test::TestGame;
using testing::HasSubstr;

constexpr EffortLimits kImpatient{.usual = 1 << 17, .hopeful = 1 << 21, .greatest = 1 << 24};

Score ScoreOfStart(const std::string& text, EffortLimits limits = {},
                   exec::Context::Options options = {.threads = 1}) {
  TestGame game(text, "", std::move(options));
  Explorer explorer(game.ProblemFor({.levels = true}), limits);
  return test::ScoresOf(explorer, game.Starts())[0];
}

Failure FailureOfStart(const std::string& text, EffortLimits limits = {}) {
  return FailureOf([&] { ScoreOfStart(text, limits); });
}

Failure FailureOfGrundy(const std::string& text) {
  TestGame game(text);
  Explorer explorer(game.ProblemFor({.grundy = true}), kImpatient);
  return FailureOf([&] { test::GrundyValuesOf(explorer, game.Starts()); });
}

std::string NoteOf(const Failure& failure) {
  return failure.diagnostics().front().notes.back().In(Language::kEnglish);
}

TEST(Explore, SolvesAHugeGameNearItsEnd) {
  const std::string rules = "; moves +1, *2; end when total >= 10 ** 18 + 1";
  EXPECT_EQ(ScoreOfStart("heaps 7, 499999999999999996" + rules, kImpatient), Score::Won(2));
  EXPECT_EQ(ScoreOfStart("heaps 7, 499999999999999992" + rules, kImpatient), Score::Lost(2));
}

TEST(Explore, SolvesALongThinGameWithLinearEffort) {
  EXPECT_EQ(ScoreOfStart("heaps 90000; moves -1, -2", kImpatient), Score::Lost(30000));
}

TEST(Explore, AnswersAVeryDeepBoundedQuestion) {
  TestGame game("heaps 3001; moves -1, -2");
  Explorer explorer(game.ProblemFor({.depth = 2002}));
  EXPECT_EQ(test::DecidedWithin(explorer, 2000, {{3001}})[0], 0);
  EXPECT_EQ(test::DecidedWithin(explorer, 2002, {{3001}})[0], 1);
  EXPECT_EQ(test::DecidedWithin(explorer, INT64_MAX, {{3000}, {3001}}),
            (std::vector<int64_t>{1, 0}));
}

TEST(Explore, NeverCallsWhatEscapesADraw) {
  const Failure failure = FailureOfStart("heaps 1; moves +1, +2", kImpatient);
  EXPECT_EQ(&failure.cause(), &msg::kExploredInVain);
  EXPECT_EQ(failure.status(), ExitStatus::kUndecided);
}

TEST(Explore, FindsADrawInAnEndlessGame) {
  // Whoever leaves the cycle for a heap of 2 or more lets the other win at once.
  EXPECT_EQ(ScoreOfStart("heaps h = 0; move h = 1 - h if h < 2; moves +2; move h = 99 if h >= 2\n"
                         "end when h == 99",
                         kImpatient),
            Score());
}

TEST(Explore, GoesOnPastTheUsualEffortOnlyWithReason) {
  const auto gives_up = [](const std::string& text) {
    return &FailureOfStart(text, kImpatient).cause() == &msg::kExploredInVain;
  };
  const std::string sure_to_fit = "heaps 1; moves +1, +2; end when total >= 60001";
  EXPECT_EQ(ScoreOfStart(sure_to_fit, kImpatient), Score::Lost(20000));
  EXPECT_TRUE(gives_up("heaps 1; moves +1, +2; end when total >= 10 ** 18"));

  // The position 5 is an end that is met at once, and that decides nothing.
  const std::string in_sight =
      "heaps h = 10 ** 9; move h += 10 ** 6; move h = 5\n"
      "end when h == 5: last move loses; end when h >= 10 ** 9 + 10 ** 6 * ";
  EXPECT_EQ(ScoreOfStart(in_sight + "4000", kImpatient), Score::Lost(2000));
  EXPECT_TRUE(gives_up(in_sight + "40000"));
  EXPECT_EQ(ScoreOfStart(in_sight + "40000", kImpatient, {.limits = {.memory_bytes = 1 << 30}}),
            Score::Lost(20000));
}

TEST(Explore, CountsItsMemory) {
  const Failure failure = FailureOf([] {
    ScoreOfStart("heaps 1, 1, 1; moves +1, +7, +50", {}, {.limits = {.memory_bytes = 4 << 20}});
  });
  EXPECT_EQ(&failure.cause(), &msg::kOverMemory);
}

TEST(Explore, LimitsThePositionsStored) {
  const EffortLimits limits{.positions = 1000};
  EXPECT_EQ(ScoreOfStart("heaps 900; moves -1", limits), Score::Lost(450));
  EXPECT_EQ(&FailureOfStart("heaps 1100; moves -1", limits).cause(), &msg::kExploredInVain);
}

TEST(Explore, LimitsTheMovesFromAPosition) {
  // Every move leads to one of two positions, so nothing but the moves takes time.
  const std::string rules = "heaps h = 2; move h = k % 2 if h == 2 for k in 1..";
  EXPECT_EQ(ScoreOfStart(rules + std::to_string(kMaxMovesFromPosition)), Score::Won(1));
  const Failure failure = FailureOfStart(rules + std::to_string(kMaxMovesFromPosition + 1));
  EXPECT_EQ(&failure.cause(), &msg::kTooManyMovesToExplore);
  EXPECT_EQ(failure.status(), ExitStatus::kUndecided);
}

TEST(Explore, StopsAtAWinEarlyInAHugeLoop) {
  EXPECT_EQ(ScoreOfStart("heaps 1; moves +k for k in 1..10 ** 15; end when total == 500"),
            Score::Won(1));
}

TEST(Explore, LooksNoDeeperThanItIsAsked) {
  TestGame game("heaps 1; moves +k for k in 1..(2 if h < 2 else 10 ** 15); end when total == 0");
  Explorer explorer(game.ProblemFor({.depth = 2}), kImpatient);
  EXPECT_EQ(test::DecidedWithin(explorer, 2, {{1}})[0], 0);
}

TEST(Explore, NamesThePositionOfAFaultThatMatters) {
  const Failure failure = FailureOfStart("heaps h = 9; move h -= 1 + 1 // (2 * h - 10)");
  EXPECT_EQ(failure.status(), ExitStatus::kBadInput);
  EXPECT_EQ(NoteOf(failure), "in the position 5");
}

TEST(Explore, NamesTheReachedPositionAndNotItsMirrorImage) {
  const Failure failure = FailureOfStart("heaps 9, 0; moves -(1 + 1 // (2 * total - 10)) if h > 0");
  EXPECT_EQ(NoteOf(failure), "in the position (5, 0)");
}

TEST(Explore, IgnoresAFaultThatDoesNotMatter) {
  TestGame game("heaps h = 3; moves -1; move h = 2 ** 62 if h == 3; move h *= 4 if h > 3");
  Explorer explorer(game.ProblemFor({.outcomes = true}));
  EXPECT_EQ(test::OutcomesOf(explorer, {{3}})[0], 1);
}

TEST(Explore, RefusesGrundyValuesWhereThereAreNone) {
  EXPECT_EQ(&FailureOfGrundy("heaps 5; moves -1; end when stuck: last move loses").cause(),
            &msg::kGrundyOfOtherEnding);
  EXPECT_EQ(&FailureOfGrundy("heaps 5; moves -player").cause(), &msg::kGrundyOfPartisanGame);
  const Failure cycle = FailureOfGrundy("heaps 5; moves -1, +1");
  EXPECT_EQ(&cycle.cause(), &msg::kGrundyOfCycle);
  EXPECT_EQ(cycle.status(), ExitStatus::kBadInput);
}

TEST(Explore, LeavesGrundyValuesBeyondReachUndecided) {
  EXPECT_EQ(&FailureOfGrundy("heaps 5; moves +1").cause(), &msg::kExploredInVain);
  const Failure fence = FailureOfGrundy("heaps 5; moves +1; end when total > 9: unknown");
  EXPECT_THAT(fence.diagnostics().front().cause.In(Language::kEnglish), HasSubstr("position 10,"));
}

TEST(Explore, BidsLittleForAShortBushyGameAndMuchForALongOne) {
  const auto seconds = [](const std::string& text) {
    TestGame game(text);
    return BidExplore(game.ProblemFor({.levels = true})).seconds;
  };
  EXPECT_LT(seconds("heaps a = 1, b = 2; move a += 2 * b; moves *3; end when total >= 10 ** 5"), 1);
  EXPECT_GT(seconds("heaps 1, 2; moves +1, +2; end when total >= 10 ** 5"), 100);
}

}  // namespace
}  // namespace pile::solve::explore
