#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/report/positions/strategy.h"

namespace pile::report {

// The most moves that are listed for a player to choose from.
inline constexpr size_t kMovesListed = 1000;

// One game between a person and the solver: the moves so far, and what the solver makes of them.
class Bout {
 public:
  struct Turn {
    Player mover;
    Text name;
    Place to;
    std::string key;  // makes this move when given to Replay
  };

  // All that a program needs to show the game.
  struct Standing {
    Place start;
    std::vector<Turn> played;
    bool over = false;
    std::vector<Text> remarks;
    std::vector<Turn> choices;
    bool lists_all_choices = true;
    Text hint;
  };

  Bout(Judge& judge, Position start, Player person);

  Judge& judge() const { return judge_; }
  Player person() const { return person_; }
  Player mover() const { return MoverAfter(moves_.size()); }
  const Position& position() const { return PositionAfter(moves_.size()); }

  void Play(Move move) { moves_.push_back(std::move(move)); }
  // Makes the move that `typed` names, as in MovesMeantBy. Throws unless it names just one.
  void Replay(std::string_view typed);
  // Takes back the person's last move and the reply, if there are any.
  bool Undo();

  struct Reply {
    Move move;
    bool guessed = false;
  };
  // These three need a game that is not over.
  Reply SolverMove();
  Text Hint();
  Text StepOf(const Move& move) const;

  // How the game has ended, if it has.
  std::optional<Text> Result();

  // Lets the solver move, if it is its turn.
  Standing PlayOn();

 private:
  static Player MoverAfter(size_t moves) {
    return moves % 2 == 0 ? Player::kFirst : Player::kSecond;
  }
  const Position& PositionAfter(size_t moves) const {
    return moves == 0 ? start_ : moves_[moves - 1].to;
  }
  // For a move made after the first `moves`, when the legal ones began with `listed`.
  Turn TurnOf(const Move& move, size_t moves, const std::vector<Move>& listed) const;

  Judge& judge_;
  Referee& referee_;
  Player person_;
  Position start_;
  std::vector<Move> moves_;
};

}  // namespace pile::report
