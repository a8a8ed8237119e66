#include <gmock/gmock.h>

#include "compiler/analysis/independence.h"
#include "compiler/analysis/take_and_break.h"
#include "compiler/messages/sums.h"
#include "tests/support/test_game.h"

namespace pile::analysis {
namespace {

using test::TestGame;

Independence IndependenceOf(TestGame& game) {
  return FindIndependence(game.module(), game.game(), game.ProblemFor({}).demand.starts);
}

std::optional<TakeAndBreak> FormOf(const std::string& moves) {
  TestGame game("heaps 9\n" + moves);
  return FindTakeAndBreak(game.module(), IndependenceOf(game).sum.value().rules[0], {});
}

TEST(Independence, AcceptsHeapsThatAreLeftAlone) {
  for (const char* text : {
           "heaps 3, 4; use nim; end when total == 0",
           "heaps 3, 4; use nim; end when max(heaps) < 1",
           "heaps 3, 4; use nim; end when all(h == 0 for h in heaps)",
           "heaps 3, 4; moves -3, -4; end when total <= 2",
           "heaps a = 3, b = 4; move a -= 1; move b //= 2",
           "param M in 1..3; heaps 3, 4; moves -1, -M",
           "heaps 3, 4; use octal([7, 7]); end when total == 0",
           "heaps 3, 4; use octal([7, 7]); end when len(heaps) == 0",
           "heaps 30; moves -1, //2; end when total <= 19",
       }) {
    TestGame game(text);
    EXPECT_TRUE(IndependenceOf(game).sum) << text;
  }
}

TEST(Independence, SharesARuleOnlyBetweenHeapsWithTheSameMoves) {
  TestGame game("heaps a = 3, b = 4, c = 5; use nim; move b //= 2");
  EXPECT_THAT(IndependenceOf(game).sum->rule_of_slot, testing::ElementsAre(0, 1, 0));
}

TEST(Independence, RefusesWhateverTiesTheHeaps) {
  const std::pair<const char*, const Message*> cases[] = {
      {"state x = 3; move x -= 1 if x > 0", &msg::kSumHasNoHeaps},
      {"heaps 3, 4; use nim; use misere", &msg::kSumNotNormalPlay},
      {"heaps 3, 4; use nim; end when total == 0: draw", &msg::kSumNotNormalPlay},
      {"heaps 3, 4; moves -player", &msg::kSumReadsPlayer},
      {"heaps 3, 4; use nim; move pass", &msg::kSumHasPass},
      {"heaps 3, 4; moves -1, -2; use no_repeat", &msg::kSumChangesState},
      {"heaps a = 3, b = 4; use nim; move a -= 1 and b -= 1", &msg::kSumTiedByMove},
      {"heaps 3, 4; moves -1 if total % 2 == 0", &msg::kSumTiedByMove},
      {"heaps 3, 4; move h -= g for h in heaps for g in heaps", &msg::kSumTiedByMove},
      {"heaps a = 1, b = 2, c = 3; use nim; always a != b and b != c and a != c",
       &msg::kSumTiedByMove},
      {"heaps a = 1, b = 2, c = 3; move a -= 1 if b == c; move b -= 1", &msg::kSumTiedByMove},
      {"heaps 3, 4; move remove h for h in heaps if h == max(heaps)", &msg::kSumTiedByMove},
      {"heaps 3, 4; move remove h for h in heaps if len(heaps) > 1", &msg::kSumTiedByMove},
      {"heaps 3, 4; move remove h for h in heaps for g in heaps", &msg::kSumTiedByMove},
      {"heaps 3, 4; use octal([7]); always len(heaps) <= 3", &msg::kSumTiedByMove},
      {"heaps 3, 4; use nim; end when min(heaps) == 0", &msg::kSumTiedByEnd},
      {"heaps 3, 4; use nim; end when total <= 1", &msg::kSumTiedByEnd},
      {"heaps 3, 4; moves +1; end when total >= 20", &msg::kSumTiedByEnd},
      {"heaps 3, 4; use octal([7]); end when total <= 1", &msg::kSumTiedByEnd},
      {"heaps 3, 4; use octal([7]); end when len(heaps) == 1", &msg::kSumTiedByEnd},
  };
  for (const auto& [text, obstacle] : cases) {
    TestGame game(text);
    const Independence found = IndependenceOf(game);
    EXPECT_FALSE(found.sum) << text;
    EXPECT_EQ(found.obstacle.message(), obstacle) << text;
  }
}

TEST(TakeAndBreak, SeesThroughTheSpellingOfASplit) {
  for (const char* spelling : {
           "(i, h - i) for h in heaps for i in 1..(h - 1) // 2",
           "(i, h - i) for h in heaps for i in 1..h - 1 if i != h - i",
           "(h - i, i) for h in heaps if h >= 3 for i in 1..h // 2 if 2 * i < h",
           "(i, h - i) for h in heaps for i in h // 2 + 1..h - 1",
           "(i + 1, h - 1 - i) for h in heaps for i in 0..h if not i + 1 >= h - 1 - i",
           "(i, j) for h in heaps for i in 1..h - 1 for j = h - i if abs(i - j) > 0",
           "(i, h - i) for h in heaps for i in 0..ceil_div(h, 2) - 1",
       }) {
    const auto form = FormOf(std::string("move split h into ") + spelling);
    ASSERT_TRUE(form) << spelling;
    EXPECT_THAT(form->splits, testing::ElementsAre(testing::FieldsAre(0, 1, 1))) << spelling;
    EXPECT_EQ(form->residues, std::vector<TakeAndBreak::Residue>(1)) << spelling;
  }
}

TEST(TakeAndBreak, SeesThroughTheSpellingOfTakes) {
  for (const char* spelling :
       {"moves -1, -3, -4", "use take([4, 1, 3])", "moves -k for k in 1..min(h, 4) if k != 2",
        "moves -k for k in 1..h if k in [1, 3, 4]", "moves = m for m in 0..h if h - m in [1, 3, 4]",
        "use octal([3, 0, 3, 3])"}) {
    const auto form = FormOf(spelling);
    ASSERT_TRUE(form) << spelling;
    EXPECT_EQ(form->residues, (std::vector<TakeAndBreak::Residue>{{.takes = {{1}, {3}, {4}}}}))
        << spelling;
  }
  EXPECT_EQ(FormOf("use nim")->runs, (std::vector<TakeAndBreak::Run>{{1, {}, 0}}));
  EXPECT_EQ(FormOf("use take(2..10 ** 6)")->runs, (std::vector<TakeAndBreak::Run>{{2, 1000000}}));
}

TEST(TakeAndBreak, HoldsOnlyBeyondTheLastException) {
  EXPECT_EQ(FormOf("moves -1; moves -2 if h != 500")->from, 501);
}

TEST(TakeAndBreak, RefusesOtherRules) {
  for (const char* moves :
       {"moves //2", "moves +1", "moves -k for k in 1..h // 2", "moves -(2 * k) for k in 1..h",
        "moves -k for k in 1..h if k % 2 == 1", "moves -(k * k) for k in 1..isqrt(h)",
        "move split h into (h // 2, h - h // 2) for h in heaps",
        "move split h into (i, h - i) for h in heaps for i in 1..h // 3",
        "move split h into (1, i, h - 1 - i) for h in heaps for i in 1..h - 2"}) {
    EXPECT_FALSE(FormOf(moves)) << moves;
  }
}

TEST(TakeAndBreak, HasLimits) {
  EXPECT_TRUE(FormOf("moves -1 if h % 5040 != 7"));
  EXPECT_FALSE(FormOf("moves -1 if h % 5041 != 7"));
  EXPECT_TRUE(FormOf("moves -(2 ** 26)"));
  EXPECT_FALSE(FormOf("moves -(2 ** 26 + 1)"));
}

}  // namespace
}  // namespace pile::analysis
