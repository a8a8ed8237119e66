#include "runtime/report/question.h"

#include <gtest/gtest.h>

#include "tests/support/test_game.h"

namespace pile::report {
namespace {

std::string Words(const std::string& question, Language language = Language::kEnglish,
                  const std::string& more = "") {
  test::TestGame game("param S in 1..38; heaps S; moves +1, *2; end when total >= 39\n" + more,
                      question);
  return QuestionInWords(game.module(), game.task()).In(language);
}

TEST(Question, SaysTheExamsTasks) {
  EXPECT_EQ(Words("min(S) where L1"),
            "the least S such that Vanya wins with his first move, whatever Petya plays");
  EXPECT_EQ(Words("smallest(2, S) where W2", Language::kRussian),
            "2 наименьших значения S при условии, что Петя не может выиграть за один ход, но "
            "выигрывает своим вторым ходом при любой игре Вани");
  EXPECT_EQ(Words("count(), max(S) where unlucky"),
            "the number of values of S and the greatest S such that Vanya can win with his first "
            "move after some move by Petya, perhaps an unlucky one");
}

TEST(Question, GoesByMeaningNotBySpelling) {
  EXPECT_EQ(Words("S where loses_within(2) and not (L1 or L0)"), Words("S where L2"));
  EXPECT_EQ(Words("S where W2", Language::kEnglish, "def W2 = L1"), Words("S where L1"));
  EXPECT_EQ(Words("S where not won and not drawn"),
            "every S such that Vanya has a winning strategy");
}

TEST(Question, SwapsThePlayersAfterAMove) {
  EXPECT_EQ(Words("S where some_move(not some_move(W1))"),
            "every S such that Petya has a move after which Vanya has no move after which Petya "
            "can win with his next move");
}

TEST(Question, QuotesWhatItHasNoWordsFor) {
  EXPECT_EQ(Words("S where W2 and S > 3"), "every S such that `W2 and S > 3` holds");
  EXPECT_EQ(Words("S where W1 or W3"), "every S such that `W1 or W3` holds");
  EXPECT_EQ(Words("S where W1 or L1"), "every S such that `W1 or L1` holds");
  EXPECT_EQ(Words("S where W50"), "every S such that `W50` holds");
}

}  // namespace
}  // namespace pile::report
