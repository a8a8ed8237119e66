#include <gmock/gmock.h>

#include "runtime/query/session.h"
#include "tests/support/random_rules.h"
#include "tests/support/test_game.h"

namespace pile::query {
namespace {

using test::RandomRules;
using test::TestGame;

// Answers with the shortcuts forced on and by visiting each start, and says what the first used.
std::set<std::string> ExpectSameAsVisiting(const std::string& text, const std::string& ask,
                                           std::set<std::string> disabled = {}) {
  TestGame game(text, ask);
  const auto answer = [&] {
    return Spell(Session(game.module(), game.context(), game.tuning()).Ask(game.task()).Row());
  };
  disabled.insert("enumeration");
  game.tuning().disabled = disabled;
  const std::string quick = answer();
  std::set<std::string> used = *game.tuning().used;
  game.tuning().disabled = {"sums", "periods", "proof", "rows"};
  EXPECT_EQ(quick, answer()) << text << '\n' << ask;
  return used;
}

TEST(Tuples, AgreeWithVisitingEachStart) {
  int ordered = 0;
  for (unsigned seed = 1; seed <= 150; ++seed) {
    RandomRules random(seed);
    const std::string text =
        random.OneOf({"param A in 0..6; param B in 0..@; param C in [1, 4, 4, 0]",
                      "param A in 0..7; param B in A..7; param C in B..8",
                      "param A in 0..7; param B in A + 1..9; param C in 0..@",
                      "param A in 0..7; param B in 0..A; param C in 0..B + 1"}) +
        "\n" + random.OneOf({"heaps A, B, C", "heaps A, B + 1, 2, C", "heaps A, 8 - A, B, C"}) +
        "\n" +
        random.OneOf({"use nim", "moves -1, -@; end when total == 0", "moves //2, -3",
                      "moves -1; move remove h for h in heaps if h == 3; end when total == 0"});
    const std::string ask =
        random.OneOf({"count()", "sum(total), count()", "sum(A * A - 3 * C + grundy + 1), sum(B)",
                      "max(grundy), smallest(2, grundy)"}) +
        random.OneOf({" where lost", " where won and B % 2 == 0", " where grundy == @ or lost",
                      " where won"});
    const std::set<std::string> used = ExpectSameAsVisiting(text, ask);
    EXPECT_TRUE(used.contains("tuples")) << text << '\n' << ask;
    ordered += used.contains("ordered-tuples");
  }
  EXPECT_GE(ordered, 50);
}

TEST(Tuples, TakeTheOrderFromTheCondition) {
  const std::string text =
      "param A in 0..9; param B in 0..9; param C in 0..9; heaps A, B, C; use nim";
  EXPECT_THAT(ExpectSameAsVisiting(text, "count(), sum(B) where C < A <= B - 2 and lost"),
              testing::Contains("ordered-tuples"));
}

TEST(Tuples, LeaveTasksThatDoNotComeApart) {
  const std::string text =
      "param A in 0..6; param B in 0..6; param C in 0..6; heaps A, B, C; use nim";
  for (const char* ask :
       {"count() where lost and total == 8", "sum(A * B) where lost", "max(A + B) where lost",
        "count() where lost and A <= B and A <= C", "count() where lost and A <= B and B <= A",
        "count() where lost or A == 1", "count() where some_move(lost)", "sum(A * grundy)",
        "count() from (A + B, C) where lost"}) {
    EXPECT_FALSE(ExpectSameAsVisiting(text, ask).contains("tuples")) << ask;
  }
}

TEST(Formulas, AgreeWithVisitingEachStart) {
  for (unsigned seed = 1; seed <= 80; ++seed) {
    RandomRules random(seed);
    const std::string text = "param S in 0..400; heaps S\n" + random.Fill("moves -@, -(@ + 1)\n") +
                             random.OneOf({"", "use misere", "use no_repeat",
                                           "moves -1 if player == 2", "end when total < 9"});
    const std::string ask =
        random.OneOf({"count(), sum(S) where lost", "largest(3, S) where won and S % 7 == @",
                      "sum(level), max(level)", "min(S) where level > 20 and lost",
                      "all(lost == (S % 3 == 0))", "count() where won and not W2"});
    EXPECT_THAT(ExpectSameAsVisiting(text, ask), testing::Contains("formulas")) << text << '\n'
                                                                                << ask;
  }
}

TEST(Formulas, ServeSumsBagsAndRaces) {
  const std::pair<const char*, const char*> cases[] = {
      {"param S in 1..30; heaps S, 2 * S, 3; use nim", "count(), sum(grundy) where grundy < 9"},
      {"param S in 0..60; heaps S, 7; moves -1, -4", "count() where some_move(lost)"},
      {"param S in 0..18; heaps S; use octal([7, 7]); end when total == 0", "S where grundy != 1"},
      {"param S in 0..14; heaps S, S + 1; use octal([0, 7])", "sum(total) where won"},
      {"param S in 0..320; heaps S; moves +1, +4; end when total >= 300",
       "sum(S + level) where lost"},
      {"param S in 0..320; heaps S; moves +1, +4; end when total >= 300",
       "count() where some_move(lost)"},
  };
  for (const auto& [text, ask] : cases) {
    EXPECT_THAT(ExpectSameAsVisiting(text, ask, {"tuples"}), testing::Contains("formulas")) << text;
  }
}

}  // namespace
}  // namespace pile::query
