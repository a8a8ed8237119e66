#include "runtime/report/positions/match.h"

#include <algorithm>
#include <utility>

#include "compiler/messages/play.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/typed_move.h"

namespace pile::report {
namespace {

// At each turn, and on request.
constexpr size_t kMovesOffered = 12;
constexpr size_t kMovesListed = 1000;

// The catalogue gives the words of each language, and both languages are understood.
bool IsCommand(const std::string& word, const Message& command) {
  const std::string spellings =
      ' ' + std::string(command.english) + ' ' + std::string(command.russian) + ' ';
  return spellings.find(' ' + word + ' ') != std::string::npos;
}

}  // namespace

Match::Match(Judge& judge, Position start, Player person)
    : judge_(judge), referee_(judge.referee()), person_(person), history_{std::move(start)} {}

std::vector<Text> Match::Open() {
  said_ = {{msg::kPlayGreeting, Name(person_), Name(Opponent(person_)),
            referee_.Describe(history_.back()).text},
           msg::kPlayHelp};
  Advance();
  return std::exchange(said_, {});
}

std::vector<Text> Match::Answer(std::string_view typed) {
  judge_.RenewPatience();
  const std::string word = Squeezed(typed);
  if (IsCommand(word, msg::kPlayWordQuit)) return Leave();
  if (IsCommand(word, msg::kPlayWordHint)) {
    Hint();
  } else if (IsCommand(word, msg::kPlayWordUndo)) {
    Undo();
  } else if (IsCommand(word, msg::kPlayWordMoves)) {
    ListMoves(kMovesListed);
  } else if (word.empty() || IsCommand(word, msg::kPlayWordHelp)) {
    said_.emplace_back(msg::kPlayHelp);
  } else {
    TryMove(typed);
  }
  return std::exchange(said_, {});
}

std::vector<Text> Match::Leave() {
  over_ = true;
  return {msg::kPlayLeft};
}

void Match::Advance() {
  if (AnnounceEnd()) return;
  if (mover() != person_) {
    PlaySolverMove();
    if (AnnounceEnd()) return;
  }
  ListMoves(kMovesOffered);
}

bool Match::AnnounceEnd() {
  const ir::Ending ending = referee_.EndingAt(history_.back());
  if (ending == ir::Ending::kNone) return false;
  over_ = true;
  if (ending == ir::Ending::kUnknown) {
    said_.emplace_back(msg::kPlayBeyondFence);
  } else if (const auto winner = Value::Of(solve::Score::Of(ending)).Winner(mover())) {
    said_.emplace_back(winner == person_ ? msg::kPlayYouWin : msg::kPlayYouLose, Name(*winner));
  } else {
    said_.emplace_back(msg::kPlayDrawn);
  }
  return true;
}

void Match::PlaySolverMove() {
  const Position& position = history_.back();
  const Value value = judge_.Appraise(position);
  const std::optional<Option> best = BestOption(judge_, position, value);
  if (!best || !value.known()) said_.emplace_back(msg::kPlaySolverGuesses);
  Play(best ? best->move : referee_.FirstMoves(position, 1).moves.front());
}

Text Match::StepOf(const Move& move) const {
  return Step(referee_.NameOf(move, history_.back()), referee_.Describe(move.to).text);
}

void Match::Play(const Move& move) {
  said_.push_back(Text::Join({Name(mover()), StepOf(move)}, ": "));
  history_.push_back(move.to);
}

void Match::ListMoves(size_t most) {
  said_.emplace_back();
  said_.emplace_back(msg::kPlayYourMove, referee_.Describe(history_.back()).text);
  const auto [moves, complete] = referee_.FirstMoves(history_.back(), most);
  for (size_t i = 0; i < moves.size(); ++i) {
    said_.push_back(Text::Join({"  ", i + 1, ") ", StepOf(moves[i])}, ""));
  }
  if (!complete) said_.emplace_back(msg::kPlayMoreMoves);
}

void Match::Hint() {
  const Value value = judge_.Appraise(history_.back());
  const auto best = value.known() ? BestOption(judge_, history_.back(), value) : std::nullopt;
  if (!best) {
    said_.emplace_back(value.won() ? msg::kHintMoveNotFound : msg::kHintUnknown);
  } else if (value.drawn()) {
    said_.emplace_back(msg::kHintDraw, StepOf(best->move));
  } else if (value.level) {
    said_.emplace_back(value.won() ? msg::kHintWinIn : msg::kHintLossIn, StepOf(best->move),
                       *value.level);
  } else {
    said_.emplace_back(value.won() ? msg::kHintWin : msg::kHintLoss, StepOf(best->move));
  }
}

void Match::Undo() {
  if (history_.size() <= 2) {
    said_.emplace_back(msg::kPlayNothingToUndo);
    return;
  }
  history_.resize(history_.size() - 2);
  said_.emplace_back(msg::kPlayUndone);
  ListMoves(kMovesOffered);
}

void Match::TryMove(std::string_view typed) {
  const std::vector<Move> meant = MovesMeantBy(typed, referee_, history_.back());
  if (meant.size() == 1) {
    Play(meant.front());
    Advance();
  } else if (meant.empty()) {
    said_.emplace_back(msg::kPlayNoSuchMove, typed);
  } else {
    said_.emplace_back(msg::kPlayWhichMove, StepOf(meant[0]), StepOf(meant[1]));
  }
}

}  // namespace pile::report
