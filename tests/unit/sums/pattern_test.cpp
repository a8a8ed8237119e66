#include <gmock/gmock.h>

#include "compiler/messages/pattern.h"
#include "compiler/messages/sums.h"
#include "tests/support/run_pilec.h"

namespace pile {
namespace {

using test::RunPilec;
using test::Says;
using testing::HasSubstr;
using testing::Not;

std::string PatternOf(const std::string& text, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"pattern", "-"});
  const test::Ran ran = RunPilec(options, text);
  EXPECT_EQ(ran.status, 0) << ran.err;
  return ran.out;
}

TEST(Pattern, SaysItAsAPersonWould) {
  const std::string matches = "param S in 1..25; heaps S; use take(1..4)";
  EXPECT_THAT(PatternOf(matches),
              AllOf(HasSubstr("lost exactly when S % 5 == 0"), HasSubstr("a take of k with 5 - k"),
                    HasSubstr("G(S) = S % 5"), HasSubstr("period 5, preperiod 0; proved")));
  EXPECT_THAT(PatternOf(matches, {"--lang", "ru"}),
              HasSubstr("проигрыш тогда и только тогда, когда S % 5 == 0"));
  EXPECT_THAT(PatternOf("heaps 9; moves -1, -3, -4"),
              AllOf(HasSubstr("h % 7 in [0, 2]"), Not(HasSubstr("a take of k"))));
  EXPECT_THAT(PatternOf("heaps 3, 5, 7; use nim"),
              AllOf(HasSubstr("G(h) = h\n"), HasSubstr("xor")));
}

TEST(Pattern, ProvesMisereStateAndDifferentMoves) {
  EXPECT_THAT(PatternOf("heaps 9; use take(1..3); use misere", {"--json"}),
              AllOf(HasSubstr(R"("outcome":{"preperiod":0,"period":4,"proved":true)"),
                    HasSubstr(R"("grundy":null)")));
  EXPECT_THAT(PatternOf("heaps 9; moves -1, -2, -3; use no_repeat", {"--json"}),
              HasSubstr(R"("outcome":{"preperiod":0,"period":4,"proved":true)"));
  EXPECT_THAT(PatternOf("heaps 9; moves -1; moves -2 if player == 1"),
              HasSubstr("from h = 1 on: always won"));
}

// The periods are those of CGSuite's tests and of Tomek Czajka's octal-games tables.
TEST(Pattern, ProvesThePublishedPeriodsOfOctalGames) {
  const std::tuple<const char*, int, int> games[] = {
      {"0, 7", 53, 34},       {"7, 7", 71, 12},       {"4, 5", 498, 20},
      {"6, 4, 4", 3256, 442}, {"1, 5, 6", 3479, 349}, {"1, 6, 5", 5181, 1550},
      {"1, 2, 7", 46578, 4},  {"5, 6", 326640, 144},  {"1, 6", 105351, 149459}};
  for (const auto& [code, preperiod, period] : games) {
    EXPECT_THAT(PatternOf("heaps 1; use octal([" + std::string(code) + "])", {"--json"}),
                HasSubstr(R"("grundy":{"preperiod":)" + std::to_string(preperiod) +
                          R"(,"period":)" + std::to_string(period) + R"(,"proved":true)"));
  }
}

TEST(Pattern, ProvesAConstantStep) {
  EXPECT_THAT(
      PatternOf("heaps 1; use nim; move split h into (i, h - i) for h in heaps for i in 1..h - 1"),
      AllOf(HasSubstr("from h = 1 on: G(h + 4) = G(h) + 4"), HasSubstr("1..4: 1, 2, 4, 3"),
            HasSubstr("proved by induction")));
}

TEST(Pattern, LabelsWhatIsOnlyObserved) {
  const std::string odd_takes = "heaps 9; moves -k for k in 1..h if k % 2 == 1";
  EXPECT_THAT(PatternOf(odd_takes, {"--up-to", "100"}),
              HasSubstr("NOT PROVED, only observed for h up to 100"));
  EXPECT_THAT(PatternOf(odd_takes, {"--up-to", "100", "--json"}),
              HasSubstr(R"("period":2,"proved":false,"checked_up_to":100)"));
  EXPECT_EQ(PatternOf("heaps 9; moves -(k * k) for k in 1..isqrt(h)", {"--up-to", "500", "--json"}),
            "{\"outcome\":null,\"grundy\":null}\n");
}

TEST(Pattern, DoesNotTrustAPeriodBeforeTheBound) {
  EXPECT_THAT(PatternOf("heaps 1; use octal([7, 7])", {"--up-to", "160"}),
              Not(HasSubstr("; proved")));
  EXPECT_THAT(PatternOf("heaps 1; moves -1; moves -2 if h != 3002"), HasSubstr("preperiod 30"));
}

TEST(Pattern, RefusesTiedHeapsAndFreeParams) {
  const test::Ran tied = RunPilec({"pattern", "-"}, "heaps 3, 4; use nim; use misere");
  EXPECT_EQ(tied.status, 3);
  EXPECT_TRUE(Says(tied.err, msg::kPatternNeedsOneHeap));
  const std::string text = "param M in 2..9; heaps 30; use take(1..M)";
  EXPECT_TRUE(Says(RunPilec({"pattern", "-"}, text).err, msg::kPatternNeedsValue));
  EXPECT_THAT(PatternOf(text, {"-D", "M=6"}), HasSubstr("h % 7 == 0"));
}

TEST(HugeHeaps, AreRefusedWithoutAProvedPeriod) {
  const test::Ran ran = RunPilec({"run", "-", "--ask", "grundy", "--disable", "grundy-period"},
                                 "heaps 10 ** 18, 3; moves -1");
  EXPECT_EQ(ran.status, 3);
  EXPECT_TRUE(Says(ran.err, msg::kNoPeriodProved));
}

TEST(HugeHeaps, MeetBoundsAsHugeAsTheirLevels) {
  const std::string game =
      "heaps 4 * 10 ** 18; moves -1\n"
      "task a: L2000000000000000000, L1999999999999999999, L2000000000000000001, "
      "loses_within(9 * 10 ** 18), wins_within(9 * 10 ** 18)";
  EXPECT_EQ(RunPilec({"run", "-", "-q"}, game).out, "1 0 0 1 0\n");
}

TEST(HugeHeaps, HaveLevelsWhileTheyFit) {
  EXPECT_EQ(RunPilec({"run", "-", "-q"}, "heaps 4 * 10 ** 18; moves -1").out,
            "second 2000000000000000000\n");
  EXPECT_TRUE(
      Says(RunPilec({"run", "-"}, "heaps 5 * 10 ** 18; moves -1").err, msg::kValueTooLarge));
}

}  // namespace
}  // namespace pile
