#include "compiler/messages/positions.h"
#include "runtime/query/demand.h"
#include "runtime/report/positions/match.h"
#include "tests/support/test_game.h"
#include "tests/unit/positions/shown.h"

namespace pile::test {
namespace {

using report::Player;
using testing::AllOf;
using testing::Not;

// All that is said, from the answer to the last line on.
std::string LastAnswer(const std::string& text, const std::vector<std::string>& typed,
                       Player person = Player::kFirst, double patience = 10) {
  TestGame game(text);
  report::Referee referee(game.module(), game.game(), game.context());
  report::Judge judge(referee, game.tuning(), query::DemandOf(game.module(), game.task()),
                      patience);
  report::Match match({judge, game.Starts().front(), person});
  std::vector<Text> said = match.Open();
  for (const std::string& line : typed) said = match.Answer(line);
  return Text::Join(said, "\n").In({});
}

TEST(Play, TakesAMoveByNumberNameOrHeaps) {
  for (const char* typed :
       {"4", "*2 on heap 2", " * 2 ON heap 2", "*2 в куче №2", "5,50", "(5, 50)", "5 50"}) {
    EXPECT_THAT(LastAnswer(kTwoHeaps, {typed}),
                AllOf(Reads("Petya: *2 on heap 2 → (5, 50)"), Reads("Vanya, the solver, wins")))
        << typed;
  }
  EXPECT_THAT(LastAnswer("heaps 9; moves -1, -2", {"(7)"}), Reads("Petya: -2 → 7 Vanya: -1 → 6"));
  EXPECT_THAT(LastAnswer("heaps 4; use octal([7, 7])", {"2 1"}), Reads("→ (1, 2)"));
}

TEST(Play, AsksAgainAfterASlip) {
  for (const char* typed : {"0", "5", "+3", "7,7", "()", "99999999999999999999", "\xff\x1b"}) {
    EXPECT_THAT(LastAnswer(kTwoHeaps, {typed}), Reads("is not a legal move")) << typed;
  }
  EXPECT_THAT(LastAnswer(kTwoHeaps, {"+1"}), Reads("That could be +1 on heap 1"));
  EXPECT_THAT(LastAnswer(kTwoHeaps, {"oops", "1"}), Reads("Position (6, 26). Your move"));
}

TEST(Play, HintAndUndo) {
  const char* game = "heaps 7; moves -1, -2";
  EXPECT_THAT(LastAnswer(game, {"hint"}), Reads("You can win in 3 moves: play -1 → 6."));
  EXPECT_THAT(LastAnswer(game, {"-2", "подсказка"}), Reads("Every move loses"));
  EXPECT_THAT(LastAnswer(game, {"-2", "undo"}), Reads("Position 7. Your move"));
  EXPECT_THAT(LastAnswer(game, {"-2", "undo", "undo"}), Reads("no move yet"));
  EXPECT_THAT(LastAnswer(game, {"-1", "hint", "(3)", "(0)"}), Reads("Petya wins. Well played!"));
}

TEST(Play, TheSolverCanStart) {
  EXPECT_THAT(LastAnswer("heaps 7; moves -1, -2", {}, Player::kSecond), Reads("Petya: -1 → 6"));
  EXPECT_THAT(LastAnswer("heaps 7; moves -1, -2", {"undo"}, Player::kSecond), Reads("no move yet"));
}

TEST(Play, EndsAsTheRulesSay) {
  EXPECT_THAT(LastAnswer("heaps 1; moves -1; use misere", {"1"}), Reads("Vanya, the solver, wins"));
  EXPECT_THAT(LastAnswer("heaps 1; moves -1; end when stuck: draw", {"1"}), Reads("a draw"));
  EXPECT_THAT(LastAnswer("heaps 0; moves -1", {}),
              AllOf(Reads("The game is over"), Not(Reads("Your move"))));
  EXPECT_THAT(LastAnswer("heaps 1; moves +1; end when total > 2: unknown", {"1"}),
              AllOf(Reads("guesses"), Reads("fence")));
}

TEST(Play, AmongCountlessMoves) {
  EXPECT_THAT(LastAnswer("heaps 10 ** 18, 10 ** 17; use nim", {"5, 100000000000000000"},
                         Player::kFirst, 0.5),
              Reads("→ (5, 5)"));
}

TEST(Referee, LooksAtSoManyMovesOfAFamily) {
  using Seen = report::Referee::Seen;
  TestGame game("heaps 1; use nim");
  report::Referee referee(game.module(), game.game(), game.context());
  const auto seen = [&](int64_t heap) {
    return referee.EachMove({heap}, [](const report::MoveBatch&) { return true; });
  };
  EXPECT_EQ(seen(report::kMaxMovesOfFamily), Seen::kAll);
  EXPECT_EQ(seen(report::kMaxMovesOfFamily + exec::kBatch), Seen::kSome);
}

TEST(Play, EndOfInputEndsItCleanly) {
  const Ran ran = RunPilec({"play", "samples/two-heaps-59.pile"}, "nonsense\r\n1\r\n");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, AllOf(Reads("`nonsense` is not"), Reads("Vanya: +1 on heap 2"),
                             Reads("left unfinished")));
  ExpectRefusal(Try("play", kTwoHeaps), 2, msg::kPlayNeedsFile);
}

}  // namespace
}  // namespace pile::test
