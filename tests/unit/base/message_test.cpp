#include "compiler/base/message.h"

#include <gtest/gtest.h>

namespace pile {
namespace {

PILE_TEXT(Moves, "{0} {0:move|moves}", "{0} {0:ход|хода|ходов}");
PILE_TEXT(Quote, "say {0}", "скажи {0}");

TEST(Message, WordsAgreeWithTheirNumber) {
  EXPECT_EQ(Text(kMoves, 1).In(Language::kEnglish), "1 move");
  EXPECT_EQ(Text(kMoves, 21).In(Language::kEnglish), "21 moves");
  EXPECT_EQ(Text(kMoves, 21).In(Language::kRussian), "21 ход");
  EXPECT_EQ(Text(kMoves, 3).In(Language::kRussian), "3 хода");
  EXPECT_EQ(Text(kMoves, 112).In(Language::kRussian), "112 ходов");
}

TEST(Message, NestsAndLeavesUsersTextAlone) {
  const Text list = Text::Join({Text(kMoves, 2), "{0}"}, ", ");
  EXPECT_EQ(Text(kQuote, list).In(Language::kRussian), "скажи 2 хода, {0}");
}

}  // namespace
}  // namespace pile
