// The forms of trees and maps.

#include "compiler/messages/positions.h"
#include "runtime/report/positions/map/level_map.h"
#include "runtime/report/positions/palette.h"
#include "tests/unit/positions/shown.h"

namespace pile::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kLabelled =
    "heaps 2; move \"=<b>&amp;|*\x1b[2J\\\\\\\" onload=\\\"x\": heaps[0] -= 1";

TEST(TreeForms, Outline) {
  EXPECT_THAT(Shown("tree", kOneHeap, {"--start", "13"}),
              HasSubstr("13  L1\n"
                        "├─ Petya: +2 → 15  W1\n"
                        "│  └─ Vanya: +5 → 20  Vanya wins with his first move\n"
                        "└─ Petya: +5 → 18  W1\n"
                        "   └─ Vanya: +2 → 20  Vanya wins with his first move\n"));
}

TEST(TreeForms, TheExamsTableHasAColumnForEachMove) {
  EXPECT_THAT(
      Shown("tree", kOneHeap, {"--start", "13", "--format", "table"}),
      AllOf(
          Reads("Start │ Petya's move 1 │ Vanya's move 1 │ Result"),
          Reads("13 L1 │ +2 → 15 W1 │ +5 → 20 │ Vanya wins │ +5 → 18 W1 │ +2 → 20 │ Vanya wins")));
}

TEST(TreeForms, AnOvershootCountsAsTheWinnersMove) {
  EXPECT_THAT(Shown("tree", "heaps 6; moves *2; end when total > 10: next move wins"),
              HasSubstr("Vanya wins (this counts as his move 1)"));
}

TEST(TreeForms, EachMarksACut) {
  for (const char* format : {"text", "table", "dot", "svg"}) {
    EXPECT_THAT(Shown("tree", kTwoHeaps, {"--depth", "2", "--format", format}),
                AllOf(HasSubstr("… (cut)"), HasSubstr("The tree is cut")));
  }
}

