#include "runtime/report/positions/match.h"

#include <utility>

#include "compiler/messages/play.h"
#include "runtime/report/positions/phrases.h"
#include "runtime/report/positions/typed_move.h"

namespace pile::report {
namespace {

// At each turn; more come on request.
constexpr size_t kMovesOffered = 12;

// The catalogue gives the words of each language, and both languages are understood.
bool IsCommand(const std::string& word, const Message& command) {
  const std::string spellings =
      ' ' + std::string(command.english) + ' ' + std::string(command.russian) + ' ';
  return spellings.find(' ' + word + ' ') != std::string::npos;
}

}  // namespace

std::vector<Text> Match::Open() {
  said_ = {{msg::kPlayGreeting, Name(bout_.person()), Name(Opponent(bout_.person())),
            referee().Describe(bout_.position()).text},
           msg::kPlayHelp};
  Advance();
  return std::exchange(said_, {});
}

std::vector<Text> Match::Answer(std::string_view typed) {
  bout_.judge().RenewPatience();
  const std::string word = Squeezed(typed);
  if (IsCommand(word, msg::kPlayWordQuit)) return Leave();
  if (IsCommand(word, msg::kPlayWordHint)) {
    said_.push_back(bout_.Hint());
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
  if (bout_.mover() != bout_.person()) {
    const Bout::Reply reply = bout_.SolverMove();
    if (reply.guessed) said_.emplace_back(msg::kPlaySolverGuesses);
    Play(reply.move);
    if (AnnounceEnd()) return;
  }
  ListMoves(kMovesOffered);
}

bool Match::AnnounceEnd() {
  const std::optional<Text> result = bout_.Result();
  if (result) said_.push_back(*result);
  over_ = result.has_value();
  return over_;
}

void Match::Play(const Move& move) {
  said_.push_back(Text::Join({Name(bout_.mover()), bout_.StepOf(move)}, ": "));
  bout_.Play(move);
}

void Match::ListMoves(size_t most) {
  said_.emplace_back();
  said_.emplace_back(msg::kPlayYourMove, referee().Describe(bout_.position()).text);
  const auto [moves, complete] = referee().FirstMoves(bout_.position(), most);
  for (size_t i = 0; i < moves.size(); ++i) {
    said_.push_back(Text::Join({"  ", i + 1, ") ", bout_.StepOf(moves[i])}, ""));
  }
  if (!complete) said_.emplace_back(msg::kPlayMoreMoves);
}

void Match::Undo() {
  if (!bout_.Undo()) {
    said_.emplace_back(msg::kPlayNothingToUndo);
    return;
  }
  said_.emplace_back(msg::kPlayUndone);
  ListMoves(kMovesOffered);
}

void Match::TryMove(std::string_view typed) {
  const std::vector<Move> meant = MovesMeantBy(typed, referee(), bout_.position());
  if (meant.size() == 1) {
    Play(meant.front());
    Advance();
  } else if (meant.empty()) {
    said_.emplace_back(msg::kPlayNoSuchMove, typed);
  } else {
    said_.emplace_back(msg::kPlayWhichMove, bout_.StepOf(meant[0]), bout_.StepOf(meant[1]));
  }
}

}  // namespace pile::report
