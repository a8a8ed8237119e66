#include <gmock/gmock.h>

#include <sstream>

#include "runtime/report/diagnostic.h"
#include "runtime/report/escape.h"
#include "runtime/report/number_ranges.h"
#include "runtime/report/table.h"

namespace pile::report {
namespace {

TEST(Printable, LeavesNothingThatSteersATerminal) {
  EXPECT_EQ(Printable("ход <1>"), "ход <1>");
  EXPECT_EQ(Printable("a\x1b[2J\tb\n"), "a␛[2J b ");
  EXPECT_EQ(Printable("\xc2\x9b"), "\uFFFD");
  EXPECT_EQ(Printable("a\xff"), "a\uFFFD");
  EXPECT_EQ(Printable("a\xd0"), "a\uFFFD");
}

TEST(CsvCell, KeepsNumbersAndDisarmsFormulas) {
  EXPECT_EQ(CsvCell("-15"), "-15");
  EXPECT_EQ(CsvCell("=1+1"), "'=1+1");
  EXPECT_EQ(CsvCell("+1"), "'+1");
  EXPECT_EQ(CsvCell(" @x"), "' @x");
  EXPECT_EQ(CsvCell("a, \"b\""), "\"a, \"\"b\"\"\"");
}

TEST(Table, AlignsByWhatIsSeen) {
  const Style style{.colour = true};
  std::ostringstream out;
  WriteAligned(out, {{"ход", "1"}, {style.Paint(Tone::kBold, "a"), "2", ""}}, " ");
  EXPECT_EQ(out.str(), " ход  1\n \x1b[1ma\x1b[0m    2\n");
}

TEST(NumberRanges, JoinsThreeOrMoreNeighbours) {
  EXPECT_EQ(NumberRanges(std::vector<int64_t>{1, 2, 4, 5, 6, 9}), "1, 2, 4..6, 9");
}

std::string Shown(const std::string& text, uint32_t from, uint32_t to) {
  Sources sources;
  const Span file = sources.Add("game.pile", text);
  std::ostringstream out;
  WriteFailure(out,
               Failure::BadInput({"cause", {file.begin + from, file.begin + to}, {"why"}, "a\nb"}),
               sources, {});
  return out.str();
}

TEST(Diagnostic, MarksTheSpanByCharacters) {
  EXPECT_EQ(Shown("#\n\tя *2\nmore", 6, 11),
            "game.pile:2:4: error: cause\n"
            "  |\n"
            "2 |  я *2\n"
            "  |    ^^\n"
            "  = note: why\n"
            "  = example: a\n"
            "             b\n");
}

TEST(Diagnostic, ShowsOnlyPartOfALongLine) {
  const std::string shown =
      Shown(std::string(5000, 'a') + "X" + std::string(5000, 'a'), 5000, 5001);
  EXPECT_LT(shown.size(), 400);
  EXPECT_THAT(shown, testing::HasSubstr("…" + std::string(60, 'a') + "X"));
  EXPECT_THAT(shown, testing::HasSubstr("| " + std::string(61, ' ') + "^\n"));
}

TEST(Diagnostic, PointsAtTheEndOfAFile) {
  EXPECT_THAT(Shown("ab", 2, 2), testing::HasSubstr("1 | ab\n  |   ^\n"));
}

}  // namespace
}  // namespace pile::report
