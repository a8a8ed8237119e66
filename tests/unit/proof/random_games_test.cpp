#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <random>

#include "compiler/ir/evaluate.h"
#include "compiler/messages/rules.h"
#include "tests/support/test_game.h"
#include "tests/unit/proof/asking.h"

namespace pile::query {
namespace {

// Writes linear games and questions. In a pattern, `#` is a number from 1 to 5, `@` one from 2 to
// 4, and `$` a threshold.
class Writer {
 public:
  explicit Writer(unsigned seed, int64_t scale = 1) : random_(seed), scale_(scale) {}

  std::string Game(int params) {
    for (;;) {
      try {
        const std::string text = Draft(params);
        const test::TestGame checked(text);
        return text;
      } catch (const Failure& failure) {
        if (&failure.cause() != &msg::kEndRuleHidden) throw;
      }
    }
  }

  std::string Condition() {
    return Pick({"W1",
                 "L1",
                 "W2",
                 "W2",
                 "L2",
                 "L2",
                 "L0 or W0",
                 "wins_within(2)",
                 "unlucky",
                 "W3",
                 "not loses_within(1)",
                 "L2 and not unlucky",
                 "every_move(W1 or total % @ == 0)",
                 "some_move(L1 and kind != 1)",
                 "count_moves(W1) == @",
                 "count_moves(not W1 and total > #) % 2 == 1",
                 "W2 or S % @ == 1",
                 "some_move(every_move(W1) or abs(total - S) == #)",
                 "wins_within(S % 3)",
                 "len(after_moves(total // 2, not W1)) > 1",
                 "$ in after_moves(total, true)"});
  }

  std::string Items() {
    return Pick({"count(), min(S), max(S), sum(S)", "heaps, S % @", "smallest(3, S)", "min(S)",
                 "smallest(4, total // @), largest(3, total - @ * S)", "exactly(2, total % 7)",
                 "sum((total - $) // @), sum(abs(S - $))", "product(total % 3 * 2 - 3)",
                 "product(S - 70)", "all(total % @ != 0), all(not L1)",
                 "argmin(abs(total - $), S, heaps), argmax(total % 5, heaps)", "max(S * total)"});
  }

  bool Chance(unsigned one_in) { return random_() % one_in == 0; }

  std::string Pick(std::initializer_list<const char*> patterns) {
    std::string text;
    for (const char letter : std::string(patterns.begin()[random_() % patterns.size()])) {
      if (letter == '#') {
        text += std::to_string(1 + random_() % 5);
      } else if (letter == '@') {
        text += std::to_string(2 + random_() % 3);
      } else if (letter == '$') {
        text += std::to_string(scale_ * 10 + random_() % (scale_ * 25));
      } else {
        text += letter;
      }
    }
    return text;
  }

 private:
  std::string Draft(int params) {
    const bool grows = Chance(2);
    std::string text = Pick({"param S in 0..60\n", "param S in #..$ + 30\n"});
    if (params == 1) {
      text += Pick({"heaps S\n", "heaps S\n", "heaps #, S\n", "heaps S, S // @\n",
                    "heaps @ * S + #\n", "heaps #, S, 1\n"});
    } else {
      text += Pick({"param K in 0..15\nheaps K, S\n", "param K in S // @..20\nheaps S, K\n",
                    "param K in 0..(40 - S) // @\nheaps S + K, K\n",
                    "param K in [7, 2, 7, S]\nheaps K, S\n",
                    "param K in 10..25\nheaps S\nend when total == K\n",
                    "param K in 1..9\nheaps S\nmoves -K\n"});
    }
    text +=
        grows ? Pick({"moves +#\n", "moves +#, *@\n"}) : Pick({"moves -#\n", "moves -#, //@\n"});
    do {
      text += Move() + "\n";
    } while (Chance(4));
    if (Chance(3)) text += Extra() + "\n";
    if (Chance(4))
      text += Pick({"end when total == $", "end when max(heaps) > $ + 20"}) + Verdict();
    if (!Chance(8)) {
      text += Pick({grows ? "end when total >= $ + 20" : "end when total <= $ - 10"}) + Verdict();
    }
    if (Chance(4))
      text += Pick({"end when stuck", "end when stuck and total % 2 == 0"}) + Verdict();
    return text;
  }

  std::string Move() {
    return Pick({"moves *@",
                 "moves //@",
                 "moves //2 if h % 2 == 0",
                 "moves = ceil_div(h, @)",
                 "moves -(h // @)",
                 "moves +(h % @)",
                 "moves = abs(h - $)",
                 "moves = @ * h // 3 + #",
                 "moves -k for k in 1..7 + #",
                 "moves -k for k in 1..h // @",
                 "moves +k for k in #..min(h, 9) if k % @ != 1",
                 "moves -k for k in [1, @, 7]",
                 "moves //k for k in 2..8 if h % k == 0",
                 "moves = total - h",
                 "moves = h % -@ + $",
                 "moves = (h - # if h > $ else 2 * h)",
                 "moves +# if player == 1",
                 "moves -# if h == max(heaps)",
                 "moves -(2 * k) for k in h // -@ + 9..#",
                 "move a -= # and b += 1 for a in heaps for b in heaps"});
  }

