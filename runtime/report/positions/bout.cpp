#include "runtime/report/positions/bout.h"

#include <algorithm>
#include <utility>

#include "compiler/messages/play.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/typed_move.h"

namespace pile::report {

Bout::Bout(Judge& judge, Position start, Player person)
    : judge_(judge), referee_(judge.referee()), person_(person), start_(std::move(start)) {}

void Bout::Replay(std::string_view typed) {
  const std::vector<Move> meant =
      Result() ? std::vector<Move>() : MovesMeantBy(typed, referee_, position());
  if (meant.empty()) {
    throw Failure::BadInput({{msg::kNotALegalMove, typed, referee_.Describe(position()).text}});
  }
  if (meant.size() > 1) {
    throw Failure::BadInput({{msg::kAmbiguousMove, typed, StepOf(meant[0]), StepOf(meant[1])}});
  }
  Play(meant.front());
}

bool Bout::Undo() {
  if (moves_.size() < 2) return false;
  moves_.resize(moves_.size() - 2);
  return true;
}

Bout::Reply Bout::SolverMove() {
  const Value value = judge_.Appraise(position());
  const std::optional<Option> best = BestOption(judge_, position(), value);
  return {best ? best->move : referee_.FirstMoves(position(), 1).moves.front(),
          !best || !value.known()};
}

Text Bout::Hint() {
  const Value value = judge_.Appraise(position());
  const auto best = value.known() ? BestOption(judge_, position(), value) : std::nullopt;
  if (!best) return value.won() ? msg::kHintMoveNotFound : msg::kHintUnknown;
  const Text step = StepOf(best->move);
  if (value.drawn()) return {msg::kHintDraw, step};
  if (value.level) return {value.won() ? msg::kHintWinIn : msg::kHintLossIn, step, *value.level};
  return {value.won() ? msg::kHintWin : msg::kHintLoss, step};
}

Text Bout::StepOf(const Move& move) const {
  return Step(referee_.NameOf(move, position()), referee_.Describe(move.to).text);
}

std::optional<Text> Bout::Result() {
  const ir::Ending ending = referee_.EndingAt(position());
  if (ending == ir::Ending::kNone) return std::nullopt;
  if (ending == ir::Ending::kUnknown) return msg::kPlayBeyondFence;
  const std::optional<Player> winner = Value::Of(solve::Score::Of(ending)).Winner(mover());
  if (!winner) return msg::kPlayDrawn;
  return Text(winner == person_ ? msg::kPlayYouWin : msg::kPlayYouLose, Name(*winner));
}

Bout::Standing Bout::PlayOn() {
  Standing standing{.start = referee_.Describe(start_)};
  if (mover() != person_ && !Result()) {
    Reply reply = SolverMove();
    if (reply.guessed) standing.remarks.emplace_back(msg::kPlaySolverGuesses);
    Play(std::move(reply.move));
  }
  for (size_t i = 0; i < moves_.size(); ++i) {
    const std::vector<Move> listed = referee_.FirstMoves(PositionAfter(i), kMovesListed).moves;
    standing.played.push_back(TurnOf(moves_[i], i, listed));
  }
  if (const std::optional<Text> result = Result()) {
    standing.over = true;
    standing.remarks.push_back(*result);
    return standing;
  }
  const auto [listed, complete] = referee_.FirstMoves(position(), kMovesListed);
  for (const Move& move : listed) standing.choices.push_back(TurnOf(move, moves_.size(), listed));
  standing.lists_all_choices = complete;
  judge_.RenewPatience();
  standing.hint = Hint();
  return standing;
}

Bout::Turn Bout::TurnOf(const Move& move, size_t moves, const std::vector<Move>& listed) const {
  const Text name = referee_.NameOf(move, PositionAfter(moves));
  const auto found = std::ranges::find_if(listed, [&](const Move& other) {
    return other.family == move.family && other.bindings == move.bindings && other.to == move.to;
  });
  return {MoverAfter(moves), name, referee_.Describe(move.to),
          found == listed.end() ? name.In(Language::kEnglish)
                                : std::to_string(found - listed.begin() + 1)};
}

}  // namespace pile::report