TEST(Labels, StayText) {
  const auto tree = [](const char* format) {
    return Shown("tree", kLabelled, {"--format", format});
  };
  for (const std::string& output :
       {tree("text"), tree("table"), tree("dot"), tree("svg"), tree("json"),
        Shown("solve", kLabelled), Shown("check", kLabelled), Shown("explain", kLabelled),
        Shown("explain", kLabelled, {"--format", "markdown"})}) {
    EXPECT_THAT(output, AllOf(HasSubstr("onload"), Not(HasSubstr("\x1b"))));
  }
  EXPECT_THAT(tree("svg"), HasSubstr(R"(>=&#60;b&#62;&#38;amp;|*␛[2J\&#34; onload=&#34;x</text>)"));
  EXPECT_THAT(tree("dot"), HasSubstr(R"(label="Petya: =<b>&amp;amp;|*␛[2J\\\" onload=\"x")"));
  EXPECT_THAT(Shown("explain", kLabelled, {"--format", "markdown"}),
              HasSubstr(R"(- \=\<b\>\&amp;\|\*␛\[2J\\" onload="x → 1)"));
}

TEST(MapForms, OneHeapHasRangesAndANumberLine) {
  EXPECT_THAT(
      Shown("table", kOneHeap),
      AllOf(Reads("W1 15..19 L1 13, 14 W2 8, 9, 11, 12 L2 6, 7, 10"), Reads("18 19 W3 W3 L3 W3")));
}

TEST(MapForms, Csv) {
  EXPECT_EQ(Shown("table", kOneHeap, {"--format", "csv", "--range", "14..15"}),
            "S,value\n14,L1\n15,W1\n");
  EXPECT_EQ(Shown("table", kTwoHeaps, {"--format", "csv", "--range", "5..6", "--range", "52..53"}),
            "heap 1 \\ heap 2,52,53\n5,W1,W1\n6,W1,\n");
}

TEST(MapForms, AxesFollowTheFile) {
  const auto csv = [](const char* game) { return Shown("table", game, {"--format", "csv"}); };
  EXPECT_THAT(csv(kTwoHeaps), AllOf(HasSubstr("heap 2,1,2,"), HasSubstr(",57\n1,")));
  EXPECT_THAT(csv("heaps 12; moves -1, -2"),
              AllOf(HasSubstr("value\n0,L0\n"), testing::EndsWith("12,L4\n")));
  EXPECT_THAT(Shown("table", kNim), Reads("heap 2 and heap 3; heap 1 = 3"));
  EXPECT_EQ(csv("param N in [9, 4]; heaps 1; moves *2; end when total >= N"),
            "N,value\n4,L1\n9,L2\n");
  EXPECT_EQ(csv("param A in 1..2; param B in A..2; heaps A, B, 0; use nim"),
            "A \\ B,1,2\n1,L1,W2\n2,,L2\n");
  EXPECT_THAT(Shown("table", "param S in 89..; heaps S; moves -2, //2; end when total <= 87"),
              Reads("The map stops at S = 488"));
}

TEST(MapForms, ARangeTooLongToMapGetsItsFirstLevels) {
  const char* game = "param S in 89..; heaps S; moves -2, //2; end when total <= 87";
  EXPECT_THAT(Shown("table", game), Reads("L1. All such S: 176, 177."));
}

TEST(MapForms, SaysThatLevelsAreMissing) {
  const char* game = "heaps 3; moves -1; moves +1 if h == 3; end when total > 3: unknown";
  EXPECT_THAT(Shown("table", game, {"--range", "0..4"}),
              Reads("The level of some positions is not known"));
}

TEST(MapForms, FirstLevelsOfAnEndlessGame) {
  const char* game = "heaps 1; moves +1, *2; end when total == 8";
  EXPECT_THAT(Shown("table", game, {"--up-to", "1"}),
              Reads("W1 4, 7 none of these levels: 0..3, 5, 6, 9, 10"));
}

TEST(MapForms, AMillionCellsStaySmall) {
  const char* game = "heaps 1, 1; moves +1, *2; end when total >= 1002";
  const std::string picture = Shown("table", game, {"--format", "svg"});
  EXPECT_LT(picture.size(), 150'000);
  EXPECT_THAT(picture,
              AllOf(HasSubstr("data:image/png;base64,iVBORw0KGgo"), HasSubstr("enlarged")));
  const std::string text = Shown("table", game);
  EXPECT_LT(std::ranges::count(text, '\n'), 120);
  EXPECT_THAT(text, Reads("a block of 10 x 20 positions"));
}

TEST(MapForms, ColourIsNotTheOnlyCue) {
  for (int64_t level = 0; level < 6; ++level) {
    const report::Shade& won =
        report::Shades()[report::ShadeOf(report::Value::Of(solve::Score::Won(level)))];
    const report::Shade& lost =
        report::Shades()[report::ShadeOf(report::Value::Of(solve::Score::Lost(level)))];
    EXPECT_NE(won.sign, lost.sign);
    EXPECT_TRUE(lost.dark && !won.dark);
  }
  EXPECT_THAT(RunPilec({"table", "-"}, kOneHeap, {.colour = true}).out, HasSubstr("m L1\x1b[0m"));
}

TEST(Map, Refusals) {
  report::CheckMapSize(report::kMaxMapCells);
  ExpectRefusal(Try("table", kTwoHeaps, {"--range", "1..4096", "--range", "0..4096"}), 3,
                msg::kMapTooLarge);
  ExpectRefusal(Try("table", kTwoHeaps, {"--range", "5..1"}), 2, msg::kBadRange);
  ExpectRefusal(Try("table", kOneHeap, {"--range", "1..2", "--range", "1..2"}), 2,
                msg::kTooManyRanges);
  ExpectRefusal(Try("table", "state x = 3; move x -= 1 if x > 0"), 2, msg::kMapHasNoAxes);
  ExpectRefusal(Try("table", "heaps 1; moves +1; end when total > 3: unknown"), 3,
                msg::kMapUndecided);
}

}  // namespace
}  // namespace pile::test
