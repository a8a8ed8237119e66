#include <gmock/gmock.h>

#include <cmath>

#include "compiler/messages/arithmetic.h"
#include "compiler/messages/explore.h"
#include "compiler/messages/query.h"
#include "compiler/messages/rules.h"
#include "runtime/query/accumulator.h"
#include "runtime/query/demand.h"
#include "runtime/query/route.h"
#include "runtime/query/starts.h"
#include "tests/unit/query/enumerated.h"

namespace pile::query {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* kGrowing =
    "param S in 1..38; heaps S; moves +1, +3, *2; end when total >= 39";
constexpr const char* kOpen = "param S in 89..; heaps S; moves -2, //2; end when total <= 87";
constexpr const char* kTakeAway = "heaps 10; moves -1, -2";

TEST(OpenRange, APrefixSettlesTheLeastValues) {
  EXPECT_EQ(Enumerated(kOpen, "smallest(6, S) where W2").Row(), "178 179 352 353 354 355");
  EXPECT_EQ(Enumerated(kOpen, "min(3 * S + 1) where L2").Row(), "541");
  EXPECT_EQ(Enumerated(kOpen, "argmin(S, S, total) where lost").Row(), "176 176");
  EXPECT_EQ(Enumerated(kOpen, "all(S < 5000 or W1)").Row(), "0");
  EXPECT_EQ(Enumerated(kOpen, "min(S) where S * S % 1000003 == 0").Row(), "1000003");
  EXPECT_EQ(Enumerated(kOpen, "min(S) from (S + K) for K in 0..3 where L1").Row(), "173");
}

TEST(OpenRange, IsNeverCutOff) {
  for (const char* items : {"max(S)", "count()", "S", "exactly(6, S)", "min(S), max(S)"}) {
    const Failure failure = Enumerated(kOpen, std::string(items) + " where W2").Refusal();
    EXPECT_EQ(failure.status(), ExitStatus::kUndecided);
    EXPECT_EQ(&failure.cause(), &msg::kOpenRangeUndecided);
    EXPECT_THAT(NotesOf(failure), HasSubstr("178, 179, 352..355"));
  }
}

TEST(OpenRange, ASearchForWhatIsNotThereEnds) {
  EXPECT_EQ(&Enumerated(kOpen, "min(S) where W1 and L1").Refusal(0).cause(),
            &msg::kOpenRangeUndecided);
}

TEST(OpenRange, IsClosedByAnEndRuleOrACondition) {
  EXPECT_EQ(Enumerated(kGrowing, "count(), max(S) for S in 1.. where W1").Row(), "19 38");
  EXPECT_EQ(Enumerated(kOpen, "count() where W2 and S < 353").Row(), "3");
}

TEST(OpenRange, IsNotClosedByAnOverflow) {
  EXPECT_EQ(&Enumerated(kOpen, "max(S) where S * 10 ** 12 > 5").Refusal().cause(),
            &msg::kOpenRangeUndecided);
  EXPECT_EQ(
      &Enumerated(kOpen, "count() for S in 89..10 ** 7 where S * 10 ** 13 > 5").Refusal().cause(),
      &msg::kOverflow);
}

TEST(Bounds, AreNotTakenFromAnOverflow) {
  EXPECT_EQ(&Enumerated(kOpen, "min(S) from (99) for S in 1.. where 2 ** S // 10 ** 18 > 10")
                 .Refusal()
                 .cause(),
            &msg::kOverflow);
  EXPECT_EQ(&Enumerated(kOpen, "max(S ** 3 // 10 ** 18) for S in 89..10 ** 7").Refusal().cause(),
            &msg::kOverflow);
}

TEST(OpenRange, AFailureBeyondTheAnswerDoesNotHideIt) {
  EXPECT_EQ(Enumerated(kOpen, "min(S) where 1000 // (177 - S) > 0 and L1").Row(), "176");
  EXPECT_EQ(&Enumerated(kOpen, "min(S) where 1000 // (175 - S) != 0 and L1").Refusal().cause(),
            &msg::kDivisionByZero);
}

TEST(LongRange, IsRefusedAtOnceUnlessItsStartSettlesIt) {
  const std::string loop = " for S in 89..10 ** 15 where L1";
  EXPECT_EQ(&Enumerated(kOpen, "count()" + loop).Refusal().cause(), &msg::kTooManyStarts);
  EXPECT_EQ(Enumerated(kOpen, "min(S)" + loop).Row(), "176");
  EXPECT_EQ(Enumerated(kOpen, "max(S) for S in 89..10 ** 15 where S % 9 == 0").Row(),
            "999999999999999");
  EXPECT_EQ(Enumerated(kOpen, "count() for S in 89..10 ** 7 where S % 9 == 0").Row(), "1111102");
}

TEST(LongRange, IsWalkedUpToTheLimit) {
  const auto too_long = [](double last) {
    test::TestGame game(kTakeAway,
                        "count() from (S) for S in 1.." + std::to_string(std::llround(last)));
    const Inquiry inquiry{game.module(), game.task(), game.context(), game.tuning()};
    return ChooseRoute(inquiry, StartRows(game.module(), game.task(), game.context()), {}).too_long;
  };
  EXPECT_FALSE(too_long(kMaxStarts));
  EXPECT_TRUE(too_long(kMaxStarts + 1));
}

TEST(Fence, HidesTheMovesBeyondIt) {
  const std::string rules = "heaps 9; moves +1, +2; end when total > 10: unknown";
  EXPECT_EQ(Enumerated(rules, "after_moves(total)").Row(), "10 11");
  for (const char* question : {"count_moves() from (11)", "unlucky from (11)",
                               "every_move(won) from (11)", "every_move(some_move(total > 0))"}) {
    EXPECT_EQ(&Enumerated(rules, question).Refusal().cause(), &msg::kBeyondFence) << question;
  }
}

TEST(LongAnswer, IsRefusedPastTheLimit) {
  EXPECT_EQ(&Enumerated(kOpen, "S for S in 1..10 ** 9").Refusal().cause(), &msg::kAnswerTooLong);
  EXPECT_NO_THROW(CheckAnswerLength(kMaxAnswerCells, {}));
  EXPECT_THROW(CheckAnswerLength(kMaxAnswerCells + 1, {}), Failure);
}

TEST(LongAnswer, CountsAgainstTheMemoryLimit) {
  Enumerated game(kOpen, "S for S in 1..10 ** 6", {.limits = {.memory_bytes = 4 << 20}});
  EXPECT_EQ(game.Refusal().status(), ExitStatus::kUndecided);
}

TEST(Starts, ANegativeHeapIsAnErrorEvenBeyondTheAnswer) {
  const Failure failure =
      Enumerated(kTakeAway, "min(S) from (5000 - S) for S in 1..6000 where lost").Refusal();
  EXPECT_EQ(&failure.cause(), &msg::kNegativeStart);
  EXPECT_THAT(NotesOf(failure), HasSubstr("-1, where S = 5001"));
  EXPECT_EQ(&Enumerated(kTakeAway, "winner from (3), (-3)").Refusal().cause(),
            &msg::kNegativeStart);
}

TEST(Starts, AnAssertionIsTestedForEach) {
  const Failure failure =
      Enumerated(
          "rule upto(n) { assert n < 4, \"too many\"; moves -k for k in 1..n }\n"
          "param N in 1..5; heaps 9; use upto(N)",
          "winner")
          .Refusal();
  EXPECT_EQ(&failure.cause(), &msg::kAssertFails);
  EXPECT_THAT(NotesOf(failure), HasSubstr("N = 4"));
}

TEST(Starts, OneBeyondAFenceIsNotSkipped) {
  Enumerated game("param S in 1..9; heaps S; moves -1; end when total > 7: unknown",
                  "count() where lost");
  EXPECT_EQ(game.Refusal().status(), ExitStatus::kUndecided);
}

TEST(Starts, AreListedInOrder) {
  test::TestGame game(kTakeAway, "winner from (S), (2 * S) for S in 3..");
  const std::vector<Start> starts = ListStarts(game.module(), game.task(), game.context(), 3);
  ASSERT_EQ(starts.size(), 3);
  EXPECT_THAT(starts[1].position, ElementsAre(6));
  EXPECT_THAT(starts[2].params, ElementsAre(4));
}

TEST(Starts, ThoseThatACheapConditionExcludesAreNotSolved) {
  EXPECT_EQ(Enumerated("param S in 1..9; heaps S; moves -1 if 10 // (h - 8) != 99",
                       "S where lost and S % 8 > 2 and S % 8 < 7")
                .Row(),
            "4 6");
}

TEST(Faults, NameTheStartAndItsParams) {
  const Failure failure = Enumerated(kGrowing, "sum(10 // (S - 7)) from (2 * S)").Refusal();
  EXPECT_EQ(failure.status(), ExitStatus::kBadInput);
  EXPECT_EQ(NotesOf(failure), "at the start 14, where S = 7");
}

TEST(Faults, ADrawHasNoLevel) {
  const Failure failure =
      Enumerated(std::string(kGrowing) + "; end when stuck: draw; always total < 9", "max(level)")
          .Refusal();
  EXPECT_EQ(&failure.cause(), &msg::kLevelOfDraw);
}

TEST(Details, ListEveryValueThatQualifiesEvenAfterAnEarlyStop) {
  Enumerated game(kTakeAway, "min(S) from (S) for S in 1..3000 where W1 or S in 2990..2999");
  const Answer answer = game.Ask();
  EXPECT_TRUE(game.Used("early-stop"));
  EXPECT_TRUE(answer.qualifying->complete);
  EXPECT_EQ(answer.qualifying->values.back(), (Progression{2990, 2999}));
  EXPECT_FALSE(Enumerated(kOpen, "min(S) where W2").Ask().qualifying->complete);
}

TEST(Details, GiveTheFirstCounterexample) {
  const Answer answer = Enumerated(kGrowing, "all(won or S < 16)").Ask();
  EXPECT_THAT(answer.notes.at(0).In(Language::kEnglish), HasSubstr("S = 17"));
}

TEST(Details, GiveTheLikelyCauseOfNone) {
  const auto cause = [](const std::string& rules) -> const Message* {
    const Answer answer = Enumerated(rules + "; heaps S", "min(S) where L2").Ask();
    EXPECT_EQ(Spell(answer.Row()), "none") << rules;
    return answer.notes.empty() ? nullptr : answer.notes[0].message();
  };
  EXPECT_EQ(cause("param S in 9..1; moves +1"), &msg::kCauseNoStarts);
  EXPECT_EQ(cause("param S in 1..38; moves +1; end when total <= 39"), &msg::kCauseAllFinished);
  EXPECT_EQ(cause("param S in 40..; moves +1; end when total >= 39"), &msg::kCauseAllFinished);
  EXPECT_EQ(cause("param S in 1..38; moves +1, *2"), &msg::kCauseNoEnd);
  EXPECT_EQ(cause("param S in 1..38; moves +1, *2; end when total == 39"),
            &msg::kCauseJumpsPastEnd);
  EXPECT_EQ(cause("param S in 40..90; moves +1; end when total <= 39"), &msg::kCauseEndOutOfReach);
  EXPECT_EQ(cause("param S in 37..38; moves +1; end when total >= 39"), nullptr);
}

TEST(Session, ReportsThatTheSystemRanOutOfMemory) {
  const auto fail = [](std::optional<double>) { throw std::bad_alloc(); };
  Enumerated game(kGrowing, "count() where lost", {.limits = {.on_progress = fail}});
  EXPECT_EQ(&game.Refusal().cause(), &msg::kSystemOutOfMemory);
}

TEST(SolutionCache, TasksWithOneGameShareItsSolution) {
  test::TestGame game("param S in 1..20; heaps S; moves -k for k in 1..3");
  SolutionCache cache(game.module(), game.context(), game.tuning());
  const auto solves = [&](const std::string& question) {
    const ir::Task task = game.program().Ask("t", question);
    game.tuning().used->clear();
    cache.For(task.game, DemandOf(game.module(), task));
    return !game.tuning().used->empty();
  };
  EXPECT_TRUE(solves("max(level)"));
  EXPECT_FALSE(solves("count() where lost"));
  EXPECT_FALSE(solves("min(S) where W2"));
  EXPECT_TRUE(solves("max(grundy)"));
}

}  // namespace
}  // namespace pile::query
