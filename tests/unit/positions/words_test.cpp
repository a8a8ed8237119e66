// What `solve`, `explain` and `check` say.

#include "compiler/messages/explain.h"
#include "compiler/messages/positions.h"
#include "tests/unit/positions/shown.h"

namespace pile::test {
namespace {

using testing::AllOf;
using testing::Not;

TEST(SolveText, AgreesInNumberInRussian) {
  const auto russian = [](const char* start) {
    return Shown("solve", kNim, {"--start", start, "--lang", "ru"});
  };
  EXPECT_THAT(russian("1"), Reads("Петя выигрывает своим первым ходом (В1). У Пети 1 ход:"));
  EXPECT_THAT(russian("1,1"), Reads("Ваня выигрывает своим первым ходом (П1). У Пети 2 хода:"));
  EXPECT_THAT(russian("6,6"), Reads("не позднее своего 6-го хода (П6). У Пети 12 ходов:"));
}

TEST(SolveText, SaysWhatItLeavesOut) {
  EXPECT_THAT(Shown("solve", kNim, {"--start", "10**12,10**9", "--patience", "0.01"}),
              AllOf(Reads("Petya wins. The level (how many moves the win takes) is not known"),
                    Reads("-999000000000 on heap 1"), Reads("Only 101 of the moves are listed")));
}

TEST(SolveText, QuietIsTheRowOfATask) {
  EXPECT_EQ(Shown("solve", kTwoHeaps, {"-q", "--start", "5,25", "--start", "5,50"}),
            "second 2\nfirst 1\n");
}

TEST(SolveText, OneBadStartLeavesTheOthers) {
  const Ran ran = Try("solve", kTwoHeaps, {"-q", "--start", "-1,5", "--start", "5,25"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "second 2\n");
}

TEST(Starts, AreLimited) {
  const auto game = [](const std::string& range) {
    return "param S in " + range + "; heaps S; moves -1";
  };
  EXPECT_EQ(Try("solve", game("1..1000"), {"-q"}).status, 0);
  ExpectRefusal(Try("solve", game("1..1001")), 2, msg::kTooManyStartsToShow);
  ExpectRefusal(Try("tree", game("1..2")), 2, msg::kNeedsOneStart);
  ExpectRefusal(Try("tree", game("[k for k in 1..2 if k > 2]")), 2, msg::kNoStartToShow);
}

TEST(Options, AreLimited) {
  for (const auto& [command, option] :
       {std::pair{"solve", "--moves"}, {"tree", "--nodes"}, {"tree", "--depth"}}) {
    EXPECT_EQ(Try(command, kTwoHeaps, {option, "1000000"}).status, 0);
    EXPECT_EQ(Try(command, kTwoHeaps, {option, "1000001"}).status, 2);
  }
}

TEST(ExplainTask, BuildsTheLevelsChecksTheAnswerAndItsNeighbour) {
  const std::string text = Unwrapped(Shown("explain", kOneHeap, {"--task", "21"}));
  size_t at = 0;
  for (const char* words :
       {"W1 if there is a move that wins at once", "such S: 15..19.", "L1 if after every move",
        "such S: 13, 14.", "S = 8: there is a move", "+5 → 13 (L1)",
        "S = 6: after every one of Petya's moves, Vanya wins: +2 → 8 (W2); +5 → 11 (W2).",
        "Check of S = 6", "Vanya cannot force a win in 1 move",
        "The tree of all games under Vanya's strategy", "Why S = 5 does not qualify",
        "Petya has a move that prevents it: +2 → 7 (L2)", "Answer: 6"}) {
    at = text.find(words, at);
    ASSERT_NE(at, std::string::npos) << words << " in\n" << text;
  }
}

TEST(ExplainTask, ShowsTheUnluckyMove) {
  EXPECT_THAT(Shown("explain", kOneHeap, {"--ask", "min(S) where unlucky"}),
              AllOf(Reads("Petya can play +5 → 15 (W1)."), Reads("Vanya wins at once by +5 → 20"),
                    Reads("None of Petya's moves leads to the position asked for: +2 → 11 (W2); +5 "
                          "→ 14 (L1).")));
}

TEST(ExplainTask, WorksOnAHugeRange) {
  const char* game =
      "param S in 1..10 ** 18 - 7; heaps 7, S; moves +1, *2; end when total >= 10 ** 18 + 1";
  EXPECT_THAT(Shown("explain", game, {"--task", "21", "--patience", "0.2"}),
              Reads("Answer: 499999999999999992"));
}

TEST(ExplainClaim, ShowsTheRefutingReply) {
  EXPECT_THAT(Shown("explain", kTwoHeaps, {"--claim", "W2"}),
              AllOf(Reads("is wrong"),
                    Reads("+1 on heap 1 → (6, 25); Vanya answers +1 on heap 2 → (6, 26) (L1).")));
  EXPECT_THAT(Shown("explain", kTwoHeaps, {"--claim", "L3"}), Reads("he can win sooner"));
  EXPECT_THAT(Shown("explain", kTwoHeaps, {"--claim", "l2", "--lang", "ru"}),
              AllOf(Reads("«(5, 25): П2» верно"), Reads("П (проигрыш)")));
}

TEST(ExplainClaim, NeedsNoValueDeeperThanTheClaim) {
  const char* game = "heaps 5; moves +1, +2; end when total > 40: unknown";
  EXPECT_THAT(Shown("explain", game, {"--claim", "W2"}), Reads("+1 → 6; Vanya answers +1 → 7."));
}

TEST(Explain, RefusesWhatItCannotRead) {
  for (const char* claim : {"В2", "W", "W-1", "W2x", "W99999999999999999999"}) {
    ExpectRefusal(Try("explain", kTwoHeaps, {"--claim", claim}), 2, msg::kBadClaim);
  }
  ExpectRefusal(Try("explain", kOneHeap, {"--task", "19", "--start", "3"}), 2, msg::kExplainOneWay);
}

TEST(Check, ReadsTheImplicitRulesToo) {
  EXPECT_THAT(Shown("check", kTwoHeaps),
              AllOf(Reads("starts with 2 heaps: 5, 25."), Reads("multiply any one heap by 2"),
                    Reads("when the sum of the heaps is 59 or more: whoever moved last wins"),
                    Reads("No move may make a heap negative"),
                    Reads("has no legal move: that player loses"), Reads("never ends is a draw")));
}

TEST(Check, PutsInWhatNamesHide) {
  EXPECT_THAT(
      Shown("check", "const N = 9; heaps 20; use take(1..4); end when total < N", {"-D", "N=7"}),
      AllOf(Reads("for any k from 1 to 4 inclusive"), Reads("the heap is less than 7")));
  EXPECT_THAT(Shown("check", "heaps 9; moves -1, -2; use no_repeat"),
              Reads("take 2 from heap h, only if previous != 2; then previous = 2"));
}

TEST(Check, QuotesAMoveThatIsNotTheSameForEveryHeap) {
  EXPECT_THAT(Shown("check", "heaps a = 3, b = 4; moves -1 if h == a"),
              AllOf(Reads("play `-1 if h == a` on any one heap h"), Not(Reads("take 1"))));
}

TEST(Check, SpeaksRussian) {
  EXPECT_THAT(
      Shown("check", "heaps 1, 2, 3, 4, 5; moves //2 if h % 2 == 0, -1 if player == 2; use misere",
            {"--lang", "ru"}),
      AllOf(Reads("есть 5 куч"), Reads("только если h делится на 2"),
            Reads("только если ходит Ваня"),
            Reads("не может сделать ход: проигрывает тот, кто сделал последний ход")));
}

}  // namespace
}  // namespace pile::test
