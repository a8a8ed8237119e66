#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "runtime/report/positions/bout.h"

namespace pile::report {

// A game between a person and the solver, as a conversation: a line in, some lines out.
class Match {
 public:
  explicit Match(Bout bout) : bout_(std::move(bout)) {}

  // The greeting, the solver's move if it starts, and the person's choices.
  std::vector<Text> Open();
  // A move, or `hint`, `undo`, `moves`, `help` or `quit`. Anything else changes nothing.
  std::vector<Text> Answer(std::string_view typed);
  std::vector<Text> Leave();

  bool over() const { return over_; }

 private:
  // Plays on until it is the person's turn or the game is over.
  void Advance();
  bool AnnounceEnd();
  void Play(const Move& move);
  void ListMoves(size_t most);
  void Undo();
  void TryMove(std::string_view typed);
  Referee& referee() const { return bout_.judge().referee(); }

  Bout bout_;
  std::vector<Text> said_;
  bool over_ = false;
};

}  // namespace pile::report
