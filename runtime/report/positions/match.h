#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "runtime/report/positions/strategy.h"

namespace pile::report {

// A game between a person and the solver, as a conversation: a line in, some lines out.
class Match {
 public:
  Match(Judge& judge, Position start, Player person);

  // The greeting, the solver's move if it starts, and the person's choices.
  std::vector<Text> Open();
  // A move, or `hint`, `undo`, `moves`, `help` or `quit`. Anything else changes nothing.
  std::vector<Text> Answer(std::string_view typed);
  std::vector<Text> Leave();

  bool over() const { return over_; }

 private:
  Player mover() const { return history_.size() % 2 == 1 ? Player::kFirst : Player::kSecond; }
  // Plays on until it is the person's turn or the game is over.
  void Advance();
  bool AnnounceEnd();
  void PlaySolverMove();
  void Play(const Move& move);
  void ListMoves(size_t most);
  void Hint();
  void Undo();
  void TryMove(std::string_view typed);
  Text StepOf(const Move& move) const;

  Judge& judge_;
  Referee& referee_;
  Player person_;
  std::vector<Position> history_;
  std::vector<Text> said_;
  bool over_ = false;
};

}  // namespace pile::report