  std::string Extra() {
    return Pick({"always total <= $ + 25", "always total % 7 != #", "use pass_once",
                 "state fuel = S % @ + 1\neach move fuel -= 1 if fuel > 0",
                 "state limit = #\nmove h -= k and limit = 2 * k for h in heaps for k in 1..limit",
                 "end when total > $ + 50: unknown"});
  }

  std::string Verdict() {
    return Pick({"\n", "\n", "\n", ": last move loses\n", ": next move wins\n", ": draw\n",
                 ": first wins\n", ": second wins\n"});
  }

  std::mt19937_64 random_;
  int64_t scale_;  // of thresholds
};

// PILE_TEST_ROUNDS=N runs N times as many games.
unsigned Games(unsigned usual) {
  const char* const rounds = std::getenv("PILE_TEST_ROUNDS");
  return usual * (rounds == nullptr ? 1 : std::stoi(rounds));
}

bool HasFence(const std::string& game) { return game.find("unknown") != std::string::npos; }

void ExpectSameAnswers(int params, unsigned games) {
  unsigned proved = 0;
  for (unsigned seed = 0; seed < games; ++seed) {
    Writer writer(seed * 2 + params);
    const std::string game = writer.Game(params);
    const std::string question = writer.Items() + " where " + writer.Condition();
    SCOPED_TRACE(game + question);
    const Reply proof = Ask(game, question, By::kProof);
    const Reply plain = Ask(game, question, By::kEnumeration);
    ASSERT_FALSE(plain.proved);
    // Either may need less of what lies beyond a fence.
    if (HasFence(game) && (proof.failure != nullptr || plain.failure != nullptr)) continue;
    ASSERT_EQ(proof.failure, plain.failure);
    ASSERT_EQ(proof.row, plain.row);
    ASSERT_EQ(proof.answer.miscounted, plain.answer.miscounted);
    ASSERT_EQ(proof.answer.params, plain.answer.params);
    if (plain.failure == nullptr) {
      ASSERT_EQ(proof.notes, plain.notes);
    }
    proved += proof.proved && !proof.narrowed;
  }
  EXPECT_GT(proved, games * 2 / 3);
}

TEST(RandomLinearGames, OneParamGivesTheEnumeratedAnswers) { ExpectSameAnswers(1, Games(200)); }

TEST(RandomLinearGames, TwoParamsGiveTheEnumeratedAnswers) { ExpectSameAnswers(2, Games(50)); }

bool Holds(const Progression& values, int64_t value) {
  return value >= values.first && value <= values.last.value_or(value) &&
         (value - values.first) % values.step == 0;
}

// A start that is merely stuck is not.
bool IsFinished(test::TestGame& game, const test::Position& start) {
  const ir::Expr ending = ir::EndingOf(game.module(), game.game());
  return ir::Evaluator(game.module(), game.context().bags(), start).Integer(ending) !=
         static_cast<int64_t>(ir::Ending::kNone);
}

// The values at the ends of some of the progressions and next to those, and the first few of all.
std::set<int64_t> TellingValues(const std::vector<Progression>& progressions) {
  std::set<int64_t> values = {0, 1, 2, 3, 4, 5, 10, 20, 30, 40, 50};
  for (size_t i = 0; i < progressions.size(); i += 1 + progressions.size() / 8) {
    const auto& [first, last, step] = progressions[i];
    const int64_t end = last.value_or(first + 3 * step);
    values.insert({first - step, first - 1, first, first + 1, end - 1, end, end + 1, end + step});
  }
  values.erase(values.begin(), values.find(0));
  return values;
}

void ExpectSetsOfTheSlowSolver(int64_t scale, unsigned games) {
  unsigned proved = 0;
  for (unsigned seed = 0; seed < games; ++seed) {
    const std::string game = Writer(seed, scale).Game(1);
    const bool has_countless_moves = scale > 1 && game.find("h //") != std::string::npos;
    if (HasFence(game) || has_countless_moves) continue;
    const int depth = 2 + static_cast<int>(seed % 4);
    const std::string where =
        fmt::format(" where {}_within({})", depth % 2 == 0 ? "wins" : "loses", depth / 2);
    SCOPED_TRACE(game + where);
    const Reply open = Ask(game, "min(S + 1) for S in 0.." + where);
    if (!open.proved) continue;
    ++proved;
    ASSERT_TRUE(open.answer.qualifying && open.answer.qualifying->complete);
    const std::vector<Progression>& set = open.answer.qualifying->values;
    const std::set<int64_t> values = TellingValues(set);
    test::TestGame listed(game, fmt::format("S for S in [{}]", fmt::join(values, ", ")));
    auto value = values.begin();
    for (const test::Position& start : listed.Starts()) {
      const bool expected = !IsFinished(listed, start) && listed.slow().DecidedWithin(depth, start);
      ASSERT_EQ(std::ranges::count_if(set, [&](const auto& part) { return Holds(part, *value); }),
                expected)
          << "S = " << *value;
      ++value;
    }
  }
  EXPECT_GT(proved, games / 2);
}

TEST(RandomLinearGames, OpenRangesGiveTheSetsOfTheSlowSolver) {
  ExpectSetsOfTheSlowSolver(1, Games(40));
}

TEST(RandomLinearGames, HugeThresholdsGiveTheSetsOfTheSlowSolver) {
  ExpectSetsOfTheSlowSolver(1'000'000'000'000, Games(40));
}

}  // namespace
}  // namespace pile::query
